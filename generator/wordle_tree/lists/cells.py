"""Cutting a text file into rows of cells."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from wordle_tree.lists.listing import Listing

DELIMITERS = "\t;,|"  # earlier ones win a tie, because a comma may be a decimal mark
_QUOTE_PAIRS = ('""', "''", "“”", "‘’", "„“", "«»", "``")
_QUOTED = re.compile(r'"[^"]*"')
_TOKEN = re.compile(r'"(?:[^"]|"")*"(?![^\s,])|[^\s,]+')
# A "#" starts no comment as a column's heading, in a number (#12) or in an error value (#N/A).
_HASH = r"#(?![,;\t]|\d+\b|N/A|[A-Z/0]+[!?])"
_ASIDE = re.compile(rf'^[ \t]*(("?{_HASH}|//|```).*|[|:+ ]*[-=]{{3}}[-=|:+ ]*$)', re.MULTILINE)
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY, _WEEKDAY = r"(\d\d?)(?:st|nd|rd|th)?", r"(?:(?:mon|tue|wed|thu|fri|sat|sun)(?:\w*day)?,? )?"
# Where most lines have them: a written date becomes one cell, and a colon parts two cells.
_REWRITES = (
    (re.compile(rf"(?i)\b{_WEEKDAY}{_MONTH} {_DAY},? ((?:19|20)\d\d)\b"), r"\1-\2-\3"),
    (re.compile(rf"(?i)\b{_WEEKDAY}{_DAY} {_MONTH},? ((?:19|20)\d\d)\b"), r"\2-\1-\3"),
    (re.compile(r"^(\w{3,}):\s+(?=[^\W\d]+\W+\w)"), r"\1\t"),
    (re.compile(r"^([^,;|\t\"]*?)(:\s|(?<=[^\W\d]):(?=\d)|:$)"), r"\1 "),
)
_CAPTION = re.compile(rf"(?m)^(?=[A-Z][a-z])(?i:{_MONTH}) 20\d\d:?$|(?<=\n\n)[\d,]+ words\.?\s*\Z")
_END_COMMENT = re.compile(rf'\s({_HASH}|//)[^"]*$')


class Cells(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)


def without_asides(text: str) -> str:
    """Blank comments, the fences and rules of Markdown, month headings and a closing count."""
    return _CAPTION.sub("", _ASIDE.sub("", text))


def cut_into_cells(listing: Listing, text: str) -> tuple[list[Cells], str | None]:
    """Return the rows and their delimiter, which is None for spaces."""
    lines = [_END_COMMENT.sub("", line) for line in text.split("\n")]
    if re.fullmatch(r"sep=.\s*", lines[0]):  # a hint that Excel writes
        lines[0] = ""
    sample = [line for line in lines if line.strip()][-200:]  # the end is where titles are not
    for pattern, plain in _REWRITES:
        if 2 * sum(map(bool, map(pattern.search, sample))) > len(sample):
            lines, sample = (
                [pattern.sub(plain, line) for line in part] for part in (lines, sample)
            )
    counts = {mark: sum(mark in _QUOTED.sub("_", line) for line in sample) for mark in DELIMITERS}
    best = max(counts, key=counts.__getitem__)
    delimiter = best if counts[best] and 2 * counts[best] >= len(sample) else None
    if delimiter is None:
        cut = [(number, _TOKEN.findall(line)) for number, line in enumerate(lines, 1)]
    else:
        cut = list(_csv_rows(listing, lines, delimiter))
    listing.check_size(sum(len(cells) for _, cells in cut) // (4 if len(cut) > 2 else 1))
    rows = [Cells(number, [unquote(cell) for cell in cells]) for number, cells in cut]
    return [row for row in rows if any(row.cells)], delimiter


def _csv_rows(
    listing: Listing, lines: list[str], delimiter: str
) -> Iterator[tuple[int, list[str]]]:
    reader, first = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 1
    try:
        for cells in reader:
            if reader.line_num > first:
                if "".join(lines[first - 1 : reader.line_num]).count('"') % 2:
                    raise listing.error("a quote opens here and never closes.", first)
                listing.note(f"read lines {first} to {reader.line_num} as one row, for its quotes")
            yield first, cells
            first = reader.line_num + 1
    except csv.Error as error:
        raise listing.error(f"not readable as a table: {error}.", first) from None


def unquote(cell: str) -> str:
    cell = re.sub(r"^\*\*(\w+)\*\*$", r"\1", cell.strip()) if "**" in cell else cell.strip()
    if len(cell) >= 2 and cell[0] + cell[-1] in _QUOTE_PAIRS:
        return cell[1:-1].replace('""', '"').strip()
    return cell
