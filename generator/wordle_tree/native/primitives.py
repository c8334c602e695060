"""The operations of compiled code that Python lacks. `compiler/` supplies their instructions.

Most work on `Lanes`: 64 small unsigned numbers, which LLVM keeps in whatever vector registers the
processor has. A set of lanes is an ordinary integer, with a bit for each. Where an operation takes
two operands, the second may be a plain number, which then stands in every lane.
"""

# mypy: disable-error-code="empty-body"

from typing import Annotated, Any, Protocol

from wordle_tree.arrays import Array
from wordle_tree.native.data import LABEL, SCORE, Arena

LANES = 64
ALL_LANES = -1  # as a set of lanes
BLOCKS_AHEAD = 4  # how far `prefetch_ahead` looks; memory takes about that many blocks to answer


class Lanes(Protocol):
    """Arithmetic is lane by lane, and wraps round."""

    def __add__(self, other: "Lanes | int") -> "Lanes": ...
    def __sub__(self, other: "Lanes | int") -> "Lanes": ...
    def __mul__(self, other: "Lanes | int") -> "Lanes": ...
    def __or__(self, other: "Lanes | int") -> "Lanes": ...
    def __xor__(self, other: "Lanes | int") -> "Lanes": ...


LabelLanes = Annotated[Lanes, LABEL]
ScoreLanes = Annotated[Lanes, SCORE]


def carve(arena: Arena, kind: Any, *lengths: int) -> Array:
    """Take an array from the arena, given its annotation and free lengths. It is not cleared."""


def load(row: Array) -> Lanes:
    """The 64 numbers of an array."""


def store(row: Array, lanes: Lanes) -> None:
    """Write 64 numbers to an array."""


def prefetch(row: Array) -> None:
    """Start to bring the beginning of an array into the processor's cache."""


def prefetch_ahead(row: Array) -> None:
    """Do so for the lanes that lie BLOCKS_AHEAD blocks after these."""


def label_lanes(number: int) -> Lanes:
    """The number in every lane, as wide as a label."""


def score_lanes(number: int) -> Lanes:
    """The number in every lane, as wide as a score."""


def widen(lanes: Lanes) -> Lanes:
    """From the width of a label to that of a score."""


def saturating_add(lanes: Lanes, other: Lanes | int) -> Lanes:
    """The sum, or the highest number of that width if the sum would overflow."""


def saturating_subtract(lanes: Lanes, other: Lanes | int) -> Lanes:
    """The difference, or 0 if that would be negative."""


def minimum(lanes: Lanes, other: Lanes | int) -> Lanes:
    """The lesser in each lane."""


def maximum(lanes: Lanes, other: Lanes | int) -> Lanes:
    """The greater in each lane."""


def where_equal(lanes: Lanes, other: Lanes | int) -> int:
    """The set of lanes in which the two are equal."""


def where_greater(lanes: Lanes, other: Lanes | int) -> int:
    """The set of lanes in which the first is greater."""


def keep(lanes: Lanes, kept: int) -> Lanes:
    """The same numbers in the set of lanes `kept`, and 0 in the others."""


def largest(lanes: Lanes) -> int:
    """The largest of the 64 numbers."""


def smallest(lanes: Lanes) -> int:
    """The smallest of the 64 numbers."""


def low_bit_for(lanes: Lanes) -> Lanes:
    """In each lane `1 << number`, or 0 if that does not fit in the lane."""


def high_bit_for(lanes: Lanes) -> Lanes:
    """The next part of `1 << number`: its bit among the lane's worth of bits after the low ones."""


def bits_in_each(lanes: Lanes) -> Lanes:
    """The number of set bits in each lane."""


def bit_count(bits: int) -> int:
    """The number of set bits."""


def lowest_bit(bits: int) -> int:
    """The place of the lowest set bit."""
