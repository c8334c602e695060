"""One thread's handle on the search kernel."""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.bounds import IMPOSSIBLE
from wordle_tree.kernels.solve import CUT_SHORT, solve
from wordle_tree.kernels.table import ENTRY, NO_GUESS, Table
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import new_workspace
from wordle_tree.matrix.board import Board

UNLIMITED = 1 << 62  # as a width or an allowance of work


class OutOfWork(Exception):
    """The allowance ran out before the search ended."""


class Stopped(Exception):
    """The search was told to stop."""


class Solver:
    def __init__(self, board: Board, table_bytes: int, stop: Array) -> None:
        puzzle = board.puzzle
        self._hard = puzzle.hard
        self.work = new_workspace(
            board.spelling,
            board.families,
            len(board.answers),
            puzzle.max_guesses,
            puzzle.hard,
            stop,
        )
        self._meter = self.work.meter[0]
        self._random = np.random.PCG64(0)
        slots = 1 << max(table_bytes // ENTRY.itemsize, 1).bit_length() - 1
        self.table = Table(
            entries=np.zeros(slots, ENTRY),
            word_keys=self._keys(len(board.spelling), 2),
            left_keys=self._keys(puzzle.max_guesses + 1, 2),
            hint_keys=self._keys(puzzle.length + 1, len(board.alphabet) + 1, 2),
            salt=np.zeros(1, np.int64),
        )

    def _keys(self, *shape: int) -> Array:
        return np.asarray(self._random.random_raw(shape)).view(np.int64)

    @property
    def spent(self) -> int:
        """Work done by this solver so far."""
        return int(self._meter["spent"])

    def start_afresh(self, width: int = UNLIMITED) -> None:
        """Forget everything, so that neither results nor work depend on earlier jobs."""
        self.table.salt[:] = self._keys(1)
        self._meter["width"] = width

    def continue_proofs(self) -> None:
        """Search exactly, with whatever earlier proofs left in the table."""
        self.table.salt[:] = 0
        self._meter["width"] = UNLIMITED

    def check_stop(self) -> None:
        if self.work.stop[0]:
            raise Stopped

    def solve(
        self,
        view: View,
        rows: Array,
        left: int,
        previous: int,
        limit: int = IMPOSSIBLE,
        until: int = UNLIMITED,
    ) -> tuple[int, int]:
        """Return a cost and guess as the kernel does, giving up when `spent` passes `until`."""
        self._meter["allowance"] = until
        hinted_by = previous if self._hard else NO_GUESS
        cost, guess = solve(view, self.work, self.table, rows, left, hinted_by, limit)
        self.check_stop()
        if cost == CUT_SHORT:
            raise OutOfWork
        return cost, guess
