"""Reading past answers, oldest first."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from importlib.resources import as_file, files
from itertools import chain, groupby, pairwise, repeat, zip_longest
from operator import attrgetter
from os import PathLike, fspath
from pathlib import Path
from typing import NamedTuple

from dateutil.parser import parse

from wordle_tree.game.rules import USUAL_CAP
from wordle_tree.lists.listing import Entry, Listing, Reading
from wordle_tree.lists.reader import read_listing
from wordle_tree.text import quoted

BUNDLED = "nyt"
_DATE = re.compile(
    r"(?i)\d{1,4}([-/.])\w{1,9}\1\d{1,4}.*|20\d{6}"
    r"|(\d\d? [a-z]{3,9}|[a-z]{3,9}[- ]\d\d?),?[- ]\d{4}\b.*"
)
_NUMBER = re.compile(r"\d+(?:,\d{3})*")
_PUZZLE_NUMBER = re.compile(r"#|no\.?|nr\.?|num|.*number|puzzle.*|game|days_since.*")
_EXCEL_DAY, _EXCEL_START = re.compile(r"[3-6]\d{4}([.,]\d+)?"), date(1899, 12, 30)
_ROW_NUMBER = "", "index", "id", "row"


class Day(NamedTuple):
    date: date | None
    word: str


def read_history(
    source: str | PathLike[str],
    reading: Reading,
    newest_first: bool = False,
    *,
    needs_order: bool = False,
) -> list[Day]:
    """The order comes from the dates, else from the puzzles' numbers, else from the file."""
    if fspath(source).lower() == BUNDLED:
        with as_file(files("wordle_tree.data") / f"{BUNDLED}-history.csv") as path:
            listing = read_listing(path, replace(reading, encoding="utf-8", columns=()))
    else:
        listing = read_listing(Path(source), reading)
    entries = listing.entries
    _refuse_whole_games(listing)
    if dates := _dates(listing, entries):
        days = [Day(day, entry.word) for day, entry in zip(dates, entries, strict=True)]
        return sorted(dict.fromkeys(days))
    entries = _by_numbers(listing, entries, newest_first, needs_order)
    return [Day(None, entry.word) for entry in entries]


def _refuse_whole_games(listing: Listing) -> None:
    """A list that is wrapped has lines of one length, which start with different words."""
    lines = [
        [entry.word for entry in run] for _, run in groupby(listing.entries, attrgetter("place"))
    ]
    firsts, lengths = [line[0] for line in lines], [len(line) for line in lines]
    is_uneven = len({*lengths[:-1]}) > 1 or lengths[-1] > lengths[0]
    are_rows = 2 * lengths.count(1) < len(lines) and max(lengths) <= 2 * USUAL_CAP
    if are_rows and (is_uneven or len({*firsts}) < len(firsts)):
        raise listing.error(
            "each line looks like a whole game, but only the answers are wanted, one a line. "
            "To go through a game, give its words to `wordle-tree review`."
        )


def _by_numbers(
    listing: Listing, entries: list[Entry], newest_first: bool, needs_order: bool
) -> list[Entry]:
    """Sort by the puzzles' numbers. Others, such as days of a month, only tell the direction."""
    trends: dict[bool, set[bool]] = {False: set(), True: set()}
    columns = zip_longest(*(entry.cells for entry in entries), fillvalue="")
    for name, cells in zip(chain(listing.header, repeat("?")), columns, strict=False):
        found = [[int(n.replace(",", "")) for n in _NUMBER.findall(cell[:40])] for cell in cells]
        if all(found) and (_PUZZLE_NUMBER.fullmatch(name) or all(c[0] == "#" for c in cells)):
            return [entry for _, entry in sorted(zip(found, entries, strict=True))]
        for numbers in zip(*filter(None, found), strict=False):
            net = sum((a < b) - (a > b) for a, b in pairwise(numbers))
            if abs(net) > 0.3 * len(entries):
                trends[name in _ROW_NUMBER].add(net > 0)
    rising = trends[False] or trends[True]
    if len(rising) > 1:
        raise listing.error('cannot tell which end is oldest. Head a column "date" or "number".')
    words = [entry.word for entry in entries]
    if needs_order and len({*words}) > 2 and words == sorted(words):
        raise listing.error(
            "it is in alphabetical order and has no dates, so it cannot show what came lately. "
            "Add the dates, or rule its words out with --exclude."
        )
    end = "last" if newest_first or rising == {False} else "first"
    advice = "; if it is the newest, add --newest-first" * (end == "first")
    listing.note(
        f"found no whole dates or puzzle numbers, and took the {end} word as the oldest{advice}"
    )
    return entries[::-1] if end == "last" else entries


def _dates(listing: Listing, entries: list[Entry]) -> list[date] | None:
    """Of the orders of day, month and year, take what suits all rows with the smallest steps."""
    columns = [*zip_longest(*(entry.cells for entry in entries), fillvalue="")]
    headed = [cells for name, cells in zip(listing.header, columns, strict=False) if name == "date"]
    if headed and all(map(_EXCEL_DAY.fullmatch, headed[0])):
        return [_EXCEL_START + timedelta(int(cell[:5])) for cell in headed[0]]
    dated = ([cell * bool(_DATE.fullmatch(cell)) for cell in cells] for cells in columns)
    texts: list[str] = max(dated, key=lambda cells: len({*cells} - {""}), default=[])
    if 2 * sum(map(bool, texts)) <= len(texts):
        if headed and (unread := next(filter(None, headed[0]), "")):
            listing.note(f"passed over the column of dates, which has {quoted(unread)}")
        return None
    readings = [[_date(text, order) for text in texts] for order in ("mdy", "dmy", "ymd")]
    whole = [[day for day in reading if day] for reading in readings if None not in reading]
    if not whole:
        entry = entries[min(readings, key=lambda reading: reading.count(None)).index(None)]
        raise listing.error(f"{entry.word} has no date like those of the other rows.", entry.place)
    return min(whole, key=lambda days: sum(abs((b - a).days) for a, b in pairwise(days)))


def _date(text: str, order: str) -> date | None:
    with suppress(ValueError):
        return datetime.fromisoformat(text).date()
    lead = re.match(r"(\d\d?)\W(\d\d?)\W", text)
    if lead and int(lead[1 if order == "mdy" else 2]) > 12:  # the parser would swap them
        return None
    with suppress(ValueError, OverflowError):
        order = order if lead else "mdy"
        return parse(text, dayfirst=order == "dmy", yearfirst=order == "ymd", ignoretz=True).date()
    return None
