"""What a search returns: a type for each goal.

A search that gives up, because nothing is below its limit, has no move or tree to show. It returns
a plain `Result`.
"""

from collections.abc import Mapping

from msgspec import Struct

from wordle_tree.book.rows import BookRow
from wordle_tree.game.objective import UNREACHED, Cost
from wordle_tree.tree.format import Node

LossCounts = Mapping[int, int]
"""For each word of a group, how many of the guesses tried left it in a set that loses a game."""


class Result(Struct, frozen=True, kw_only=True):
    """The least cost is from `bound`, which is proven, to `cost`, that of the best tree found."""

    bound: Cost = Cost()
    cost: Cost = UNREACHED
    work: int = 0

    @property
    def exact(self) -> bool:
        return self.bound == self.cost


class LossResult(Result, frozen=True, kw_only=True):
    """For `Goal.LOSSES`. Its two costs have no totals."""

    loss_counts: tuple[LossCounts, ...] = ()
    """One for each group that loses a game."""


class PlayResult(Result, frozen=True, kw_only=True):
    """A way to play at this cost was found, whose longest game has `longest` guesses."""

    longest: int


class MoveResult(PlayResult, frozen=True, kw_only=True):
    """For `Goal.MOVE` in a position."""

    guess: str


class SheetResult(PlayResult, frozen=True, kw_only=True):
    """For `Goal.MOVE` after an opening: the move for each of its groups, as a book has them."""

    rows: tuple[BookRow, ...]


class TreeResult(PlayResult, frozen=True, kw_only=True):
    """For `Goal.ANY_TREE` and `Goal.TREE`."""

    tree: Node
