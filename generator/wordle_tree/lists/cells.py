"""Cutting a text file into rows of cells."""

import csv
import re
from typing import NamedTuple

from wordle_tree.lists.listing import WordFile

_DELIMITERS = "\t;,|"  # earlier ones win a tie, because a comma may be a decimal mark
_LINES_SAMPLED = 200  # enough to outvote any footer, and few enough to cost nothing
_CELLS_IN_A_ROW = 4  # of a usual table, so that the limit on entries means rows there too

_QUOTE_PAIRS = ('""', "''", "“”", "‘’", "„“", "«»", "``")
_QUOTED = re.compile(r'"[^"]*"')
_BOLD = re.compile(r"\*\*(\w+)\*\*")
_CELL_BETWEEN_SPACES = re.compile(r'"(?:[^"]|"")*"(?![^\s,])|[^\s,]+')
_EXCEL_HINT = re.compile(r"sep=.\s*")

# A "#" starts no comment as a column's heading, in a number (#12) or in an error value (#N/A).
_HASH = r"#(?![,;\t]|\d+\b|N/A|[A-Z/0]+[!?])"
_COMMENT_AT_END = re.compile(rf'\s({_HASH}|//)[^"]*$')
_COMMENT_OR_FENCE = rf'("?{_HASH}|//|```).*'
_MARKDOWN_RULE = r"[|:+ ]*[-=]{3}[-=|:+ ]*$"
_ASIDE = re.compile(rf"^[ \t]*({_COMMENT_OR_FENCE}|{_MARKDOWN_RULE})", re.MULTILINE)

_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)(?:\w*day)?,? )?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MONTH = r"(?P<month>jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_MONTH_HEADING = rf"^(?=[A-Z][a-z])(?i:{_MONTH}) 20\d\d:?$"
_CLOSING_COUNT = r"(?<=\n\n)[\d,]+ words\.?\s*\Z"
_CAPTION = re.compile(f"{_MONTH_HEADING}|{_CLOSING_COUNT}", re.MULTILINE)

_DATE_AS_ONE_CELL = r"\g<month>-\g<day>-\g<year>"
# Each pattern is replaced only in a file that has it on most lines.
_REWRITES = (
    # May 1, 2022 and 1 May 2022
    (re.compile(rf"(?i)\b{_WEEKDAY}{_MONTH} {_DAY},? {_YEAR}\b"), _DATE_AS_ONE_CELL),
    (re.compile(rf"(?i)\b{_WEEKDAY}{_DAY} {_MONTH},? {_YEAR}\b"), _DATE_AS_ONE_CELL),
    # "cigar: a roll of tobacco", whose definition stays one cell
    (re.compile(r"^(\w{3,}):\s+(?=[^\W\d]+\W+\w)"), r"\1\t"),
    # "cigar: 9" and "cigar:9"
    (re.compile(r"^([^,;|\t\"]*?)(:\s|(?<=[^\W\d]):(?=\d)|:$)"), r"\1 "),
)


class Cells(NamedTuple):
    """One row, with the number of the line that it starts on."""

    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    def at(self, place: int) -> str:
        """The cell in that column, which is empty if the row ends before it."""
        return self.cells[place] if place < len(self.cells) else ""


class Grid(NamedTuple):
    rows: list[Cells]
    delimiter: str | None
    """None if spaces part the cells."""
    notes: list[str]


def is_majority(part: int, whole: int) -> bool:
    return part > whole / 2


def without_asides(text: str) -> str:
    """Blank comments, the fences and rules of Markdown, month headings and a closing count."""
    return _CAPTION.sub("", _ASIDE.sub("", text))


def cut_into_cells(file: WordFile, text: str) -> Grid:
    """Find the delimiter, and return the rows that are not empty, without their quotes."""
    lines = text.split("\n")
    if "#" in text or "//" in text:
        lines = [_COMMENT_AT_END.sub("", line) for line in lines]
    if _EXCEL_HINT.fullmatch(lines[0]):
        lines[0] = ""
    for pattern, plain in _REWRITES:
        sample = _sample_of(lines)
        if is_majority(sum(1 for line in sample if pattern.search(line)), len(sample)):
            lines = [pattern.sub(plain, line) for line in lines]

    delimiter = _delimiter_of(_sample_of(lines))
    grid = _cut_at_spaces(lines) if delimiter is None else _cut_as_csv(file, lines, delimiter)
    cell_count = sum(len(row.cells) for row in grid.rows)
    is_one_line = len(grid.rows) <= 2  # with the empty one after its line break
    file.check_size(cell_count if is_one_line else cell_count // _CELLS_IN_A_ROW)
    for row in grid.rows:
        row.cells[:] = map(unquote, row.cells)
    return grid._replace(rows=[row for row in grid.rows if any(row.cells)])


def _sample_of(lines: list[str]) -> list[str]:
    """The last lines, since titles are at the start."""
    return list(filter(str.strip, lines))[-_LINES_SAMPLED:]


def _delimiter_of(sample: list[str]) -> str | None:
    """The mark that is on the most lines outside quotes, if that is half of them or more."""
    unquoted = [_QUOTED.sub("_", line) for line in sample]
    lines_with = {mark: sum(1 for line in unquoted if mark in line) for mark in _DELIMITERS}
    best = max(lines_with, key=lines_with.__getitem__)
    return best if lines_with[best] >= max(len(sample) / 2, 1) else None


def _cut_at_spaces(lines: list[str]) -> Grid:
    rows = [Cells(n, _CELL_BETWEEN_SPACES.findall(line)) for n, line in enumerate(lines, 1)]
    return Grid(rows, delimiter=None, notes=[])


def _cut_as_csv(file: WordFile, lines: list[str], delimiter: str) -> Grid:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows = []
    notes = []
    first = 1  # the line on which the next row starts
    try:
        for cells in reader:
            last = reader.line_num
            if last > first:
                if "".join(lines[first - 1 : last]).count('"') % 2:
                    raise file.error("a quote opens here and never closes.", first)
                notes.append(f"read lines {first} to {last} as one row, for its quotes")
            rows.append(Cells(first, cells))
            first = last + 1
    except csv.Error as error:
        raise file.error(f"not readable as a table: {error}.", first) from None
    return Grid(rows, delimiter, notes)


def unquote(cell: str) -> str:
    """Take off the spaces, the quotes and the bold of Markdown round a cell."""
    if cell.isalnum():  # nearly all are
        return cell
    cell = cell.strip()
    if bold := _BOLD.fullmatch(cell):
        return bold[1]
    if len(cell) > 1 and cell[0] + cell[-1] in _QUOTE_PAIRS:
        return cell[1:-1].replace('""', '"').strip()
    return cell
