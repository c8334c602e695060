"""What a race knows about its openings, and the limits that follow from that."""

from bisect import insort
from collections import defaultdict
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from wordle_tree.game.objective import ANY_LOSS, UNREACHED, Cost
from wordle_tree.matrix.board import Board
from wordle_tree.race.opening import Opening
from wordle_tree.race.risk import LossRisks
from wordle_tree.search.effort import Effort, Goal
from wordle_tree.search.results import LossResult, PlayResult, Result, TreeResult

# From so many places on, a sample of the openers is ranked first, to forecast the last place.
_SAMPLE_FROM_PLACES = 100
_SAMPLE_STRIDE = 16  # one opener in so many
# In standard errors. A forecast that is too low costs a second pass, and one too high costs less.
_FORECAST_MARGIN = 1.5


class Estimate(NamedTuple):
    """A total that a stage of the race found. Later stages search harder."""

    stage: int
    total: int


@dataclass(slots=True)
class Standing:
    """What is known about one opening."""

    bound: Cost = Cost()
    """No tree from it costs less."""
    best: PlayResult | None = None
    fewest_lost: Cost = UNREACHED
    """By any search, even one that kept no moves."""
    work_for_fewest_lost: int = 0
    estimate: Estimate | None = None
    """The latest."""

    @property
    def exact(self) -> bool:
        return self.best is not None and self.best.cost == self.bound

    def add(self, result: Result, stage: int) -> None:
        """Keep whatever a result has that is better than what was known."""
        self.bound = max(self.bound, result.bound)
        if isinstance(result, PlayResult) and self._is_as_good_as_best(result):
            self.best = result
        if result.cost.lost < self.fewest_lost.lost:
            self.fewest_lost = result.cost.losses
            self.work_for_fewest_lost = result.work
        if result.cost.total:
            self.estimate = Estimate(stage, result.cost.total)

    def _is_as_good_as_best(self, result: PlayResult) -> bool:
        """At equal cost, a tree is never given up for a result that has none."""
        if self.best is None or result.cost < self.best.cost:
            return True
        would_drop_tree = isinstance(self.best, TreeResult) and not isinstance(result, TreeResult)
        return result.cost == self.best.cost and not would_drop_tree

    def is_settled(self, effort: Effort, limit: Cost) -> bool:
        """Whether a search with this effort and limit has nothing to add."""
        if self.bound >= limit:
            return True
        match effort.goal:
            case Goal.LOSSES:
                return self.fewest_lost == self.bound.losses
            case Goal.COST:
                return False
            case Goal.MOVE:  # within a budget, one try is all that an opening gets
                return self.exact if effort.budget.is_endless else self.best is not None
            case Goal.ANY_TREE | Goal.TREE:
                return self.exact and isinstance(self.best, TreeResult)


class Placing(NamedTuple):
    """An opening whose cost is proven. Placings sort best first."""

    cost: Cost
    longest: int
    name: str
    opening: Opening


class Standings:
    """What is known about `openings`, which are in order of promise.

    Only the best `places` of them need an exact cost; with None, all do.
    """

    def __init__(self, board: Board, openings: list[Opening], places: int | None = 1) -> None:
        self.board = board
        self.openings = openings
        self.places = places
        self.of: dict[Opening, Standing] = defaultdict(Standing)
        self.proven: list[Placing] = []
        """Best first. It leaves out those that lose a game, unless losses are allowed."""
        self.fitting: set[Opening] = set()
        """Those that are known to win every game."""
        self.fewest_lost = UNREACHED
        """By any opening."""
        self.has_proven_loss = False
        self.risks = LossRisks(board)
        has_many_places = places is not None and places >= _SAMPLE_FROM_PLACES
        self.sample = openings[::_SAMPLE_STRIDE] if has_many_places else []
        self._in_sample = set(self.sample)
        self._sample_costs: list[Cost] = []  # of those proven, lowest first
        self._stage = 0

    def begin_stage(self) -> None:
        """Mark the estimates from now on as later than all before."""
        self._stage += 1

    def add(self, opening: Opening, result: Result) -> None:
        """Take in a result, and update all that follows from it."""
        standing = self.of[opening]
        was_exact = standing.exact
        standing.add(result, self._stage)
        if standing.best and standing.exact and not was_exact:
            self._place(opening, standing.best)
        if not standing.fewest_lost.lost:
            self.fitting.add(opening)
        self.fewest_lost = min(self.fewest_lost, standing.fewest_lost)
        if standing.bound.lost:
            self.has_proven_loss = True
        if isinstance(result, LossResult):
            for loss_counts in result.loss_counts:
                self.risks.add(loss_counts)

    def _place(self, opening: Opening, best: PlayResult) -> None:
        """Enter a newly proven opening among the others, if its tree may be published."""
        if best.cost >= self.ceiling():
            return
        insort(self.proven, Placing(best.cost, best.longest, opening.name(self.board), opening))
        if opening in self._in_sample:
            insort(self._sample_costs, best.cost)

    # The limits that a stage may set. An opening is given up once it cannot cost less.

    def no_limit(self) -> Cost:
        return UNREACHED

    def no_loss(self) -> Cost:
        return ANY_LOSS

    def ceiling(self) -> Cost:
        """Admits any tree that may be published."""
        return self.board.puzzle.objective.ceiling

    def fewer_losses(self) -> Cost:
        """Admits a tree that may be published if it loses nothing, or less than any so far."""
        return min(max(self.fewest_lost, ANY_LOSS), self.ceiling())

    def last_place(self) -> Cost:
        """Admits whatever beats or ties with the last of the places, as they are now filled."""
        if self.places is None or len(self.proven) < self.places:
            return self.ceiling()
        return self.proven[self.places - 1].cost.just_above

    def forecast_last_place(self) -> Cost:
        """A guess at what `last_place` will be in the end, from the sample. It may be too low."""
        if self.places is None:
            return self.last_place()
        expected_in_sample = self.places / _SAMPLE_STRIDE
        place_in_sample = int(expected_in_sample + _FORECAST_MARGIN * sqrt(expected_in_sample))
        if place_in_sample >= len(self._sample_costs):
            return self.last_place()
        return min(self._sample_costs[place_in_sample].just_above, self.last_place())
