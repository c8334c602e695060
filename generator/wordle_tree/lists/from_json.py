"""Word lists in JSON, which become a table."""

import json
import re
from typing import Any

from wordle_tree.lists.cells import Cells
from wordle_tree.lists.columns import WORD_HEADINGS, mostly_figures, read_table
from wordle_tree.lists.listing import Entry, Listing, heading
from wordle_tree.text import name_some


def read_json(listing: Listing, text: str) -> None:
    """Numbers stay text, since in some games they are words. Objects become tuples of pairs."""
    text = re.sub(r",(\s*[]}])\Z", r"\1", text.rstrip())  # left by deleting the last word
    try:
        content = json.loads(text, parse_int=str, parse_float=str, object_pairs_hook=tuple)
        listing.unit, items = "entry", _items(listing, content)
        listing.check_size(len(items))
        _read_items(listing, items)
    except json.JSONDecodeError as error:
        problem = f"not valid JSON: {error.msg} at column {error.colno}."
        raise listing.error(problem, error.lineno) from None
    except RecursionError:
        raise listing.error("the JSON is nested too deeply to be a word list.") from None


def _cells(value: Any) -> list[str]:
    if isinstance(value, tuple | list):
        items = [item for _, item in value] if isinstance(value, tuple) else value
        return [cell for item in items for cell in _cells(item)]
    return [value if isinstance(value, str) else ""]


def _items(listing: Listing, content: Any) -> list[Any]:
    """An object has the words as its keys, under dates, or in one of its lists."""
    if isinstance(content, list):
        return content
    keys, nested = (
        [key for key, _ in content],
        {k: v for k, v in content if isinstance(v, tuple | list)},
    )
    asked = [key for key in nested if listing.is_asked_for(key)]
    lists = [key for key, value in nested.items() if value and not mostly_figures(_cells(value))]
    has_records = not asked and all(isinstance(value, tuple) for _, value in content)
    if has_records and (mostly_figures(keys) or (not lists and len(keys) > 1)):
        return [(("date" if lists else "word", key), *record) for key, record in content]
    if not asked and (not lists or (len(lists) > 9 and len({*map(len, keys)}) == 1)):
        is_by_date = mostly_figures(keys) and not lists
        is_ragged = len({len(value) for value in nested.values()}) > 1
        return [
            [key, *(c for c in _cells(play) if is_by_date or mostly_figures([c]))]
            for key, value in content
            for play in (value if _are_plays(value, is_ragged) and not is_by_date else [value])
        ]
    named = asked or [key for key in lists if heading(key) in WORD_HEADINGS] or lists
    if len(named) > 1:
        raise listing.error(f"it holds several lists ({name_some(named, 5)}). Pick with --column.")
    others = name_some([key for key in keys if key != named[0]], 5)
    listing.note(f'read the words under "{named[0]}"' + f", and not {others}" * bool(others))
    return _items(listing, nested[named[0]])


def _are_plays(value: Any, is_ragged: bool) -> bool:
    """Whether it has an item for each time that a word was played."""
    items = value if isinstance(value, list) else []
    return bool(items) and (is_ragged or not any(re.fullmatch(r"[\d.]+", str(i)) for i in items))


def _read_items(listing: Listing, items: list[Any]) -> None:
    header = [*dict.fromkeys(key for item in items if isinstance(item, tuple) for key, _ in item)]
    if header:
        records = [
            dict(i if isinstance(i, tuple) else zip(header, _cells(i), strict=False)) for i in items
        ]
        items = [[" ".join(_cells(record.get(key))) for key in header[:100]] for record in records]
    rows = [Cells(place, _cells(item)) for place, item in enumerate(items, 1)]
    if any(len(row.cells) > 1 for row in rows):
        read_table(listing, header[:100], rows)
    else:
        listing.entries = [Entry("".join(row.cells), row.line) for row in rows]
