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
    """Return a date for each entry, or None if the file has no column of dates."""
    headed = date_column(listing)
    excel_days = [day for day in map(_excel_day, headed) if day]
    if headed and len(excel_days) == len(headed):
        return excel_days

    texts = _likeliest_dates(listing)
    if not is_majority(sum(1 for text in texts if text), len(texts)):
        return None
    days = dates_of(texts)
    if None in days:
        entry = listing.entries[days.index(None)]
        problem = f"{entry.word} has no date like those of the other rows."
        raise listing.file.error(problem, entry.place)
    return [day for day in days if day]


def dates_of(texts: Sequence[str]) -> list[date | None]:
    """Read dates that are all written in one way. A text that is no such date gives None.

    Where 01/02/2024 can be read in several ways, the one that suits the most texts is taken, and
    then the one with the smallest steps, since games are played on days that follow each other.
    """
    has_a_choice = any(map(_TWO_SMALL_NUMBERS.match, texts))
    orders = _ORDERS if has_a_choice else _ORDERS[:1]
    attempts = [[_excel_day(text) or _parse(text, order) for text in texts] for order in orders]
    return min(attempts, key=lambda days: (days.count(None), _sum_of_steps(days)))


def _excel_day(text: str) -> date | None:
    found = _EXCEL_DAY.fullmatch(text)
    return _EXCEL_DAY_ZERO + timedelta(days=int(found[1])) if found else None


def _likeliest_dates(listing: Listing) -> list[str]:
    """The column with the most different dates, in which every other cell is made empty."""
    columns = (
        [cell if _LOOKS_LIKE_A_DATE.fullmatch(cell) else "" for cell in cells]
        for cells in columns_of(listing)
    )
    return max(columns, key=lambda cells: len(set(cells) - {""}), default=[])


def _sum_of_steps(days: list[date | None]) -> int:
    return sum(abs((later - earlier).days) for earlier, later in pairwise(filter(None, days)))


def _parse(text: str, order: str) -> date | None:
    """Read a date. `order` matters only to one that starts with two small numbers."""
    if not _LOOKS_LIKE_A_DATE.fullmatch(text):  # the parser would fill in what it lacks
        return None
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
