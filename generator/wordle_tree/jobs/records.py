"""The records of a checkpoint, as they are on disk."""

from msgspec import Struct, field

from wordle_tree.tree.format import Node


class Verdict(Struct, tag="opener", omit_defaults=True):
    """What is proven of an opening, and so holds for any search.

    `lost` and `total` are exact if there is a `worst`. Otherwise they are a lower bound.
    """

    word: str
    total: int
    worst: int | None = None
    lost: int = 0
    sheet: str = ""  # its rows of a book


class Subtree(Struct, tag="group"):
    """The proven best tree for one group of an opening. With no `node`, none wins every game."""

    opener: str
    colours: str
    node: Node | None


class Trial(Struct, tag="trial", omit_defaults=True):
    """What a search within a budget found. Only the same `search` may use it.

    `bound` and `cost` are each `(lost, total)`.
    """

    word: str
    search: str
    bound: tuple[int, int]
    cost: tuple[int, int]
    work: int
    worst: int = 0
    loss_counts: tuple[dict[int, int], ...] = field(default=(), name="blame")
    sheet: str = ""


Record = Verdict | Subtree | Trial
