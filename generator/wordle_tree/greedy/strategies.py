"""The strategies by name. This module is quick to import; the scores are in `scores`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wordle_tree.errors import InputError

OPTIMAL = "optimal"


@dataclass(frozen=True)
class Strategy:
    """Its score is the function of the same name in `scores`."""

    name: str
    meaning: str
    lower_is_better: bool = False
    answers_only: bool = False
    uses_weights: bool = False

    @property
    def score(self) -> Callable[..., Any]:
        from wordle_tree.greedy import scores

        function: Callable[..., Any] = getattr(scores, self.name.replace("-", "_"))
        return function


MOST_PARTS = Strategy("most-parts", "the number of groups")
ENTROPY = Strategy("entropy", "the information gained, in bits", uses_weights=True)
_OTHERS = (
    Strategy(
        "expected-size", "the answers left on average", lower_is_better=True, uses_weights=True
    ),
    Strategy("minimax", "the size of the largest group", lower_is_better=True),
    Strategy("letter-rank", "the sum of 1/rank over distinct letters", answers_only=True),
    Strategy("elimination", "the answers that share a letter", answers_only=True),
    Strategy("elimination-plus", "an estimate of the answers ruled out", uses_weights=True),
)
STRATEGIES = {strategy.name: strategy for strategy in (MOST_PARTS, ENTROPY, *_OTHERS)}
ALL_NAMES = ", ".join([OPTIMAL, *STRATEGIES])


def strategy_named(name: str) -> Strategy:
    if name not in STRATEGIES:
        raise InputError(f"There is no strategy {name!r}. Choose from {ALL_NAMES}.")
    return STRATEGIES[name]
