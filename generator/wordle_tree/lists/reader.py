"""The one reader of word files: answers, guesses, exclusions, weights and histories."""

import io
import re
from pathlib import Path

from wordle_tree.errors import InputError
from wordle_tree.game.rules import normalise
from wordle_tree.lists.cells import without_asides
from wordle_tree.lists.check import check_words
from wordle_tree.lists.from_code import HUNSPELL, SOURCE_CODE, read_code, read_hunspell
from wordle_tree.lists.from_json import read_json
from wordle_tree.lists.layout import read_text
from wordle_tree.lists.listing import Listing, Reading
from wordle_tree.text import count_of

MAX_FILE_BYTES = 16 << 20
_JSON = re.compile(r"""\A\s*[\[{]\s*(["\[\]{}]|\d+\s*,|$)""")
_READERS = (_JSON, read_json), (SOURCE_CODE, read_code), (HUNSPELL, read_hunspell)
_PLAIN: dict[int, int | None] = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}  # ｃ is c
_PLAIN |= dict.fromkeys(map(ord, "\ufeff\u200b\u2060\x1a"))
_JAMO = re.compile("[\u1100-\u11ff]+")


def read_listing(path: Path, reading: Reading) -> Listing:
    """Return the file's words of one length, in order, lower case and NFC, duplicates too."""
    listing, text = Listing(path.name, reading), without_asides(text_of(path, reading.encoding))
    if "\0" in text:
        advice = "Save it as UTF-8 text or CSV, or give --encoding (utf-16-le?)."
        raise listing.error(f"not {reading.encoding} text. {advice}")
    next((read for sign, read in _READERS if sign.search(text[:20_000])), read_text)(listing, text)
    _clean(listing)
    check_words(listing)
    return listing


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


def _clean(listing: Listing) -> None:
    words = [entry.word for entry in listing.entries]
    lengths = {len(word) if _JAMO.fullmatch(word) else 0 for word in words}
    if len(lengths) == 1 and 0 not in lengths and listing.reading.length in (None, *lengths):
        raise listing.error(
            "its Korean jamo would join into syllables. For a tile a jamo, write them "
            "as ㅅㅏㄹㅏㅁ; for a tile a syllable, give --length."
        )
    turkish = 50 * sum("ı" in word or "i\u0307" in word.lower() for word in words) > len(words)
    if turkish and any("I" in word for word in words):
        listing.note("read I as ı, the Turkish way, since other words have ı or İ")
    entries = [e._replace(word=normalise(e.word, turkish=turkish)) for e in listing.entries]
    if blank := sum(not entry.word for entry in entries):
        listing.note(f"skipped {count_of(blank, 'entry', 'entries')} with no word")
    if masked := sum(set(entry.word) == {"*"} for entry in entries):
        listing.note(f"skipped {count_of(masked, 'entry', 'entries')} masked with *")
    listing.entries = [entry for entry in entries if entry.word.strip("*")]
