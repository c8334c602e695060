"""What is to be solved: two word lists, the rules and the objective."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property

from wordle_tree.errors import InputError
from wordle_tree.game.rules import LONGEST_GAME, USUAL_CAP


@dataclass(frozen=True)
class Puzzle:
    """Both lists are sorted and of one word length, and every answer is a guess."""

    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    hard: bool = False
    max_guesses: int = USUAL_CAP
    weights: tuple[int, ...] | None = None  # one for each answer, if the objective counts them
    never_lose: bool = False  # whether every guess, not only every answer, has to be won in time

    def __post_init__(self) -> None:
        if not 1 <= self.max_guesses <= LONGEST_GAME:
            raise InputError(f"--max-guesses must be from 1 to {LONGEST_GAME}.")

    @property
    def length(self) -> int:
        return len(self.answers[0])

    @cached_property
    def fingerprint(self) -> str:
        """Equal exactly when the lists, rules and objective are."""
        objective = [self.weights, self.never_lose] if self.weights or self.never_lose else []
        content = json.dumps([self.answers, self.guesses, self.hard, self.max_guesses, *objective])
        return hashlib.sha256(content.encode()).hexdigest()
