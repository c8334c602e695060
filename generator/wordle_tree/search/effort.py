"""How hard to search, and what a search returns."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from wordle_tree.game.objective import UNREACHED, Cost
from wordle_tree.search.searcher import EXACT, UNLIMITED, Beam
from wordle_tree.tree.format import Node


class Budget(NamedTuple):
    """Units of work, each a few nanoseconds. `overtime` is spent only while a game is lost."""

    work: int
    overtime: int = 0

    @property
    def is_endless(self) -> bool:
        return self.work >= UNLIMITED

    def part(self, work: float, overtime: float = 0) -> "Budget":
        shares = int(self.work * work), int(self.overtime * overtime)
        return self if self.is_endless else Budget(*shares)

    def among(self, sizes: Sequence[int]) -> list["Budget"]:
        """The work that a group needs grows about as the square of its size.

        Few groups lose, and they need not be the largest, so each may have all the overtime.
        """
        claims = [size * (size + 100) for size in sizes]
        claimed = sum(claims)
        return [self.part(claim / claimed, 1) for claim in claims]


ENDLESS = Budget(UNLIMITED, UNLIMITED)


class Product(Enum):
    COST = auto()
    MOVE = auto()  # and the first guess, by the rule for ties, and the longest game
    PLAN = auto()  # and a tree that starts so
    ANY_TREE = auto()  # a tree of that cost, with no regard to ties
    TREE = auto()  # a tree in which every move breaks its ties


class Effort(NamedTuple):
    """The searches to try, each only while there is work left and something to gain."""

    beams: tuple[Beam, ...]  # for the total. The first is free, so that there is always a tree
    retries: tuple[int, ...]  # of beams for losses alone
    product: Product = Product.COST
    budget: Budget = ENDLESS


# Each rung takes a few times the work of the last, so little is wasted on those that fail.
RETRIES = (8, 32, 64, 128, 512, 2048, 8192, UNLIMITED)
_WIDTHS = (4, 12, 32, 100, 300, 1000)
THOROUGH = Effort((Beam(1, 4), *(Beam(width, width) for width in _WIDTHS), EXACT), RETRIES)


class Result(NamedTuple):
    """`bound` is proven, and `cost` is that of the best tree found.

    After an effort with no beams for the total, both have only their losses.
    """

    bound: Cost = Cost()
    cost: Cost = UNREACHED
    work: int = 0
    tree: Node | None = None  # for a MOVE, only its root
    worst: int = 0  # the guesses of its longest game
    blame: tuple[dict[int, int], ...] = ()  # for each group that loses, the failures by word
    sheet: str = ""  # of an opener: its rows of a book

    @property
    def exact(self) -> bool:
        return self.bound == self.cost
