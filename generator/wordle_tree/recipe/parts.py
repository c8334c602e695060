"""What a recipe's trees, books and tables have in common: a file, and a key that it must match."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from wordle_tree.arguments import AnyPath
from wordle_tree.greedy.strategies import OPTIMAL
from wordle_tree.inputs.reading import Inputs
from wordle_tree.inputs.settings import Settings
from wordle_tree.publishing.sources import hash_of
from wordle_tree.recipe.state import State

_SETTINGS_OF_RESULT = "strategy", "candidates_only", "endgame", "prove", "budget", "fallback"
"""Those that shape a result but are not in its puzzle. Threads and the like never do."""

_USUAL_ANSWERS = 3_161
_USUAL_GUESSES = 14_855


class Stale(NamedTuple):
    """Why something is out of date, and roughly how long making it will take."""

    reason: str
    seconds: float


@dataclass(frozen=True, kw_only=True)
class Part(ABC):
    name: str
    """As the recipe has it, such as `trees.hard`."""
    file: Path
    inputs: Inputs

    @cached_property
    def key(self) -> str:
        """A hash of all that decides the file's content: the words, never where they came from."""
        inputs = self.inputs
        deciding = [
            inputs.puzzle.fingerprint,
            inputs.puzzle.objective.allow_losses,
            inputs.opening,
            inputs.word_weights,
            inputs.fold,
            inputs.spellings,
            inputs.odds.source if inputs.odds else None,
            [getattr(inputs.settings, name) for name in _SETTINGS_OF_RESULT],
            self.request(),
        ]
        return hash_of(msgspec.json.encode(deciding, order="sorted"))

    def request(self) -> object:
        """What the part asks for beyond its settings."""
        return None

    @property
    @abstractmethod
    def files(self) -> list[Path]:
        """All that the part may write: `file`, and those that go with it."""

    @abstractmethod
    def check_replaceable(self, inputs: Sequence[AnyPath]) -> None:
        """Raise an `InputError` if writing the part would destroy an input or another file."""

    @abstractmethod
    def staleness(self, state: State) -> Stale | None:
        """None if the file is current. This neither searches nor writes."""

    @property
    def size(self) -> float:
        """Roughly the work of a search on its lists, where that on the default lists is 1.

        A search tries every guess on groups whose sizes and depths both grow with the answers.
        """
        puzzle = self.inputs.puzzle
        return (len(puzzle.answers) / _USUAL_ANSWERS) ** 2 * len(puzzle.guesses) / _USUAL_GUESSES

    def inputs_for_search(self, state: State, **changed: Any) -> Inputs:
        """A copy, whose matrix is freed after the search, with a checkpoint if it can have one."""
        settings = self.inputs.settings
        if settings.strategy == OPTIMAL and settings.checkpoint is None:
            changed["checkpoint"] = state.work_file(self.key, ".checkpoint")
        return replace(self.inputs, settings=Settings(**msgspec.structs.asdict(settings) | changed))
