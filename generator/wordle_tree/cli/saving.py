"""Saving a table as CSV."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from wordle_tree.cli.console import say
from wordle_tree.errors import InputError
from wordle_tree.inputs.settings import AnyPath
from wordle_tree.spreadsheet import about_file, to_csv


def check_csv(path: Path | None, excel: bool, inputs: Iterable[AnyPath | None]) -> None:
    """Fail before the work rather than after it."""
    from wordle_tree.storage.output import check_writable

    if excel and path is None:
        raise InputError("--excel needs --csv.")
    if path is not None:
        if path.is_dir():
            raise InputError(f"Cannot write {path}: it is a folder.")
        for other in filter(None, inputs):
            if os.path.realpath(str(other)) == os.path.realpath(path):
                raise InputError(f"--csv would overwrite the input {other}. Name another file.")
        if not path.exists():
            check_writable(path.parent)


def for_reader(csv: str, excel: bool) -> str:
    """Excel needs a byte-order mark to read UTF-8, but many programs take it for part of a name."""
    if not excel and not csv.isascii():
        say("Note: to open this CSV in Excel with the right letters, add --excel.")
    return "\ufeff" * excel + csv


def save_csv(
    path: Path | None,
    header: Sequence[str],
    rows: Sequence[Sequence[object]],
    excel: bool,
    about: str = "",
) -> None:
    from wordle_tree.storage.output import write_file

    if path is not None:
        write_file(path, for_reader(to_csv(header, rows), excel).encode())
        if about and path.is_file():
            write_file(about_file(path), f"{about}\n".encode())
        say(f"Wrote {len(rows):,} rows to {path}")
