"""How common each word is, from a file or from the wordfreq package."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from wordle_tree.errors import InputError
from wordle_tree.game.folding import fold
from wordle_tree.inputs.settings import WORDFREQ
from wordle_tree.lists.listing import Listing, Reading, Report, WordFile
from wordle_tree.lists.reader import read_listing
from wordle_tree.lists.weights import numbers_of
from wordle_tree.text import count_of, name_some

_CODES_IN_WORDFREQ = {"no": "nb", "tl": "fil", "hr": "sh", "sr": "sh", "bs": "sh", "iw": "he"}
_WRITTEN_WITHOUT_SPACES = "ja", "ko", "zh"  # wordfreq needs other packages to cut these into words
_WIDEST_RATIO = 1e12  # of two weights, so that the smaller still counts in a sum of floats

RuleFor = Callable[[str], Mapping[str, str]]
"""From some letters, to how they are folded."""


def read_weights(
    source: str,
    words: Sequence[str],
    reading: Reading,
    rule_for: RuleFor = lambda _: {},
    by_order: bool = False,
) -> tuple[list[float], Report]:
    """Return a weight for each word: the sum over its spellings, or a floor if it has none.

    With `by_order`, the file has no numbers, and its commonest word comes first.
    """
    if source.startswith(WORDFREQ):
        listing = Listing(WordFile(source))
        by_spelling = _from_wordfreq(source.removeprefix(WORDFREQ), words, rule_for)
    else:
        listing = read_listing(source, replace(reading, weighs=not by_order, length=len(words[0])))
        by_spelling, listing = _from_listing(listing, by_order=by_order)

    rule = rule_for("".join([*by_spelling, *words]))
    given: dict[str, float] = defaultdict(float)
    for spelling, weight in by_spelling.items():
        given[fold(spelling, rule)] += weight
    folded = [fold(word, rule) for word in words]

    positive = [given[word] for word in folded if given[word]]
    if not positive:
        advice = "Give a number beside each, or add --commonest-first to weigh them by their order."
        raise listing.file.error(f"no word of the lists has a weight above 0. {advice}")
    floor = max(min(positive) / 2, max(positive) / _WIDEST_RATIO)
    if missing := len(folded) - len(positive):
        count = count_of(missing, "word")
        listing = listing.with_note(f"gave the floor of {floor:g} to {count} with no weight")
    if unused := sorted(given.keys() - set(folded)):
        count = count_of(len(unused), "word")
        listing = listing.with_note(f"skipped {count} not in the lists ({name_some(unused, 3)})")
    return [max(given[word], floor) for word in folded], listing.report


def _from_listing(listing: Listing, *, by_order: bool) -> tuple[dict[str, float], Listing]:
    """Return the weight of each spelling, and the listing with a note of any duplicates."""
    if by_order:
        entries = listing.entries
        numbers = [1 / rank for rank in range(1, len(entries) + 1)]  # as Zipf's law has it
    else:
        entries = [entry for entry in listing.entries if entry.weight]
        numbers = numbers_of(listing, entries)

    weights: dict[str, float] = {}
    for entry, number in zip(entries, numbers, strict=True):
        weights[entry.word] = max(number, weights.get(entry.word, 0))
    if repeated := len(entries) - len(weights):
        listing = listing.with_note(f"kept the larger weight for {count_of(repeated, 'duplicate')}")
    # In a fixed order, so that sums of floats do not depend on the order of the rows.
    return dict(sorted(weights.items(), key=lambda item: item[1])), listing


def _from_wordfreq(language: str, words: Sequence[str], rule_for: RuleFor) -> dict[str, float]:
    """Return the frequency of each spelling that folds to one of the words."""
    try:
        from wordfreq import available_languages, get_frequency_dict, word_frequency
    except ImportError:
        raise InputError(
            f"--weights {WORDFREQ}LANG needs that package: pip install wordfreq"
        ) from None
    # Left to itself, wordfreq takes the nearest language that it has, such as English for Welsh.
    known = sorted(available_languages())
    code = re.split("[-_]", language.lower())[0]
    if _CODES_IN_WORDFREQ.get(code, code) not in known:
        raise InputError(f"wordfreq lacks the language {language!r}. It has {', '.join(known)}.")
    try:
        frequencies = get_frequency_dict(language)
        spellings = sorted(_spellings_of(words, list(frequencies), rule_for))
        if code in _WRITTEN_WITHOUT_SPACES:
            return {word: frequencies.get(word, 0) for word in spellings}
        return {word: word_frequency(word, language) for word in spellings}
    except (LookupError, ValueError) as error:
        raise InputError(f"wordfreq cannot weigh the language {language!r}: {error}") from None


def _spellings_of(words: Sequence[str], dictionary: list[str], rule_for: RuleFor) -> set[str]:
    """The words, and those of wordfreq's dictionary that fold to the same letters."""
    rule = rule_for("".join([*dictionary, *words]))
    if not rule:
        return set(words)
    folded = {fold(word, rule) for word in words}
    found = {word for word in dictionary if fold(word, rule) in folded}
    # wordfreq has each word case-folded, with ss for ß. The two forms must not both count.
    return found | {word for word in words if word.casefold() not in found}
