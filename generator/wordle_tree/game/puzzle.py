"""What is to be solved: two word lists, the rules and the objective."""

import hashlib
import json
from dataclasses import dataclass, field
from functools import cached_property

from wordle_tree.errors import InputError
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import Objective
from wordle_tree.game.rules import LONGEST_GAME, USUAL_CAP


@dataclass(frozen=True)
class Puzzle:
    """The lists are sorted and of one word length, and every answer is a guess."""

    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    mode: Mode = Mode.NORMAL
    max_guesses: int = USUAL_CAP
    objective: Objective = field(default_factory=Objective)
    vocabulary: tuple[str, ...] | None = None  # what may be played while an answer is left

    def __post_init__(self) -> None:
        if not 1 <= self.max_guesses <= LONGEST_GAME:
            raise InputError(f"--max-guesses must be from 1 to {LONGEST_GAME}.")

    @property
    def length(self) -> int:
        """The number of letters in a word."""
        return len(self.answers[0])

    @property
    def description(self) -> str:
        """For a message that has to tell two puzzles apart."""
        parts = [
            f"{len(self.answers):,} answers",
            f"{len(self.guesses):,} guesses",
            str(self.mode),
            f"at most {self.max_guesses} guesses",
        ]
        if self.objective.weights:
            parts.append("weighted")
        if self.objective.never_lose:
            parts.append("never losing")
        if self.vocabulary:
            parts.append(f"a vocabulary of {len(self.vocabulary):,}")
        return ", ".join(parts)

    @cached_property
    def fingerprint(self) -> str:
        """A hash of all that decides the least cost of a position.

        Books and checkpoints store it, so it must never change for a puzzle that they can hold.
        That is why an option enters it only where the option is used.
        """
        hard, ultra_hard = self.mode.flags
        weights = self.objective.weights
        parts: list[object] = [self.answers, self.guesses, hard, self.max_guesses]
        if weights or self.objective.never_lose:
            parts += [weights, self.objective.never_lose]
        if ultra_hard or self.vocabulary:
            parts.append({"ultra_hard": ultra_hard, "vocabulary": self.vocabulary})
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()
