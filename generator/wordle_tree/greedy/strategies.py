"""The strategies by name. This module is quick to import; the scores are in `scores`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from wordle_tree.errors import InputError

if TYPE_CHECKING:
    from wordle_tree.greedy.scores import Score

OPTIMAL = "optimal"  # the name of the search, which options take wherever they take a strategy


@dataclass(frozen=True)
class Strategy:
    """A way to score guesses by looking one guess ahead."""

    name: str
    meaning: str  # of its score, for a message
    lower_is_better: bool = False
    answers_only: bool = False  # whether it guesses only words that could still be the answer
    uses_weights: bool = False

    @property
    def score(self) -> "Score":
        # The scores load Numba, which a command that only names the strategies need not wait for.
        from wordle_tree.greedy.scores import SCORES

        return SCORES[self.name]


MOST_PARTS = Strategy("most-parts", "the number of groups")
ENTROPY = Strategy("entropy", "the information gained, in bits", uses_weights=True)
_ALL = (
    MOST_PARTS,
    ENTROPY,
    Strategy(
        "expected-size", "the answers left on average", lower_is_better=True, uses_weights=True
    ),
    Strategy("minimax", "the size of the largest group", lower_is_better=True),
    Strategy("letter-rank", "the sum of 1/rank over distinct letters", answers_only=True),
    Strategy("elimination", "the answers that share a letter", answers_only=True),
    Strategy("elimination-plus", "an estimate of the answers ruled out", uses_weights=True),
)
STRATEGIES = {strategy.name: strategy for strategy in _ALL}
ALL_NAMES = ", ".join([OPTIMAL, *STRATEGIES])


def strategy_named(name: str) -> Strategy:
    """The greedy strategy of this name, or an InputError that lists the names."""
    if name not in STRATEGIES:
        raise InputError(f"There is no strategy {name!r}. Choose from {ALL_NAMES}.")
    return STRATEGIES[name]
