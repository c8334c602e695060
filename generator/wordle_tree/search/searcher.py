"""One thread's handle on the search kernel. Above this, a cost is a `Cost`, not a packed number."""

from typing import NamedTuple

from wordle_tree.arrays import Array
from wordle_tree.errors import NoTreeError
from wordle_tree.game.objective import UNREACHED, Cost
from wordle_tree.game.rules import LONGEST_GAME
from wordle_tree.kernels.costs import NO_GUESS, cost_of, lost_in, total_in
from wordle_tree.kernels.solve import cost_of_guess, least_cost, list_best_guesses
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import UNLIMITED as UNLIMITED
from wordle_tree.kernels.workspace import new_workspace
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played

_SHARED_ERA = 0  # every thread keys the shared table alike


class Beam(NamedTuple):
    """How many guesses to try on each set."""

    width: int  # of those that lose no more games than the set must
    retries: int  # of those that lose more


EXACT = Beam(UNLIMITED, UNLIMITED)


class Query(NamedTuple):
    """What to ask of a position."""

    limit: Cost = UNREACHED  # only a cost below this is wanted
    beam: Beam = EXACT
    until: int = UNLIMITED  # OutOfWork is raised once the searcher's `spent` passes this
    spare: int = 0  # guesses to take off the cap


class Move(NamedTuple):
    """A guess and its exact cost."""

    guess: int
    column: int  # of the guess, in the view that was searched
    cost: Cost
    signature: int  # equal for moves that leave the same positions


class OutOfWork(Exception):
    """The work that a query allowed ran out before its search ended."""


class Stopped(Exception):
    """The search was told to stop."""


class Searcher:
    """Its methods take a position as `rows` of a view, and the guesses `played` so far."""

    def __init__(self, board: Board, own_table: Array, shared_table: Array, stop: Array) -> None:
        self.board = board
        self._own_table = own_table
        self._shared_table = shared_table
        self._fresh_starts = 0
        self.work = new_workspace(
            spelling=board.spelling,
            family_codes=board.family_codes,
            standing=board.standing,
            stop=stop,
            mode=board.puzzle.mode,
            cap=board.puzzle.max_guesses,
        )
        self.work.table = own_table
        self._guess_of_turn = self.work.turns["guess"]

    @property
    def spent(self) -> int:
        """The work done by this searcher so far."""
        return self.work.spent

    @property
    def is_sharing(self) -> bool:
        return self.work.table is self._shared_table

    def start_afresh(self) -> None:
        """Forget everything, so that neither results nor work depend on earlier jobs.

        A new era in every key does that without clearing the table.
        """
        self._fresh_starts += 1
        self._use(self._own_table, era=hash((self._fresh_starts,)))

    def share_proofs(self) -> None:
        """Use what all threads have proven about the board's targets.

        Costs stay repeatable, but which best guess is found, and the work, then depend on timing.
        """
        self._use(self._shared_table, _SHARED_ERA)

    def _use(self, table: Array, era: int) -> None:
        if self.work.table is not table:
            self.work.table = table
        self.work.era = era

    def solve(
        self, view: View, rows: Array, played: Played, query: Query
    ) -> tuple[Cost, int | None]:
        """Return the least cost and a guess that has it.

        If that is not below the query's limit, return a bound that is not either, and no guess.
        """
        limit = self.prepare(played, query)
        found = least_cost(view, self.work, rows, len(played), limit)
        self.check_finished(query)
        has_guess = found.guess != NO_GUESS and found.cost < limit
        return unpacked(found.cost), found.guess if has_guess else None

    def cost_after(
        self, view: View, rows: Array, played: Played, query: Query, column: int
    ) -> Cost:
        """The cost if the guess in `column` is played now, or a bound that reaches the limit."""
        limit = self.prepare(played, query)
        cost = cost_of_guess(view, self.work, rows, len(played), limit, column)
        self.check_finished(query)
        return unpacked(cost)

    def list_best(
        self, view: View, rows: Array, played: Played, query: Query, places: int
    ) -> tuple[Cost, list[Move]]:
        """Return the least cost, and the `places` best moves with all that tie with the last.

        With 0 places, the list has only the first best move in the view's order. If no move is
        below the limit, it is empty and the cost is a bound. There must be two words or more.
        """
        limit = self.prepare(played, query)
        self.work.places = places
        bound = list_best_guesses(view, self.work, rows, len(played), limit)
        self.check_finished(query)

        count = self.work.tie_count if places else min(self.work.tie_count, 1)
        ties = self.work.ties[:count]
        costs = {cost: unpacked(cost) for cost in set(ties["cost"].tolist())}  # most are equal
        moves = [
            Move(guess, column, costs[cost], signature)
            for guess, column, cost, signature in ties.tolist()
        ]
        return (moves[0].cost if moves else unpacked(bound)), moves

    def prepare(self, played: Played, query: Query) -> int:
        """Put a query into the workspace, and return its limit as the kernels take it."""
        work = self.work
        work.width, work.retries = query.beam
        work.total_salt = hash(query.beam)
        work.loss_salt = hash((query.beam.retries,))  # the width plays no part in losses
        work.work_limit = query.until
        work.spare_guesses = query.spare
        work.is_cut_short = False
        self._guess_of_turn[: len(played)] = played
        return cost_of(query.limit.lost, query.limit.total)

    def check_finished(self, query: Query) -> None:
        """Raise the reason if the last search was cut short."""
        if self.work.stop[0]:
            raise Stopped
        if not self.work.is_cut_short:
            return
        if self.spent > query.until:
            raise OutOfWork
        raise NoTreeError(f"Some words need more than {LONGEST_GAME} guesses on these lists.")


def unpacked(cost: int) -> Cost:
    """From the one number that the kernels use."""
    return min(Cost(lost_in(cost), total_in(cost)), UNREACHED)
