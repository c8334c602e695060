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
        if ultra_hard:
            return cls.ULTRA_HARD
        return cls.HARD if hard else cls.NORMAL

    @property
    def flags(self) -> tuple[bool, bool]:
        """`hard` and `ultra_hard`, as `of` takes them. Ultra-hard mode sets both."""
        return self is not Mode.NORMAL, self is Mode.ULTRA_HARD

    @property
    def slug(self) -> str:
        """The name as files, addresses and messages have it, such as "ultra-hard"."""
        return self.name.lower().replace("_", "-")

    def __str__(self) -> str:
        return f"{self.slug} mode"

    def at_least(self, other: "Mode") -> "Mode":
        """The stricter of the two modes."""
        return Mode(max(self.value, other.value))

    def objection(self, guess: str, rows: Iterable[Row]) -> str | None:
        """Say why `guess` may not follow these rows, if it may not."""
        for row in rows:
            for rule in _RULES[self]:
                reason = rule(guess, row)
                if reason:
                    return reason
        return None


def _unused_hint(guess: str, row: Row) -> str | None:
    """Hard mode: greens stay in place, and each green or yellow letter is used as often again."""
    tiles = list(zip(row.guess, row.colours, strict=True))
    for place, (letter, shown) in enumerate(tiles):
        if shown == "G" and guess[place] != letter:
            return f"letter {place + 1} must be {letter}"
    revealed = Counter(letter for letter, shown in tiles if shown != "B")
    for letter, times in revealed.items():
        if guess.count(letter) < times:
            how_often = f" {times} times" if times > 1 else ""
            return f"it must contain {letter}{how_often}"
    return None


def _ruled_out(guess: str, row: Row) -> str | None:
    """Ultra-hard mode: were the guess the answer, it would have given the row its colours."""
    if colour(row.guess, guess) == row.colours:
        return None
    return f"{row.guess}:{row.colours} has ruled it out"


_RULES = {
    Mode.NORMAL: (),
    Mode.HARD: (_unused_hint,),
    # The second rule implies the first, but the first gives the more helpful reason.
    Mode.ULTRA_HARD: (_unused_hint, _ruled_out),
}
