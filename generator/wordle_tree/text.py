"""Counting, naming and quoting things in a message."""

from collections.abc import Sequence

from wordle_tree.errors import InputError


def name_some(items: Sequence[str], most: int = 12) -> str:
    """List the first few items for a message, and count the rest."""
    shown = ", ".join(items[:most])
    return shown if len(items) <= most else f"{shown} and {len(items) - most:,} more"


def count_of(number: int, singular: str, plural: str = "") -> str:
    """Such as "1 word" or "2,315 words". Without a `plural`, an s is added."""
    noun = singular if number == 1 else plural or f"{singular}s"
    return f"{number:,} {noun}"


def quoted(text: str, most: int = 40) -> str:
    """Someone's input for a message, cut short if it is long."""
    return repr(text if len(text) <= most else f"{text[:most]}…")


def check_is_text(name: str, text: str | None) -> str | None:
    """Bytes of an argument that are not UTF-8 arrive as lone surrogates, which no file can hold."""
    try:
        (text or "").encode()
    except UnicodeError:
        raise InputError(f"{name} is not UTF-8 text.") from None
    return text
