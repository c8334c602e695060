"""Bounds that a guess's groups take from those of the guesses before it.

A word that joins a set adds no more than its points to any guess's score. Guesses with the same
letters leave much the same sets, so if they are tried side by side, most groups need no scan.
"""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper, int64
from wordle_tree.kernels.costs import UNBOUNDED, scores_by_stake
from wordle_tree.kernels.lanes import (
    LANES,
    add_at_most,
    both,
    fill,
    lanes_of,
    largest,
    load,
    smallest,
    store,
)
from wordle_tree.kernels.legal import hints_can_hurt
from wordle_tree.kernels.memory import carve
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace

_LEADERS = 64  # guesses; one of them is nearly always the best, and lowers the limit for the rest
_LINE_UP_FROM = 256  # words; on fewer, the scans that it spares cost no more than the line
_RANKED_LETTERS = 15  # a bit for each has to fit into a score


@helper
def count_leaders(view: View, work: Workspace, rows: Array, left: int) -> int:
    """The guesses to try by their scores, before the rest are lined up.

    That is all of them, unless the groups allow the same guesses and are scanned for their totals.
    """
    is_for_totals = view.scale and left > 2 and not scores_by_stake(view, left - 1)
    may_line_up = is_for_totals and not hints_can_hurt(work) and len(rows) >= _LINE_UP_FROM
    return _LEADERS if may_line_up else UNBOUNDED


@helper
def _note_letter_bits(view: View, work: Workspace, rows: Array, bits: Array, parted: Array) -> None:
    """The letter that parts the words most evenly gets the highest bit."""
    for letter in range(len(bits)):
        parted[letter] = bits[letter] = 0
    for index in range(len(rows)):
        for letter in work.spelling[view.members[rows[index]]["word"]]:
            parted[letter] += bits[letter] <= index  # once for each word
            bits[letter] = index + 1
    for letter in range(len(bits)):
        parted[letter], bits[letter] = min(parted[letter], len(rows) - parted[letter]), 0
    for rank in range(_RANKED_LETTERS):
        first = 0
        for letter in range(len(bits)):
            first = letter if parted[letter] > parted[first] else first
        bits[first], parted[first] = (parted[first] > 0) << _RANKED_LETTERS - 1 - rank, 0


@helper
def line_up_by_letters(view: View, work: Workspace, rows: Array, turn: int, useless: int) -> int:
    """Replace the scores above `useless` by others, for an order by letters. Return the highest."""
    by_letter, _ = carve(work.arena, view.arena_used, (2, work.control[0]["letters"] + 1), np.int32)
    bits, highest = by_letter[0], 0
    _note_letter_bits(view, work, rows, bits, by_letter[1])
    for block in range(len(view.blocks)):
        if work.block_best[turn, block]:
            scores = work.scores[turn, block]
            for lane in range(LANES):
                mask = 0
                for place in range(view.letters.shape[1]):
                    mask |= bits[view.letters[block, place, lane]]
                scores[lane] = (mask + 1) * (scores[lane] > useless)
            work.block_best[turn, block] = largest(load(scores))
            highest = max(highest, work.block_best[turn, block])
            work.control[0]["spent"] += 3 * LANES
    store(work.recent_scores[turn], fill(work.scores, -1))
    work.turns[turn]["noted"] = 1
    return int64(highest)


@helper
def note_scan(view: View, work: Workspace, rows: Array, turn: int, score: int) -> None:
    """No guess scores more than `score` on this group. It takes the lane of the oldest."""
    lane, lacks = work.turns[turn]["noted"] % LANES, work.recent_lacks[turn]
    for row in range(len(view.members)):
        lacks[row] |= int64(1) << lane
    for row in rows:
        lacks[row] ^= int64(1) << lane
    work.recent_scores[turn, lane] = min(score, largest(fill(work.scores, -1)))
    work.turns[turn]["noted"] += 1


@helper
def inherited_score(view: View, work: Workspace, rows: Array, turn: int) -> int:
    """The most that a guess can score on this group. It may be a new word, and win at once."""
    scores = load(work.recent_scores[turn])
    for row in rows:
        points = fill(work.scores, view.members[row]["points"])
        is_new = lanes_of(work.scores, work.recent_lacks[turn, row])
        scores = add_at_most(scores, both(is_new, points))
    work.control[0]["spent"] += len(rows) // 2 + 4
    return int64(smallest(scores) + view.members[rows[0]]["points"])
