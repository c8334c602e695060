"""What is worth saving if a run ends early."""

from collections.abc import Callable
from dataclasses import dataclass

from wordle_tree.tree.format import Tree


def _nothing_yet() -> None:
    return None


@dataclass
class PartialResult:
    """A run keeps these current. They are functions so that they cost nothing until needed."""

    tree: Callable[[], Tree | None] = _nothing_yet
    """Gives the best tree so far, verified."""
    checkpoint: Callable[[], bytes | None] = _nothing_yet
    """Gives the content of a checkpoint file, if there are results that no file has."""
