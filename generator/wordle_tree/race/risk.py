"""Learning from the openers that lose a game which words are hard, and which openers part them.

The same few words, such as those like _ills, defeat most openers. So an opener that splits them up
is likely to fit, and a group that has them is likely to show that an opener does not.
"""

from collections import defaultdict

import numpy as np

from wordle_tree.matrix.board import Board
from wordle_tree.matrix.splits import Splits
from wordle_tree.search.results import LossCounts

_LEAST_COUNT = 0.001  # added to each count, so that words that all have none still share alike
_DECIMALS = 9  # rounding drops the last bits, which differ between processors


class LossRisks:
    """What the losing groups of a race have shown so far."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.of_word: dict[int, float] = defaultdict(float)
        """Each losing group adds 1 in all, shared among its words."""
        self.of_opener = np.zeros(len(board.spelling))
        """High for a guess that leaves the hard words of those groups together."""

    def add(self, loss_counts: LossCounts) -> None:
        """Take in one group that loses a game."""
        shares = _shares_of(loss_counts)
        for word, share in shares.items():
            self.of_word[word] += share

        board = self._board
        words = np.array(list(shares), np.uint32)
        rows = np.arange(len(words), dtype=np.uint32)
        weights = np.array(list(shares.values()))
        left_together = Splits(board, board.patterns_against(words), rows, weights).expected_size
        # One bad group is enough to lose, and cubing makes an opener's worst count most.
        self.of_opener += left_together.round(_DECIMALS) ** 3


def _shares_of(loss_counts: LossCounts) -> dict[int, float]:
    """Shares that add up to 1. Squaring singles out the words that were lost nearly every time."""
    squares = {word: (count + _LEAST_COUNT) ** 2 for word, count in loss_counts.items()}
    whole = sum(squares.values())
    return {word: square / whole for word, square in squares.items()}
