"""Saving what a search had found when Ctrl-C, a lost cluster or a failed write ended the run."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from wordle_tree.cli.console import say
from wordle_tree.errors import InputError, NoTreeError
from wordle_tree.inputs.partial import PartialResult
from wordle_tree.inputs.settings import Settings
from wordle_tree.tree.format import encode


@contextmanager
def rescuing(salvage: PartialResult, settings: Settings, folder: Path) -> Iterator[None]:
    if settings.proves and not settings.checkpoint:
        for earlier in sorted(folder.glob("interrupted-*.checkpoint")):
            say(f"Note: starting afresh. To go on from an earlier run, add --checkpoint {earlier}")
    try:
        yield
    except (KeyboardInterrupt, InputError, NoTreeError, MemoryError, OSError) as cause:
        if isinstance(cause, KeyboardInterrupt):
            say(
                "Stopped." + (" The same command goes on from here." if settings.checkpoint else "")
            )
        if (tree := salvage.tree()) and (path := _save(folder, ".json", encode(tree))):
            say(f"The best tree so far (total {tree.stats.total:,}) is in {path}.")
        records = None if isinstance(cause, NoTreeError) else salvage.checkpoint()
        if records and (path := _save(folder, ".checkpoint", records)):
            say(f"To go on from here, add --checkpoint {path}")
        raise


def _save(folder: Path, suffix: str, content: bytes) -> Path | None:
    from wordle_tree.storage.output import write_file

    paths = (folder / f"interrupted-{number}{suffix}" for number in count(1))
    path = next(path for path in paths if not path.exists())
    try:
        write_file(path, content)
    except InputError as error:
        say(str(error))
        return None
    return path
