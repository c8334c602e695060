"""A fixed-size memory of bounds and exact costs: `table[slot]` is a seal and an entry.

A position's key is two random sums: one picks the slot, and the other confirms it. The seal is that
check XOR the entry, so threads can share a table with no lock: a torn pair confirms nothing.
"""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper, int64
from wordle_tree.kernels.costs import cost_of, lost_in, total_in
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace

# In place of a guess, the cost is a lower bound. A whole scan may still raise a LOOSE one.
NO_GUESS, LOOSE = -1, -2
ENTRY_BYTES = 16
_GUESS_BITS, _LOST_BITS, _TOTAL_BITS = 18, 18, 27


def new_table(size: int) -> Array:
    return np.zeros((max(size // ENTRY_BYTES, 1), 2), np.int64)


@helper
def scramble(number: int) -> int:
    """Steele, Lea and Flood's SplitMix64."""
    bits = np.uint64(number) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int64(bits ^ bits >> np.uint64(31))


@helper
def key_of(
    view: View, work: Workspace, table: Array, rows: Array, left: int, legality: int
) -> tuple[int, int]:
    control = work.control[0]
    salt = control["total_salt"] if view.scale else control["loss_salt"]
    slot = check = legality + scramble(salt + max(left, 0))
    for row in rows:
        slot += view.members[row]["slot"]
        check += view.members[row]["check"]
    # The era leaves the slot alone, so that a search does the same work whatever came before it.
    return (slot & 0x7FFF_FFFF) * len(table) >> 31, check + control["era"]


@helper
def recall(table: Array, slot: int, check: int) -> tuple[int, int]:
    """Return the cost and guess, which are 0 and LOOSE if the position is not there."""
    seal, entry = table[slot, 0], table[slot, 1]
    entry = entry if seal ^ entry == check else 0
    lost, total = entry >> _GUESS_BITS & (1 << _LOST_BITS) - 1, entry >> _GUESS_BITS + _LOST_BITS
    return cost_of(lost, total), (entry & (1 << _GUESS_BITS) - 1) + LOOSE


@helper
def remember(work: Workspace, table: Array, slot: int, check: int, cost: int, guess: int) -> None:
    """Keep nothing from a search that was cut short, nor a cost too large for an entry."""
    lost, total = lost_in(cost), total_in(cost)
    if not (work.control[0]["cut"] or lost >> _LOST_BITS or total >> _TOTAL_BITS):
        entry = (total << _LOST_BITS | lost) << _GUESS_BITS | guess - LOOSE
        table[slot, 0], table[slot, 1] = check ^ entry, entry
