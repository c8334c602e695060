"""Everything that one thread's search writes to, allocated once."""

from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.lanes import blocks_for, lane_array

# Rows `start` to `end` of a split. The `bound` on their cost may be `exact`.
GROUP = np.dtype(
    [(name, np.int64) for name in ("start", "end", "bound", "assessed", "exact", "slot", "check")]
)
METER = np.dtype([(name, np.int64) for name in ("spent", "allowance", "width")])


class Workspace(NamedTuple):
    """Arrays that must outlive a recursive call are indexed first by the guesses left."""

    spelling: Array  # [word, place]
    families: Array  # [word, place]: from `number_families`
    hard: bool
    stop: Array  # [0] is set by another thread to end the search
    meter: Array  # [0] is a METER: work done and allowed, and the most guesses to try per set
    parts: Array  # [left, block, lane]: the last scan's result
    block_best: Array  # [left, block]: the largest of those in each block
    rows: Array  # [left, index]: the set being split, group after group
    family: Array  # [left, index]: the rows of the largest family
    groups: Array  # [left, index]: a GROUP for each group of three or more, largest first
    tally: Array  # [label or family]: zeros between uses
    copies: Array  # [place]: for `note_hints`
    scratch: Array  # [2 * index, lane]


def new_workspace(
    spelling: Array, families: Array, answers: int, max_guesses: int, hard: bool, stop: Array
) -> Workspace:
    guesses, length = spelling.shape
    levels, blocks = max_guesses + 1, blocks_for(guesses)
    return Workspace(
        spelling=spelling,
        families=families,
        hard=hard,
        stop=stop,
        meter=np.zeros(1, METER),
        parts=lane_array(levels, blocks, dtype=spelling.dtype),
        block_best=np.zeros((levels, blocks), np.int32),
        rows=np.zeros((levels, answers), np.uint32),
        family=np.zeros((levels, answers), np.uint32),
        groups=np.zeros((levels, answers // 3 + 1), GROUP),
        tally=np.zeros(max(3**length, answers), np.int32),
        copies=np.zeros(length, np.int64),
        scratch=lane_array(2 * answers, dtype=spelling.dtype),
    )
