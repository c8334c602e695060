"""How common each word is, from a file or from the wordfreq package."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from wordle_tree.errors import InputError
from wordle_tree.game.folding import fold
from wordle_tree.lists.listing import Listing, Reading
from wordle_tree.lists.reader import read_listing
from wordle_tree.lists.weights import numbers_of
from wordle_tree.text import count_of, name_some

WORDFREQ = "wordfreq:"
_SAME_LANGUAGE = {"no": "nb", "tl": "fil", "hr": "sh", "sr": "sh", "bs": "sh", "iw": "he"}
_UNSPACED = "ja", "ko", "zh"  # wordfreq needs other packages to cut these into words
_WIDEST_RANGE = 1e12

RuleFor = Callable[[str], Mapping[str, str]]
"""From some letters, to how they are folded."""


def read_weights(
    source: str,
    words: Sequence[str],
    reading: Reading,
    rule_for: RuleFor = lambda _: {},
    by_order: bool = False,
) -> list[float]:
    """Return a weight for each word: the sum over its spellings, or half the least of those."""
    if source.startswith(WORDFREQ):
        listing = Listing(source, reading)
        spellings = _from_wordfreq(source.removeprefix(WORDFREQ), words, rule_for)
    else:
        listing = read_listing(source, replace(reading, weighs=not by_order, length=len(words[0])))
        spellings = _from_listing(listing, by_order)
    rule, given = rule_for("".join([*spellings, *words])), defaultdict[str, float](float)
    for spelling, number in spellings.items():
        given[fold(spelling, rule)] += number
    words = [fold(word, rule) for word in words]
    positive = [given[word] for word in words if given[word]]
    if not positive:
        advice = "Give a number beside each, or add --commonest-first to weigh them by their order."
        raise listing.error(f"no word of the lists has a weight above 0. {advice}")
    floor = max(min(positive) / 2, max(positive) / _WIDEST_RANGE)
    if missing := len(words) - len(positive):
        listing.note(f"gave the floor of {floor:g} to {count_of(missing, 'word')} with no weight")
    if unused := sorted(given.keys() - set(words)):
        some = name_some(unused, 3)
        listing.note(f"skipped {count_of(len(unused), 'word')} not in the lists ({some})")
    return [max(given[word], floor) for word in words]


def _from_listing(listing: Listing, by_order: bool) -> dict[str, float]:
    """By order, the n-th word has a weight of 1/n, as Zipf's law has it."""
    entries = [entry for entry in listing.entries if entry.weight or by_order]
    ranks = range(1, len(entries) + 1)
    numbers = [1 / rank for rank in ranks] if by_order else numbers_of(listing, entries)
    pairs = sorted(zip(numbers, (entry.word for entry in entries), strict=True))
    given = {word: number for number, word in pairs}
    if repeated := len(entries) - len(given):
        listing.note(f"kept the larger weight for {count_of(repeated, 'duplicate')}")
    return given


def _from_wordfreq(language: str, words: Sequence[str], rule_for: RuleFor) -> dict[str, float]:
    try:
        from wordfreq import available_languages, get_frequency_dict, word_frequency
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
        frequencies = get_frequency_dict(language)
        spellings = {*words}
        if rule := rule_for("".join([*frequencies, *words])):
            folded = {fold(word, rule) for word in words}
            others = {word for word in frequencies if fold(word, rule) in folded}
            # wordfreq has a word under one of its cases, such as ss for ß.
            spellings = others | {word for word in words if word.casefold() not in others}
        if base in _UNSPACED:
            return {word: frequencies.get(word, 0) for word in sorted(spellings)}
        return {word: word_frequency(word, language) for word in sorted(spellings)}
    except (LookupError, ValueError) as error:
        raise InputError(f"wordfreq cannot weigh the language {language!r}: {error}") from None
