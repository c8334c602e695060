"""The check before every output file: it may replace only an earlier file of its own kind.

A command calls it before its work, so that a slip costs neither a file nor the wait.
"""

import json
import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from wordle_tree.arguments import AnyPath
from wordle_tree.errors import InputError
from wordle_tree.storage.files import naming_failures
from wordle_tree.tree.format import FORMAT

_START_BYTES = 4096  # enough for the header of any of our files


class FileKind(NamedTuple):
    """What an output is called in a message, and how to tell an earlier one by its content."""

    name: str
    recognises: Callable[[Path], bool]


def check_replaceable(path: Path, kind: FileKind, inputs: Iterable[AnyPath | None] = ()) -> None:
    """Raise an `InputError` unless a file of this `kind` can be written at `path` with no loss.

    `inputs` are the other files that the command was given.
    """
    check_own_kind(path, kind, inputs)
    if path.is_file() or not path.exists():  # a pipe or a device is written to where it is
        check_writable(path.parent)


def check_own_kind(path: Path, kind: FileKind, inputs: Iterable[AnyPath | None] = ()) -> None:
    """The same for a file that may only need reading, such as a book in a read-only folder."""
    with naming_failures(path):
        for other in inputs:
            if other is not None and _is_same_file(path, other):
                raise InputError(
                    f"Writing {path} would overwrite {other}, which this command also uses. "
                    "Name another file."
                )
        if path.is_dir():
            raise InputError(f"Cannot write {path}: it is a folder.")
        holds_something = path.is_file() and path.stat().st_size > 0
        if holds_something and not kind.recognises(path):
            raise InputError(
                f"{path} is not {kind.name}, and would be replaced. "
                "Move it, or write somewhere else."
            )


def check_writable(folder: Path) -> None:
    """Raise an `InputError` unless files can be written into `folder`, once it has been made."""
    with naming_failures(folder):
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise InputError(f"Cannot write into {folder}: {nearest} is not a writable folder.")


def _is_same_file(path: Path, other: AnyPath) -> bool:
    try:
        return path.samefile(other)
    except OSError:  # one of them is yet to be written
        return os.path.realpath(path) == os.path.realpath(other)


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_START_BYTES).removeprefix(b"\xef\xbb\xbf")


def _starts_with_format(path: Path, name: str) -> bool:
    """Whether it starts as our JSON of that format does, even if it was cut short."""
    expected = b'{"format":"%s"' % name.encode()
    found = b"".join(_start_of(path).split())
    return expected.startswith(found[: len(expected)])


def _is_tree(path: Path) -> bool:
    if _starts_with_format(path, FORMAT):
        return True
    try:  # another program may have saved it again, with the fields in another order
        return bool(json.loads(path.read_bytes())["format"] == FORMAT)
    except (ValueError, RecursionError, LookupError, TypeError):
        return False


def _is_checkpoint(path: Path) -> bool:
    return _starts_with_format(path, "wordle-tree-checkpoint")


def _is_book(path: Path) -> bool:
    """Only whether it is Parquet. The reader of books refuses any that is not a sound book."""
    return _start_of(path).startswith(b"PAR1")


def _table_of(command: str, columns: Iterable[str]) -> FileKind:
    """The CSV of a command, told by some columns that its header always has."""

    def has_columns(path: Path) -> bool:
        header = _start_of(path).partition(b"\n")[0].decode(errors="replace")
        return set(columns) <= set(re.findall(r"\w+", header))

    return FileKind(f"a table from `{command}`", has_columns)


TREE = FileKind("a tree from wordle-tree", _is_tree)
BOOK = FileKind("a book", _is_book)
CHECKPOINT = FileKind("a checkpoint", _is_checkpoint)
OPENERS_TABLE = _table_of("openers", ["word", "score"])
COMPARE_TABLE = _table_of("compare", ["strategy", "opener", "total"])
GRADE_TABLE = _table_of("grade", ["answer", "par", "given_away", "luck"])
REPLAY_TABLE = _table_of("replay", ["answer", "guesses", "lost", "path"])
