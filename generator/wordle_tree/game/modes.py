"""The modes of the game. Each says which guesses are legal after some rows."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum

from wordle_tree.game.rules import Row, colour


class Mode(Enum):
    """Each allows fewer guesses than the one before. `kernels/legal.py` has the same rules."""

    NORMAL = 0
    HARD = 1
    ULTRA_HARD = 2

    @classmethod
    def of(cls, hard: bool, ultra_hard: bool = False) -> "Mode":
        """From the options, or the rules of a tree file."""
        return cls.ULTRA_HARD if ultra_hard else cls.HARD if hard else cls.NORMAL

    @property
    def flags(self) -> tuple[bool, bool]:
        """What `of` takes."""
        return self is not Mode.NORMAL, self is Mode.ULTRA_HARD

    @property
    def slug(self) -> str:
        return self.name.lower().replace("_", "-")

    def __str__(self) -> str:
        return f"{self.slug} mode"

    def at_least(self, other: "Mode") -> "Mode":
        return Mode(max(self.value, other.value))

    def objection(self, guess: str, rows: Iterable[Row]) -> str | None:
        """Say why `guess` may not follow these rows, if it may not."""
        reasons = (rule(guess, row) for row in rows for rule in _RULES[self])
        return next(filter(None, reasons), None)


def _unused_hint(guess: str, row: Row) -> str | None:
    tiles = list(zip(row.guess, row.colours, strict=True))
    for place, (letter, shown) in enumerate(tiles):
        if shown == "G" and guess[place] != letter:
            return f"letter {place + 1} must be {letter}"
    for letter, times in Counter(letter for letter, shown in tiles if shown != "B").items():
        if guess.count(letter) < times:
            return f"it must contain {letter}" + (f" {times} times" if times > 1 else "")
    return None


def _ruled_out(guess: str, row: Row) -> str | None:
    if colour(row.guess, guess) == row.colours:
        return None
    return f"{row.guess}:{row.colours} has ruled it out"


_RULES = {Mode.NORMAL: (), Mode.HARD: (_unused_hint,), Mode.ULTRA_HARD: (_unused_hint, _ruled_out)}
