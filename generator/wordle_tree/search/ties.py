"""Choosing among moves of equal cost: first for fewer long games, then for the unlisted words.

A small set often has several best guesses. Taking the one that also splits the other allowed words
best costs the answers nothing, and gets far more of those words in within the cap.
"""

from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.costs import lost_in
from wordle_tree.matrix.grow import Played, grow
from wordle_tree.search.question import Question
from wordle_tree.search.solver import EXACT, UNLIMITED
from wordle_tree.tree.format import Node

_EVERY_GUESS_UP_TO = 48  # words; a narrow view lacks guesses that may suit the unlisted ones
_DIGIT = 20  # bits for the number of games of one length
_DETOURS = 300  # ties followed up beyond the first; a family has very many, all alike


class _Best(NamedTuple):
    """A `shape` has a digit for the games of each length, and is lower for fewer long ones."""

    shape: int
    guesses: Array


class TieBreaker:
    """For a question that was solved exactly. It raises OutOfWork once `until` is passed."""

    def __init__(self, question: Question, cost: int, until: int = UNLIMITED) -> None:
        self._question, self._board, self._until = question, question.board, until
        self._limit, self._detours = cost + 1, _DETOURS + len(question.words)
        self._found: dict[tuple[bytes, int, int | None], _Best] = {}
        self._spare = 0  # guesses of the cap that a best tree does not need
        self._shape = self._best(question, question.words, question.played).shape
        if self._detours <= 0 and not lost_in(cost):
            self._shorten()

    @property
    def longest(self) -> int:
        """The guesses that the longest game takes from here."""
        return self._shape.bit_length() // _DIGIT

    def _shorten(self) -> None:
        """Not every tie was followed up, so ask the search itself for a shorter longest game."""
        question = self._question
        while self.longest > 2:
            self._spare, before = (
                question.cap - len(question.played) - self.longest + 1,
                self._spare,
            )
            if self._least(question, question.words, question.played) >= self._limit:
                self._spare = before
                return
            self._found.clear()
            self._shape = self._best(question, question.words, question.played).shape

    def _place(self, question: Question, words: Array, played: Played) -> tuple[Array, int, int]:
        rows, left, previous = question.place(words, played)
        return rows, left - self._spare, previous

    def _least(self, question: Question, words: Array, played: Played) -> int:
        place = self._place(question, words, played)
        return question.solver.solve(question.view, *place, self._limit, EXACT, self._until).cost

    def _best(self, question: Question, words: Array, played: Played) -> _Best:
        if len(words) <= 2:
            weights = question.weights_of(words)
            return _Best(_shape_of_few(len(words)), words[weights == weights[0]])
        key = (
            words.tobytes(),
            len(played),
            played[-1] if played and self._board.puzzle.hard else None,
        )
        if key not in self._found:
            if question.is_narrow and len(words) <= _EVERY_GUESS_UP_TO:
                question = question.with_every_guess(words, played)
            self._found[key] = self._compare(question, words, played)
        return self._found[key]

    def _compare(self, question: Question, words: Array, played: Played) -> _Best:
        place, cost = self._place(question, words, played), self._least(question, words, played)
        by_signature: dict[int, list[int]] = {}
        for guess, signature in sorted(
            question.solver.ties(question.view, *place, cost, self._until).tolist()
        ):
            by_signature.setdefault(signature, []).append(guess)

        least = 0
        best: list[int] = []
        for number, guesses in enumerate(by_signature.values()):
            if number and self._detours <= 0:
                break
            self._detours -= number > 0
            groups = self._board.split(words, guesses[0]).values()
            shape = len(words) - sum(map(len, groups))  # a win at once
            for group in groups:
                if len(group) <= 2:
                    shape += _shape_of_few(len(group))
                else:
                    shape += self._best(question, group, (*played, guesses[0])).shape
            if not best or shape < least:
                least, best = shape, []
            if shape == least:
                best += guesses
        return _Best(least << _DIGIT, np.array(sorted(best), np.uint32))

    def guess(self, words: Array, played: Played, bystanders: Array) -> int:
        """`bystanders` are the allowed words, listed or not, that fit the question's position."""
        guesses = self._best(self._question, words, played).guesses
        if len(guesses) > 1:
            later = played[len(self._question.played) :]
            bystanders = self._board.alike(bystanders, words[0], later)
            if len(bystanders) > len(words):
                return int(guesses[self._board.pairs_left(guesses, bystanders).argmin()])
        return int(guesses[0])

    def tree(self, bystanders: Array) -> Node:
        def choose(words: Array, played: Played) -> int:
            return self.guess(words, played, bystanders)

        return grow(self._board, self._question.words, choose, self._question.played)


def _shape_of_few(size: int) -> int:
    return (1 << _DIGIT) + (size - 1 << 2 * _DIGIT)
