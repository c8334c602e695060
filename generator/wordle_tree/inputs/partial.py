"""What is worth saving if a run ends early."""

from collections.abc import Callable
from dataclasses import dataclass

from wordle_tree.tree.format import Tree


@dataclass
class PartialResult:
    """The run keeps these current. They are functions so that they cost nothing until needed."""

    tree: Callable[[], Tree | None] = lambda: None  # the best so far, verified
    checkpoint: Callable[[], bytes | None] = lambda: None  # results that no file has yet
