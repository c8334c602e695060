"""Word lists in JSON: arrays of words, pairs or records, and word-to-number objects."""

import json
import re
from typing import Any

from wordle_tree.lists.listing import WEIGHT_HEADINGS, WORD_HEADINGS, Entry, Listing, heading
from wordle_tree.text import name_some


class _Number(str):
    """A number as it was written, since in some games it is a word."""


class _Object(dict[str, Any]):
    """An object that remembers repeated keys."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def read_json(listing: Listing, text: str) -> None:
    text = re.sub(r",(\s*[]}])\Z", r"\1", text.rstrip())  # left by deleting the last word
    try:
        content = json.loads(
            text,
            parse_int=_Number,
            parse_float=_Number,
            parse_constant=_Number,
            object_pairs_hook=_Object,
        )
    except json.JSONDecodeError as error:
        problem = f"not valid JSON: {error.msg} at column {error.colno}."
        raise listing.error(problem, error.lineno) from None
    except RecursionError:
        raise listing.error("the JSON is nested too deeply to be a word list.") from None
    listing.unit = "entry"
    items = _items(listing, content)
    listing.check_size(len(items))
    listing.entries = [_entry(listing, item, place) for place, item in enumerate(items, 1)]


def _items(listing: Listing, content: list[Any] | _Object) -> list[Any]:
    if isinstance(content, list):
        return content
    nested = [key for key, value in content.items() if isinstance(value, list | dict)]
    if not nested:
        return content.pairs
    named = [key for key in nested if heading(key) in WORD_HEADINGS] or nested
    if len(named) > 1:
        raise listing.error(f"it holds several lists ({name_some(named, 5)}). Save one by itself.")
    listing.note(f'read the words under "{named[0]}"')
    return _items(listing, content[named[0]])


def _entry(listing: Listing, item: Any, place: int) -> Entry:
    word, weight = item, None
    if isinstance(item, dict):
        words = [value for key, value in item.items() if heading(key) in WORD_HEADINGS]
        weights = [value for key, value in item.items() if heading(key) in WEIGHT_HEADINGS]
        word = words[0] if len(words) == 1 else None
        weight = weights[0] if len(weights) == 1 else None
    elif isinstance(item, tuple) or (isinstance(item, list) and _is_pair(item)):
        word, weight = item
    elif item is None:
        word = ""
    if not isinstance(word, str):
        shown = json.dumps(item, ensure_ascii=False)[:60]
        raise listing.error(
            f'expected a word, a [word, number] pair or an object with one "word", not {shown}.',
            place,
        )
    return Entry(str(word), place, "" if weight is None else str(weight))


def _is_pair(item: list[Any]) -> bool:
    """A word and its weight, as opposed to two words."""
    return len(item) == 2 and not str(item[1])[:1].isalpha()
