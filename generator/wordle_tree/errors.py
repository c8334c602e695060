"""The errors that a user can cause. Each message is fit to show as it is."""

from collections.abc import Sequence


class WordleTreeError(Exception):
    """Base of every error below."""


class InputError(WordleTreeError):
    """A file, word or option cannot be used."""


class NoTreeError(WordleTreeError):
    """No tree that meets the rules was found."""


class VerificationError(WordleTreeError):
    """A tree does not do what it claims."""


def name_some(items: Sequence[str], most: int = 12) -> str:
    """List the first few items for a message, and count the rest."""
    shown = ", ".join(items[:most])
    return shown if len(items) <= most else f"{shown} and {len(items) - most:,} more"


def count_of(number: int, singular: str, plural: str = "") -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"
