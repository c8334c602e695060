"""The rules of the game in plain Python: colours, and how people type them."""

import unicodedata
from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from wordle_tree.errors import InputError
from wordle_tree.text import quoted

MIN_LENGTH, MAX_LENGTH = 2, 10
LONGEST_GAME = 100
USUAL_CAP = 6

TYPED_COLOURS = (
    dict.fromkeys("B0-_.⬛⬜", "B") | dict.fromkeys("Y1🟨🟦", "Y") | dict.fromkeys("G2🟩🟧", "G")
)
_EMOJI_STYLE = "\ufe0f"
_TURKISH_CAPITALS = str.maketrans("Iİ", "ıi")

Branch = TypeVar("Branch")


class Row(NamedTuple):
    """One line of the board."""

    guess: str
    colours: str

    @property
    def wins(self) -> bool:
        return set(self.colours) == {"G"}


def colour(guess: str, answer: str) -> str:
    """Greens first; then yellows left to right, each using up one unmatched letter."""
    unmatched = [wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted]
    colours = ""
    for letter, wanted in zip(guess, answer, strict=True):
        if letter == wanted:
            colours += "G"
        elif letter in unmatched:
            unmatched.remove(letter)
            colours += "Y"
        else:
            colours += "B"
    return colours


def greyest_first(branches: Mapping[str, Branch]) -> dict[str, Branch]:
    """Put branches in their one order: by tile from the left, grey before yellow before green."""
    return dict(sorted(branches.items(), key=lambda item: item[0].replace("G", "Z")))


def parse_colours(typed: str, length: int) -> str:
    marks = "".join(typed.replace(_EMOJI_STYLE, "").upper().split())
    for mark in marks:
        if mark not in TYPED_COLOURS:
            raise InputError(
                f"{mark!r} in {quoted(typed)} is not a colour. Use B for grey, Y for yellow and "
                "G for green, or 0, 1 and 2, or the shared squares."
            )
    if len(marks) != length:
        raise InputError(
            f"{quoted(typed)} has {len(marks)} colours, but words have {length} letters."
        )
    return "".join(TYPED_COLOURS[mark] for mark in marks)


def normalise(word: str, *, turkish: bool = False) -> str:
    """Lower case in NFC. Turkish pairs I with ı and İ with i."""
    word = unicodedata.normalize("NFC", word.strip())
    if turkish:
        word = word.translate(_TURKISH_CAPITALS)
    return unicodedata.normalize("NFC", word.lower())
