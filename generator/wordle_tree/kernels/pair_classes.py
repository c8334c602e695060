"""Bounds that many openers share, from the pairs of tiles that they have in common.

Take two tiles of an opener. Its colours always show whether each tile is green, and whether the
answer has each tile's letter at all (or twice, if the letters are the same). Those four facts sort
the answers into *classes*, and each of the opener's groups lies inside one. No guess scores more on
a group than on its class, so one scan of the class serves every opener with those two tiles.
"""

from itertools import combinations
from typing import Annotated

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.blocks import Integers, Letters, Rows
from wordle_tree.kernels.bounds import FEW
from wordle_tree.kernels.modes import mark_legal
from wordle_tree.kernels.scan import scan
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace
from wordle_tree.native.data import ArrayOf, Bundle
from wordle_tree.native.functions import compiled, kernel

_WORTH_SHARING = (
    32  # openers with the same two tiles; a rarer pair costs more to scan than it saves
)
_RARE_PAIR = -1
_NOT_SCANNED = 0
_ANY_SCORE = 1 << 30  # bounds nothing
_CLASS_COUNT = 16  # from four facts
_LETTER_BITS = 16


class PairClasses(Bundle):
    """Threads share this without a lock, since a score is either _NOT_SCANNED or final."""

    places: Annotated[Array, ArrayOf(np.int64, "choice", 2)]  # each choice of two places
    pair_of: Annotated[Array, ArrayOf(np.int32, "word", "choice")]  # the word's tiles there
    scores: Annotated[Array, ArrayOf(np.int32, "pair", "row")]  # the best on the row's class


def new_pair_classes(spelling: Array, row_count: int) -> PairClasses:
    """Number the pairs of tiles that enough words share. No class is scanned yet."""
    places = np.array([*combinations(range(spelling.shape[1]), 2)], np.int64)
    pair_of = np.empty((len(spelling), len(places)), np.int32)
    pair_count = 0
    for choice, (first, second) in enumerate(places):
        tiles = (spelling[:, first].astype(int) << _LETTER_BITS) | spelling[:, second]
        _, distinct_pair_of, word_counts = np.unique(tiles, return_inverse=True, return_counts=True)
        is_shared = word_counts >= _WORTH_SHARING
        numbers = np.where(is_shared, pair_count + is_shared.cumsum() - 1, _RARE_PAIR)
        pair_of[:, choice] = numbers[distinct_pair_of]
        pair_count += is_shared.sum()
    scores = np.full((pair_count, row_count), _NOT_SCANNED, np.int32)
    return PairClasses(places=places, pair_of=pair_of, scores=scores)


@compiled
def _class_of(answer: Letters, opener: Letters, first: int, second: int) -> int:
    """The four facts that the opener's tiles in two places show of an answer, as bits."""
    first_copies = 0
    second_copies = 0
    for letter in answer:
        if letter == opener[first]:
            first_copies += 1
        if letter == opener[second]:
            second_copies += 1
    second_needs = 2 if opener[first] == opener[second] else 1

    facts = 0
    if answer[first] == opener[first]:
        facts |= 1
    if answer[second] == opener[second]:
        facts |= 2
    if first_copies >= 1:
        facts |= 4
    if second_copies >= second_needs:
        facts |= 8
    return facts


@compiled
def _is_scanned(scores: Integers, rows: Rows) -> bool:
    """Whether all these rows have a score. Another thread may be halfway through writing them."""
    missing = 0
    for row in rows:
        if scores[row] == _NOT_SCANNED:
            missing += 1
    return missing == 0


@compiled
def _scan_classes(
    view: View, work: Workspace, opener: int, first: int, second: int, scores: Integers
) -> None:
    """Give each row the best score on its class, for the opener's tiles in two places."""
    classes = work.scratch[2, : len(scores)]
    room = work.scratch[3]
    for row in range(len(classes)):
        answer = work.spelling[view.members[row].word]
        classes[row] = _class_of(answer, work.spelling[opener], first, second)

    for wanted in range(_CLASS_COUNT):
        size = 0
        for row in range(len(classes)):
            room[size] = row  # kept only if it is counted, which needs no branch
            if classes[row] == wanted:
                size += 1
        rows = room[:size]
        if _is_scanned(scores, rows):
            continue
        best = _ANY_SCORE
        if size > FEW and not work.stop[0]:  # a small group is bounded better by its own words
            mark_legal(view, work, rows, turn=0)
            best = scan(view, work, rows, turn=0).best_score
        for row in rows:
            scores[row] = best


@kernel
def note_class_scores(view: View, work: Workspace, pairs: PairClasses, opener: int) -> None:
    """Set `work.class_scores`: for each row, a limit on any score on the group that it falls in.

    That is the lowest among its classes, over all the opener's pairs of tiles.
    """
    limits = work.class_scores[: len(view.members)]
    for row in range(len(limits)):
        limits[row] = _ANY_SCORE
    for choice in range(len(pairs.places)):
        pair = pairs.pair_of[opener, choice]
        if pair == _RARE_PAIR:
            continue
        scores = pairs.scores[pair]
        if not _has_every_score(scores):
            first = pairs.places[choice, 0]
            second = pairs.places[choice, 1]
            _scan_classes(view, work, opener, first, second, scores)
        for row in range(len(limits)):
            limits[row] = min(limits[row], scores[row])


@compiled
def _has_every_score(scores: Integers) -> bool:
    """Whether all of a pair's classes have been scanned."""
    lowest = _ANY_SCORE
    for score in scores:
        lowest = min(lowest, score)
    return lowest != _NOT_SCANNED
