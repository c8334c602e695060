"""Bounds that many openers share.

Take two tiles of an opener. Its colours always show whether each tile is green, and whether the
answer has each tile's letter at all (or twice, if the letters are the same). Those four facts sort
the answers into classes, and each of the opener's groups lies inside one. No guess scores more on
a group than on its class, so one scan of the class serves every opener with those two tiles.
"""

from itertools import combinations

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.bounds import FEW
from wordle_tree.kernels.costs import UNBOUNDED
from wordle_tree.kernels.scan import scan
from wordle_tree.kernels.table import NO_GUESS
from wordle_tree.kernels.view import View
from wordle_tree.matrix.board import Board
from wordle_tree.search.solver import Solver

_WORTH_SHARING = 32  # openers; rarer pairs cost more to scan than they save
_ANY_LEFT = 3


class PairBounds:
    def __init__(self, board: Board, view: View) -> None:
        self._board, self._view = board, view
        self._answers = board.spelling[board.targets]
        self._unsplit = np.full(len(self._answers), 1 << 30, np.int32)
        self._by_pair: dict[tuple[int, int, int, int], Array] = {}
        self._shared: dict[tuple[int, int], Array] = {}
        for first, second in combinations(range(board.puzzle.length), 2):
            pairs = board.spelling[:, first].astype(int) << 16 | board.spelling[:, second]
            _, which, counts = np.unique(pairs, return_inverse=True, return_counts=True)
            self._shared[first, second] = counts[which] >= _WORTH_SHARING

    def score_by_row(self, solver: Solver, opener: int) -> Array:
        """For each answer, the highest score that a guess can have on its group after `opener`."""
        scores, letters = self._unsplit, self._board.spelling[opener].tolist()
        for (first, second), is_shared in self._shared.items():
            if is_shared[opener]:
                pair = first, letters[first], second, letters[second]
                if pair not in self._by_pair:  # two threads may both fill it, with equal values
                    self._by_pair[pair] = self._scan_classes(solver, *pair)
                scores = np.minimum(scores, self._by_pair[pair])
        return scores

    def _scan_classes(
        self, solver: Solver, first: int, first_letter: int, second: int, second_letter: int
    ) -> Array:
        has_first, has_second = self._answers == first_letter, self._answers == second_letter
        copies_shown = 2 if first_letter == second_letter else 1
        classes = (
            has_first[:, first]
            + 2 * has_second[:, second]
            + 4 * has_first.any(axis=1)
            + 8 * (has_second.sum(axis=1) >= copies_shown)
        )
        scores = self._unsplit.copy()
        for colouring in np.unique(classes):
            rows = np.flatnonzero(classes == colouring).astype(np.uint32)
            if len(rows) > FEW:
                solver.check_stop()
                scores[rows] = scan(
                    self._view, solver.work, rows, _ANY_LEFT, NO_GUESS, UNBOUNDED, False, False
                )[0]
        return scores
