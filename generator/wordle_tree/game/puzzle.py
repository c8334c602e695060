"""What is to be solved: two word lists and the rules."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property

from wordle_tree.errors import InputError
from wordle_tree.game.rules import LONGEST_GAME, as_listed


@dataclass(frozen=True)
class Puzzle:
    """Both lists are sorted and of one word length, and every answer is a guess."""

    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    hard: bool = False
    max_guesses: int = 6

    def __post_init__(self) -> None:
        if not 1 <= self.max_guesses <= LONGEST_GAME:
            raise InputError(f"--max-guesses must be from 1 to {LONGEST_GAME}.")

    @property
    def length(self) -> int:
        return len(self.answers[0])

    @cached_property
    def fingerprint(self) -> str:
        """Equal exactly when the lists and rules are."""
        content = json.dumps([self.answers, self.guesses, self.hard, self.max_guesses])
        return hashlib.sha256(content.encode()).hexdigest()

    def opener(self, typed: str) -> str:
        word = as_listed(typed, self.guesses)
        if len(word) != self.length:
            raise InputError(f"The opener {typed!r} does not have {self.length} letters.")
        if word not in self.guesses:
            advice = " To allow more than the answers, give --guesses or --lists."
            raise InputError(
                f"The opener {typed!r} is not in the list of allowed guesses."
                + (advice if self.guesses == self.answers else "")
            )
        return word
