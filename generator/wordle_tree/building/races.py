"""From settings to a race: its threads or cluster, its checkpoint and its budget."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

from wordle_tree.inputs.reading import Inputs
from wordle_tree.inputs.settings import USUAL_BUDGET, Settings
from wordle_tree.jobs.checkpoint import Checkpoint, open_checkpoint
from wordle_tree.jobs.runners import Runner, ThreadRunner
from wordle_tree.progress import Progress, Step
from wordle_tree.race.race import Race
from wordle_tree.race.saved import SavedResults
from wordle_tree.search.effort import Budget
from wordle_tree.text import count_of

_WORK_PER_BUDGET = 10**9  # about two seconds of one core
# While no tree wins every game, so many more budgets may be spent. A refusal is a poor result, and
# worth much work to avoid; if a losing tree may be published, far less.
_BUDGETS_TO_AVOID_REFUSAL = 12
_BUDGETS_TO_LOSE_FEWER = 1.25


@contextmanager
def open_race(
    inputs: Inputs, progress: Progress, *, book_checkpoint: str | os.PathLike[str] | None = None
) -> Iterator[Race]:
    """Start the workers and resume the checkpoint, and close both at the end.

    A race for a book names its checkpoint here, in place of the one in the settings.
    """
    settings = inputs.settings
    progress(Step("Waiting for the cluster" if settings.scheduler else "Computing the matrix"))
    with (
        open_checkpoint(inputs.puzzle, book_checkpoint or settings.checkpoint) as checkpoint,
        closing(_runner(inputs)) as runner,
    ):
        inputs.partial.checkpoint = checkpoint.unsaved
        yield Race(
            board=inputs.board,
            runner=runner,
            saved=SavedResults(inputs.board, checkpoint, needs_rows=book_checkpoint is not None),
            budget=_budget(settings),
            progress=progress,
            notes=_notes_on(checkpoint),
        )


def _runner(inputs: Inputs) -> Runner:
    settings = inputs.settings
    table_bytes = settings.table_mb << 20
    if settings.scheduler is None:
        return ThreadRunner(inputs.board, table_bytes)
    from wordle_tree.jobs.cluster import ClusterRunner

    return ClusterRunner(settings.scheduler, inputs.puzzle, table_bytes)


def _budget(settings: Settings) -> Budget:
    work = _WORK_PER_BUDGET * (USUAL_BUDGET if settings.budget is None else settings.budget)
    more = _BUDGETS_TO_LOSE_FEWER if settings.allow_losses else _BUDGETS_TO_AVOID_REFUSAL
    return Budget(work=int(work), loss_work=int(work * more))


def _notes_on(checkpoint: Checkpoint) -> list[str]:
    notes = []
    if checkpoint.records:
        notes.append(f"Resumed from {count_of(len(checkpoint.records), 'saved result')}.")
    if checkpoint.damaged_lines:
        lines = count_of(checkpoint.damaged_lines, "damaged line")
        notes.append(f"Passed over {lines} of the checkpoint.")
    return notes
