"""How the library tells its caller what it is doing. The library itself never prints."""

from collections.abc import Callable
from typing import NamedTuple


class Step(NamedTuple):
    """What is going on, how many of its parts are done, and the best result so far."""

    stage: str
    done: int = 0
    total: int | None = None
    best: str = ""


Progress = Callable[[Step], None]


def silent(step: Step) -> None:
    """The progress callback for those who want none."""
