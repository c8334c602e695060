"""What `lookup`, `play`, `review` and the API make of a typed or pasted game."""

import io
import json
import sys

import pytest

import oracle
import wordle_tree
from conftest import DEFAULT_TREE
from wordle_tree import InputError

TREE = "--tree", DEFAULT_TREE
SQUARES = str.maketrans("BYG", "⬛🟨🟩")


def shared(title, words, answer):
    rows = [f"{oracle.colours(word, answer).translate(SQUARES)} {word.upper()}" for word in words]
    return "\n".join([title, "", *rows])


@pytest.fixture
def play(cli, monkeypatch):
    def call(typed, *options):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed + "\n"))
        return cli("play", *TREE, *options)

    return call


def test_a_star_in_the_title_is_reviewed_in_hard_mode(cli, default_tree):
    text = shared("Wordle 1,234 4/6*", ["tarse", "alive", "ankle", "apple"], "apple")
    printed = json.loads(cli("review", *TREE, text, "--json").out)
    assert (printed["mode"], printed["rows"][1]["best"]) == ("hard", "ample")
    assert printed["par"] == pytest.approx(3.681, abs=5e-4)
    assert sum(row["given_away"] for row in printed["rows"]) == pytest.approx(0.634, abs=5e-4)
    returned = wordle_tree.review(default_tree, text)
    assert (returned.par, list(returned.notes)) == (printed["par"], printed["notes"])
    assert wordle_tree.review(default_tree, text.replace("*", "")).rows["best"][1] == "gland"


@pytest.mark.parametrize(("title", "guess"), [("4/6*", "ample"), ("4/6", "gland")])
def test_a_star_in_the_title_gets_advice_for_hard_mode(cli, play, default_tree, title, guess):
    text = shared(f"Wordle 1,234 {title}", ["tarse"], "apple")
    assert cli("lookup", *TREE, text).out == f"{guess}\n"
    assert wordle_tree.next_guess(default_tree, text).guess == guess
    assert play(text).out.endswith(f"Guess 2: {guess}\n")


def test_a_title_holds_for_one_game_only(play):
    typed = shared("Wordle 1,234 4/6*", ["tarse"], "apple") + "\nrestart\n⬛🟨⬛⬛🟩"
    assert play(typed).out.endswith("Guess 2: gland\n")


@pytest.mark.parametrize(
    "text",
    [
        "Wordle 1,018 3/6\n\n⬛⬛⬛⬛⬛\n🟨⬛🟨🟨⬛\n🟩🟩🟩🟩🟩",
        "⬛⬛⬛⬛⬛\n🟨⬛🟨🟨⬛",
        "Wordle 1,018 3/6\n\n⬛⬛🟩🟨🟨 96 (71 unused)",
        "Wordle 1,018 3/6 ⬛⬛⬛⬛⬛ 🟨⬛🟨🟨⬛",
        "⬛⬛⬛⬛⬛ TARSE\n🟨⬛🟨🟨⬛",
    ],
    ids=range(5),
)
def test_a_shared_game_with_no_words_asks_for_them(cli, default_tree, text):
    for command in ("lookup", "review"):
        outcome = cli(command, *TREE, text)
        assert (outcome.status, outcome.out) == (2, "")
        assert "needs its words" in outcome.err
    with pytest.raises(InputError, match="needs its words"):
        wordle_tree.next_guess(default_tree, text)


def test_play_puts_no_words_on_a_pasted_grid(play):
    outcome = play("Tough\nWordle 1,018 3/6\n\n⬛⬛⬛⬛⬛\n🟨⬛🟨🟨⬛\n🟩🟩🟩🟩🟩")
    assert outcome.out == "Guess 1: tarse\n"
    assert "needs its words" in outcome.err


def test_a_game_pasted_into_play_replaces_the_rows_so_far(play):
    outcome = play("crane BYBBG\n" + shared("Wordle 1,234 4/6", ["tarse"], "apple"))
    assert outcome.out.endswith("Guess 2: gland\n")
    assert "started a new game" in outcome.err


def test_play_skips_a_rejected_word_until_it_is_played(play):
    said = play("BYBBG\nskip\ngland BYYBB\nundo").out.splitlines()
    _, advised, after_skip, _, after_undo = said
    assert advised == after_undo == "Guess 2: gland"
    assert after_skip.startswith("Guess 2: ")
    assert after_skip != advised


def test_play_takes_a_word_and_then_its_colours(play):
    assert play("chalk\n⬛⬛⬛⬛⬛").out.endswith("Guess 2: roted\n")


def test_play_adds_no_row_of_a_line_that_it_refuses(play):
    outcome = play("crane:BYBBG sloth:GGGGY\ntarse BYBBG")
    assert outcome.out == "Guess 1: tarse\nGuess 2: gland\n"


@pytest.mark.parametrize(
    ("text", "guess", "notes"),
    [
        ("BYBBG", "gland", ["took BYBBG as the colours of tarse, the advised word."]),
        ("⬛🟨⬛⬛🟩", "gland", ["took BYBBG as the colours of tarse, the advised word."]),
        ("Tough\n\n⬛🟨⬛⬛🟩 TARSE", "gland", ["passed over the remark 'Tough'."]),
        ("Wordle 1 018 3/6\n\n⬛⬛⬛⬛⬛ CHALK", "roted", []),
        ("Wordle 1,018 3/6\n\nTARSE ⬛⬛🟩🟨🟨 96 (71 unused)", "iched", []),
    ],
    ids=range(5),
)
def test_the_api_gives_the_notes_of_the_command(cli, default_tree, text, guess, notes):
    advice = wordle_tree.next_guess(default_tree, text)
    assert (advice.guess, list(advice.notes)) == (guess, notes)
    outcome = cli("lookup", *TREE, text)
    assert outcome.out == f"{guess}\n"
    said = [line for line in outcome.err.splitlines() if line.startswith("Note: ")]
    assert said == [f"Note: {note}" for note in notes]


def test_a_word_that_the_mode_forbids_is_noted(default_tree):
    advice = wordle_tree.next_guess(default_tree, "tarse:BYBBG gland:BYYBB", hard=True)
    assert advice.notes == ("hard mode would not allow gland: letter 5 must be e.",)


@pytest.mark.parametrize("text", ["tarse:BBBBB 300 left\ncolin:BBBBB", "tarse:BBBBB colin:BBBBB"])
def test_text_gives_the_advice_of_its_rows(default_tree, text):
    advice = wordle_tree.next_guess(default_tree, text)
    assert advice == wordle_tree.next_guess(default_tree, [("tarse", "BBBBB"), ("colin", "BBBBB")])


def test_a_title_with_no_star_does_not_undo_the_option(default_tree):
    advice = wordle_tree.next_guess(default_tree, shared("4/6", ["tarse"], "apple"), hard=True)
    assert advice.guess == "ample"
    assert "the title says normal mode" in advice.notes[0]


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        ("next_guess", {"top": "3"}, "top must be"),
        ("next_guess", {"tries": 3}, "tries must be"),
        ("next_guess", {"tries": [3]}, "tries must be"),
        ("next_guess", {"hard": "no"}, "hard must be"),
        ("next_guess", {"book": 3}, "book must be"),
        ("next_guess", {"rows": 3}, "list of pairs"),
        ("next_guess", {"rows": None}, "list of pairs"),
        ("next_guess", {"rows": b"crane:BYBBG"}, "list of pairs"),
        ("next_guess", {"rows": [("crane", 1002)]}, "list of pairs"),
        ("review", {"words": [1, 2]}, "list of pairs"),
        ("review", {"words": "crane", "answer": 3}, "answer must be"),
        ("review", {"words": "crane", "ultra_hard": "yes"}, "ultra_hard must be"),
        ("replay", {"words": 3}, "words must be"),
        ("replay", {"words": [None]}, "words must be"),
        ("replay", {"words": "nyt", "column": 1.5}, "column must be"),
        ("replay", {"words": "nyt", "encoding": None}, "encoding must be"),
        ("replay", {"words": "nyt", "newest_first": "no"}, "newest_first must be"),
    ],
    ids=str,
)
def test_an_argument_of_the_wrong_type_is_named(default_tree, function, arguments, cause):
    with pytest.raises(InputError, match=cause):
        getattr(wordle_tree, function)(default_tree, **arguments)
