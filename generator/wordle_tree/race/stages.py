"""The three kinds of stage. A race is a list of stages, each of which adds to the standings."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from wordle_tree.kernels.effort import sorting_work
from wordle_tree.matrix.board import Board
from wordle_tree.progress import Step
from wordle_tree.race.opening import Opening
from wordle_tree.race.orders import RISK_BATCH, Order, leaders
from wordle_tree.race.race import Limit, Race
from wordle_tree.race.standings import Standings
from wordle_tree.search.effort import ENDLESS, Budget, Effort, Goal
from wordle_tree.search.searcher import UNLIMITED

# A narrow beam on one opener takes about as much work as making so many views of all the targets.
_VIEWS_FOR_A_BEAM = 2
# A tree that an earlier stage found for its losses alone is found again within so many times that
# work, though the search for it tries other beams first.
_WORK_TO_FIND_AGAIN = 4


class Share(NamedTuple):
    """Fractions of the two amounts of a race's budget."""

    work: float = 0
    loss_work: float = 0


@dataclass(frozen=True, kw_only=True)
class Stage(ABC):
    """Evaluates some openings with `effort`, giving up on each that cannot stay below `limit`."""

    label: str
    effort: Effort
    limit: Limit = Standings.no_limit
    share: Share | None = None
    """With none, the stage has no bound on its work, and so ends in proofs."""

    @abstractmethod
    def run(self, race: Race, standings: Standings) -> None:
        """Evaluate this stage's openings, and add their results to the standings."""

    def _budget(self, race: Race) -> Budget:
        if self.share is None:
            return ENDLESS
        return race.budget.share(work=self.share.work, loss_work=self.share.loss_work)


def run_stages(race: Race, standings: Standings, stages: Iterable[Stage]) -> None:
    for stage in stages:
        standings.begin_stage()
        stage.run(race, standings)


@dataclass(frozen=True, kw_only=True)
class EvaluateEach(Stage):
    """Evaluates the first `most` openings of an order side by side, with equal shares of work."""

    order: Order
    most: int = UNLIMITED

    def run(self, race: Race, standings: Standings) -> None:
        budget = self._budget(race)
        most = self.most
        if self.effort.goal is Goal.COST:
            most = min(most, _affordable_beams(race.board, budget))
        entrants = list(islice(self.order(standings), most))
        effort = self.effort.within(budget.divided_among(len(entrants)))

        limit = self.limit(standings)
        waiting = [each for each in entrants if not standings.of[each].is_settled(effort, limit)]
        done = len(entrants) - len(waiting)
        for opening, result in race.evaluate_openings(standings, waiting, effort, self.limit):
            standings.add(opening, result)
            done += 1
            race.progress(Step(self.label, done, len(entrants), _state_of(standings)))


def _affordable_beams(board: Board, budget: Budget) -> int:
    """How many openers can get a first beam within a budget.

    That beam runs whatever an opener's share, so on huge lists only fewer openers keep to it.
    """
    view_work = sorting_work(len(board.targets), len(board.spelling), board.dtype.itemsize)
    return budget.work // (_VIEWS_FOR_A_BEAM * view_work + 1)


@dataclass(frozen=True, kw_only=True)
class FindFitting(Stage):
    """Searches openings for losses alone, batch by batch, until `enough` win every game.

    It also ends when the order or the stage's work runs out.
    """

    order: Order
    enough: int
    least_tries: int
    """No opening may take more than the stage's work divided by this."""

    def run(self, race: Race, standings: Standings) -> None:
        budget = self._budget(race)
        effort = self.effort.within(budget.divided_among(self.least_tries))
        entrants = iter(self.order(standings))
        seen: set[Opening] = set()
        spent = 0

        def has_enough() -> bool:
            return len(seen & standings.fitting) >= self.enough

        while spent < budget.loss_work and not has_enough():
            batch = list(islice(entrants, RISK_BATCH))
            seen.update(batch)
            if not batch or has_enough():  # an earlier stage may have shown that these fit
                return
            results = dict(race.evaluate_openings(standings, batch, effort, self.limit))
            # They are added in the batch's order, so that the timing of threads has no effect.
            for opening in batch:
                if opening in results:
                    standings.add(opening, results[opening])
                    spent += results[opening].work
                    percent = min(100 * spent // budget.loss_work, 100)
                    race.progress(Step(self.label, percent, 100, _state_of(standings)))


@dataclass(frozen=True, kw_only=True)
class SolveLeader(Stage):
    """Evaluates only the leading opening, with its groups side by side."""

    def run(self, race: Race, standings: Standings) -> None:
        opening = leaders(standings)[0]
        standing = standings.of[opening]
        limit = self.limit(standings)
        if standing.exact:
            # Its cost was proven once, perhaps by a run with more work. No worse tree will do.
            budget = ENDLESS
        else:
            budget = self._budget(race)
            to_find_again = _WORK_TO_FIND_AGAIN * standing.work_for_fewest_lost
            budget = budget._replace(loss_work=max(budget.loss_work, to_find_again))
        effort = self.effort.within(budget)
        if standing.is_settled(effort, limit):
            return

        result = race.evaluate_groups(opening, effort, limit, self.label)
        if not standing.exact:
            race.saved.add(opening, result, effort, limit)
        standings.add(opening, result)
        race.progress(Step(self.label, 0, 0, _state_of(standings)))


def _state_of(standings: Standings) -> str:
    """For the progress bar: the best proven opening or, before there is one, how many fit."""
    if standings.proven:
        best = standings.proven[0]
        return f"{best.name} {best.cost}"
    return f"{len(standings.fitting)} with no loss"
