"""The reader of written games. The page's reader has to pass `share-cases.json` too."""

import json
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

import oracle
from wordle_tree import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.transcripts.game_text import read_game

CASES = json.loads((oracle.ROOT / "tests" / "share-cases.json").read_bytes())
KNOWN = Lexicon(oracle.bundled("nyt-guesses"))


def rows_of(transcript):
    return [f"{guess or ''}:{colours or ''}" for guess, colours in transcript.rows]


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_the_shared_cases(case):
    if "error" in case:
        with pytest.raises(InputError, match=case["error"]):
            read_game(KNOWN, case["text"])
        return
    transcript = read_game(KNOWN, case["text"])
    assert rows_of(transcript) == case["rows"]
    assert (transcript.mode and transcript.mode.slug) == case.get("mode")
    assert transcript.is_shared == case.get("shared", False)
    assert list(transcript.remarks) == case.get("remarks", [])


@pytest.mark.parametrize("word", ["12/3=4", "10/5=2", "1:2=12", "1,2+21", "102012", "4*7=28"])
@pytest.mark.parametrize(
    "layout", ["{}:BYBBGG", "{}:010022", "⬛🟨⬛⬛🟩🟩 {}", "{}\n⬛🟨⬛⬛🟩🟩"]
)
def test_words_that_look_like_titles_counts_or_colours(word, layout):
    assert rows_of(read_game(Lexicon([word]), layout.format(word))) == [f"{word}:BYBBGG"]


WORDS = ["adieu", "CRANE", "ghost", "Phew", "cranw", "wonderful"]
COLOURS = ["⬛🟨⬛⬛🟩", "BYBBG", "01002"]
MARKUP = st.text(string.punctuation.replace("#", "").replace("<", "").replace("[", ""), max_size=2)
MARKED_WORD = st.tuples(MARKUP, st.sampled_from(WORDS), MARKUP).map("".join)
PIECE = MARKED_WORD | st.sampled_from([*COLOURS, "(12)", "300 left"])


@given(st.lists(st.tuples(PIECE, st.sampled_from([" ", "\n", "\n\n"])), max_size=7))
def test_every_word_and_row_is_used_or_named(pieces):
    text = "".join(piece + gap for piece, gap in pieces) + "⬛⬛⬛⬛⬛"
    try:
        transcript = read_game(Lexicon(["adieu", "crane", "ghost"]), text)
    except InputError:
        return
    kept = " ".join([*rows_of(transcript), *transcript.remarks]).lower()
    for word in WORDS:
        assert kept.count(word.lower()) == text.count(word)
    assert kept.count("bybbg") == sum(map(text.count, COLOURS))


@pytest.mark.parametrize(
    "text",
    ["x" * 9000, "crane:" + "B" * 9001, "word " * 2000 + "crane ⬛⬛⬛⬛⬛", "x" * 30_000],
    ids=range(4),
)
def test_a_long_bad_row_is_quoted_briefly(text):
    with pytest.raises(InputError) as refusal:
        read_game(KNOWN, text)
    assert len(str(refusal.value)) < 200
