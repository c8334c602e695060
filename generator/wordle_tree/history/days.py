"""Reading past answers, oldest first."""

from dataclasses import replace
from datetime import date
from importlib.resources import as_file, files
from os import PathLike, fspath
from pathlib import Path
from typing import NamedTuple

from wordle_tree.history.dates import date_column, read_dates
from wordle_tree.history.game_logs import check_one_answer_a_day, check_one_answer_a_game
from wordle_tree.history.order import puzzle_numbers, runs_backwards
from wordle_tree.lists.listing import Listing, Reading, Report
from wordle_tree.lists.reader import read_listing
from wordle_tree.text import quoted

BUNDLED = "nyt"
_FEWEST_SORTED = 3  # two words are in alphabetical order half the time


class Day(NamedTuple):
    date: date | None
    word: str


def read_history(
    source: str | PathLike[str],
    reading: Reading,
    newest_first: bool = False,
    *,
    needs_order: bool = False,
) -> tuple[list[Day], Report]:
    """The order comes from the dates, else from the puzzles' numbers, else from the file.

    With `needs_order`, a file whose order is plainly not that of time is refused.
    """
    listing = _read_words(source, reading)
    if dates := read_dates(listing):
        check_one_answer_a_day(listing, dates)
        return sorted(set(map(Day, dates, listing.words))), listing.report

    if unread := next(filter(None, date_column(listing)), None):
        listing = listing.with_note(f"passed over the column of dates, which has {quoted(unread)}")
    if numbers := puzzle_numbers(listing):
        check_one_answer_a_day(listing, numbers)
        words = [word for _, word in sorted(zip(numbers, listing.words, strict=True))]
    else:
        listing = check_one_answer_a_game(listing)
        listing = _oldest_first(listing, newest_first=newest_first, needs_order=needs_order)
        words = listing.words
    return [Day(None, word) for word in words], listing.report


def _read_words(source: str | PathLike[str], reading: Reading) -> Listing:
    if fspath(source).lower() != BUNDLED:
        return read_listing(Path(source), reading)
    with as_file(files("wordle_tree.data") / f"{BUNDLED}-history.csv") as path:
        return read_listing(path, replace(reading, encoding="utf-8", columns=()))


def _oldest_first(listing: Listing, *, newest_first: bool, needs_order: bool) -> Listing:
    """Keep the file's order or turn it round, and note which end was taken for the oldest."""
    is_reversed = runs_backwards(listing) or newest_first
    words = listing.words
    if needs_order and len(set(words)) >= _FEWEST_SORTED and words == sorted(words):
        raise listing.file.error(
            "it is in alphabetical order and has no dates, so it cannot show what came lately. "
            "Add the dates, or rule its words out with --exclude."
        )
    found = "found no whole dates or puzzle numbers"
    if is_reversed:
        listing = replace(listing, entries=listing.entries[::-1])
        return listing.with_note(f"{found}, and took the last word as the oldest")
    return listing.with_note(
        f"{found}, and took the first word as the oldest; if it is the newest, add --newest-first"
    )
