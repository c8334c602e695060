"""What a book says, as plain records. Importing this does not load Polars."""

from typing import NamedTuple

from msgspec import Struct

from wordle_tree.game.objective import Cost


class BookRow(Struct, frozen=True, gc=False):
    """The best second `guess` after an opener has shown `colours`, which `left` answers give.

    `total`, `lost` and `worst` are over those answers, and count whole games. The fields are in the
    order of the file's columns.
    """

    colours: str
    left: int
    guess: str
    total: int
    lost: int
    worst: int
    exact: bool

    @property
    def cost(self) -> Cost:
        return Cost(self.lost, self.total)


class OpenerSummary(NamedTuple):
    """An opener's rows added up."""

    word: str
    cost: Cost
    worst: int
    exact: bool
