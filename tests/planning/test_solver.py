"""The choice of columns, on tables whose relaxation is not whole."""

from itertools import combinations

import numpy as np
import pytest

from wordle_tree.planning.solver import choose, relax

UNUSABLE = 1000


@pytest.mark.parametrize("seed", range(12))
def test_the_choice_is_the_best_below_its_limit(seed):
    chance = np.random.default_rng(seed)
    costs = chance.choice([3, 4, 6, 9, UNUSABLE], size=(30, 12))
    most = 2 + seed % 3
    sums = [costs[:, chosen].min(axis=1).sum() for chosen in combinations(range(12), most)]
    least = min(*sums, UNUSABLE)

    choice = choose(costs, most, UNUSABLE, limit=UNUSABLE, most_nodes=None)
    assert choice.bound == least
    if least < UNUSABLE:
        assert len(choice.columns) <= most
        assert costs[:, choice.columns].min(axis=1).sum() == least
    assert choose(costs, most, UNUSABLE, limit=least, most_nodes=None) == (None, least)
    assert choose(costs, most, UNUSABLE, limit=UNUSABLE, most_nodes=0).bound <= least

    prices = relax(costs, most, UNUSABLE).prices
    gains = np.maximum(prices[:, None] - costs, 0).sum(axis=0)
    by_prices = prices.sum() - np.sort(gains)[-most:].sum()
    assert costs.min(axis=1).sum() <= by_prices + 1e-6 <= min(sums) + 2e-6
