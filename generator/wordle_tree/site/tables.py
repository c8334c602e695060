"""Reading the CSVs of `openers` and `compare` back, as they were written or re-saved."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from wordle_tree.game.modes import Mode
from wordle_tree.lists.cells import cut_into_cells, without_asides
from wordle_tree.lists.listing import WordFile, heading
from wordle_tree.lists.reader import text_of
from wordle_tree.spreadsheet import about_file, from_text

Kind = Literal["openers", "compare"]
_NEEDED_COLUMNS = {"openers": ("word", "score"), "compare": ("strategy", "opener", "total")}
_TEXT_COLUMNS = ("word", "strategy", "opener")
_PLACES_SHOWN = 4  # enough to tell apart two means over a few thousand answers
_LISTS_LINE = re.compile(r"^Lists: (\w+)\s*$", re.MULTILINE)
_LIST_SIZES = re.compile(r"For ([\d,]+) answers? and ([\d,]+) accepted words?")


@dataclass(frozen=True)
class SavedTable:
    """A table. Its first column names the row."""

    kind: Kind
    path: Path
    about: str
    """How the command described it, in English. Empty if that file has been lost."""
    lists_mark: str | None
    """Of the lists that it is for, if the description has that."""
    header: list[str]
    rows: list[list[str]]

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def mode(self) -> Mode | None:
        """As the command described it."""
        return next((mode for mode in Mode if f", in {mode}." in self.about), None)

    @property
    def list_sizes(self) -> tuple[int, int] | None:
        """The numbers of answers and of accepted words, as the command described them."""
        found = _LIST_SIZES.search(self.about)
        if found is None:
            return None
        answers, guesses = (int(number.replace(",", "")) for number in found.groups())
        return answers, guesses


def read_table(path: Path, kind: Kind) -> SavedTable:
    """Read a table, and the description beside it."""
    header, rows = _read_cells(path, kind)
    description = text_of(about_file(path), "utf-8") if about_file(path).is_file() else ""
    lists_line = _LISTS_LINE.search(description)
    return SavedTable(
        kind,
        path,
        about=_LISTS_LINE.sub("", description).strip(),
        lists_mark=lists_line[1] if lists_line else None,
        header=header,
        rows=rows,
    )


def _read_cells(path: Path, kind: Kind) -> tuple[list[str], list[list[str]]]:
    """The header and the rows. Lines above the header, such as a title, are passed over."""
    file = WordFile(path.name)
    needed = _NEEDED_COLUMNS[kind]
    lines = cut_into_cells(file, without_asides(text_of(path, "utf-8"))).rows
    remaining = iter(lines)
    for line in remaining:
        names = [heading(cell) for cell in line.cells]
        if set(needed) <= set(names):
            break
    else:
        raise file.error(
            f"no header has the columns {', '.join(needed)}. Make the file with `{kind} --csv`."
        )

    # The column that names the row comes first, wherever a spreadsheet moved it.
    first = names.index(needed[0])
    columns = [first, *(place for place, name in enumerate(names) if name and place != first)]
    rows = []
    for line in remaining:
        if any(line.cells[len(names) :]):
            raise file.error("more cells than the header has.", line.line)
        cells = line.cells + [""] * (len(names) - len(line.cells))
        rows.append([_shown(names[place], cells[place]) for place in columns])
    return [names[place] for place in columns], rows


def _shown(column: str, cell: str) -> str:
    """A word without the mark that guards it in a spreadsheet, or a fraction rounded."""
    if column in _TEXT_COLUMNS:
        return from_text(cell)
    if "." not in cell:
        return cell
    try:
        return f"{float(cell):.{_PLACES_SHOWN}f}"
    except ValueError:
        return cell
