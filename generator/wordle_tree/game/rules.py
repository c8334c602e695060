"""The rules of the game in plain Python: colours, and how people type them."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from wordle_tree.errors import InputError
from wordle_tree.text import quoted

MIN_LENGTH = 2  # letters in a word
MAX_LENGTH = 10  # so that a row's colours, as a number in base 3, fit into 16 bits
LONGEST_GAME = 100  # guesses; a game that is lost is still played to its end
USUAL_CAP = 6

# Inside the program a row's colours are text: B for grey, Y for yellow and G for green.
TYPED_COLOURS = {
    **dict.fromkeys("B0-_.⬛⬜", "B"),
    **dict.fromkeys("Y1🟨🟦", "Y"),  # blue and orange are the game's high-contrast colours
    **dict.fromkeys("G2🟩🟧", "G"),
}
_EMOJI_STYLE = "\ufe0f"  # an invisible mark that often follows a shared square
_IN_ORDER_OF_COLOUR = str.maketrans("BYG", "012")
_TURKISH_CAPITALS = str.maketrans("Iİ", "ıi")

Branch = TypeVar("Branch")


class Row(NamedTuple):
    """One line of the board: a guess, and the colours that it got."""

    guess: str
    colours: str

    @property
    def wins(self) -> bool:
        return set(self.colours) == {"G"}


def colour(guess: str, answer: str) -> str:
    """The colours that a guess gets, such as "BYBBG".

    Greens are matched first. Yellows go from left to right, and each uses up one of the answer's
    unmatched letters.
    """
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
    order = sorted(branches, key=lambda colours: colours.translate(_IN_ORDER_OF_COLOUR))
    return {colours: branches[colours] for colours in order}


@lru_cache(maxsize=4096)  # a program may ask for thousands of moves a second
def parse_colours(typed: str, length: int) -> str:
    """Read a row's colours, typed as letters, digits or squares. Raise InputError if it is none."""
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
    """A word trimmed, in lower case, and with each accent joined to its letter (NFC).

    With `turkish`, I becomes ı and İ becomes i.
    """
    word = unicodedata.normalize("NFC", word.strip())
    if turkish:
        word = word.translate(_TURKISH_CAPITALS)
    return unicodedata.normalize("NFC", word.lower())
