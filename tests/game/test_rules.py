import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import oracle
from wordle_tree import InputError
from wordle_tree.game.modes import Mode
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.game.rules import Row, colour, parse_colours
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.splits import Splits
from wordle_tree.tree import verify


@pytest.mark.parametrize(
    ("guess", "answer", "expected"),
    [
        ("geese", "those", "BBBGG"),
        ("added", "dread", "YYBYG"),
        ("sease", "essay", "YYYYB"),
        ("error", "elder", "GBBBG"),
        ("title", "elite", "YYBYG"),
        ("raise", "gorge", "YBBBG"),
    ],
)
def test_known_colours(guess, answer, expected):
    assert colour(guess, answer) == oracle.colours(guess, answer) == expected


@given(
    st.integers(2, 10).flatmap(lambda n: st.tuples(*[st.text("abñ", min_size=n, max_size=n)] * 3))
)
def test_every_plain_implementation_agrees(words):
    guess, answer, later = words
    expected = oracle.colours(guess, answer)
    assert colour(guess, answer) == verify._colours(guess, answer) == expected
    legal = oracle.is_legal(later, guess, expected)
    assert (Mode.HARD.objection(later, [Row(guess, expected)]) is None) == legal
    is_possible = oracle.could_be_answer(later, guess, expected)
    assert (Mode.ULTRA_HARD.objection(later, [Row(guess, expected)]) is None) == is_possible
    assert verify._uses_hints(later, Row(guess, expected)) == legal


def test_hard_mode_examples():
    assert Mode.HARD.objection("caput", [Row("cacti", "GGYYB")]) == "it must contain c 2 times"
    assert Mode.HARD.objection("pagle", [Row("tarse", "BGBBY")]) is None


@pytest.mark.parametrize("typed", ["bygBG", "01202", "-yg_g", ".YG.G", "⬛🟨🟩⬜️🟩", "⬛🟦🟧⬛🟧"])
def test_ways_to_type_colours(typed):
    assert parse_colours(typed, 5) == "BYGBG"


@pytest.mark.parametrize(("typed", "cause"), [("BYGX_", "not a colour"), ("BYG", "has 3 colours")])
def test_bad_colours(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_colours(typed, 5)


MANY_LETTERS = "".join(map(chr, range(0x4E00, 0x5200)))


def random_board(count, length, alphabet, hard=False):
    words = tuple(oracle.random_words(random.Random(length), count, length, alphabet))
    return Board(Puzzle(words, words, Mode.of(hard)), threads=2), words


@pytest.mark.parametrize(
    ("count", "length", "alphabet"),
    [*((70, length, "abßя") for length in range(2, 11)), (300, 5, "abcd"), (200, 3, MANY_LETTERS)],
    ids=lambda value: str(value)[:4],
)
def test_matrix_and_legal_guesses(count, length, alphabet):
    board, words = random_board(count, length, alphabet, hard=True)
    for row, answer in enumerate(words):
        found = [board.colours[pattern] for pattern in board.matrix[row, : len(words)]]
        assert found == [oracle.colours(guess, answer) for guess in words]
        legal = [word for word in words if oracle.is_legal(word, words[3], found[3])]
        assert [words[number] for number in board.legal_after([3], row)] == legal
        possible = [word for word in words if oracle.could_be_answer(word, words[3], found[3])]
        assert [words[number] for number in board.possible_after([3], row)] == possible


@pytest.mark.parametrize("size", [1, 2, 3, 7, 20, 33, 100, 255, 256, 300])
@pytest.mark.parametrize(("length", "weighted"), [(5, False), (5, True), (7, False)])
def test_scan_measures_every_split(size, length, weighted):
    board, words = random_board(300, length, "abcde")
    rows = np.array(sorted(random.Random(size).sample(range(300), size)), np.uint32)
    weight = {words[row]: 1.0 + weighted * (row % 7) for row in rows}
    splits = Splits(board, board.matrix, rows, np.array([*weight.values()]) if weighted else None)
    for number in range(0, 300, 13):
        groups = oracle.split(words[number], weight).values()
        shares = [sum(map(weight.get, group)) / sum(weight.values()) for group in groups]
        assert splits.groups[number] == len(groups)
        assert splits.largest[number] == max(map(len, groups))
        assert splits.expected_size[number] == pytest.approx(np.dot(shares, [*map(len, groups)]))
        assert splits.entropy[number] == pytest.approx(-np.dot(shares, np.log2(shares)))
