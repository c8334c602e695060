"""The one reader of word files: answers, guesses, exclusions, weights and histories."""

import io
import os
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from wordle_tree.errors import InputError
from wordle_tree.lists.cells import without_asides
from wordle_tree.lists.check import check_words, refuse_too_many_words
from wordle_tree.lists.from_code import HUNSPELL, SOURCE_CODE, read_code, read_hunspell
from wordle_tree.lists.from_json import JSON, read_json
from wordle_tree.lists.from_text import read_text
from wordle_tree.lists.listing import Entry, Listing, Reading, WordFile
from wordle_tree.lists.spelling import normalised

Source = str | os.PathLike[str] | Sequence[str]
"""The path of a file, or the words themselves."""

MAX_FILE_BYTES = 16 << 20

# Each layout has a sign near the start of its file. A file with none of them is plain text.
_READERS_BY_SIGN = ((JSON, read_json), (SOURCE_CODE, read_code), (HUNSPELL, read_hunspell))
_CHARACTERS_SEARCHED = 20_000  # room for a licence and some imports before the sign

_FULL_WIDTH = range(ord("！"), ord("～") + 1)
_AS_ASCII = {wide: wide - ord("！") + ord("!") for wide in _FULL_WIDTH}
# The byte order mark, the zero-width space, the word joiner, and the end of file of MS-DOS
_INVISIBLE = "\ufeff\u200b\u2060\x1a"
_PLAIN = _AS_ASCII | str.maketrans("", "", _INVISIBLE)


def read_listing(source: Source, reading: Reading) -> Listing:
    """Return the words of one length, in order, in lower case and NFC, with any duplicates."""
    if isinstance(source, str | os.PathLike):
        listing = _read_file(Path(source), reading)
    else:
        file = WordFile("The words given", reading, unit="word")
        file.check_size(len(source))
        listing = Listing(file, [Entry(word, place) for place, word in enumerate(source, 1)])
    listing.file.check_size(len(listing.entries))
    return check_words(normalised(listing))


def _read_file(path: Path, reading: Reading) -> Listing:
    file = WordFile(path.name, reading)
    text = text_of(path, reading.encoding)
    check_is_text_within_limit(file, text)
    refuse_too_many_words(file, text)
    text = without_asides(text)
    for sign, read in _READERS_BY_SIGN:
        if sign.search(text[:_CHARACTERS_SEARCHED]):
            return read(file, text)
    return read_text(file, text)


def check_is_text_within_limit(file: WordFile, text: str) -> None:
    """The checks that cost nothing, and so come before any parsing."""
    if "\0" in text:
        advice = "Save it as UTF-8 text or CSV, or give --encoding (utf-16-le?)."
        raise file.error(f"not {file.reading.encoding} text. {advice}")
    file.check_size(text.removesuffix("\n").count("\n") + 1)


def text_of(path: Path, encoding: str) -> str:
    """Read a file with plain line ends, plain forms of full-width letters, and no hidden marks."""
    try:
        with path.open("rb") as file:
            return text_from(file, str(path), encoding)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


def text_from(stream: BinaryIO, name: str, encoding: str) -> str:
    """As `text_of`, for a file that is open already, such as standard input."""
    content = stream.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"{name} is over the limit of {MAX_FILE_BYTES >> 20} MiB for a list.")
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding).read()
    except LookupError:
        raise InputError(f"--encoding {encoding} is not a known text encoding.") from None
    except UnicodeError:
        raise InputError(
            f"{name} is not {encoding} text. Save it as UTF-8, or name its encoding with "
            "--encoding (utf-16, or your language's code page: cp1252 Western, cp1251 Cyrillic)."
        ) from None
    return text.translate(_PLAIN)
