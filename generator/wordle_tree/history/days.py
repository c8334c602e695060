"""Reading past answers, oldest first."""

import re
from contextlib import suppress
from datetime import date, datetime
from importlib.resources import as_file, files
from itertools import pairwise
from os import PathLike, fspath
from pathlib import Path
from typing import NamedTuple

from dateutil.parser import parse

from wordle_tree.lists.check import checked_entries
from wordle_tree.lists.listing import Entry, Listing, Reading
from wordle_tree.lists.reader import read_listing

BUNDLED = "nyt"
_DATE = re.compile(r"\d{1,4}([-/.])\w{1,9}\1\d{1,4}.*|[a-z]{3,9}[- ]\d\d?,?[- ]\d{4}|20\d{6}", re.I)
_NUMBER = re.compile(r"#?(\d[\d,]{0,8})[.):]?")


class Day(NamedTuple):
    date: date | None
    word: str


def read_history(source: str | PathLike[str], reading: Reading) -> tuple[list[Day], Listing]:
    """The order comes from the dates, else from the puzzles' numbers, else from the file."""
    if fspath(source) == BUNDLED:
        with as_file(files("wordle_tree.data") / f"{BUNDLED}-history.csv") as path:
            listing = read_listing(path, Reading())
    else:
        listing = read_listing(Path(source), reading)
    entries = checked_entries(listing, reading.length)
    if dates := _dates(listing, entries):
        days = [Day(day, entry.word) for day, entry in zip(dates, entries, strict=True)]
        return sorted(dict.fromkeys(days)), listing
    days = [Day(None, entry.word) for entry in entries]
    for column in zip(*(entry.cells for entry in entries), strict=False):
        numbers = [
            int(found[1].replace(",", "")) for found in map(_NUMBER.fullmatch, column) if found
        ]
        if len({*numbers}) == len(days) > 1:
            return [day for _, day in sorted(zip(numbers, days, strict=True))], listing
    listing.note("found no dates or numbers, so took the first word to be the oldest")
    return days, listing


def _dates(listing: Listing, entries: list[Entry]) -> list[date] | None:
    """Of day first and month first, take what suits all rows with the smallest steps."""
    texts = [next(filter(_DATE.fullmatch, entry.cells), "") for entry in entries]
    if 2 * sum(map(bool, texts)) <= len(texts):
        return None
    readings = [[_date(text, day_first) for text in texts] for day_first in (False, True)]
    whole = [[day for day in reading if day] for reading in readings if None not in reading]
    if not whole:
        entry = entries[min(readings, key=lambda reading: reading.count(None)).index(None)]
        raise listing.error(f"{entry.word} has no date like those of the other rows.", entry.place)
    return min(whole, key=lambda days: sum(abs((b - a).days) for a, b in pairwise(days)))


def _date(text: str, day_first: bool) -> date | None:
    with suppress(ValueError):
        return datetime.fromisoformat(text).date()
    lead = re.match(r"(\d\d?)\W(\d\d?)\W", text)
    if lead and int(lead[2 if day_first else 1]) > 12:  # the parser would swap them for this row
        return None
    with suppress(ValueError, OverflowError):
        return parse(text, dayfirst=day_first and bool(lead)).date()
    return None
