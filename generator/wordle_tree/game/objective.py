"""What play costs, and what is to be minimised."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, order=True, slots=True)
class Cost:
    """What a tree costs. Costs compare by their losses, and only then by their totals.

    A cost also serves as a *limit*, which admits just the costs that are below it.
    """

    lost: int = 0  # the penalties of the games that go over the cap
    total: int = 0  # the guesses of all games, each counted by its answer's weight

    def __add__(self, other: "Cost") -> "Cost":
        """The cost of two sets of games together. If either is UNREACHED, so is the sum."""
        return min(Cost(self.lost + other.lost, self.total + other.total), UNREACHED)

    def __str__(self) -> str:
        if self.lost > 0:
            return f"{self.total:,}, {self.lost:,} lost"
        return f"{self.total:,}"

    def left_after(self, spent: "Cost") -> "Cost":
        """The limit for the remaining games, if this is the limit for all and some cost `spent`.

        A total that is overspent leaves a total of 0. That limit still admits any cost with fewer
        losses, which is right, since losses compare first.
        """
        if self == UNREACHED:
            return UNREACHED
        if spent >= self:
            return Cost()  # which admits nothing
        return Cost(self.lost - spent.lost, max(self.total - spent.total, 0))

    @property
    def just_above(self) -> "Cost":
        """The limit that admits this cost and no more."""
        return self + Cost(total=1)

    @property
    def losses(self) -> "Cost":
        """This cost without its total."""
        return Cost(lost=self.lost)


ANY_LOSS = Cost(lost=1)  # as a limit, it forbids losing
UNREACHED = Cost(lost=1 << 26)  # above any tree's cost. As a limit, it allows anything


@dataclass(frozen=True)
class Objective:
    """How games count towards a `Cost`, and which costs are good enough."""

    weights: tuple[int, ...] | None = None  # one for each answer, if they do not count alike
    never_lose: bool = False  # whether losing any accepted word counts, each with a penalty of 1
    allow_losses: bool = False  # whether a tree that loses games will do, if all trees do

    @property
    def ceiling(self) -> Cost:
        """The limit on a tree that may be published."""
        return UNREACHED if self.allow_losses else ANY_LOSS

    @property
    def weighs_losses(self) -> bool:
        """Whether `Cost.lost` is a sum of weights, and not a number of games."""
        return bool(self.weights) and not self.never_lose

    def cost_of(self, games: Iterable[tuple[int, int]], cap: int) -> Cost:
        """The cost of some games, each given as its answer's weight and its number of guesses."""
        lost = 0
        total = 0
        for weight, length in games:
            total += weight * length
            if length > cap:
                lost += 1 if self.never_lose else weight
        return Cost(lost, total)
