"""Reading the CSVs of `openers` and `compare` back, as they were written or re-saved."""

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


@dataclass(frozen=True)
class Report:
    """The first column names the row."""

    kind: Kind
    name: str
    about: str
    header: list[str]
    rows: list[list[str]]

    @property
    def mode(self) -> Mode | None:
        """As the command described it."""
        return next((mode for mode in Mode if f", in {mode}." in self.about), None)


def read_table(path: Path, kind: Kind) -> Report:
    listing, needed = WordFile(path.name), _NEEDED_COLUMNS[kind]
    lines = cut_into_cells(listing, without_asides(text_of(path, "utf-8"))).rows
    headers = (n for n, line in enumerate(lines) if {*needed} <= {*map(heading, line.cells)})
    start = next(headers, None)
    if start is None:
        raise listing.error(
            f"no header has the columns {', '.join(needed)}. Make the file with `{kind} --csv`."
        )
    names = [heading(cell) for cell in lines[start].cells]
    # The column that names the row comes first, wherever a spreadsheet moved it.
    places = sorted(
        (p for p, name in enumerate(names) if name), key=lambda p: names[p] != needed[0]
    )
    note, rows = about_file(path), []
    about = text_of(note, "utf-8").strip() if note.is_file() else ""
    for line in lines[start + 1 :]:
        if any(line.cells[len(names) :]):
            raise listing.error("more cells than the header has.", line.line)
        cells = line.cells + [""] * len(names)
        rows.append([_shown(names[place], cells[place]) for place in places])
    return Report(kind, path.stem, about, [names[place] for place in places], rows)


def _shown(column: str, cell: str) -> str:
    if column in _TEXT_COLUMNS:
        return from_text(cell)
    try:
        return f"{float(cell):.4f}" if "." in cell else cell
    except ValueError:
        return cell
