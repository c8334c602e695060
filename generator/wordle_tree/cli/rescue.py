"""Saving what a search had found when Ctrl-C stopped it."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from wordle_tree.cli.console import say
from wordle_tree.tree import encode


@contextmanager
def rescuing_into(folder: Path) -> Iterator[None]:
    from wordle_tree.output import write_file
    from wordle_tree.pipeline import Interrupted

    try:
        yield
    except Interrupted as stop:
        say("Stopped. Nothing was replaced.")
        if stop.tree:
            path = _unused(folder, ".json")
            write_file(path, encode(stop.tree))
            say(f"The best tree so far (total {stop.tree.stats.total:,}) is in {path}.")
        if stop.checkpoint:
            path = _unused(folder, ".checkpoint")
            write_file(path, stop.checkpoint)
            say(f"To go on from here, add --checkpoint {path}")
        raise KeyboardInterrupt from None


def _unused(folder: Path, suffix: str) -> Path:
    paths = (folder / f"interrupted-{number}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())
