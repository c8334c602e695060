"""Word lists in JSON, which become a table.

Numbers stay text, since in some games they are words. An object is read as a tuple of its
`(key, value)` pairs, so that a repeated key is not lost; an array is a list.
"""

import json
import re
from dataclasses import replace
from typing import Any

from wordle_tree.lists.cells import Cells
from wordle_tree.lists.columns import WORD_HEADINGS, mostly_figures, read_table
from wordle_tree.lists.listing import Entry, Listing, WordFile, heading
from wordle_tree.text import name_some

JSON = re.compile(r"""\A\s*[\[{]\s*(["\[\]{}]|\d+\s*,|$)""")

_Object = tuple[tuple[str, Any], ...]
_LAST_COMMA = re.compile(r",(\s*[]}])\Z")  # left by deleting the last word
_NUMBER = re.compile(r"[\d.]+")
_MOST_NAMED_LISTS = 9  # more keys than this, all of one length, are words and not names of lists
_MOST_COLUMNS = 100  # so that records with ever new keys make no huge table


def read_json(file: WordFile, text: str) -> Listing:
    try:
        content = json.loads(
            _LAST_COMMA.sub(r"\1", text.rstrip()),
            parse_int=str,
            parse_float=str,
            object_pairs_hook=tuple,
        )
        return _read_value(replace(file, unit="entry"), content)
    except json.JSONDecodeError as error:
        problem = f"not valid JSON: {error.msg} at column {error.colno}."
        raise file.error(problem, error.lineno) from None
    except RecursionError:
        raise file.error("the JSON is nested too deeply to be a word list.") from None


def _read_value(file: WordFile, content: list[Any] | _Object) -> Listing:
    """An object has the words as its keys, under dates, or in one of its lists."""
    if isinstance(content, list):
        return _read_items(file, content)
    file.check_size(len(content))
    keys = [key for key, _ in content]
    nested = {key: value for key, value in content if isinstance(value, tuple | list)}
    if asked := [key for key in nested if file.is_asked_for(key)]:
        listing = _read_one_list(file, content, asked)
        return replace(listing, picked_by=listing.picked_by | {heading(asked[0])})

    lists = [key for key, value in nested.items() if value and not mostly_figures(_cells(value))]
    keys_are_dates = mostly_figures(keys)
    has_only_records = all(isinstance(value, tuple) for _, value in content)
    if has_only_records and (keys_are_dates or (len(keys) > 1 and not lists)):
        # {"2021-06-19": {"word": "cigar"}} or {"cigar": {"count": 3}}
        key_column = "date" if lists else "word"
        return _read_items(file, [((key_column, key), *record) for key, record in content])
    if not lists and keys_are_dates:
        # {"2021-06-19": "cigar"}
        return _read_items(file, [[key, *_cells(value)] for key, value in content])
    keys_are_words = len(lists) > _MOST_NAMED_LISTS and len(set(map(len, keys))) == 1
    if not lists or keys_are_words:
        return _read_items(file, _rows_by_word(content))
    named = [key for key in lists if heading(key) in WORD_HEADINGS]
    return _read_one_list(file, content, named or lists)


def _read_one_list(file: WordFile, content: _Object, possible: list[str]) -> Listing:
    if len(possible) > 1:
        raise file.error(f"it holds several lists ({name_some(possible, 5)}). Pick with --column.")
    (chosen,) = possible
    note = f'read the words under "{chosen}"'
    if others := [key for key, _ in content if key != chosen]:
        note += f", and not {name_some(others, 5)}"
    return _read_value(file, dict(content)[chosen]).after_notes([note])


def _rows_by_word(content: _Object) -> list[list[str]]:
    """From {"cigar": 3}, a row for each word; from {"cigar": [dates]}, one for each play."""
    sizes = {len(value) for _, value in content if isinstance(value, tuple | list)}
    rows = []
    for word, value in content:
        plays = value if _are_plays(value, sizes_differ=len(sizes) > 1) else [value]
        for play in plays:
            rows.append([word, *(cell for cell in _cells(play) if mostly_figures([cell]))])
    return rows


def _are_plays(value: Any, *, sizes_differ: bool) -> bool:
    """Whether a word's value has an item for each time that it was played.

    If all the words have equally many plain numbers, those are columns.
    """
    if not isinstance(value, list) or not value:
        return False
    return sizes_differ or not any(_NUMBER.fullmatch(str(item)) for item in value)


def _read_items(file: WordFile, items: list[Any]) -> Listing:
    """Each item is a word, an array that is a row, or an object whose keys are the header."""
    file.check_size(len(items))
    keys = (key for item in items if isinstance(item, tuple) for key, _ in item)
    header = list(dict.fromkeys(keys))[:_MOST_COLUMNS]
    rows = [
        Cells(place, _cells_under(header, item) if header else _cells(item))
        for place, item in enumerate(items, 1)
    ]
    if any(len(row.cells) > 1 for row in rows):
        return read_table(file, header, rows)
    return Listing(file, [Entry(row.at(0), row.line) for row in rows])


def _cells_under(header: list[str], item: Any) -> list[str]:
    pairs = item if isinstance(item, tuple) else zip(header, _cells(item), strict=False)
    record = dict(pairs)
    return [" ".join(_cells(record.get(key))) for key in header]


def _cells(value: Any) -> list[str]:
    """All the texts in a value, however deep. True, false and null are empty cells."""
    if isinstance(value, tuple):
        return [cell for _, item in value for cell in _cells(item)]
    if isinstance(value, list):
        return [cell for item in value for cell in _cells(item)]
    return [value if isinstance(value, str) else ""]
