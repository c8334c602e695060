"""Everything that one thread's search writes to, allocated once."""

from dataclasses import dataclass

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper, int64
from wordle_tree.kernels.lanes import LANES, blocks_for, lane_array
from wordle_tree.kernels.memory import Pinned


def _record(names: str) -> np.dtype[np.void]:
    return np.dtype([(name, np.int64) for name in names.split()])


CONTROL = _record(
    "mode cap letters patterns "  # the game; `letters` and `patterns` count the different ones
    "spare "  # guesses taken off the cap; bounds that were found with them still hold
    "spent until cut "  # work done and allowed, and whether the search was cut short
    "scans "  # so far
    "width retries "  # a beam: the guesses to try on a set, and those while it still loses a game
    "era loss_salt total_salt "  # these join every key of the table, to keep searches apart
    "places ties "  # when listing: the best guesses that are wanted, and the TIEs noted
    "has_classes"  # whether `class_scores` belong to the guess that is tried on turn 0
)
# Rows `start` to `end` of a split. The `bound` on their cost may be `exact`.
# Of those that still await some step, the one with the highest `priority` goes next.
GROUP = _record("start end bound exact priority slot check")
# The guess of one turn, its groups of three or more, and a number for the rest of its split.
# If families alone showed the losses of the last set, `core` counts their rows.
# No guess has more than `score` on that set, if it was scanned. Once the guesses are lined up by
# letters, `noted` counts the scans of their groups, from 1.
TURN = _record("guess groups outline core score noted")
# A listed guess. Those with equal signatures leave the same work to do.
TIE = _record("guess column cost signature")

LISTED, IN_VOCABULARY, RESERVED = range(3)
FAMILY_CODES = 1 << 16
LAST_TURN = 200  # a game that goes on further is given up
_ROOM_FOR_VIEWS = 64 << 20  # bytes; a view that does not fit is done without


@dataclass(frozen=True)
class Workspace(Pinned):
    """Arrays that must outlive a recursive call are indexed first by the turn, from 0."""

    spelling: Array  # [word, place]
    families: Array  # [word, place]: from `family_codes`
    standing: Array  # [word]: LISTED, IN_VOCABULARY or RESERVED
    in_order: Array  # 0, 1, 2 and so on
    stop: Array  # [0] is set by another thread to end the search
    control: Array  # [0] is a CONTROL
    turns: Array  # [turn]: a TURN
    scores: Array  # [turn, block, lane]: the last scan's result
    block_best: Array  # [turn, block]: the largest of those in each block
    rows: Array  # [turn, index]: the set being split, group after group
    kin: Array  # [turn, 4, index]: rows in families, and not yet in one; the same for wide ones
    core: Array  # [turn, index]: rows; see TURN
    no_better: Array  # [turn, block]: a bit for each guess that may lose what the one tried does
    groups: Array  # [turn, index]: a GROUP for each group of three or more, largest first
    blame: Array  # [turn, word]: the tries on this set in which the word's group lost a game
    recent_scores: Array  # [turn, lane]: the most that a guess scores on a group scanned lately
    recent_lacks: Array  # [turn, row]: a bit for each of those groups that lacks the row
    class_scores: Array  # [row]: the most that a guess can score on the row's group
    legal: Array  # [block]: from `mark_legal`
    ties: Array  # TIE, cheapest first
    tally: Array  # [label, letter, word or family code]: zeros between uses
    notes: Array  # [4, index]: for one helper at a time
    scratch: Array  # [index, lane]
    arena: Array  # bytes, for views and the making of them


@helper
def guesses_left(work: Workspace, turn: int) -> int:
    return int64(work.control[0]["cap"] - work.control[0]["spare"] - turn)


def new_workspace(
    spelling: Array, families: Array, standing: Array, stop: Array, room_to_arrange: int
) -> Workspace:
    """Most of this memory is never touched, and so never taken from the system."""
    (words, length), turns = spelling.shape, LAST_TURN + 1
    blocks, score_type = blocks_for(words), f"u{2 * spelling.itemsize}"
    return Workspace(
        spelling=spelling,
        families=families,
        standing=standing,
        in_order=np.arange(words, dtype=np.uint32),
        stop=stop,
        control=np.zeros(1, CONTROL),
        turns=np.zeros(turns, TURN),
        scores=lane_array(turns, blocks, dtype=score_type),
        block_best=np.zeros((turns, blocks), np.int32),
        rows=np.zeros((turns, words), np.uint32),
        kin=np.zeros((turns, 4, words), np.uint32),
        core=np.zeros((turns, words), np.uint32),
        no_better=np.zeros((turns, blocks), np.int64),
        groups=np.zeros((turns, min(words // 3, 3**length) + 1), GROUP),
        blame=np.zeros((turns, words), np.int32),
        recent_scores=lane_array(turns, dtype=score_type),
        recent_lacks=np.zeros((turns, words), np.int64),
        class_scores=np.zeros(words, np.int32),
        legal=np.zeros(blocks, np.int64),
        ties=np.zeros(words, TIE),
        tally=np.zeros(max(FAMILY_CODES, words), np.int32),
        notes=np.zeros((4, words + 1), np.uint32),
        scratch=lane_array(words, dtype=spelling.dtype),
        arena=lane_array((_ROOM_FOR_VIEWS + room_to_arrange) // LANES, dtype=np.uint8).ravel(),
    )
