"""Choosing guesses by a strategy's score."""

from dataclasses import dataclass

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.greedy.position import Position
from wordle_tree.greedy.strategies import Strategy
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played, grow, next_fixed
from wordle_tree.tree.format import Node

_DECIMALS = 9  # coarse enough that float noise never decides a tie


@dataclass(frozen=True)
class Greedy:
    board: Board
    strategy: Strategy
    weights: Array | None = None  # one for each word
    candidates_only: bool = False
    endgame: int = 0

    def tree(self, opening: Played = ()) -> Node:
        def choose(words: Array, played: Played) -> int:
            if (fixed := next_fixed(board, opening, words, played)) is not None:
                return fixed
            rows = board.answers.searchsorted(words).astype(np.uint32)
            return self._choose(rows, played)

        board = self.board
        return grow(board, board.answers, choose)

    def ranking(self) -> tuple[Array, Array]:
        """Return the first guesses and their scores, best first."""
        board = self.board
        guesses = board.answers if self.candidates_only else board.all_guesses
        scores = self._scores(board.all_rows, guesses)
        order = np.lexsort((~np.isin(guesses, board.answers), self._costs(scores)))
        return guesses[order], scores[order]

    def _choose(self, rows: Array, played: Played) -> int:
        answers = self.board.answers[rows]
        in_endgame = len(rows) <= self.endgame
        if in_endgame and self.weights is not None:
            weights = self.weights[answers]
            guesses = answers[weights == weights.max()]
        elif in_endgame or self.candidates_only or self.strategy.answers_only:
            guesses = answers
        else:
            guesses = np.sort(self.board.legal_after(played, answers[0], advised=True))

        costs = self._costs(self._scores(rows, guesses))
        best = guesses[costs == costs.min()]
        possible = answers[best.take(best.searchsorted(answers), mode="clip") == answers]
        return int(possible[0] if len(possible) else best[0])

    def _scores(self, rows: Array, guesses: Array) -> Array:
        weights = None
        if self.weights is not None and self.strategy.uses_weights:
            weights = self.weights[self.board.answers[rows]]
            weights = weights / weights.mean()
        scores: Array = self.strategy.score(Position(self.board, rows, guesses, weights))
        return scores.round(_DECIMALS) if scores.dtype.kind == "f" else scores.astype(np.int32)

    def _costs(self, scores: Array) -> Array:
        return scores if self.strategy.lower_is_better else -scores
