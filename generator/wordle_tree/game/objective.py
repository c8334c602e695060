"""What play costs, and what is to be minimised."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, order=True, slots=True)
class Cost:
    """The stake of the games that go over the cap, and then the weighted sum of all guesses."""

    lost: int = 0
    total: int = 0

    def __add__(self, other: "Cost") -> "Cost":
        return min(Cost(self.lost + other.lost, self.total + other.total), UNREACHED)

    def __str__(self) -> str:
        return f"{self.total:,}" + f", {self.lost:,} lost" * (self.lost > 0)

    def left_after(self, spent: "Cost") -> "Cost":
        """As a limit. Where a loss is to spare, any total will do."""
        if self == UNREACHED or spent >= self:
            return self if self == UNREACHED else Cost()
        return Cost(self.lost - spent.lost, max(self.total - spent.total, 0))

    @property
    def just_above(self) -> "Cost":
        """The limit that admits this cost and no more."""
        return self + Cost(0, 1)

    @property
    def losses(self) -> "Cost":
        return Cost(self.lost)


ANY_LOSS = Cost(1)  # as a limit, it forbids losing
UNREACHED = Cost(1 << 26)  # above any tree's cost. As a limit, it allows anything


@dataclass(frozen=True)
class Objective:
    weights: tuple[int, ...] | None = None  # one for each answer, if they do not count alike
    never_lose: bool = False  # whether every accepted word is at stake, and each as much
    allow_losses: bool = False  # whether a tree that loses games will do, if all trees do

    @property
    def ceiling(self) -> Cost:
        """The limit on a tree that may be published."""
        return UNREACHED if self.allow_losses else ANY_LOSS

    @property
    def weighs_losses(self) -> bool:
        return bool(self.weights) and not self.never_lose

    def cost_of(self, games: Iterable[tuple[int, int]], cap: int) -> Cost:
        """From each game's weight and length."""
        lost = total = 0
        for weight, length in games:
            lost += (length > cap) * (1 if self.never_lose else weight)
            total += weight * length
        return Cost(lost, total)
