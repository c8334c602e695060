"""What the search threads of one process share."""

import threading

import numpy as np

from wordle_tree.kernels.view import View
from wordle_tree.matrix.board import Board
from wordle_tree.search.pair_bounds import PairBounds
from wordle_tree.search.solver import Solver
from wordle_tree.search.views import plain_view, sorted_view


class Engine:
    def __init__(self, board: Board, table_bytes: int) -> None:
        self.board = board
        self.plain_view = plain_view(board)
        self._table_bytes = table_bytes
        self._stop = np.zeros(1, np.uint8)
        self._per_thread = threading.local()
        self._lock = threading.Lock()
        self._for_openers: tuple[View, PairBounds] | None = None

    @property
    def solver(self) -> Solver:
        """The calling thread's own."""
        if not hasattr(self._per_thread, "solver"):
            self._per_thread.solver = Solver(self.board, self._table_bytes, self._stop)
        solver: Solver = self._per_thread.solver
        return solver

    def for_openers(self) -> tuple[View, PairBounds]:
        """A second copy of the matrix and its bounds, which pay off over many openers."""
        with self._lock:
            if self._for_openers is None:
                view = sorted_view(self.board, self.board.all_rows, self.board.all_guesses)
                self._for_openers = view, PairBounds(self.board, view)
            return self._for_openers

    def stop(self) -> None:
        self._stop[0] = 1
