"""The one reader of word files: answers, guesses, exclusions, weights and histories."""

import io
import os
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from wordle_tree.errors import InputError
from wordle_tree.game.folding import fold
from wordle_tree.game.rules import normalise
from wordle_tree.lists.cells import without_asides
from wordle_tree.lists.check import check_words
from wordle_tree.lists.from_code import HUNSPELL, SOURCE_CODE, read_code, read_hunspell
from wordle_tree.lists.from_json import read_json
from wordle_tree.lists.layout import read_text
from wordle_tree.lists.listing import Entry, Listing, Reading
from wordle_tree.text import count_of

MAX_FILE_BYTES = 16 << 20
_JSON = re.compile(r"""\A\s*[\[{]\s*(["\[\]{}]|\d+\s*,|$)""")
_READERS = (_JSON, read_json), (SOURCE_CODE, read_code), (HUNSPELL, read_hunspell)
_PLAIN: dict[int, int | None] = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}  # ｃ is c
_PLAIN |= dict.fromkeys(map(ord, "\ufeff\u200b\u2060\x1a"))
_JAMO = re.compile("[\u1100-\u11ff]+")


Source = str | os.PathLike[str] | Sequence[str]


def read_listing(source: Source, reading: Reading) -> Listing:
    """Return the words of one length, in order, lower case and NFC, duplicates too."""
    if isinstance(source, str | os.PathLike):
        listing = Listing(Path(source).name, reading)
        _read_file(listing, without_asides(text_of(Path(source), reading.encoding)))
    else:
        entries = [Entry(word, place) for place, word in enumerate(source, 1)]
        listing = Listing("The words given", reading, "word", entries)
    listing.check_size(len(listing.entries))
    _clean(listing)
    check_words(listing)
    return listing


def _read_file(listing: Listing, text: str) -> None:
    if "\0" in text:
        advice = "Save it as UTF-8 text or CSV, or give --encoding (utf-16-le?)."
        raise listing.error(f"not {listing.reading.encoding} text. {advice}")
    listing.check_size(text.count("\n"))
    next((read for sign, read in _READERS if sign.search(text[:20_000])), read_text)(listing, text)


def text_of(path: Path, encoding: str) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise InputError(f"{path} is over the limit of {MAX_FILE_BYTES >> 20} MiB for a list.")
        return io.TextIOWrapper(io.BytesIO(content), encoding).read().translate(_PLAIN)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except LookupError:
        raise InputError(f"--encoding {encoding} is not a known text encoding.") from None
    except UnicodeError:
        raise InputError(
            f"{path} is not {encoding} text. Save it as UTF-8, or name its encoding with "
            "--encoding (utf-16, or your language's code page: cp1252 Western, cp1251 Cyrillic)."
        ) from None


def _jamo_as_letter(jamo: str) -> str:
    with suppress(KeyError):
        return unicodedata.lookup(re.sub(r"\w+SEONG", "LETTER", unicodedata.name(jamo, "")))
    return jamo


def _clean(listing: Listing) -> None:
    words = [entry.word for entry in listing.entries]
    lengths = {len(word) if _JAMO.fullmatch(word) else 0 for word in words}
    if lengths == {listing.reading.length}:
        listing.note("read each Korean jamo as a letter")
        words = ["".join(map(_jamo_as_letter, word)) for word in words]
    elif len(lengths) == 1 and 0 not in lengths and listing.reading.length is None:
        advice = f"For a tile a jamo, give --length {len(words[0])}; else the number of syllables."
        raise listing.error(f"its Korean jamo would join into syllables. {advice}")
    turkish = 50 * sum("ı" in word or "i\u0307" in word.lower() for word in words) > len(words)
    if turkish and any("I" in word for word in words):
        listing.note("read I as ı, the Turkish way, since other words have ı or İ")
    words = [fold(normalise(word, turkish=turkish), listing.reading.longer) for word in words]
    entries = [e._replace(word=word) for e, word in zip(listing.entries, words, strict=True)]
    if blank := sum(not entry.word for entry in entries):
        listing.note(f"skipped {count_of(blank, 'entry', 'entries')} with no word")
    if masked := sum(set(entry.word) == {"*"} for entry in entries):
        listing.note(f"skipped {count_of(masked, 'entry', 'entries')} masked with *")
    listing.entries = [entry for entry in entries if entry.word.strip("*")]
