"""One thread's handle on the search kernel. Above this, a cost is a `Cost`."""

from typing import NamedTuple

from wordle_tree.arrays import Array
from wordle_tree.errors import NoTreeError
from wordle_tree.game.objective import UNREACHED, Cost
from wordle_tree.game.rules import LONGEST_GAME
from wordle_tree.kernels.arrange import room_to_arrange
from wordle_tree.kernels.costs import cost_of, lost_in, total_in
from wordle_tree.kernels.solve import LIST, NO_BEAM, SOLVE, solve
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import new_workspace
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played

UNLIMITED = NO_BEAM  # as an amount of work, a width, or a number of retries


class Beam(NamedTuple):
    """How many guesses to try on each set, and how many while the best of them loses a game."""

    width: int
    retries: int


EXACT = Beam(UNLIMITED, UNLIMITED)


class Query(NamedTuple):
    """Look for a cost below `limit`. Raise OutOfWork once the searcher's `spent` passes `until`."""

    limit: Cost = UNREACHED
    beam: Beam = EXACT
    until: int = UNLIMITED
    spare: int = 0  # guesses to take off the cap


class Move(NamedTuple):
    """A guess and its cost. Those with equal signatures leave the same work to do."""

    guess: int
    column: int
    cost: Cost
    signature: int


class OutOfWork(Exception):
    """The allowance ran out before the search ended."""


class Stopped(Exception):
    """The search was told to stop."""


class Searcher:
    def __init__(self, board: Board, table: Array, shared_table: Array, stop: Array) -> None:
        self.board, self._own_table, self._shared_table = board, table, shared_table
        room = room_to_arrange(len(board.spelling), board.pattern_count)
        self.work = new_workspace(board.spelling, board.families, board.standing, stop, room)
        self._control, self._table, self._eras = self.work.control[0], table, 0
        self._control["mode"] = board.puzzle.mode.value
        self._control["cap"] = board.puzzle.max_guesses
        self._control["letters"] = len(board.alphabet)
        self._control["patterns"] = board.pattern_count

    @property
    def spent(self) -> int:
        """Work done by this searcher so far."""
        return int(self._control["spent"])

    @property
    def is_sharing(self) -> bool:
        return self._table is self._shared_table

    def start_afresh(self) -> None:
        """Forget everything, so that neither results nor work depend on earlier jobs."""
        self._eras += 1
        self._table, self._control["era"] = self._own_table, hash((self._eras,))

    def share_proofs(self) -> None:
        """Use what all threads have proven about the board's targets. Only costs are repeatable."""
        self._table, self._control["era"] = self._shared_table, 0

    def solve(
        self, view: View, rows: Array, played: Played, query: Query, task: int = SOLVE
    ) -> tuple[Cost, int | None]:
        """Return a cost and its guess or, if there is none below the limit, a bound that is not."""
        control, beam = self._control, query.beam
        control["width"], control["retries"] = beam
        # Where only losses count the width plays no part, so all widths share those entries.
        control["loss_salt"], control["total_salt"] = hash((beam.retries,)), hash(beam)
        control["until"], control["spare"], control["cut"] = query.until, query.spare, False
        self.work.turns["guess"][: len(played)] = played
        limit = cost_of(query.limit.lost, query.limit.total)
        cost, guess = solve(view, self.work, self._table, rows, len(played), limit, task)
        if self.work.stop[0]:
            raise Stopped
        if control["cut"] and self.spent > query.until:
            raise OutOfWork
        if control["cut"]:
            raise NoTreeError(f"Some words need more than {LONGEST_GAME} guesses on these lists.")
        return _unpacked(cost), guess if guess >= 0 and cost < limit else None

    def list_best(
        self, view: View, rows: Array, played: Played, query: Query, places: int
    ) -> tuple[Cost, list[Move]]:
        """The least cost or a bound, and the `places` best moves with all that tie with the last.

        With 0 places, only the first best move in the view's order. There must be two words.
        """
        self._control["places"], self._control["ties"] = places, 0
        bound, _ = self.solve(view, rows, played, query, LIST)
        ties = self.work.ties[: self._control["ties"] if places else min(self._control["ties"], 1)]
        costs = {cost: _unpacked(cost) for cost in set(ties["cost"].tolist())}
        moves = [Move(word, at, costs[cost], sign) for word, at, cost, sign in ties.tolist()]
        return moves[0].cost if moves else bound, moves


def _unpacked(cost: int) -> Cost:
    return min(Cost(lost_in(cost), total_in(cost)), UNREACHED)
