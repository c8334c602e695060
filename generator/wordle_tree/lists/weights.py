"""How common each word is, from a file or from the wordfreq package."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from wordle_tree.errors import InputError
from wordle_tree.lists.listing import Entry, Listing, Reading
from wordle_tree.lists.reader import read_listing
from wordle_tree.text import count_of

WORDFREQ = "wordfreq:"
_SAME_LANGUAGE = {"no": "nb", "tl": "fil", "hr": "sh", "sr": "sh", "bs": "sh", "iw": "he"}
_WIDEST_RANGE = 1e12
_SPACERS = re.compile(r"[\s'’_%+]")


def read_weights(
    source: str, words: Sequence[str], reading: Reading, fold: Callable[[str], str] = str
) -> list[float]:
    """Return a weight for each word. The floor is half their least weight."""
    if source.startswith(WORDFREQ):
        listing, named = Listing(source, reading), [*words]
        numbers = _from_wordfreq(source.removeprefix(WORDFREQ), words)
    else:
        listing = read_listing(Path(source), replace(reading, weighs=True, length=len(words[0])))
        entries = [entry for entry in listing.entries if entry.weight]
        named, numbers = [entry.word for entry in entries], _numbers(listing, entries)
    given = {fold(word): number for number, word in sorted(zip(numbers, named, strict=True))}
    if repeated := len(named) - len(given):
        listing.note(f"kept the larger weight for {count_of(repeated, 'duplicate')}")
    words = [*map(fold, words)]
    positive = [given[word] for word in words if given.get(word)]
    if not positive:
        raise listing.error("no word of the lists has a weight above 0. Give a number beside each.")
    floor = max(min(positive) / 2, max(positive) / _WIDEST_RANGE)
    if missing := len(words) - len(positive):
        listing.note(f"gave the floor of {floor:g} to {count_of(missing, 'word')} with no weight")
    if unused := len(given.keys() - set(words)):
        listing.note(f"skipped {count_of(unused, 'word')} not in the lists")
    return [max(given.get(word, 0), floor) for word in words]


def _from_wordfreq(language: str, words: Sequence[str]) -> list[float]:
    try:
        from wordfreq import available_languages, word_frequency
    except ImportError:
        raise InputError(
            f"--weights {WORDFREQ}LANG needs that package: pip install wordfreq"
        ) from None
    # Left to itself, wordfreq takes the nearest language that it has, such as English for Welsh.
    known = sorted(available_languages())
    base = re.split("[-_]", language.lower())[0]
    if _SAME_LANGUAGE.get(base, base) not in known:
        raise InputError(f"wordfreq lacks the language {language!r}. It has {', '.join(known)}.")
    try:
        return [word_frequency(word, language) for word in words]
    except (LookupError, ValueError, ImportError) as error:
        raise InputError(f"wordfreq cannot weigh the language {language!r}: {error}") from None


def _numbers(listing: Listing, entries: list[Entry]) -> list[float]:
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
