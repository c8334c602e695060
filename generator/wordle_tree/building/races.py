"""From settings to a race: its threads or cluster, its checkpoint and its budget."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from wordle_tree.inputs.reading import Inputs
from wordle_tree.inputs.settings import USUAL_BUDGET, AnyPath
from wordle_tree.jobs.checkpoint import open_checkpoint
from wordle_tree.jobs.runners import Runner, ThreadRunner
from wordle_tree.progress import Progress, Step
from wordle_tree.race.logbook import Logbook
from wordle_tree.race.race import Race
from wordle_tree.search.effort import Budget
from wordle_tree.text import count_of

_WORK_PER_BUDGET = 10**9
# More work, in budgets, for as long as no tree fits. Less if a losing one would do.
_OVERTIME, _OVERTIME_WITH_LOSSES = 12, 1.25


def _runner(inputs: Inputs) -> Runner:
    scheduler, table_bytes = inputs.settings.scheduler, inputs.settings.table_mb << 20
    if scheduler is None:
        return ThreadRunner(inputs.board, table_bytes)
    from wordle_tree.jobs.cluster import ClusterRunner

    return ClusterRunner(scheduler, inputs.board.puzzle, table_bytes)


@contextmanager
def open_race(
    inputs: Inputs, progress: Progress, path: AnyPath | None = None, *, for_book: bool = False
) -> Iterator[Race]:
    settings, board = inputs.settings, inputs.board
    progress(Step("Waiting for the cluster" if settings.scheduler else "Computing the matrix"))
    with (
        open_checkpoint(board.puzzle, path or settings.checkpoint) as checkpoint,
        closing(_runner(inputs)) as runner,
    ):
        if checkpoint.records:
            inputs.notes.append(
                f"Resumed from {count_of(len(checkpoint.records), 'saved result')}."
            )
        if checkpoint.damaged:
            inputs.notes.append(
                f"Passed over {count_of(checkpoint.damaged, 'damaged line')} of the checkpoint."
            )
        inputs.salvage.checkpoint = checkpoint.unsaved
        work = _WORK_PER_BUDGET * (USUAL_BUDGET if settings.budget is None else settings.budget)
        overtime = work * (_OVERTIME_WITH_LOSSES if settings.allow_losses else _OVERTIME)
        budget = Budget(int(work), int(overtime))
        yield Race(board, runner, Logbook(board, checkpoint, for_book), budget, progress)
