"""Replacing a file in one step, so that an error, a kill or a full disk leaves it whole."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from wordle_tree.errors import InputError

Swap = Callable[[], object]
"""Puts what was staged in the place of the old version."""


def write_file(path: Path, content: bytes) -> None:
    """Create or replace a file, with its folders. A failure is an `InputError` that names it."""
    with naming_failures(path):
        if path.exists() and not path.is_file():  # such as a pipe, which cannot be replaced
            path.write_bytes(content)
            return
        with staged_file(path, content) as swap:
            swap()


@contextmanager
def staged_file(path: Path, content: bytes) -> Iterator[Swap]:
    """Write `content` beside `path` now, and yield the step that puts it in place.

    If that step is never taken, the staged file is removed. A symbolic link stays a link.
    """
    path = Path(os.path.realpath(path))
    staged = hidden_beside(path, "new")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with staged.open("wb") as file:
            copy_permissions(path, staged)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield partial(staged.replace, path)
    finally:
        staged.unlink(missing_ok=True)


def content_of(path: Path) -> bytes | None:
    """The bytes of a file, or None if there is no such file."""
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


@contextmanager
def naming_failures(path: Path) -> Iterator[None]:
    """Turn the system's error into one that says what could not be written."""
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from None


def hidden_beside(path: Path, purpose: str) -> Path:
    """A name for a temporary version of `path`. In the same folder, a rename is one step."""
    return path.with_name(f".{path.name}.wordle-tree-{purpose}")


def copy_permissions(old: Path, new: Path) -> None:
    """Keep private what the user made private."""
    if old.exists() and new.exists() and old.is_dir() == new.is_dir():
        shutil.copymode(old, new)
