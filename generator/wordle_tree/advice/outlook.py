"""The figures of one move, and how they follow from its cost or from its tree."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordle_tree.advice.situations import Situation
from wordle_tree.game.objective import Cost
from wordle_tree.tree.format import Node
from wordle_tree.tree.games import play


class Outlook(NamedTuple):
    """How a game stands if `guess` is played. `risk` and `expected` count words by weight."""

    guess: str
    risk: float
    """The chance of losing."""
    expected: float
    """The mean length of the whole game."""
    lost: int
    """How many of the situation's `words` go over the cap."""
    exact: bool
    late: int = 0
    """How many accepted words go over the cap, where the objective counts them all."""
    longest: int = 0
    """The longest game from here, where the rule for ties asks for it; otherwise 0."""

    @property
    def rank(self) -> tuple[float, float]:
        """The objective: losses, and then the mean. Lower is better."""
        return self.late or self.risk, self.expected


class Scoring(NamedTuple):
    """The objective of advice. Every figure is made here, so equal costs give equal figures."""

    weights: Mapping[str, int]
    """Of the listed answers."""
    cap: int
    never_lose: bool

    def counts_every_word(self, situation: Situation) -> bool:
        """Whether the unlisted words must be won too, beside the listed answers."""
        return self.never_lose and situation.listed

    def words_to_win(self, situation: Situation) -> Sequence[str]:
        return situation.accepted if self.counts_every_word(situation) else situation.words

    def counts_losses_alike(self, situation: Situation) -> bool:
        """Whether the losses in a cost are simply a number of the situation's words."""
        has_weights = situation.weight != len(situation.words)
        return not has_weights and not self.counts_every_word(situation)

    def of_cost(
        self, situation: Situation, guess: str, cost: Cost, *, exact: bool, longest: int
    ) -> Outlook | None:
        """From the cost of the guesses to come. None if only a tree can tell how many are lost."""
        if cost.lost and not self.counts_losses_alike(situation):
            return None
        whole_games = cost.total + situation.weight * len(situation.rows)
        return Outlook(
            guess=guess,
            risk=cost.lost / situation.weight,
            expected=whole_games / situation.weight,
            lost=cost.lost,
            exact=exact,
            longest=0 if cost.lost or self.never_lose else longest,
        )

    def of_tree(self, situation: Situation, node: Node, *, exact: bool) -> Outlook:
        """By playing each word from `node`. One that the tree does not reach is lost."""
        played = len(situation.rows)

        def length_of(word: str) -> int:
            game = play(node, word)
            return played + (len(game) if game else self.cap + 1)

        lengths = {word: length_of(word) for word in situation.words}
        lost = [word for word, length in lengths.items() if length > self.cap]
        total = sum(self.weights.get(word, 1) * length for word, length in lengths.items())
        late = 0
        if self.never_lose:
            others = [word for word in situation.accepted if word not in lengths]
            late = len(lost) + sum(length_of(word) > self.cap for word in others)
        return Outlook(
            guess=node.guess,
            risk=sum(self.weights.get(word, 1) for word in lost) / situation.weight,
            expected=total / situation.weight,
            lost=len(lost),
            exact=exact,
            late=late,
            longest=0 if lost or self.never_lose else max(lengths.values()) - played,
        )
