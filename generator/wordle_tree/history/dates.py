"""Finding and reading the dates of a history."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import pairwise, zip_longest

from dateutil.parser import parse

from wordle_tree.lists.cells import is_majority
from wordle_tree.lists.listing import Listing

_LOOKS_LIKE_A_DATE = re.compile(
    r"""
    \d{1,4} ([-/.]) \w{1,9} \1 \d{1,4} .*           # 2021-06-19 and 19/Jun/21, with any time
    | 20\d{6}                                       # 20210619
    | \d\d?\ [a-z]{3,9} ,?[- ]\d{4}\b .*            # 19 June 2021
    | [a-z]{3,9}[- ]\d\d? ,?[- ]\d{4}\b .*          # June 19, 2021
    """,
    re.IGNORECASE | re.VERBOSE,
)
_TWO_SMALL_NUMBERS = re.compile(r"(\d\d?)\W(\d\d?)\W")
_ORDERS = "mdy", "dmy", "ymd"  # of month, day and year; earlier ones win a tie
_MONTHS = 12
_EXCEL_DAY = re.compile(r"([3-6]\d{4})([.,]\d+)?")  # from 1982 to 2091, with any time of day
_EXCEL_DAY_ZERO = date(1899, 12, 30)


def columns_of(listing: Listing) -> list[tuple[str, ...]]:
    return list(zip_longest(*(entry.cells for entry in listing.entries), fillvalue=""))


def date_column(listing: Listing) -> Sequence[str]:
    """The cells under the heading "date", if there is one."""
    headed = zip(listing.header, columns_of(listing), strict=False)
    return next((cells for name, cells in headed if name == "date"), ())


def read_dates(listing: Listing) -> list[date] | None:
    """Return a date for each entry, or None if the file has no column of dates.

    Where 01/02/2024 can be read in several ways that suit all the rows, the one with the smallest
    steps from row to row is taken, since games are played on days that follow each other.
    """
    headed = date_column(listing)
    excel_days = [found for found in map(_EXCEL_DAY.fullmatch, headed) if found]
    if headed and len(excel_days) == len(headed):
        return [_EXCEL_DAY_ZERO + timedelta(days=int(found[1])) for found in excel_days]

    texts = _likeliest_dates(listing)
    if not is_majority(sum(1 for text in texts if text), len(texts)):
        return None
    attempts = [[_parse(text, order) for text in texts] for order in _ORDERS]
    readings = [[day for day in attempt if day] for attempt in attempts if None not in attempt]
    if not readings:
        nearest = min(attempts, key=lambda attempt: attempt.count(None))
        entry = listing.entries[nearest.index(None)]
        problem = f"{entry.word} has no date like those of the other rows."
        raise listing.file.error(problem, entry.place)
    return min(readings, key=_sum_of_steps)


def _likeliest_dates(listing: Listing) -> list[str]:
    """The column with the most different dates, in which every other cell is made empty."""
    columns = (
        [cell if _LOOKS_LIKE_A_DATE.fullmatch(cell) else "" for cell in cells]
        for cells in columns_of(listing)
    )
    return max(columns, key=lambda cells: len(set(cells) - {""}), default=[])


def _sum_of_steps(days: list[date]) -> int:
    return sum(abs((later - earlier).days) for earlier, later in pairwise(days))


def _parse(text: str, order: str) -> date | None:
    """Read a date. `order` matters only to one that starts with two small numbers."""
    with suppress(ValueError):
        return datetime.fromisoformat(text).date()
    if numbers := _TWO_SMALL_NUMBERS.match(text):
        month = int(numbers[order.index("m") + 1])
        if month > _MONTHS:  # the parser would swap it with the day, for this row alone
            return None
    else:
        order = "mdy"
    try:
        return parse(text, dayfirst=order == "dmy", yearfirst=order == "ymd", ignoretz=True).date()
    except (ValueError, OverflowError):
        return None
