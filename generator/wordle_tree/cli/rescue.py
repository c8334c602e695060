"""Saving what a search had found when Ctrl-C, a lost cluster or a failed write ended the run."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from wordle_tree.cli.console import say
from wordle_tree.errors import InputError, NoTreeError
from wordle_tree.inputs.reading import Inputs
from wordle_tree.storage.files import write_file
from wordle_tree.tree.format import encode


@contextmanager
def rescuing(inputs: Inputs, folder: Path) -> Iterator[None]:
    """If the block ends early, save its best tree and its progress in `folder`, and say where."""
    settings = inputs.settings
    if (settings.proves or settings.proves_if_quick) and not settings.checkpoint:
        for earlier in sorted(folder.glob("interrupted-*.checkpoint")):
            say(f"Note: starting afresh. To go on from an earlier run, add --checkpoint {earlier}")
    try:
        yield
    except NoTreeError:  # the search was whole, so there is nothing to go on from
        _save_tree(inputs, folder)
        raise
    except (KeyboardInterrupt, InputError, MemoryError, OSError) as cause:
        if isinstance(cause, KeyboardInterrupt):
            resumes = settings.checkpoint is not None
            say("Stopped. The same command goes on from here." if resumes else "Stopped.")
        _save_tree(inputs, folder)
        _save_checkpoint(inputs, folder)
        raise


def _save_tree(inputs: Inputs, folder: Path) -> None:
    tree = inputs.partial.tree()
    if tree and (path := _save_under_new_name(folder, ".json", encode(tree))):
        say(f"The best tree so far (total {tree.stats.total:,}) is in {path}.")


def _save_checkpoint(inputs: Inputs, folder: Path) -> None:
    content = inputs.partial.checkpoint()
    if content and (path := _save_under_new_name(folder, ".checkpoint", content)):
        say(f"To go on from here, add --checkpoint {path}")


def _save_under_new_name(folder: Path, suffix: str, content: bytes) -> Path | None:
    """A failure is only mentioned, so that it does not hide what ended the run."""
    paths = (folder / f"interrupted-{number}{suffix}" for number in count(1))
    path = next(path for path in paths if not path.exists())
    try:
        write_file(path, content)
    except InputError as error:
        say(str(error))
        return None
    return path
