"""Checking the types of what a program passes to the API, so that an error names the argument."""

import os
from collections.abc import Iterable
from typing import Any, NamedTuple

import msgspec

from wordle_tree.errors import InputError

AnyPath = str | os.PathLike[str]


class Wanted(NamedTuple):
    """A type for msgspec to check, and its name in a message."""

    type: Any
    description: str


FLAG = Wanted(bool, "true or false")
WHOLE_NUMBER = Wanted(int, "a whole number")
NUMBER = Wanted(float, "a number")
TEXT = Wanted(str, "text")
TEXTS = Wanted(str | list[str], "text or a list of texts")
PATH = Wanted(str, "the path of a file")
WORDS = Wanted(str | list[str], "the path of a file or some words")
COLUMNS = Wanted(int | str | list[int | str], "the name or number of a column")


def checked(name: str, value: object, wanted: Wanted) -> Any:
    """Return the argument `name` in built-in types, or raise an `InputError` that names it.

    A path becomes text, a NumPy number a Python one, and any collection a list. So nothing
    unusual reaches a kernel or a file.
    """
    plain = _in_builtin_types(value)
    if wanted is FLAG and isinstance(plain, int) and plain in (0, 1):
        return bool(plain)
    try:
        return msgspec.convert(plain, wanted.type)
    except msgspec.ValidationError:
        raise InputError(f"{name} must be {wanted.description}, not {_kind_of(plain)}.") from None


def checked_or_none(name: str, value: object, wanted: Wanted) -> Any:
    """As `checked`, for an argument that may be left out."""
    return None if value is None else checked(name, value, wanted)


def _in_builtin_types(value: object) -> object:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if hasattr(value, "tolist"):  # a NumPy number, text or array
        return value.tolist()
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        return value
    return [_in_builtin_types(item) for item in value]


def _kind_of(value: object) -> str:
    if isinstance(value, list) and value:
        kinds = dict.fromkeys(type(item).__name__ for item in value)
        return f"a list of {' and '.join(kinds)}"
    return "None" if value is None else type(value).__name__
