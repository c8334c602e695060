"""The order of a history that has no dates, from the numbers beside its words."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordle_tree.history.dates import columns_of
from wordle_tree.lists.listing import Listing

_NUMBER = re.compile(r"\d+(?:,\d{3})*")
_LONGEST_LABEL = 40  # characters. Further on in a cell, a number is part of a remark
_PUZZLE_HEADING = re.compile(r"#|no\.?|nr\.?|num|.*number|puzzle.*|game|days_since.*")
_ROW_HEADINGS = "", "index", "id", "row"
# The rises less the falls, as a share of the rows: scores stay well below, days of a month above.
_LEAST_TREND = 0.3


class _Column(NamedTuple):
    name: str | None
    """None if the table has no header."""
    cells: Sequence[str]
    numbers: list[list[int]]
    """All those of each cell, such as the 3 and the 14 of "3/14"."""


def puzzle_numbers(listing: Listing) -> list[tuple[int, ...]] | None:
    """Return the number of each entry's puzzle, or None if no column has those."""
    for column in _columns(listing):
        has_heading = _PUZZLE_HEADING.fullmatch(column.name or "") is not None
        has_marks = all(cell.startswith("#") for cell in column.cells)
        if all(column.numbers) and (has_heading or has_marks):
            return list(map(tuple, column.numbers))
    return None


def runs_backwards(listing: Listing) -> bool:
    """Whether numbers such as the days of a month fall from row to row.

    The numbers of the rows themselves count only if no others have a trend.
    """
    trends: set[str] = set()
    trends_of_row_numbers: set[str] = set()
    for column in _columns(listing):
        found = trends_of_row_numbers if column.name in _ROW_HEADINGS else trends
        for series in zip(*filter(None, column.numbers), strict=False):
            rises = sum(1 for earlier, later in pairwise(series) if later > earlier)
            falls = sum(1 for earlier, later in pairwise(series) if later < earlier)
            if abs(rises - falls) > _LEAST_TREND * len(listing.entries):
                found.add("rising" if rises > falls else "falling")
    trends = trends or trends_of_row_numbers
    if len(trends) > 1:
        problem = 'cannot tell which end is oldest. Head a column "date" or "number".'
        raise listing.file.error(problem)
    return "falling" in trends


def _columns(listing: Listing) -> Iterator[_Column]:
    names = dict(enumerate(listing.header))
    for place, cells in enumerate(columns_of(listing)):
        yield _Column(names.get(place), cells, [_numbers_in(cell) for cell in cells])


def _numbers_in(cell: str) -> list[int]:
    return [int(text.replace(",", "")) for text in _NUMBER.findall(cell[:_LONGEST_LABEL])]
