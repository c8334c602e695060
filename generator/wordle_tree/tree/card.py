"""The card of a plan: what a player has to remember of its second guesses."""

from collections import defaultdict
from typing import NamedTuple

from wordle_tree.tree.format import Node


class CardLine(NamedTuple):
    """A second word, and the opener's colours that call for it."""

    word: str
    colours: list[str]
    """Those that leave most answers come first."""
    answers: int
    """That give the opener one of these colours."""


class Card(NamedTuple):
    """Every colouring of the opener that a listed answer gives is in just one of the fields."""

    lines: list[CardLine]
    """The word for most answers comes first."""
    otherwise: CardLine | None
    """The word with most colours, which a card need not list. None if no second word is needed."""
    last_answers: dict[str, str]
    """For the colours that leave a single answer, that answer."""

    @property
    def words(self) -> list[str]:
        """All the second words, starting with `otherwise`."""
        return [line.word for line in (self.otherwise, *self.lines) if line]


def card_of(root: Node) -> Card:
    """The card of the tree from `root`. Any tree has one, but only a plan's is short."""
    colours_for: dict[str, list[str]] = defaultdict(list)
    last_answers = {}
    for colours, child in sorted(root.next.items(), key=lambda branch: -branch[1].left):
        if child.left > 1:
            colours_for[child.guess].append(colours)
        elif child.left == 1:
            last_answers[colours] = child.guess

    lines = [
        CardLine(word, colours, answers=sum(root.next[each].left for each in colours))
        for word, colours in colours_for.items()
    ]
    lines.sort(key=lambda line: (-line.answers, line.word))
    otherwise = max(lines, key=lambda line: len(line.colours), default=None)
    return Card([line for line in lines if line is not otherwise], otherwise, last_answers)
