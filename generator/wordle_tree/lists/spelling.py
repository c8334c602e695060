"""From words as they are written to words as the game compares them."""

import re
import unicodedata
from dataclasses import replace

from wordle_tree.game.folding import fold
from wordle_tree.game.rules import normalise
from wordle_tree.lists.listing import Entry, Listing
from wordle_tree.text import count_of

_JAMO = re.compile("[\u1100-\u11ff]+")  # the parts of Korean syllables, which NFC would join
_JAMO_POSITION = re.compile(r"\w+SEONG")  # in a name such as HANGUL CHOSEONG SIOS
_TURKISH_SHARE = 0.02  # of words with ı or İ: above a few loanwords, and far below Turkish's


def normalised(listing: Listing) -> Listing:
    """Put the words in lower case and NFC, and drop the entries that are blank or masked."""
    listing = _with_jamo_settled(listing)
    written = listing.words
    turkish = _is_turkish(written)
    if turkish and any("I" in word for word in written):
        listing = listing.with_note("read I as ı, the Turkish way, since other words have ı or İ")
    longer = listing.file.reading.longer
    words = [fold(normalise(word, turkish=turkish), longer) for word in written]

    if blank := words.count(""):
        listing = listing.with_note(f"skipped {count_of(blank, 'entry', 'entries')} with no word")
    entries = [entry for entry in _respelt(listing, words) if entry.word.strip("*")]
    if masked := len(words) - blank - len(entries):
        listing = listing.with_note(f"skipped {count_of(masked, 'entry', 'entries')} masked with *")
    return replace(listing, entries=entries)


def _respelt(listing: Listing, words: list[str]) -> list[Entry]:
    return [
        entry if entry.word == word else entry._replace(word=word)
        for entry, word in zip(listing.entries, words, strict=True)
    ]


def _is_turkish(words: list[str]) -> bool:
    count = sum(1 for word in words if "ı" in word or "i\u0307" in word.lower())
    return count > _TURKISH_SHARE * len(words)


def _with_jamo_settled(listing: Listing) -> Listing:
    """Korean games have a tile for each syllable or for each jamo. Only --length tells which."""
    words = listing.words
    if not all(map(_JAMO.fullmatch, words)) or len(set(map(len, words))) != 1:
        return listing
    length = listing.file.reading.length
    if length is None:
        advice = f"For a tile a jamo, give --length {len(words[0])}; else the number of syllables."
        raise listing.file.error(f"its Korean jamo would join into syllables. {advice}")
    if length != len(words[0]):
        return listing
    letters = ["".join(map(_jamo_as_letter, word)) for word in words]
    listing = replace(listing, entries=_respelt(listing, letters))
    return listing.with_note("read each Korean jamo as a letter")


def _jamo_as_letter(jamo: str) -> str:
    """The form of a jamo that stands alone, wherever in a syllable it was."""
    try:
        return unicodedata.lookup(_JAMO_POSITION.sub("LETTER", unicodedata.name(jamo, "")))
    except KeyError:
        return jamo
