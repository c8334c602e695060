"""What a greedy strategy sees when it scores guesses."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.splits import Splits


@dataclass(frozen=True)
class ScoreInputs:
    """Some guesses and the answers that are left, with tables that are made when first needed.

    A letter is its place in the board's alphabet, counted from 1.
    """

    board: Board
    rows: Array  # the answers still possible, as rows of the board
    guesses: Array  # the words to score, in alphabetical order
    weights: Array | None  # one for each of `rows`

    @cached_property
    def splits(self) -> Splits:
        """Measures of the groups that these answers fall into, for every guess of the board."""
        return Splits(self.board, self.board.matrix, self.rows, self.weights)

    @cached_property
    def answers(self) -> Array:
        """The answers still possible, as words of the board."""
        return np.asarray(self.board.answers[self.rows])

    @cached_property
    def answer_letters(self) -> Array:
        """`[answer, place]`: the letter there."""
        return self.board.spelling.take(self.answers, axis=0)

    @cached_property
    def guess_letters(self) -> Array:
        """`[guess, place]`: the letter there."""
        return self.board.spelling.take(self.guesses, axis=0)

    @cached_property
    def is_repeat(self) -> Array:
        """`[guess, place]`: whether the letter also stands earlier in the word."""
        return self.board.repeats.take(self.guesses, axis=0)

    @cached_property
    def is_in_answer(self) -> Array:
        """`[letter, answer]`: whether the answer has the letter anywhere."""
        table = np.zeros((len(self.board.alphabet) + 1, len(self.rows)), bool)
        each_answer = np.arange(len(self.rows))
        for letters in self.answer_letters.T:
            table[letters, each_answer] = True
        return table
