"""The means of a race: it sends evaluations out as jobs, and saves and recalls their results."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from wordle_tree.game.objective import Cost
from wordle_tree.jobs.runners import Runner, as_finished
from wordle_tree.matrix.board import Board
from wordle_tree.progress import Progress, Step
from wordle_tree.race.carrying import EarlierSheet
from wordle_tree.race.evaluate import Hints, evaluate, solve_group
from wordle_tree.race.opening import Opening
from wordle_tree.race.saved import SavedResults
from wordle_tree.race.standings import Standings
from wordle_tree.race.tally import Tally
from wordle_tree.search.context import SearchContext
from wordle_tree.search.effort import Budget, Effort, Goal
from wordle_tree.search.results import Result

# Openers in one job. Most fall to a bound in less time than a job takes to send.
_LARGEST_JOB = 32
_OPENINGS_FOR_EACH_STEP = 32  # after so many, the jobs grow by one

Limit = Callable[[Standings], Cost]
"""Gives the cost that an opening must now stay below."""


class _Job(NamedTuple):
    """Openings to evaluate one after another, each with its hints."""

    entrants: list[tuple[Opening, Hints]]
    effort: Effort
    limit: Cost


def _run_job(context: SearchContext, job: _Job) -> list[Result]:
    return [
        evaluate(context, opening, job.effort, limit=job.limit, hints=hints)
        for opening, hints in job.entrants
    ]


def _no_earlier_sheet(name: str) -> None:
    """For a race with no earlier book."""


@dataclass(frozen=True, kw_only=True)
class Race:
    """What all stages share. `stages` has the ways in which they use it."""

    board: Board
    runner: Runner
    saved: SavedResults
    budget: Budget
    """For all stages together; each takes its share."""
    progress: Progress
    notes: list[str] = field(default_factory=list)
    """What the user should be told about the checkpoint."""
    earlier_sheet: Callable[[str], EarlierSheet | None] = _no_earlier_sheet
    """Gives an opener's rows in a book for other answers, if it has any."""

    def recall(self, standings: Standings) -> None:
        """Enter all that the checkpoint has proven about these openings."""
        for opening, result in self.saved.verdicts_on(standings.openings):
            standings.add(opening, result)

    def evaluate_openings(
        self, standings: Standings, openings: list[Opening], effort: Effort, limit: Limit
    ) -> Iterator[tuple[Opening, Result]]:
        """Evaluate openings side by side, and yield their results in any order.

        A job takes the limit of the moment at which it is sent, so the caller should add each
        result to the standings at once. An opening that is settled by then is passed over.
        """
        sent: list[_Job] = []
        recalled: list[tuple[Opening, Result]] = []

        def jobs() -> Iterator[tuple[_Job]]:
            entrants = []
            for number, opening in enumerate(openings, 1):
                limit_now = limit(standings)
                if result := self.saved.trial(opening, effort, limit_now):
                    recalled.append((opening, result))
                elif not standings.of[opening].is_settled(effort, limit_now):
                    entrants.append((opening, self._hints(standings, opening, effort)))
                is_full = len(entrants) >= _job_size(number, limit_now)
                if entrants and (is_full or number == len(openings)):
                    sent.append(_Job(entrants, effort, limit_now))
                    yield (sent[-1],)
                    entrants = []

        for number, results in as_finished(self.runner, _run_job, jobs()):
            job = sent[number]
            for (opening, _), result in zip(job.entrants, results, strict=True):
                self.saved.add(opening, result, effort, job.limit)
                yield opening, result
            job.entrants.clear()  # their hints may be large
        yield from recalled

    def _hints(self, standings: Standings, opening: Opening, effort: Effort) -> Hints:
        """Whatever is known now that helps a search for this goal."""
        if effort.goal is Goal.LOSSES:
            return Hints(word_risks=dict(standings.risks.of_word))
        return Hints(
            expects_losses=standings.has_proven_loss,
            earlier_sheet=self.earlier_sheet(opening.name(self.board)),
        )

    def evaluate_groups(self, opening: Opening, effort: Effort, limit: Cost, label: str) -> Result:
        """Evaluate one opening with its groups side by side, reporting progress under `label`.

        Each group gets the whole limit, since what the others leave would depend on their timing.
        """
        tally = Tally(self.board, opening, effort.goal, limit)
        keeps_subtrees = effort.goal is Goal.TREE
        # Threads balance best if the large groups go first.
        groups = sorted(opening.groups(self.board), key=lambda group: group.size)[::-1]
        budgets = effort.budget.divided_by_size([group.size for group in groups])
        calls = []
        for group, budget in zip(groups, budgets, strict=True):
            if keeps_subtrees and (result := self.saved.subtree(opening, group, limit)):
                tally.add(group, result)
            else:
                calls.append((group, effort.within(budget), limit))
        if tally.has_reached_limit:
            return tally.result()

        done = len(groups) - len(calls)
        for number, result in as_finished(self.runner, solve_group, calls):
            group, _, _ = calls[number]
            if keeps_subtrees:
                self.saved.add_subtree(opening, group, result)
            done += 1
            self.progress(Step(f"{label} {opening.name(self.board)}", done, len(groups)))
            tally.add(group, result)
            if tally.has_reached_limit:
                break
        return tally.result()


def _job_size(number: int, limit: Cost) -> int:
    """How many openings to send together, once `number` have been considered.

    The first ones go singly, as they take long and lower the limit. Under a limit on losses alone,
    whose total is 0, all go singly, as none then falls to a quick bound.
    """
    if not limit.total:
        return 1
    return min(1 + number // _OPENINGS_FOR_EACH_STEP, _LARGEST_JOB)
