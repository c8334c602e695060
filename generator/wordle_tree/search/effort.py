"""What a search is asked to find, and how hard it may try."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from wordle_tree.search.searcher import EXACT, UNLIMITED, Beam

# Up to about this many words, a group's work grows with its size; beyond, with the square of that.
_SQUARE_FROM = 100


class Budget(NamedTuple):
    """Amounts of counted work, in units of a few nanoseconds.

    Work is counted, and not timed, so that a result does not depend on the machine.
    """

    work: int
    loss_work: int = 0
    """More work, to be spent only while the best tree found still loses a game."""

    @property
    def is_endless(self) -> bool:
        return self.work >= UNLIMITED

    def share(self, *, work: float, loss_work: float) -> "Budget":
        """These fractions of the two amounts. Any share of an endless budget is endless."""
        if self.is_endless:
            return self
        return Budget(int(self.work * work), int(self.loss_work * loss_work))

    def divided_among(self, count: int) -> "Budget":
        """One of `count` equal shares."""
        fraction = 1 / max(count, 1)
        return self.share(work=fraction, loss_work=fraction)

    def divided_by_size(self, sizes: Sequence[int]) -> list["Budget"]:
        """A share for each of some groups of words, by the work that such a size tends to need.

        Few groups lose, and they need not be the largest, so each may have all the `loss_work`.
        """
        needs = [size * (size + _SQUARE_FROM) for size in sizes]
        all_needs = sum(needs)
        return [self.share(work=need / all_needs, loss_work=1) for need in needs]


ENDLESS = Budget(UNLIMITED, UNLIMITED)


class Goal(Enum):
    """What a search is to find. `results` has the type that each gives."""

    LOSSES = auto()
    """Only the fewest losses, which is far quicker than a total."""
    COST = auto()
    """The fewest losses, and then the lowest total."""
    MOVE = auto()
    """That cost, with the first guess by the rule for ties, and the longest game."""
    ANY_TREE = auto()
    """A tree of that cost, with no regard to ties."""
    TREE = auto()
    """A tree of that cost in which every move breaks its ties."""


class Effort(NamedTuple):
    """The searches to try for a goal, each only while there is work left and something to gain."""

    goal: Goal
    beams: tuple[Beam, ...] = ()
    """For the cost, narrowest first. The first runs whatever the budget, so a tree is found."""
    loss_widths: tuple[int, ...] = ()
    """The widths of the beams for losses alone, narrowest first."""
    budget: Budget = ENDLESS

    def within(self, budget: Budget) -> "Effort":
        return self._replace(budget=budget)


# Each beam takes a few times the work of the one before, so little is wasted on those that fail.
LOSS_WIDTHS = (8, 32, 64, 128, 512, 2048, 8192, UNLIMITED)
_COST_WIDTHS = (4, 12, 32, 100, 300, 1000)
GREEDY = Beam(width=1, retries=4)  # the guess with the best score, and a few more if that loses


def thorough(goal: Goal, budget: Budget = ENDLESS) -> Effort:
    """Ever wider beams, ending in a proof if the budget reaches."""
    wider = [Beam(width=width, retries=width) for width in _COST_WIDTHS]
    return Effort(goal, (GREEDY, *wider, EXACT), LOSS_WIDTHS, budget)


def losses_only(widest: int = UNLIMITED) -> Effort:
    """Ever wider beams for losses alone, up to `widest`. With no such bound, it ends in a proof."""
    widths = tuple(width for width in LOSS_WIDTHS if width <= widest)
    return Effort(Goal.LOSSES, loss_widths=widths)
