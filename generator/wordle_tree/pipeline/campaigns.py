"""From settings to a campaign: its threads or cluster, its checkpoint and its work."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from wordle_tree.jobs.checkpoint import open_checkpoint
from wordle_tree.jobs.runners import Runner, ThreadRunner
from wordle_tree.optimal.campaign import Campaign
from wordle_tree.pipeline.inputs import Inputs
from wordle_tree.pipeline.settings import USUAL_BUDGET
from wordle_tree.progress import Progress, Step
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
def open_campaign(inputs: Inputs, progress: Progress) -> Iterator[Campaign]:
    settings, board = inputs.settings, inputs.board
    progress(Step("Waiting for the cluster" if settings.scheduler else "Computing the matrix"))
    with (
        open_checkpoint(board.puzzle, settings.checkpoint) as checkpoint,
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
        budget = int(
            _WORK_PER_BUDGET * (USUAL_BUDGET if settings.budget is None else settings.budget)
        )
        overtime = int(budget * (_OVERTIME_WITH_LOSSES if settings.allow_losses else _OVERTIME))
        yield Campaign(board, runner, checkpoint, progress, settings.allow_losses, budget, overtime)
