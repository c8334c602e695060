"""The records of a checkpoint, as they are on disk."""

from msgspec import Struct

from wordle_tree.tree.format import Node


class Verdict(Struct, tag="opener", omit_defaults=True):
    """`lost` and `total` are exact if there is a `worst`. Otherwise they are a lower bound."""

    word: str
    total: int
    worst: int | None = None
    lost: int = 0
    sheet: str = ""  # its rows of a book


class Subtree(Struct, tag="group"):
    """The best for a group. If `exact`, nothing is better, and no `node` means none fits."""

    opener: str
    colours: str
    node: Node | None
    exact: bool


class Trial(Struct, tag="trial", omit_defaults=True):
    """What a search within a budget found. Only the same `search` may use it."""

    word: str
    search: str
    bound: tuple[int, int]
    cost: tuple[int, int]
    work: int
    worst: int = 0
    blame: tuple[dict[int, int], ...] = ()
    sheet: str = ""


Record = Verdict | Subtree | Trial
