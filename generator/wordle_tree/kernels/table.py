"""The transposition table: a fixed-size memory of the costs and bounds of positions.

A position's key is two random sums. One picks the slot, and the other confirms that the entry there
is this position's. A slot holds the entry beside its XOR with that check. Threads can therefore
share a table with no lock: a pair that two of them tore apart confirms nothing.
"""

from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.blocks import Rows
from wordle_tree.kernels.costs import NO_GUESS, cost_of, lost_in, total_in
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace
from wordle_tree.native.functions import compiled

_SLOT_BYTES = 16
_SLOT_KEY_BITS = 31  # so that a key times the number of slots cannot overflow

# An entry packs the total, the losses and a code for the guess, from its high bits to its low ones.
_TOTAL_BITS = 27
_LOST_BITS = 18
_CODE_BITS = 18
_LOOSE_BOUND, _SCANNED_BOUND, _FIRST_GUESS = range(3)  # the codes; an empty slot has the first


class Key(NamedTuple):
    slot: int
    check: int


class TableEntry(NamedTuple):
    """With a guess, `cost` is exact. Otherwise it is a lower bound."""

    cost: int
    guess: int = NO_GUESS
    is_loose: bool = False  # whether a whole scan of the set may still raise that bound


def new_table(size_in_bytes: int) -> Array:
    return np.zeros((max(size_in_bytes // _SLOT_BYTES, 1), 2), np.int64)


@compiled
def scramble(number: int) -> int:
    """Random-looking bits for a number, by Steele, Lea and Flood's SplitMix64."""
    bits = np.uint64(number) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return int(bits ^ (bits >> np.uint64(31)))


@compiled
def key_of(view: View, work: Workspace, rows: Rows, left: int, legality: int) -> Key:
    """The key of a set with `left` guesses to go, where `legality` stands for what may be played.

    The salt keeps the entries of each beam, and those for losses alone, apart from the others.
    """
    salt = work.loss_salt if view.losses_only else work.total_salt
    slot_sum = legality + scramble(salt + max(left, 0))
    check_sum = slot_sum
    for row in rows:
        slot_sum += view.members[row].slot_key
        check_sum += view.members[row].check_key
    slot = (_low_bits(slot_sum, _SLOT_KEY_BITS) * len(work.table)) >> _SLOT_KEY_BITS
    # The era leaves the slot alone, so that a search does the same work whatever came before it.
    return Key(slot, check_sum + work.era)


@compiled
def _low_bits(number: int, count: int) -> int:
    return number & ((1 << count) - 1)


@compiled
def recall(work: Workspace, key: Key) -> TableEntry:
    """What the table has for a position, or else a loose bound of 0."""
    seal = work.table[key.slot, 0]
    packed = work.table[key.slot, 1]
    if seal ^ packed != key.check:
        packed = 0
    code = _low_bits(packed, _CODE_BITS)
    lost = _low_bits(packed >> _CODE_BITS, _LOST_BITS)
    total = packed >> (_CODE_BITS + _LOST_BITS)
    guess = code - _FIRST_GUESS if code >= _FIRST_GUESS else NO_GUESS
    return TableEntry(cost_of(lost, total), guess, is_loose=code == _LOOSE_BOUND)


@compiled
def remember(work: Workspace, key: Key, entry: TableEntry) -> None:
    """Put an entry into its slot, unless it is too large or the search was cut short."""
    lost = lost_in(entry.cost)
    total = total_in(entry.cost)
    is_too_large = lost >= 1 << _LOST_BITS or total >= 1 << _TOTAL_BITS
    if is_too_large or work.is_cut_short:
        return
    code = _LOOSE_BOUND if entry.is_loose else _SCANNED_BOUND
    if entry.guess != NO_GUESS:
        code = _FIRST_GUESS + entry.guess
    packed = (total << (_LOST_BITS + _CODE_BITS)) | (lost << _CODE_BITS) | code
    work.table[key.slot, 0] = key.check ^ packed
    work.table[key.slot, 1] = packed
