"""Several moves from one position, as a caller sees them."""

from collections.abc import Container, Iterable
from dataclasses import dataclass

from wordle_tree.advice.outlook import Outlook
from wordle_tree.advice.situations import Situation

MOST_CHOICES = 100


@dataclass(frozen=True)
class Choice:
    """A move, with the best play after it."""

    guess: str
    expected: float
    """The mean length of the whole game."""
    lost: int
    """How many of the words that are left would go over the cap."""
    risk: float
    """The chance of that, under the tree's weights."""
    exact: bool
    """Whether these figures are proven; and for one of the best moves, that it is among them."""
    listed: bool
    """Whether the word is a listed answer."""


def best_first(
    moves: Iterable[Outlook], situation: Situation, advised: str, listed: Container[str]
) -> list[Outlook]:
    """Order moves by the objective. The `advised` one leads its equals; other ties go by rule."""
    possible = set(situation.words)

    def key(move: Outlook) -> tuple[object, ...]:
        word = move.guess
        by_the_rule = move.longest, word not in possible, word not in listed, word
        return move.rank, word != advised, by_the_rule

    return sorted(moves, key=key)
