"""Bounds that many openers share.

Take two tiles of an opener. Its colours always show whether each tile is green, and whether the
answer has each tile's letter at all (or twice, if the letters are the same). Those four facts sort
the answers into classes, and each of the opener's groups lies inside one. No guess scores more on
a group than on its class, so one scan of the class serves every opener with those two tiles.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.bounds import FEW
from wordle_tree.kernels.compiler import helper, int64, kernel
from wordle_tree.kernels.costs import UNBOUNDED
from wordle_tree.kernels.legal import mark_legal
from wordle_tree.kernels.scan import scan
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace

_WORTH_SHARING = 32  # openers; rarer pairs cost more to scan than they save
_RARE, _ANY_SCORE, _CLASSES = -1, 1 << 30, 16


class PairBounds(NamedTuple):
    """Threads share this without a lock: a score is either 0 or final."""

    places: Array  # [k]: two places in a word
    pair_of: Array  # [word, k]: a number for its tiles in those places, or _RARE
    scores: Array  # [pair, row]: the best score on the row's class; 0 until that is scanned


def new_pair_bounds(spelling: Array, row_count: int) -> PairBounds:
    places = np.array([*combinations(range(spelling.shape[1]), 2)])
    pair_of, pair_count = np.empty((len(spelling), len(places)), np.int32), 0
    for k, (first, second) in enumerate(places):
        tiles = spelling[:, first].astype(int) << 16 | spelling[:, second]
        _, which, counts = np.unique(tiles, return_inverse=True, return_counts=True)
        is_shared = counts >= _WORTH_SHARING
        pair_of[:, k] = np.where(is_shared, pair_count + is_shared.cumsum() - 1, _RARE)[which]
        pair_count += is_shared.sum()
    return PairBounds(places, pair_of, np.zeros((pair_count, row_count), np.int32))


@helper
def _class_of(answer: Array, opener: Array, first: int, second: int) -> int:
    firsts = seconds = 0
    for letter in answer:
        firsts, seconds = firsts + (letter == opener[first]), seconds + (letter == opener[second])
    greens = (answer[first] == opener[first]) + 2 * (answer[second] == opener[second])
    return int64(greens + 4 * (firsts > 0) + 8 * (seconds > (opener[first] == opener[second])))


@helper
def _scan_classes(view: View, work: Workspace, opener: int, places: Array, scores: Array) -> None:
    rows, classes = work.kin[0, 0], work.kin[0, 1]
    for row in range(len(scores)):
        answer = work.spelling[view.members[row]["word"]]
        classes[row] = _class_of(answer, work.spelling[opener], places[0], places[1])
    for wanted in range(_CLASSES):
        size, is_known = 0, True
        for row in range(len(scores)):
            rows[np.uint64(size)] = row
            size += classes[row] == wanted
        for row in rows[:size]:
            is_known &= scores[row] != 0
        if not is_known:
            best = _ANY_SCORE
            if size > FEW and not work.stop[0]:
                zero, no = int64(0), bool(0)  # literals would compile the scan again
                mark_legal(view, work, rows, zero)
                best = scan(view, work, rows[:size], zero, zero, int64(UNBOUNDED), no, no)[0]
            for row in rows[:size]:
                scores[row] = best


@kernel
def note_class_scores(view: View, work: Workspace, pairs: PairBounds, opener: int) -> None:
    """For each row, the highest score that a guess can have on the group that `opener` gives it."""
    limits = work.class_scores[: len(view.members)]
    for row in range(len(limits)):
        limits[row] = _ANY_SCORE
    for k in range(len(pairs.places)):
        pair = pairs.pair_of[opener, k]
        if pair != _RARE:
            scores, unknown = pairs.scores[pair], 0
            for score in scores:
                unknown += score == 0
            if unknown:
                _scan_classes(view, work, opener, pairs.places[k], scores)
            for row in range(len(limits)):
                limits[row] = min(limits[row], scores[row])
