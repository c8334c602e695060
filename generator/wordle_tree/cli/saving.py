"""Saving a table as CSV."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from wordle_tree.arguments import AnyPath
from wordle_tree.cli.console import say
from wordle_tree.errors import InputError
from wordle_tree.spreadsheet import about_file, to_csv
from wordle_tree.storage.files import write_file
from wordle_tree.storage.guard import FileKind, check_replaceable

_BYTE_ORDER_MARK = "\ufeff"


def check_csv(
    path: Path | None,
    excel: bool,
    inputs: Iterable[AnyPath | None],
    kind: FileKind,
) -> None:
    """Check --csv and --excel before the work. `inputs` are the command's other files."""
    if path is not None:
        check_replaceable(path, kind, inputs)
    elif excel:
        raise InputError("--excel needs --csv.")


def for_reader(csv: str, excel: bool) -> str:
    """Excel needs a byte-order mark to read UTF-8, but many programs take it for part of a name."""
    if excel:
        return _BYTE_ORDER_MARK + csv
    if not csv.isascii():
        say("Note: to open this CSV in Excel with the right letters, add --excel.")
    return csv


def save_csv(
    path: Path | None,
    header: Sequence[str],
    rows: Sequence[Sequence[object]],
    excel: bool,
    about: str = "",
) -> None:
    """Write the table if --csv named a file, with its description `about` in a file beside it."""
    if path is None:
        return
    write_file(path, for_reader(to_csv(header, rows), excel).encode())
    if about and path.is_file():
        write_file(about_file(path), f"{about}\n".encode())
    say(f"Wrote {len(rows):,} rows to {path}")
