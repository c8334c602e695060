"""The numbers beside the words of a file."""

import re
from collections.abc import Sequence

from babel import Locale
from babel.numbers import parse_decimal

from wordle_tree.lists.listing import Entry, Listing

_IGNORED = re.compile(r"[\s'’_%+]")  # as in 1 500, 1'500, 1_500, 15% and 1e+3
_ENDS_AS_THOUSANDS_DO = re.compile(r"\.\d\d0$")
# Within these, sums and ratios of weights stay far from the limits of a float.
_LARGEST = 1e100
_SMALLEST = 1e-100

_NOTATIONS = "en", "de"  # the locales that stand for 1,500.5 and for 1.500,5


def numbers_of(listing: Listing, entries: Sequence[Entry]) -> list[float]:
    """Read the weights of these entries with one decimal mark, and refuse if either would do."""
    attempts = [_read_column(entries, Locale(notation)) for notation in _NOTATIONS]
    readings = [
        [number for number in attempt if number is not None]
        for attempt in attempts
        if None not in attempt
    ]
    if not readings:
        nearest = min(attempts, key=lambda attempt: attempt.count(None))
        entry = entries[nearest.index(None)]
        problem = f"the weight {entry.weight!r} is not a number of 0 or more."
        raise listing.file.error(problem, entry.place)

    dot_may_group = listing.dot_may_group or _dots_look_like_groups(entries)
    for entry, number, other in zip(entries, readings[0], readings[-1], strict=True):
        if number != other and ("," in entry.weight or dot_may_group):
            raise listing.file.error(
                f"the weight {entry.weight!r} could be {number:g} or {other:g}. "
                "Save the numbers without thousands separators and with a decimal point.",
                entry.place,
            )
    return readings[0]


def _read_column(entries: Sequence[Entry], locale: Locale) -> list[float | None]:
    number_of = {text: _number(text, locale) for text in {entry.weight for entry in entries}}
    return [number_of[entry.weight] for entry in entries]


def _number(text: str, locale: Locale) -> float | None:
    """Return None unless the text is a number of 0 or more, with any groups in threes."""
    try:
        number = float(parse_decimal(_IGNORED.sub("", text), locale, strict=True))
    except (ValueError, ArithmeticError):
        return None
    if not 0 <= number <= _LARGEST:
        return None
    return number if number >= _SMALLEST else 0


def _dots_look_like_groups(entries: Sequence[Entry]) -> bool:
    """No one writes 900 beside 1.500 unless the dot groups digits."""
    weights = [entry.weight for entry in entries]
    return any(map(_ENDS_AS_THOUSANDS_DO.search, weights)) and any(map(str.isdigit, weights))
