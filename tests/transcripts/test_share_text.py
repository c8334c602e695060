"""One set of cases for the command and the page."""

import json
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

import oracle
from browsing import with_harness
from conftest import DEFAULT_TREE
from wordle_tree import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.transcripts.typed_rows import split_rows

CASES = json.loads((oracle.ROOT / "tests" / "share-cases.json").read_bytes())


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_the_command(cli, default_tree, case):
    if "error" in case:
        outcome = cli("lookup", "--tree", DEFAULT_TREE, case["text"])
        assert (outcome.status, case["error"] in outcome.err) == (2, True)
    else:
        rows, remarks = split_rows(Lexicon(default_tree.guesses), [case["text"]])
        assert [f"{word.lower()}:{squares_as_letters(marks)}" for word, marks in rows] == case[
            "rows"
        ]
        assert remarks == case.get("remarks", [])


def squares_as_letters(marks):
    return marks.translate(str.maketrans("⬛🟨🟩", "BYG"))


def test_the_page(visit, default_site):
    page = with_harness(visit((default_site / "index.html").as_uri()))
    for case in CASES:
        found = page.evaluate("text => harness.pasted(text)", case["text"])
        if "error" in case:
            assert case["error"] in found["problem"]
        else:
            assert (found["rows"], found["remarks"]) == (case["rows"], case.get("remarks", []))


def test_a_remark_is_named_and_the_words_count(cli):
    outcome = cli("lookup", "--tree", DEFAULT_TREE, f"Tough\n\n{CASES[0]['text']}")
    assert outcome.out == "ghost\n"
    assert "passed over the remark 'Tough'" in outcome.err
    assert "22 answers left" in outcome.err


WORDS = st.sampled_from(["adieu", "CRANE", "ghost", "Phew", "cranw", "wonderful"])
MARKUP = st.text(string.punctuation.replace("#", "").replace("<", "").replace("[", ""), max_size=2)
PIECE = st.tuples(MARKUP, WORDS, MARKUP).map("".join) | st.sampled_from(["⬛🟨⬛⬛🟩", "(12)"])


@given(st.lists(st.tuples(PIECE, st.sampled_from([" ", "\n", "\n\n"])), max_size=7))
def test_every_word_is_used_or_named(pieces):
    text = "".join(piece + gap for piece, gap in pieces) + "⬛⬛⬛⬛⬛"
    try:
        rows, remarks = split_rows(Lexicon(["adieu", "crane", "ghost"]), [text])
    except InputError:
        return
    kept = " ".join([*map(" ".join, rows), *remarks])
    for piece in ("adieu", "CRANE", "ghost", "Phew", "cranw", "wonderful", "🟩"):
        assert kept.count(piece) == text.count(piece)


def test_a_long_bad_row_is_quoted_briefly(cli):
    for text in ("x" * 30_000, "crane:" + "B" * 30_000, "word " * 6000 + "crane ⬛⬛⬛⬛⬛"):
        outcome = cli("lookup", "--tree", DEFAULT_TREE, text)
        assert (outcome.status, len(outcome.err) < 300) == (2, True)
