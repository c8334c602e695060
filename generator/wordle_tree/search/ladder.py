"""Spending an allowance of work on one question: exactly if it reaches, else by wider beams."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from wordle_tree.arrays import Array
from wordle_tree.kernels.costs import ANY_TOTAL, LOSS, UNBOUNDED, cost_of, lost_in, total_in
from wordle_tree.search.question import Question
from wordle_tree.search.solver import EXACT, UNLIMITED, Beam, OutOfWork, Status
from wordle_tree.search.ties import TieBreaker
from wordle_tree.tree.format import Node

SEED = Beam(1, 4)  # outside any allowance, so that there is always a tree
_WIDTHS = (4, 12, 32, 100, 300, 1000)
PATIENCES = (8, 32, 64, 128, 512, 2048, 8192)


def share_out(work: int, groups: Sequence[Array]) -> list[int]:
    """The work that a group needs grows about as the square of its size."""
    claims = [len(words) * (len(words) + 100) for words in groups]
    claimed = sum(claims)
    return [work * claim // claimed for claim in claims]


@dataclass
class Ladder:
    """After `climb`, `cost` is the least found, and `beam` is the search that found it."""

    question: Question
    cost: int = UNBOUNDED
    beam: Beam = SEED
    cannot_fit: bool = False  # proven

    @property
    def exact(self) -> bool:
        return self.beam == EXACT

    def climb(self, allowance: int, overtime: int = 0, *, allow_losses: bool = True) -> "Ladder":
        """`overtime` is more work, to be spent only while a game is lost.

        Without `allow_losses`, proof that one has to be lost ends the climb.
        """
        solver = self.question.solver
        self._try(SEED, UNBOUNDED, UNLIMITED)
        start = solver.spent
        with suppress(OutOfWork):
            self._prove_without_losses(start + allowance // 2)
        if self.exact or (self.cannot_fit and not allow_losses):
            return self

        start = solver.spent
        patience = self._lose_fewer(start + allowance // 4 + overtime, allow_losses)
        if self.cannot_fit and not allow_losses:
            return self
        until = max(start + allowance // 2, solver.spent + allowance // 4)
        with suppress(OutOfWork):
            for width in _WIDTHS[:2] if self.cannot_fit else _WIDTHS:
                self._try(Beam(width, max(patience, width)), self.cost, until)
            self._try(EXACT, self.cost + 1, until)
        return self

    def _try(self, beam: Beam, limit: int, until: int) -> bool:
        outcome = self.question.solve(limit, beam, until)
        if outcome.has_guess and (outcome.cost < self.cost or beam == EXACT):
            self.cost, self.beam = outcome.cost, beam
        self.cannot_fit |= outcome.status == Status.NOTHING_FITS
        return outcome.has_guess

    def _prove_without_losses(self, until: int) -> None:
        """A limit on the total prunes far more than none, so raise one by steps."""
        total, mass = total_in(self.cost), int(self.question.targets.weights.sum())
        last = ANY_TOTAL if self.question.board.puzzle.hard else LOSS  # the quicker to refute
        for limit in (total + 1, total + 1 + mass // 16, total + 1 + mass // 4, last):
            if self.cannot_fit or self._try(EXACT, limit, until):
                break

    def _lose_fewer(self, until: int, allow_losses: bool) -> int:
        """Return the patience that lost fewest."""
        lost, best = cost_of(lost_in(self.cost), 0), SEED.patience
        lost = lost if allow_losses else min(lost, LOSS)
        worth_a_beam = len(self.question.view.guess) // 8
        with suppress(OutOfWork):
            for patience in (*(step for step in PATIENCES if step < worth_a_beam), UNLIMITED):
                if lost > cost_of(int(self.cannot_fit), 0):
                    beam = EXACT if patience == UNLIMITED else Beam(1, patience)
                    outcome = self.question.fewest_losses(lost, beam, until)
                    self.cannot_fit |= beam == EXACT and outcome.cost > 0
                    if outcome.has_guess:
                        lost, best = outcome.cost, patience
        if best != SEED.patience:
            self._try(Beam(1, best), UNBOUNDED, UNLIMITED)
        return best

    def ties(self, until: int) -> TieBreaker | None:
        """None if the cost is not proven, or the work runs out.

        Also where words have no weight: nearly every guess then ties.
        """
        if self.exact and self.question.targets.weights[-1]:
            with suppress(OutOfWork):
                return TieBreaker(self.question, self.cost, until)
        return None

    def tree(self, bystanders: Array | None = None, until: int = 0) -> Node:
        """With `bystanders`, as `TieBreaker` takes them, break ties."""
        if bystanders is not None and (ties := self.ties(until)):
            return ties.tree(bystanders)
        return self.question.tree(self.beam, self.cost + 1)
