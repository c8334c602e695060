"""What a greedy strategy sees when it scores guesses."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.splits import Splits


@dataclass(frozen=True)
class Position:
    board: Board
    rows: Array  # the answers still possible
    guesses: Array  # the words to score, in alphabetical order
    weights: Array | None  # one for each row

    @cached_property
    def splits(self) -> Splits:
        return Splits(self.board, self.board.matrix, self.rows, self.weights)

    @cached_property
    def answer_letters(self) -> Array:
        return np.asarray(self.board.spelling[self.board.answers[self.rows]])

    @cached_property
    def guess_letters(self) -> Array:
        return self.board.spelling.take(self.guesses, axis=0)

    @cached_property
    def repeats(self) -> Array:
        """`[guess, place]`: whether the letter also stands earlier in the word."""
        return self.board.repeats.take(self.guesses, axis=0)

    @cached_property
    def contains(self) -> Array:
        """`[letter, row]`: whether the answer has the letter."""
        table = np.zeros((len(self.board.alphabet) + 1, len(self.rows)), bool)
        table[self.answer_letters, np.arange(len(self.rows))[:, None]] = True
        return table
