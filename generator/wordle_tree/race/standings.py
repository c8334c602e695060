"""What a race knows about its openings, and the orders and limits that follow from that."""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from wordle_tree.game.objective import ANY_LOSS, UNREACHED, Cost
from wordle_tree.matrix.board import Board
from wordle_tree.race.field import by_letters, risk_of_each_opener, shares_of
from wordle_tree.race.opening import Opening
from wordle_tree.search.effort import Effort, Product, Result

WAVE = 4  # openers of a hunt side by side; fixed, so that the threads do not change the result
_LIKELY = 100  # openers; on the bundled lists the best is among them, in every mode
_STRIDE = 16  # one opener in so many is in the sample that foretells the last of many places


@dataclass
class Standing:
    bound: Cost = Cost()
    best: Result = Result()  # of those with a move or a tree
    lost: Cost = UNREACHED  # the fewest found by any search
    work: int = 0  # that finding so few took
    estimate: tuple[int, int] = (0, 0)  # the stage, negated, and the total that it found

    @property
    def exact(self) -> bool:
        return self.bound == self.best.cost

    def has_all_from(self, effort: Effort, limit: Cost) -> bool:
        if effort.product is Product.COST:
            return self.bound >= limit or (not effort.beams and self.lost == self.bound.losses)
        if effort.product is Product.MOVE:
            is_known = self.exact or (self.best.worst > 0 and not effort.budget.is_endless)
        else:
            is_known = self.exact and self.best.tree is not None
        return self.bound >= limit or is_known


class Standings:
    """`openings` are in order of promise. Only `places` of them need an exact cost, or else all."""

    def __init__(self, board: Board, openings: list[Opening], places: int | None = 1) -> None:
        self.board, self.openings, self.places = board, openings, places
        self.of: dict[Opening, Standing] = defaultdict(Standing)
        self.proven: list[tuple[Cost, int, str, Opening]] = []  # best first
        self.suspects: dict[int, float] = defaultdict(float)  # the blame on each word
        self.fitting: set[Opening] = set()
        self.sample = dict.fromkeys(openings[::_STRIDE] if (places or 0) >= _LIKELY else [])
        self._sample_costs: list[Cost] = []
        self._fewest_lost, self._risk = UNREACHED, np.zeros(len(board.spelling))

    def add(self, opening: Opening, result: Result, stage: int) -> None:
        standing = self.of[opening]
        was_exact, standing.bound = standing.exact, max(standing.bound, result.bound)
        best = standing.best
        if result.worst and (result.cost, not result.tree) <= (best.cost, not best.tree):
            standing.best = result
        if result.cost.losses < standing.lost:
            standing.lost, standing.work = result.cost.losses, result.work
        if result.cost.total:
            standing.estimate = -stage, result.cost.total
        if standing.exact and not was_exact and standing.bound < self.ceiling():
            name = opening.name(self.board)
            insort(self.proven, (standing.bound, standing.best.worst, name, opening))
            if opening in self.sample:
                insort(self._sample_costs, standing.bound)
        if standing.lost < ANY_LOSS:
            self.fitting.add(opening)
        self._fewest_lost = min(self._fewest_lost, standing.lost)
        for shares in map(shares_of, result.blame):
            self._risk += risk_of_each_opener(self.board, shares)
            for word, share in shares.items():
                self.suspects[word] += share

    # The limits that a stage may set.

    def no_limit(self) -> Cost:
        return UNREACHED

    def ceiling(self) -> Cost:
        return self.board.puzzle.objective.ceiling

    def fewer_losses(self) -> Cost:
        return min(max(self._fewest_lost, ANY_LOSS), self.ceiling())

    def last_place(self) -> Cost:
        """A cost of this or more is outside the places, even after ties."""
        if self.places is None or len(self.proven) < self.places:
            return self.ceiling()
        return self.proven[self.places - 1][0].just_above

    def likely_last_place(self) -> Cost:
        """As the sample foretells it, with a margin of one and a half standard errors."""
        share = (self.places or 0) / _STRIDE
        beyond = self._sample_costs[int(share + 1.5 * share**0.5) :]
        return min(beyond[0].just_above if beyond else UNREACHED, self.last_place())

    # The orders in which a stage may take the openings.

    def by_promise(self) -> list[Opening]:
        return self.openings

    def for_proof(self) -> list[Opening]:
        """Likely winners first, to lower the limit. After them, neighbours share the most."""
        likely = _LIKELY + 2 * self.places if self.places else 0
        return self.openings[:likely] + by_letters(self.board, self.openings[likely:])

    def by_total(self) -> list[Opening]:
        """Those that have one, whatever they lose: a narrow beam loses games that can be won."""
        measured = [opening for opening in self.openings if self.of[opening].estimate[1]]
        return sorted(measured, key=lambda opening: self.of[opening].estimate)

    def leaders(self) -> list[Opening]:
        """The proven best, or else those that lose fewest, by their latest totals."""
        if self.proven:
            return [opening for *_, opening in self.proven]
        fewest = [o for o in self.openings if self.of[o].lost == self._fewest_lost]
        return sorted(fewest, key=lambda opening: self.of[opening].estimate)

    def unfit(self) -> list[Opening]:
        """Those that must lose a game or, if only some places are left to fill, the likeliest."""
        unfit = [opening for opening in self.openings if self.of[opening].bound >= self.ceiling()]
        missing = self.places and max(self.places - len(self.proven), 0)
        return unfit[: missing and missing + _LIKELY]

    def by_risk(self, pool: int) -> Iterator[Opening]:
        """The same few words, such as those like _ills, defeat most openers.

        So a wave has the most promising opener that is left, and those that part such words best.
        """
        waiting = [opening for opening in self.openings[:pool] if opening not in self.fitting]
        yield from sorted(self.fitting)
        while waiting:
            yield waiting.pop(0)
            risks = self._risk[[opening.words[0] for opening in waiting]]
            safest = sorted(np.argsort(risks, kind="stable")[: WAVE - 1].tolist(), reverse=True)
            yield from [waiting.pop(place) for place in safest]
