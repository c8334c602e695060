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
    lost: int  # of the situation's `words`
    exact: bool
    late: int = 0  # accepted words that are lost, where the objective counts them
    longest: int = 0  # game, from here; 0 if one is lost

    @property
    def rank(self) -> tuple[float, float]:
        """Lower is better."""
        return self.late or round(self.risk, 12), round(self.expected, 12)


def outlook_from(
    node: Node,
    situation: Situation,
    weights: Mapping[str, int],
    cap: int,
    exact: bool,
    never_lose: bool = False,
) -> Outlook:
    def length_of(word: str) -> int:
        game = play(node, word)
        return len(situation.rows) + (len(game) if game else cap + 1)

    mass = total = stake = lost = longest = 0
    for word in situation.words:
        length, weight = length_of(word), weights.get(word, 1)
        mass, total, longest = mass + weight, total + weight * length, max(longest, length)
        if length > cap:
            stake, lost = stake + weight, lost + 1
    late = sum(length_of(word) > cap for word in situation.accepted) if never_lose else 0
    longest = 0 if lost or never_lose else longest - len(situation.rows)
    return Outlook(node.guess, stake / mass, total / mass, lost, exact, late, longest)
