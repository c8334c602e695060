"""What the stages of one search for a tree share."""

from dataclasses import dataclass

from wordle_tree.jobs.checkpoint import Checkpoint
from wordle_tree.jobs.runners import Runner
from wordle_tree.kernels.costs import lost_in, total_in
from wordle_tree.matrix.board import Board
from wordle_tree.progress import Progress


@dataclass
class Campaign:
    """`budget` is the work that is left. `overtime` is more, for as long as a game is lost."""

    board: Board
    runner: Runner
    checkpoint: Checkpoint
    progress: Progress
    allow_losses: bool
    budget: int
    overtime: int


def describe(opening: str, cost: int) -> str:
    lost = f", {lost_in(cost):,} lost" if lost_in(cost) else ""
    return f"{opening} {total_in(cost):,}{lost}"
