"""The best few second words for an opener's groups. docs/plans.md explains the method.

Give each group a *price*. A word's *gain* is what it saves on the groups that it serves below
their prices. Whatever the prices, no plan costs less than their sum, less its words' gains.
"""

import math
from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.planning.costs import CostTable
from wordle_tree.planning.solver import choose, relax
from wordle_tree.progress import Progress, Step

_PRICE_STEP = 2.0**-16  # prices are multiples of it, so that their sums have no rounding error
_LEAST_ADVANTAGE = 1 / 64  # a word whose gain leads by less would not move the bound
_PRICE_MARGIN = 2  # costs are solved this far above the prices, which still move a little
_WORDS_AT_ONCE = 64  # that are solved before the gains are compared again
_WORDS_TO_ENTER = 16  # that are enough to make the relaxation worth solving again
_NEXT_IN_LINE = 256  # words that are solved along with the leaders, as many of those fall behind
_FIRST_CANDIDATES = 32  # the best plan is nearly always among so many words
_GROWTH = 4  # of the candidates, from one choice to the next


class Allowance(NamedTuple):
    """How far to go for a proof. None is no limit."""

    candidates: int | None = None
    nodes: int | None = None


class Chosen(NamedTuple):
    """Its costs are sums over the table's groups."""

    words: Array
    cost: int
    """At least the table's `unusable` if no plan was found."""
    bound: int
    """No plan costs less."""


def choose_words(table: CostTable, most: int, allowance: Allowance, progress: Progress) -> Chosen:
    """The best plan with `most` words or fewer that the allowance finds, and a bound on all."""
    prices, favoured = _settle_prices(table, most, progress)
    words = favoured[:most]
    cost = _cost_with(table, words)
    count = _FIRST_CANDIDATES
    bound = 0
    while True:
        leaders = _leaders(table, prices, most, count, to_beat=cost)
        gains = _Gains(table, prices, most)
        bound = max(bound, math.ceil(gains.bound))
        if bound >= cost:
            return Chosen(words, cost, bound=cost)
        progress(Step(f"Choosing among {len(leaders):,} second words"))

        candidates = np.union1d(leaders, favoured)
        costs = _costs_that_matter(table, gains, candidates, to_beat=cost)
        choice = choose(costs, most, table.unusable, limit=cost, most_nodes=allowance.nodes)
        if choice.columns is not None:
            words = candidates[choice.columns]
            cost = _cost_with(table, words)
        with_another_word = np.delete(gains.bound_with_word, candidates).min(initial=cost)
        bound = max(bound, min(choice.bound, math.ceil(with_another_word)))

        has_given_up = choice.bound < cost
        count *= _GROWTH
        is_past_allowance = allowance.candidates is not None and count > allowance.candidates
        if bound >= cost or has_given_up or is_past_allowance:
            return Chosen(words, cost, min(bound, cost))


def assign_words(table: CostTable, words: Array) -> list[int]:
    """A best word for each group. Ties go to the word that can take most, for a short card."""
    least = table.least_costs(words)
    is_best = table.bounds[:, words] == least[:, None]
    assigned = np.zeros(len(table.groups), np.int64)
    while is_best.any():
        column = is_best.sum(axis=0).argmax()
        rows = is_best[:, column].copy()
        assigned[rows] = words[column]
        is_best[rows] = False
    return [int(word) for word in assigned]


def _cost_with(table: CostTable, words: Array) -> int:
    return min(int(table.least_costs(words).sum()), table.unusable)


class _Gains:
    """What the table's bounds show at some prices. A gain can only fall as those rise."""

    def __init__(self, table: CostTable, prices: Array, most: int) -> None:
        self.prices = prices
        self.of_word = np.zeros(table.bounds.shape[1])
        for price, bounds in zip(prices, table.bounds, strict=True):
            self.of_word += np.maximum(price - bounds, 0)
        self.highest_first = np.argsort(-self.of_word, kind="stable")
        best = self.of_word[self.highest_first[:most]]
        self.bound = float(prices.sum() - best.sum())
        """On every plan."""
        self.bound_with_word = self.bound + np.maximum(best[-1] - self.of_word, 0)
        """For each word, on the plans that have it."""

    def may_beat(self, words: Array, cost: int) -> Array:
        """For each of these words, whether a plan that has it may cost less than `cost`."""
        return np.asarray(self.bound_with_word[words] <= cost - 1)


def _settle_prices(table: CostTable, most: int, progress: Progress) -> tuple[Array, Array]:
    """Return the prices that give the highest bound, and the words with a share, largest first.

    This is column generation: relax the choice among a few words, and add those with a higher gain
    at its prices, until there are none.
    """
    best_alone = np.argsort(table.bounds.sum(axis=0), kind="stable")[:_FIRST_CANDIDATES]
    words = np.sort(best_alone)
    while True:
        shares, prices = relax(table.bounds[:, words], most, table.unusable)
        prices = np.round(prices / _PRICE_STEP) * _PRICE_STEP
        by_share = np.argsort(-shares, kind="stable")
        favoured = words[by_share[: max(np.count_nonzero(shares), 1)]]
        up_to_prices = np.floor(prices) + 1
        if table.has_open_bounds(up_to_prices, favoured).any():
            table.solve_below(favoured, up_to_prices + _PRICE_MARGIN)
            continue
        progress(Step(f"Pricing the groups, with {len(words):,} second words"))
        entering = _words_that_gain_more(table, prices, most, words)
        if not len(entering):
            return prices, favoured
        words = np.union1d(words, entering)


def _words_that_gain_more(table: CostTable, prices: Array, most: int, words: Array) -> Array:
    """Some other words that gain more than one of the `most` best of these; none if none does."""
    gains = _Gains(table, prices, most)
    last_chosen = np.sort(gains.of_word[words])[-most] if most <= len(words) else 0
    to_beat = last_chosen + _LEAST_ADVANTAGE
    hopeful = gains.highest_first[: np.count_nonzero(gains.of_word > to_beat)]
    hopeful = hopeful[~np.isin(hopeful, words)]
    entering: list[int] = []
    for first in range(0, len(hopeful), _WORDS_AT_ONCE):
        batch = hopeful[first : first + _WORDS_AT_ONCE]
        table.solve_below(batch, prices, enough=to_beat)
        true_gains = np.maximum(prices[:, None] - table.bounds[:, batch], 0).sum(axis=0)
        entering += batch[true_gains > to_beat].tolist()
        if len(entering) >= _WORDS_TO_ENTER:
            break
    return np.array(entering, np.int64)


def _leaders(table: CostTable, prices: Array, most: int, count: int, *, to_beat: int) -> Array:
    """The `count` words that truly gain most, of those that may be in a plan below `to_beat`."""
    while True:
        gains = _Gains(table, prices, most)
        leaders = gains.highest_first[:count]
        leaders = leaders[gains.may_beat(leaders, to_beat)]
        if not table.has_open_bounds(prices, leaders).any():
            return np.asarray(leaders)
        batch = gains.highest_first[: count + _NEXT_IN_LINE]
        out_of_line = max(gains.of_word[batch[-1]] - _LEAST_ADVANTAGE, 0)
        table.solve_below(batch[gains.may_beat(batch, to_beat)], prices, enough=out_of_line)


def _costs_that_matter(table: CostTable, gains: _Gains, words: Array, *, to_beat: int) -> Array:
    """These words' exact costs, but `unusable` for any that no plan below `to_beat` can have.

    Whatever a group pays above its price comes on top of the bound.
    """
    room = to_beat - 1 - gains.bound_with_word[words]
    limits = np.floor(gains.prices[:, None] + room) + 1
    limits[:, room < 0] = 0
    table.solve_below(words, limits)
    bounds = table.bounds[:, words]
    return np.where(bounds < limits, bounds, table.unusable)
