"""What the search threads of one process share."""

import threading
from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.pair_bounds import PairBounds, new_pair_bounds
from wordle_tree.kernels.view import View
from wordle_tree.matrix.board import Board
from wordle_tree.search.groups import Group
from wordle_tree.search.solver import Solver
from wordle_tree.search.views import sorted_view, targets_among


class ForOpeners(NamedTuple):
    """A view of all the targets and its bounds, which pay off over many openers."""

    view: View
    column_of: Array  # [word]
    pairs: PairBounds


class Engine:
    def __init__(self, board: Board, table_bytes: int) -> None:
        self.board = board
        self._table_bytes = table_bytes
        self._stop = np.zeros(1, np.uint8)
        self._per_thread = threading.local()
        self._last_split: tuple[int, dict[str, Array]] = -1, {}
        self._lock = threading.Lock()
        self._for_openers: ForOpeners | None = None

    @property
    def solver(self) -> Solver:
        """The calling thread's own."""
        if not hasattr(self._per_thread, "solver"):
            self._per_thread.solver = Solver(self.board, self._table_bytes, self._stop)
        solver: Solver = self._per_thread.solver
        return solver

    def for_openers(self) -> ForOpeners:
        board = self.board
        with self._lock:
            if self._for_openers is None:
                view = sorted_view(board, targets_among(board, board.targets), board.all_guesses)
                pairs = new_pair_bounds(board.spelling, len(board.targets))
                self._for_openers = ForOpeners(view, view.guess.argsort(), pairs)
            return self._for_openers

    def bystanders(self, group: Group) -> Array:
        """All the allowed words, listed or not, that give the group's colours."""
        (opener, split), (first, *later) = self._last_split, group.played
        if opener != first:
            split = self.board.split(self.board.all_guesses, first)
            self._last_split = first, split
        return self.board.alike(split[group.colours.split()[0]], group.words[0], later)

    def stop(self) -> None:
        self._stop[0] = 1
