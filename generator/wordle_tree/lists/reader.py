"""The one reader of word files: answers, guesses, exclusions and weights."""

import io
import re
from pathlib import Path

from wordle_tree.errors import InputError
from wordle_tree.game.rules import normalise
from wordle_tree.lists.cells import without_asides
from wordle_tree.lists.from_json import read_json
from wordle_tree.lists.from_text import read_text
from wordle_tree.lists.listing import Entry, Listing
from wordle_tree.text import count_of

MAX_FILE_BYTES = 16 << 20
_JSON_START = re.compile(r"""\s*[\[{]\s*(["'\[\]{}]|\d+\s*,|$)""")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\x1a]")


def read_listing(path: Path, encoding: str = "utf-8", *, need_weights: bool = False) -> Listing:
    """Return the file's entries in order, in lower case and NFC. Duplicates are still there."""
    listing = Listing(path.name)
    text = text_of(path, encoding)
    if "\0" in text:
        raise listing.error(
            f"not {encoding} text. Save it as UTF-8 text or CSV, or give --encoding (utf-16-le?)."
        )
    text = without_asides(text)
    if _JSON_START.match(text):
        read_json(listing, text)
    else:
        read_text(listing, text, need_weights=need_weights)
    _clean(listing)
    if not listing.entries:
        raise listing.error("there are no words in it.")
    return listing


def text_of(path: Path, encoding: str) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise InputError(f"{path} is over the limit of {MAX_FILE_BYTES >> 20} MiB for a list.")
        return _INVISIBLE.sub("", io.TextIOWrapper(io.BytesIO(content), encoding).read())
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
    spelt = "".join(entry.word for entry in listing.entries)
    turkish = "ı" in spelt or "i\u0307" in spelt.lower()
    entries = [
        Entry(normalise(entry.word, turkish=turkish), entry.place, entry.weight)
        for entry in listing.entries
    ]
    if blank := sum(not entry.word for entry in entries):
        listing.note(f"skipped {count_of(blank, 'entry', 'entries')} with no word")
    if masked := sum(set(entry.word) == {"*"} for entry in entries):
        listing.note(f"skipped {count_of(masked, 'entry', 'entries')} masked with *")
    listing.entries = [entry for entry in entries if entry.word.strip("*")]
