"""Reading past answers, oldest first."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from importlib.resources import as_file, files
from itertools import chain, pairwise, repeat, zip_longest
from os import PathLike, fspath
from pathlib import Path
from typing import NamedTuple

from dateutil.parser import parse

from wordle_tree.lists.listing import Entry, Listing, Reading
from wordle_tree.lists.reader import read_listing

BUNDLED = "nyt"
_DATE = re.compile(r"\d{1,4}([-/.])\w{1,9}\1\d{1,4}.*|[a-z]{3,9}[- ]\d\d?,?[- ]\d{4}|20\d{6}", re.I)
_NUMBER = re.compile(r"\d+(?:,\d{3})*")
_PUZZLE_NUMBER = re.compile(r"#|no\.?|nr\.?|num|.*number|puzzle.*|game|days_since.*")
_ROW_NUMBER = "", "index", "id", "row"


class Day(NamedTuple):
    date: date | None
    word: str


def read_history(source: str | PathLike[str], reading: Reading) -> list[Day]:
    """The order comes from the dates, else from the puzzles' numbers, else from the file."""
    if fspath(source).lower() == BUNDLED:
        with as_file(files("wordle_tree.data") / f"{BUNDLED}-history.csv") as path:
            listing = read_listing(path, replace(reading, encoding="utf-8", columns=()))
    else:
        listing = read_listing(Path(source), reading)
    entries = listing.entries
    if dates := _dates(listing, entries):
        days = [Day(day, entry.word) for day, entry in zip(dates, entries, strict=True)]
        return sorted(dict.fromkeys(days))
    return [Day(None, entry.word) for entry in _by_numbers(listing, entries)]


def _by_numbers(listing: Listing, entries: list[Entry]) -> list[Entry]:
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
    end = "last" if rising == {False} else "first"
    listing.note(f"found no whole dates or puzzle numbers, and took the {end} word as the oldest")
    return entries[::-1] if end == "last" else entries


def _dates(listing: Listing, entries: list[Entry]) -> list[date] | None:
    """Of the orders of day, month and year, take what suits all rows with the smallest steps."""
    columns = zip_longest(*(entry.cells for entry in entries), fillvalue="")
    dated = ([cell * bool(_DATE.fullmatch(cell)) for cell in cells] for cells in columns)
    texts: list[str] = max(dated, key=lambda cells: len({*cells} - {""}), default=[])
    if 2 * sum(map(bool, texts)) <= len(texts):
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
        return parse(text, dayfirst=order == "dmy", yearfirst=order == "ymd").date()
    return None
