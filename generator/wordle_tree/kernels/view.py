"""A view: the part of the matrix that one set of answers needs, arranged for scanning."""

from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper, int64, kernel
from wordle_tree.kernels.lanes import LANES

_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)


class View(NamedTuple):
    """A row for each answer, and a column for each guess worth trying, by falling group count."""

    labels: Array  # [row, block, lane]: the group that this guess puts this answer in, from 0
    ceiling: Array  # [block]: the most groups that any guess here or later makes
    letters: Array  # [block, place, lane]: the guesses spelt out; hard mode only
    guess: Array  # [column]: the word
    answer: Array  # [row]: the word
    own_column: Array  # [row]: where the answer stands as a guess


@helper
def _slot_of(seen: Array, signature: int) -> int:
    """Open addressing in a set whose size is a power of two and whose gaps are 0."""
    slot = int64((np.uint64(signature) * _GOLDEN_RATIO) >> np.uint64(32)) & (len(seen) - 1)
    while seen[slot] != 0 and seen[slot] != signature:
        slot = (slot + 1) & (len(seen) - 1)
    return slot


@kernel
def drop_redundant(
    spelling: Array, tile_code: Array, hard: bool, seen: Array, guesses: Array
) -> int:
    """Move the guesses worth trying to the front of `guesses`, and count them.

    A letter in none of the answers is always grey, and has a `tile_code` of 0. A guess's
    signature, the sum of its codes, spells its other tiles. Equal signatures play alike. Outside
    hard mode, a guess is also never better than one that has the same tiles and one more.
    """
    length = spelling.shape[1]
    kept = 0
    for sweep in range(1 if hard else 0, 2):
        for guess in guesses:
            signature = 0
            for place in range(length):
                signature += tile_code[place, spelling[guess, place]]
            if sweep == 0:
                for place in range(length):
                    weaker = signature - tile_code[place, spelling[guess, place]]
                    if weaker != signature:
                        seen[_slot_of(seen, weaker)] = weaker
            elif signature != 0 and seen[_slot_of(seen, signature)] == 0:
                seen[_slot_of(seen, signature)] = signature
                guesses[kept] = guess
                kept += 1
    return kept


@kernel
def label_groups(
    patterns: Array, rows: Array, guesses: Array, known: Array, labels: Array, groups: Array
) -> None:
    """Number each guess's groups from 0 into `labels[column, row]`, and count them in `groups`.

    `known[pattern]` starts as zeros. It holds labels counted on from guess to guess, so that
    those of earlier guesses are recognisably stale and nothing needs clearing.
    """
    fresh = 1
    for column in range(len(guesses)):
        first = fresh
        guess = np.uint32(guesses[column])
        for row in range(len(rows)):
            pattern = patterns[np.uint32(rows[row]), guess]
            label = known[pattern]
            is_new = label < first
            label = fresh if is_new else label
            fresh += is_new
            known[pattern] = label
            labels[column, row] = label - first
        groups[column] = fresh - first


@kernel
def interleave(source: Array, order: Array, columns: Array, blocks: Array) -> None:
    """Copy `source[order[column], row]` to `blocks[row, block, lane]`."""
    for column in columns:
        values, target = source[order[column]], blocks[:, column // LANES, column % LANES]
        for row in range(len(values)):
            target[row] = values[row]
