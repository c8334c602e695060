"""CSV whose words stay text when a spreadsheet opens it."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

_TEXT_MARK = "'"  # a spreadsheet takes what follows it for text


def as_text(cell: str) -> str:
    """Mark what a spreadsheet would take for a formula, number, date or truth value."""
    is_plain = cell[:1].isalpha() and not any(map(str.isdigit, cell))
    stays_text = is_plain and cell not in ("true", "false")
    return cell if stays_text or not cell else _TEXT_MARK + cell


def from_text(cell: str) -> str:
    """Undo `as_text`. An apostrophe that it would not have put there is part of the word."""
    unmarked = cell.removeprefix(_TEXT_MARK)
    return unmarked if unmarked and as_text(unmarked) == cell else cell


def about_file(table: Path) -> Path:
    """Where a table's description is kept, since a CSV has no place for one."""
    return table.with_name(f"{table.name}.about")


def to_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Write a table, with truth values as yes and no, and None as an empty cell."""

    def show(cell: object) -> object:
        if isinstance(cell, bool):
            return "yes" if cell else "no"
        return as_text(cell) if isinstance(cell, str) else cell

    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(header)
    writer.writerows([show(cell) for cell in row] for row in rows)
    return text.getvalue()
