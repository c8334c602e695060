"""The one race: openings go through stages, and each stage evaluates some of them harder."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from wordle_tree.game.objective import Cost
from wordle_tree.jobs.runners import Runner, as_finished
from wordle_tree.kernels.arrange import sorting_work
from wordle_tree.matrix.board import Board
from wordle_tree.progress import Progress, Step
from wordle_tree.race.evaluate import Call, evaluate, evaluate_each, solve_group
from wordle_tree.race.logbook import Logbook
from wordle_tree.race.opening import Group, Opening
from wordle_tree.race.standings import WAVE, Standings
from wordle_tree.search.context import SearchContext
from wordle_tree.search.effort import ENDLESS, Budget, Effort, Product, Result
from wordle_tree.search.searcher import UNLIMITED

_LARGEST_BATCH = 32  # openers in a job; most fall to a bound in less time than a job takes to send
_VIEWS_A_BEAM = 2  # a narrow beam's work, in views of all targets; it keeps huge lists in budget

Order = Callable[[Standings], Iterable[Opening]]


class Stage(NamedTuple):
    """The first `entrants` by `order` are evaluated with `effort`, against `limit`."""

    label: str
    effort: Effort
    order: Order
    limit: Callable[[Standings], Cost] = Standings.no_limit
    entrants: int = UNLIMITED
    share: tuple[float, float] | None = None  # of the work and the overtime; None is endless
    # A hunt goes wave by wave, until `enough` entrants win every game or its overtime is spent.
    enough: int = 0
    tries: int = 1  # each entrant of a hunt may spend the overtime divided by this


def has_work(standings: Standings, stages: Iterable[Stage]) -> bool:
    """Whether a race could add to what is known."""
    for stage in stages:
        effort = stage.effort._replace(budget=ENDLESS if stage.share is None else Budget(0))
        limit = stage.limit(standings)
        if not all(standings.of[o].has_all_from(effort, limit) for o in stage.order(standings)):
            return True
    return False


@dataclass(frozen=True)
class Race:
    board: Board
    runner: Runner
    logbook: Logbook
    budget: Budget
    progress: Progress

    def __call__(self, standings: Standings, stages: Iterable[Stage]) -> None:
        by_name = {opening.name(self.board): opening for opening in standings.openings}
        for name, result in self.logbook.verdicts():
            if name in by_name:
                standings.add(by_name[name], result, 0)
        for number, stage in enumerate(stages, 1):
            budget = ENDLESS if stage.share is None else self.budget.part(*stage.share)
            run = self._alone if stage.entrants == 1 else self._hunt if stage.enough else self._heat
            for opening, result, done, planned in run(standings, stage, budget):
                standings.add(opening, result, number)
                self.progress(Step(stage.label, done, planned, self._leader(standings)))

    def _leader(self, standings: Standings) -> str:
        if standings.proven:
            return f"{standings.proven[0][2]} {standings.proven[0][0]}"
        return f"{len(standings.fitting)} with no loss"

    def _heat(self, standings: Standings, stage: Stage, budget: Budget) -> "_Reports":
        """All the entrants, with equal shares."""
        most = stage.entrants
        if stage.effort.product is Product.COST and stage.effort.beams:
            sizes = len(self.board.targets), len(self.board.spelling), self.board.dtype.itemsize
            most = min(most, budget.work // (_VIEWS_A_BEAM * sorting_work(*sizes) + 1))
        entrants = list(islice(stage.order(standings), most))
        effort = stage.effort._replace(budget=budget.part(*[1 / max(len(entrants), 1)] * 2))
        waiting = [
            o for o in entrants if not standings.of[o].has_all_from(effort, stage.limit(standings))
        ]
        results = self._side_by_side(standings, stage, waiting, effort)
        for done, (opening, result) in enumerate(results, len(entrants) - len(waiting) + 1):
            yield opening, result, done, len(entrants)

    def _hunt(self, standings: Standings, stage: Stage, budget: Budget) -> "_Reports":
        effort = stage.effort._replace(budget=budget.part(0, 1 / stage.tries))
        entrants, spent, seen = iter(stage.order(standings)), 0, set[Opening]()
        while spent < budget.overtime and len(seen & standings.fitting) < stage.enough:
            wave = list(islice(entrants, WAVE))
            seen.update(wave)
            if not wave or len(seen & standings.fitting) >= stage.enough:
                return
            results = dict(self._side_by_side(standings, stage, wave, effort))
            for opening in filter(results.__contains__, wave):
                spent += results[opening].work
                yield opening, results[opening], min(100 * spent // budget.overtime, 100), 100

    def _side_by_side(
        self, standings: Standings, stage: Stage, entrants: list[Opening], effort: Effort
    ) -> Iterator[tuple[Opening, Result]]:
        """A job takes the limit of the moment at which it starts."""
        sent: list[tuple[list[Opening], Cost]] = []
        saved: list[tuple[Opening, Result]] = []

        def calls() -> Iterator[tuple[list[Opening], Effort, Cost, dict[int, float]]]:
            batch: list[Opening] = []
            for number, opening in enumerate(entrants, 1):
                limit = stage.limit(standings)
                if trial := self.logbook.trial(opening.name(self.board), effort, limit):
                    saved.append((opening, trial))
                elif not standings.of[opening].has_all_from(effort, limit):
                    batch.append(opening)
                # Promising openers go one by one, as they take long and move the limit.
                size = min(1 + number // _LARGEST_BATCH, _LARGEST_BATCH) if limit.total else 1
                if batch and (len(batch) >= size or number == len(entrants)):
                    sent.append((batch, limit))
                    yield batch, effort, limit, {} if effort.beams else dict(standings.suspects)
                    batch = []

        for number, results in as_finished(self.runner, evaluate_each, calls()):
            batch, limit = sent[number]
            for opening, result in zip(batch, results, strict=True):
                self.logbook.save(opening.name(self.board), result, effort, limit)
                yield opening, result
        yield from saved

    def _alone(self, standings: Standings, stage: Stage, budget: Budget) -> "_Reports":
        """One opening, with its groups side by side."""
        opening, limit = next(iter(stage.order(standings))), stage.limit(standings)
        standing, name = standings.of[opening], opening.name(self.board)
        # Enough to find again what a hunt found, with rungs that it did not have.
        budget = budget._replace(overtime=max(budget.overtime, 4 * standing.work))
        effort = stage.effort._replace(budget=budget)

        def spread(calls: Iterable[Call]) -> Iterator[tuple[Group, Result]]:
            waiting, is_tree = [], effort.product is Product.TREE
            for call in (calls := list(calls)):
                if is_tree and (saved := self.logbook.subtree(name, call[0], limit)):
                    yield call[0], saved
                else:
                    waiting.append(call)
            results = as_finished(self.runner, solve_group, waiting)
            for done, (number, result) in enumerate(results, len(calls) - len(waiting) + 1):
                if is_tree:
                    self.logbook.save_subtree(name, waiting[number][0], result)
                self.progress(Step(f"{stage.label} {name}", done, len(calls)))
                yield waiting[number][0], result

        if not standing.has_all_from(effort, limit):
            result = evaluate(SearchContext(self.board, 0), opening, effort, limit, spread=spread)
            if not standing.exact:
                self.logbook.save(name, result, effort, limit)
            yield opening, result, 0, 0


_Reports = Iterator[tuple[Opening, Result, int, int]]  # each with the progress: done, and planned
