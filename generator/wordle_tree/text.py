"""Counting and naming things in a message."""

from collections.abc import Sequence


def name_some(items: Sequence[str], most: int = 12) -> str:
    """List the first few items for a message, and count the rest."""
    shown = ", ".join(items[:most])
    return shown if len(items) <= most else f"{shown} and {len(items) - most:,} more"


def count_of(number: int, singular: str, plural: str = "") -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"
