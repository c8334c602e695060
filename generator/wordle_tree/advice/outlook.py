"""What a position is, and how a game stands there."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordle_tree.game.rules import Row
from wordle_tree.tree.format import Node
from wordle_tree.tree.games import play


class Situation(NamedTuple):
    rows: tuple[Row, ...]
    accepted: Sequence[str]  # all the words that fit the rows
    words: Sequence[str]  # the listed ones among them or, if there are none, all
    listed: bool
    node: Node | None  # if the rows follow the tree


class Outlook(NamedTuple):
    """After playing `guess`. `risk` and `expected` count each word by its weight."""

    guess: str
    risk: float  # of losing
    expected: float  # guesses in the whole game
    lost: int  # words
    exact: bool

    @property
    def rank(self) -> tuple[float, float]:
        """Lower is better."""
        return round(self.risk, 12), round(self.expected, 12)


def outlook_from(
    node: Node, situation: Situation, weights: Mapping[str, int], cap: int, exact: bool
) -> Outlook:
    mass = total = stake = lost = 0
    for word in situation.words:
        game, weight = play(node, word), weights.get(word, 1)
        length = len(situation.rows) + (len(game) if game else cap + 1)
        mass, total = mass + weight, total + weight * length
        if length > cap:
            stake, lost = stake + weight, lost + 1
    return Outlook(node.guess, stake / mass, total / mass, lost, exact)
