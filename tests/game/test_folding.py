"""Games that take several letters for one."""

import json
import random
from pathlib import Path

import pytest

import oracle
import wordle_tree
from conftest import write_words
from wordle_tree.game.folding import fold_rule
from wordle_tree.game.lexicon import Lexicon

FRENCH = ["école", "étage", "forêt", "carte", "plume"]


@pytest.mark.parametrize(
    ("words", "rules", "row", "guess"),
    [
        (FRENCH, ["accents"], "carte:BBGYY", "forêt"),
        (FRENCH, ["accents"], "ECOLE:GGGGG", "école"),
        (["λόγος", "σκάλα", "κήπος", "σούπα"], ["accents", "ς=σ"], "λόγος:YBBBY", "σκάλα"),
        (["שולחן", "נעימה", "ילדים", "מכתבי"], ["ן=נ,ם=מ"], "שולחן:BBBBY", "נעימה"),
    ],
)
def test_either_spelling_is_read_and_the_proper_one_shown(cli, build, words, rules, row, guess):
    folds = [part for rule in rules for part in ("--fold", rule)]
    assert build("--answers", write_words(Path("w.txt"), words), *folds)["version"] == 2
    assert cli("lookup", row).out == guess + "\n"
    assert json.loads(cli("review", words[3], guess, "--json").out)["answer"] == guess


def test_every_word_is_reached_under_the_games_colours(tmp_path):
    words = oracle.random_words(random.Random(0), 300, 4, "aáeénñüu")
    path = write_words(tmp_path / "w.txt", words)
    tree = wordle_tree.build(answers=path, fold="accents", keep_letters="Ñ", budget=0.1)
    plain = str.maketrans("áéü", "aeu")
    for answer in words:
        rows = []
        while not (advice := wordle_tree.next_guess(tree, rows)).solved:
            assert advice.guess in words
            assert advice.on_tree
            marks = oracle.colours(advice.guess.translate(plain), answer.translate(plain))
            rows.append((advice.guess, marks))
        assert len(rows) <= 6


def test_with_no_rule_a_twin_is_suggested(cli, build):
    build("--answers", write_words(Path("w.txt"), FRENCH))
    assert "Did you mean école?" in cli("lookup", "ecole:BBBBB").err


def test_one_fold_may_lead_to_another():
    rule = fold_rule(["accents,ø=o", "ß=ss,s=z"], "ñ", "ǿñé")
    assert rule == {"ǿ": "o", "ø": "o", "é": "e", "ß": "zz", "s": "z"}


def test_a_word_is_as_long_as_its_folded_form():
    lexicon = Lexicon(["gross"], {"ß": "ss"})
    assert lexicon.read("Groß") == "gross"
    with pytest.raises(wordle_tree.InputError, match="is not in this tree's list"):
        lexicon.read("spaß")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--fold oe=œ", "single letters"),
        ("--fold a=b,b=a", "circle"),
        ("--fold a=b --fold a=c", "both b and c"),
        ("--keep-letters ñ", "needs that"),
    ],
)
def test_bad_rules(cli, options, cause):
    assert cause in cli("build", *options.split()).err


def test_csv_for_excel_is_marked_only_on_request(cli):
    lists = "--answers", write_words(Path("w.txt"), FRENCH)
    assert "--excel" in cli("openers", *lists, "--csv", "plain.csv").err
    cli("openers", *lists, "--csv", "excel.csv", "--excel")
    assert Path("plain.csv").read_bytes().startswith(b"word,")
    assert Path("excel.csv").read_bytes() == b"\xef\xbb\xbf" + Path("plain.csv").read_bytes()
