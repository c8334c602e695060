"""Everything that one thread's search writes to, allocated once."""

from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.lanes import blocks_for, lane_array

# Rows `start` to `end` of a split. The `bound` on their cost may be `exact`.
# Of those that still await some step, the one with the highest `priority` goes next.
_GROUP_FIELDS = "start", "end", "bound", "scanned", "exact", "slot", "check", "priority"
GROUP = np.dtype([(name, np.int64) for name in _GROUP_FIELDS])
# The work done and allowed; the guesses to try on a set, and while it still loses; ties listed.
METER = np.dtype([(name, np.int64) for name in ("spent", "until", "width", "patience", "ties")])
# A best guess. Those with equal signatures leave the same work to do.
TIE = np.dtype([("guess", np.int64), ("signature", np.int64)])

FAMILY_CODES = 1 << 16
DEEPEST = -100  # guesses left; a game that goes on further is given up
_LEVELS = 202  # a negative number of guesses left counts from the end


class Workspace(NamedTuple):
    """Arrays that must outlive a recursive call are indexed first by the guesses left."""

    spelling: Array  # [word, place]
    families: Array  # [word, place]: from `family_codes`
    hard: bool
    stop: Array  # [0] is set by another thread to end the search
    meter: Array  # [0] is a METER
    scores: Array  # [left, block, lane]: the last scan's result
    block_best: Array  # [left, block]: the largest of those in each block
    rows: Array  # [left, index]: the set being split, group after group
    kin: Array  # [left, 0, index]: the rows of a family; [left, 1, index]: those not yet in one
    groups: Array  # [left, index]: a GROUP for each group of three or more, largest first
    blame: Array  # [left, row]: the tries on this set in which the row's group lost a game
    ties: Array  # TIE
    tally: Array  # [label or family code]: zeros between uses
    notes: Array  # [2, index]: for one helper at a time
    copies: Array  # [place]: for `note_hints`
    scratch: Array  # [index, lane]


def new_workspace(
    spelling: Array, families: Array, most_rows: int, hard: bool, stop: Array
) -> Workspace:
    """Most of this memory is never touched, and so never taken from the system."""
    guesses, length = spelling.shape
    blocks = blocks_for(guesses)
    return Workspace(
        spelling=spelling,
        families=families,
        hard=hard,
        stop=stop,
        meter=np.zeros(1, METER),
        scores=lane_array(_LEVELS, blocks, dtype=f"u{2 * spelling.itemsize}"),
        block_best=np.zeros((_LEVELS, blocks), np.int32),
        rows=np.zeros((_LEVELS, most_rows), np.uint32),
        kin=np.zeros((_LEVELS, 2, most_rows), np.uint32),
        groups=np.zeros((_LEVELS, min(most_rows // 3, 3**length) + 1), GROUP),
        blame=np.zeros((_LEVELS, most_rows), np.int32),
        ties=np.zeros(guesses, TIE),
        tally=np.zeros(FAMILY_CODES, np.int32),
        notes=np.zeros((2, most_rows + 1), np.uint32),
        copies=np.zeros(length, np.int64),
        scratch=lane_array(most_rows, dtype=spelling.dtype),
    )
