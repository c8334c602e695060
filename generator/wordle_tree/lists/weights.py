"""The numbers beside the words of a file."""

import re

from wordle_tree.lists.listing import Entry, Listing

_SPACERS = re.compile(r"[\s'’_%+]")


def numbers_of(listing: Listing, entries: list[Entry]) -> list[float]:
    """Read a whole column with one decimal mark, and refuse if that could be either."""
    tries = [[_number(entry.weight, *marks) for entry in entries] for marks in (".,", ",.")]
    readings = [[n for n in numbers if n is not None] for numbers in tries if None not in numbers]
    if not readings:
        _, place, weight, _ = entries[min(tries, key=lambda t: t.count(None)).index(None)]
        raise listing.error(f"the weight {weight!r} is not a number of 0 or more.", place)
    # No one writes 900 beside 1.500 unless the dot groups digits.
    padded = any(re.search(r"\.\d\d0$", entry.weight) for entry in entries)
    dot_may_group = listing.dot_may_group or (padded and any(e.weight.isdigit() for e in entries))
    for entry, first, last in zip(entries, readings[0], readings[-1], strict=True):
        if first != last and ("," in entry.weight or dot_may_group):
            raise listing.error(
                f"the weight {entry.weight!r} could be {first:g} or {last:g}. "
                "Save the numbers without thousands separators and with a decimal point.",
                entry.place,
            )
    return readings[0]


def _number(text: str, point: str, group: str) -> float | None:
    text = _SPACERS.sub("", text)
    whole = rf"[1-9]\d{{0,2}}(?:[{group}]\d{{3}})+|\d*"
    if not re.fullmatch(rf"(?:{whole})(?:[{point}]\d*)?(?<!^)(?<!^[{point}])(?:[eE]-?\d+)?", text):
        return None
    number = float(text.replace(group, "").replace(point, "."))
    return None if number > 1e100 else 0 if number < 1e-100 else number
