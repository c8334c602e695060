import csv
from pathlib import Path

import pytest

import oracle
from conftest import write_words
from wordle_tree.greedy.strategies import STRATEGIES

ORIGINAL = ("--lists", "original", "--no-fallback")


def read_csv(name):
    return list(csv.DictReader(Path(name).read_text("utf-8").splitlines()))


@pytest.mark.parametrize(
    ("options", "total", "worst", "over_six", "game"),
    [
        ("letter-rank --opener raise", 8836, 8, 28, "raise trope borne force horde gorge"),
        ("elimination", 8685, 8, 22, "arise rogue forge gorge"),
        ("expected-size --candidates-only --opener roate", 8319, 9, 12, "roate forge gorge"),
        ("expected-size --endgame 3 --opener raise", 8089, 6, 0, "raise prong forge gorge"),
        ("expected-size", 8059, 5, 0, "roate gnash gorge"),
        ("minimax", 8272, 6, 0, "arise cerge forge gorge"),
        ("entropy", 8020, 6, 0, "soare faugh gorge"),
        ("most-parts", 7949, 6, 0, "trace sough forge gorge"),
    ],
)
def test_reference_values(build, options, total, worst, over_six, game):
    tree = build(*ORIGINAL, "--max-guesses", 9, "--strategy", *options.split())
    lengths = [len(oracle.play(tree["root"], word)) for word in tree["answers"]]
    assert (sum(lengths), max(lengths), sum(n > 6 for n in lengths)) == (total, worst, over_six)
    assert oracle.play(tree["root"], "gorge") == game.split()
    assert (tree["stats"]["total"], tree["optimal"]) == (total, "unproven")


def test_openers_by_expected_size(cli):
    assert (
        cli("openers", "--lists", "original", "--by", "expected-size", "--csv", "o.csv").status == 0
    )
    rows = read_csv("o.csv")
    assert len(rows) == 12972
    assert [(row["word"], round(float(row["score"]), 3)) for row in rows[:4]] == [
        ("roate", 60.425),
        ("raise", 61.001),
        ("raile", 61.331),
        ("soare", 62.301),
    ]


def test_a_favourite_is_shown_with_its_rank(cli):
    outcome = cli("openers", "--lists", "original", "--by", "expected-size", "SOARE")
    assert outcome.out.splitlines()[2].split() == ["soare", "62.301", "4", "no"]


def test_losing_strategy_is_not_published(cli):
    outcome = cli("build", *ORIGINAL, "--strategy", "elimination")
    assert outcome.status == 1
    assert "loses 22 games" in outcome.err
    assert "--max-guesses 8" in outcome.err
    assert not Path("output").exists()


def test_compare_shows_games_lost(cli):
    assert cli("compare", "--lists", "original", "--opener", "arise", "--csv", "c.csv").status == 0
    rows = {row["strategy"]: row for row in read_csv("c.csv")}
    assert [*rows][0] == "optimal"  # noqa: RUF015
    assert rows.keys() == {"optimal", *STRATEGIES}
    assert [rows["elimination"][key] for key in ("total", "worst", "lost")] == ["8685", "8", "22"]
    assert sum(n * int(rows["minimax"][f"in_{n}"]) for n in range(1, 7)) == 8272


@pytest.mark.parametrize("name", STRATEGIES)
def test_hard_mode_is_obeyed(build, small, name):
    tree = build(*small, "--hard", "--max-guesses", 10, "--strategy", name)
    assert all(oracle.play(tree["root"], word, oracle.HARD)[-1] == word for word in tree["guesses"])


def test_endgame_picks_the_commonest_word(build, tmp_path):
    words = write_words(tmp_path / "w.txt", ["drink 90", "grind 9", "iring 1", "wring 3"])
    options = "--answers", words, "--strategy", "elimination", "--endgame", 20
    assert build(*options)["root"]["guess"] == "grind"
    tree = build(*options, "--weights", words)
    assert tree["root"]["guess"] == "drink"
    pairs = zip(tree["answers"], [90, 9, 1, 3], strict=True)
    expected = sum(weight * len(oracle.play(tree["root"], word)) for word, weight in pairs) / 103
    assert tree["stats"]["weighted_mean"] == round(expected, 4)


@pytest.mark.parametrize("name", STRATEGIES)
def test_weights_change_just_the_scores_that_use_them(cli, small, name):
    cli("openers", *small, "--by", name, "--csv", "plain.csv")
    outcome = cli("openers", *small, "--by", name, "--csv", "w.csv", "--weights", "wordfreq:en")
    uses_weights = name in ("entropy", "expected-size", "elimination-plus")
    assert (read_csv("plain.csv") != read_csv("w.csv")) == uses_weights
    assert ("do not enter" in outcome.err) != uses_weights


def test_letter_rank_uses_the_lists_own_counts_for_other_alphabets(cli, tmp_path):
    words = write_words(tmp_path / "w.txt", ["яя", "яю", "юя", "аб"])
    cli("openers", "--answers", words, "--by", "letter-rank", "--csv", "o.csv")
    scores = {row["word"]: float(row["score"]) for row in read_csv("o.csv")}
    assert scores == pytest.approx({"юя": 1.5, "яю": 1.5, "яя": 1, "аб": 1 / 3 + 1 / 4})
