"""One table of a recipe file, whose keys are spelt as on the command line."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from wordle_tree.arguments import Wanted, checked
from wordle_tree.errors import InputError, WordleTreeError
from wordle_tree.inputs.settings import DEFAULTS, OPTIONS, flag_of, names_a_file

SETTING_OF_KEY = {flag_of(name).removeprefix("--"): name for name in OPTIONS}
"""From a key such as `max-guesses` or `no-fallback` to the name of its setting."""


@contextmanager
def naming(place: str) -> Iterator[None]:
    """Start the message of any error in the block with the place that it is about."""
    try:
        yield
    except WordleTreeError as error:
        raise type(error)(f"{place}: {error}") from None


class Section:
    """The keys and values of a table. Paths in it are relative to `folder`, the recipe's."""

    def __init__(self, values: object, folder: Path) -> None:
        if not isinstance(values, dict):
            raise InputError("this must be a table, with its name in square brackets.")
        self._values: dict[str, Any] = values
        self._folder = folder

    def check_keys(self, known: Collection[str], misplaced: Mapping[str, str]) -> None:
        """Refuse any other key. `misplaced` has a hint for each key that is known elsewhere."""
        for key in self._values:
            if key in known:
                continue
            if key in misplaced:
                raise InputError(f'the key "{key}" {misplaced[key]}.')
            nearest = get_close_matches(key.lower(), known, n=1, cutoff=0)[0]
            raise InputError(f'there is no key "{key}". The nearest is "{nearest}".')

    def get(self, key: str, wanted: Wanted, default: Any = None) -> Any:
        if key not in self._values:
            return default
        if isinstance(self._values[key], dict):
            raise InputError(f"{key} must be {wanted.description}, not a table.")
        return checked(key, self._values[key], wanted)

    def path(self, text: str) -> Path:
        return self._folder / text

    def options(self) -> dict[str, Any]:
        """The settings of a build among the keys, by the settings' names."""
        options = {}
        for key, name in SETTING_OF_KEY.items():
            if key not in self._values:
                continue
            value = self.get(key, OPTIONS[name].wanted)
            if names_a_file(name, value):
                value = self.path(value)
            is_negated = DEFAULTS[name] is True  # as with no-fallback
            options[name] = not value if is_negated else value
        return options
