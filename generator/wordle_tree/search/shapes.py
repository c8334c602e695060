"""Breaking the ties of a whole tree: first for fewer long games, then for the unlisted words.

A small set often has several best guesses. Taking the one that also splits the other accepted words
best costs the answers nothing, and gets far more of those words in within the cap.
"""

from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.objective import Cost
from wordle_tree.matrix.grow import Played, grow
from wordle_tree.search.position import Position
from wordle_tree.search.searcher import Query
from wordle_tree.tree.format import Node

_EVERY_GUESS_UP_TO = 48  # words; other views lack guesses that may suit the unlisted ones
_DETOURS = 300  # ties followed up beyond the first; a family has very many, all alike
_DIGIT = 20  # bits for the number of games of one length


class _Best(NamedTuple):
    """A `shape` has a digit for the games of each length, and is lower for fewer long ones."""

    shape: int
    guesses: Array


class Shapes:
    """For a position that was solved exactly. It raises OutOfWork once `until` is passed."""

    def __init__(self, position: Position, cost: Cost, until: int) -> None:
        self._position, self._board = position, position.board
        self._query = Query(cost.just_above, until=until)
        self._detours = _DETOURS + len(position.words)
        self._found: dict[tuple[bytes, int, bytes], _Best] = {}
        shape = self._best(position, position.words, position.played).shape
        # If not every tie was followed up, ask the search itself for a shorter longest game.
        while self._detours <= 0 and not cost.lost and shape >> 3 * _DIGIT:
            shorter = self._query._replace(spare=position.left - shape.bit_length() // _DIGIT + 1)
            if position.solve(position.words, position.played, shorter)[1] is None:
                break
            self._query, self._found = shorter, {}
            shape = self._best(position, position.words, position.played).shape

    def _best(self, position: Position, words: Array, played: Played) -> _Best:
        if len(words) <= 2:
            weights = position.weights_of(words)
            return _Best(_shape_of_few(len(words)), words[weights == weights[0]])
        key = words.tobytes(), len(played), self._board.legality(played, words[0])
        if key not in self._found:
            if len(words) <= _EVERY_GUESS_UP_TO and not position.has_every_guess:
                position = position.with_every_guess(words, played)
            self._found[key] = self._compare(position, words, played)
        return self._found[key]

    def _compare(self, position: Position, words: Array, played: Played) -> _Best:
        cost, _ = position.solve(words, played, self._query)
        _, ties = position.best_moves(words, played, self._query._replace(limit=cost.just_above))
        by_signature: dict[int, list[int]] = {}
        for move in sorted(ties):
            by_signature.setdefault(move.signature, []).append(move.guess)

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
                    shape += self._best(position, group, (*played, guesses[0])).shape
            if not best or shape < least:
                least, best = shape, []
            if shape == least:
                best += guesses
        return _Best(least << _DIGIT, np.array(sorted(best), np.uint32))

    def _guess(self, words: Array, played: Played) -> int:
        guesses = self._best(self._position, words, played).guesses
        if len(guesses) > 1:
            accepted = self._board.possible_after(played, words[0])
            if len(accepted) > len(words):
                return int(guesses[self._board.pairs_left(guesses, accepted).argmin()])
        return int(guesses[0])

    def tree(self) -> Node:
        return grow(self._board, self._position.words, self._guess, self._position.played)


def _shape_of_few(size: int) -> int:
    return (1 << _DIGIT) + (size - 1 << 2 * _DIGIT)
