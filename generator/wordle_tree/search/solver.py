"""One thread's handle on the search kernel."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.errors import NoTreeError
from wordle_tree.game.rules import LONGEST_GAME
from wordle_tree.kernels.costs import ANY_TOTAL
from wordle_tree.kernels.solve import CUT_SHORT, LIST_TIES, SOLVE, solve
from wordle_tree.kernels.table import ENTRY, NO_GUESS, Table
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import new_workspace
from wordle_tree.matrix.board import Board

UNLIMITED = 1 << 60  # as a width or an amount of work


class Beam(NamedTuple):
    """How many guesses to try on each set, and how many while the best of them loses a game."""

    width: int
    patience: int


EXACT = Beam(UNLIMITED, UNLIMITED)


class Status(Enum):
    BEST = auto()  # the guess has this cost, and none has less
    FOUND = auto()  # by a beam: the guess has this cost
    AT_LEAST = auto()  # proven: nothing costs less than this, which is no less than the limit
    NOTHING_FITS = auto()  # the same, and every tree loses a game
    NOT_FOUND = auto()  # a beam found nothing below the limit


class Outcome(NamedTuple):
    status: Status
    cost: int
    guess: int = NO_GUESS

    @property
    def has_guess(self) -> bool:
        return self.status in (Status.BEST, Status.FOUND)


class OutOfWork(Exception):
    """The allowance ran out before the search ended."""


class Stopped(Exception):
    """The search was told to stop."""


class Solver:
    def __init__(self, board: Board, table_bytes: int, stop: Array | None = None) -> None:
        self.board, puzzle = board, board.puzzle
        stop = np.zeros(1, np.uint8) if stop is None else stop
        rows = len(board.spelling)
        self.work = new_workspace(board.spelling, board.families, rows, puzzle.hard, stop)
        self._meter = self.work.meter[0]
        self._random = np.random.PCG64(0)
        self.table = Table(
            entries=np.zeros(max(table_bytes // ENTRY.itemsize, 1), ENTRY),
            word_keys=self._keys(len(board.spelling), 2),
            left_keys=self._keys(LONGEST_GAME + 1, 2),
            hint_keys=self._keys(puzzle.length + 1, len(board.alphabet) + 1, 2),
            salt=np.zeros((2, 2), np.int64),
        )
        self._era = 0
        self._beam: Beam | None = None

    def _keys(self, *shape: int) -> Array:
        return np.asarray(self._random.random_raw(shape)).view(np.int64)

    @property
    def spent(self) -> int:
        """Work done by this solver so far."""
        return int(self._meter["spent"])

    def charge(self, work: int) -> None:
        self._meter["spent"] += work

    def start_afresh(self) -> None:
        """Forget everything, so that neither results nor work depend on earlier jobs."""
        self._era, self._beam = int(self._keys(1)[0]), None

    def continue_proofs(self) -> None:
        """Search exactly, with whatever earlier proofs about the board left in the table."""
        self._era, self._beam = 0, None
        self._use(EXACT)

    def _use(self, beam: Beam) -> None:
        if beam != self._beam:
            self._meter["width"], self._meter["patience"] = self._beam = beam
            # Where only losses count the width plays no part, so all widths share those entries.
            salts = hash((beam.patience,)), hash(beam)
            self.table.salt[:] = [(salt, salt ^ self._era) for salt in salts]

    def check_stop(self) -> None:
        if self.work.stop[0]:
            raise Stopped

    def solve(
        self,
        view: View,
        rows: Array,
        left: int,
        previous: int,
        limit: int,
        beam: Beam = EXACT,
        until: int = UNLIMITED,
    ) -> Outcome:
        """Look for a cost below `limit`. Raise OutOfWork once `spent` passes `until`."""
        cost, guess = self._run(view, rows, left, previous, limit, beam, until, SOLVE)
        if guess != NO_GUESS and cost < limit:
            return Outcome(Status.BEST if beam == EXACT else Status.FOUND, cost, guess)
        if beam != EXACT:
            return Outcome(Status.NOT_FOUND, cost)
        return Outcome(Status.NOTHING_FITS if cost >= ANY_TOTAL else Status.AT_LEAST, cost)

    def ties(
        self, view: View, rows: Array, left: int, previous: int, cost: int, until: int
    ) -> Array:
        """A TIE for every guess that achieves the least cost of three or more words."""
        self._meter["ties"] = 0
        self._run(view, rows, left, previous, cost + 1, EXACT, until, LIST_TIES)
        return self.work.ties[: self._meter["ties"]].copy()

    def _run(
        self,
        view: View,
        rows: Array,
        left: int,
        previous: int,
        limit: int,
        beam: Beam,
        until: int,
        task: int,
    ) -> tuple[int, int]:
        self._use(beam)
        self._meter["until"] = until
        hinted_by = previous if self.work.hard else NO_GUESS
        cost, guess = solve(view, self.work, self.table, rows, left, hinted_by, limit, task)
        self.check_stop()
        if cost == CUT_SHORT and self.spent > until:
            raise OutOfWork
        if cost == CUT_SHORT:
            raise NoTreeError(f"Some words need more than {LONGEST_GAME} guesses on these lists.")
        return cost, guess
