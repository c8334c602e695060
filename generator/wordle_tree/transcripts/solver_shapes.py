"""Knowing a position of another solver's tree by its shape, whatever its keys are called.

A position has a guess, and branches that each lead from some colours to another position.

    A position                                Its branches
    "crane"                                   {"BYBBG": position}
    {"any": "crane", "any other": branches}   [["BYBBG", position]]
    {"any": "crane", "BYBBG": position}       [{"any": "BYBBG", "any other": position}]
    {"crane": branches}                       [{"any": "BYBBG", and the keys of a position}]
    ["crane", branches]
"""

from typing import Any, NamedTuple

from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.rules import parse_colours
from wordle_tree.lists.columns import WORD_HEADINGS
from wordle_tree.lists.listing import heading
from wordle_tree.text import quoted

_COLOUR_COUNT = 3


class Branch(NamedTuple):
    code: str
    """The colours, as the file writes them."""
    below: Any


class WrittenPosition(NamedTuple):
    guess: str
    branches: list[Branch]


def as_position(value: Any, known: Lexicon) -> WrittenPosition | None:
    match value:
        case str(word) | [str(word)] | [str(word), None] if _may_be_a_guess(word, known):
            return WrittenPosition(word, [])
        case [str(word), rest] if _may_be_a_guess(word, known):
            branches = _as_branches(rest, known)
            return None if branches is None else WrittenPosition(word, branches)
        case dict():
            return _position_in_object(value, known)
    return None


def _position_in_object(record: dict[str, Any], known: Lexicon) -> WrittenPosition | None:
    words = {key: value for key, value in record.items() if _may_be_a_guess(value, known)}
    inline = [Branch(key, value) for key, value in record.items() if is_code(key, known)]
    guess = _the_guess({key: word for key, word in words.items() if not is_code(key, known)}, known)
    if guess is None:
        if len(record) == 1 and not inline:  # the guess is the key
            return as_position(next(map(list, record.items())), known)
        return None

    maps = [_as_branches(value, known) for key, value in record.items() if not is_code(key, known)]
    branches = [branch for found in maps if found for branch in found]
    return WrittenPosition(guess, [*inline, *branches])


def _the_guess(words: dict[str, str], known: Lexicon) -> str | None:
    """Pick among the values of an object that may be words, as "inner" in "type": "inner" may."""
    accepted = {key: word for key, word in words.items() if known.find(word)}
    headed = {key: word for key, word in words.items() if heading(key) in WORD_HEADINGS}
    for choice in (accepted, headed, words):
        if len(set(choice.values())) == 1:
            return next(iter(choice.values()))
    if words:
        keys = " or ".join(map(quoted, words))
        raise InputError(f'cannot tell whether the guess is under {keys}. Call its key "guess".')
    return None


def _as_branches(value: Any, known: Lexicon) -> list[Branch] | None:
    """Return None for a value of another shape, such as a count or the words that are left."""
    if isinstance(value, dict):
        value = [list(pair) for pair in value.items()]
    if not isinstance(value, list):
        return None
    branches = []
    for item in value:
        branch = _as_branch(item, known)
        if branch is None:
            return None
        branches.append(branch)
    # Counts by colours, or by the length of a game, have the same keys as branches.
    leads_on = any(isinstance(branch.below, str | list | dict) for branch in branches)
    return branches if leads_on or not branches else None


def _as_branch(item: Any, known: Lexicon) -> Branch | None:
    match item:
        case [code, below] if is_code(code, known):
            return Branch(str(code), below)
        case dict():
            # Beside other keys a number is more likely a count, so here colours have to be text.
            codes = [key for key, value in item.items() if _is_code_in_text(value, known)]
            if len(codes) != 1:
                return None
            rest = {key: value for key, value in item.items() if key != codes[0]}
            nested = [value for value in rest.values() if isinstance(value, dict | list)]
            has_own_guess = any(_may_be_a_guess(value, known) for value in rest.values())
            below = rest if has_own_guess or len(nested) != 1 else nested[0]
            return Branch(item[codes[0]], below)
    return None


def _may_be_a_guess(value: Any, known: Lexicon) -> bool:
    """A word that the lists lack counts too, so that the error can name it."""
    if not isinstance(value, str):
        return False
    is_like_a_word = len(value) == known.length and value.isalpha() and not is_code(value, known)
    return is_like_a_word or known.find(value) is not None


def is_code(value: Any, known: Lexicon) -> bool:
    """Whether a key may stand for colours: a mark for each tile, or one number for them all."""
    text = str(value) if isinstance(value, str | int) else ""
    is_number = text.isdecimal() and int(text) < _COLOUR_COUNT**known.length
    return is_number or _is_code_in_text(value, known)


def _is_code_in_text(value: Any, known: Lexicon) -> bool:
    if not isinstance(value, str):
        return False
    has_a_mark_a_tile = len(value) == known.length and len(set(value)) <= _COLOUR_COUNT
    return bool(typed_colours(value, known)) or (has_a_mark_a_tile and not known.find(value))


def typed_colours(code: str, known: Lexicon) -> str | None:
    """The colours, if the code is one of those that `lookup` takes."""
    try:
        return parse_colours(code, known.length)
    except InputError:
        return None
