"""Making the views that the search scans."""

from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.arrange import count_groups, drop_dominated, list_unlike, relabel
from wordle_tree.kernels.lanes import LANES, lane_array
from wordle_tree.kernels.view import MEMBER, View
from wordle_tree.matrix.board import Board

_PATTERNS_PER_TASK = 1 << 23
_RELABEL_FROM = 500  # words; with fewer, few sets are large enough for small labels to pay
_LISTED_WORTH = 16  # beside 1 for a word that has a stake but no weight


class Targets(NamedTuple):
    """Words to be won, heaviest first. If `staked_apart`, each has a stake of 1, not its weight."""

    words: Array
    weights: Array
    staked_apart: bool = False


def targets_among(board: Board, words: Array) -> Targets:
    """Some of the board's own targets."""
    return Targets(words, board.weight[words], board.puzzle.never_lose)


def full_view(board: Board, targets: Targets, guesses: Array) -> View:
    """These guesses as they come: quick to make, but slow to scan for large sets."""
    is_all = len(guesses) == len(board.all_guesses)
    letters = board.letters if is_all else board.letter_blocks(guesses)
    labels = board.patterns_against(targets.words, letters).reshape(len(targets.words), -1, LANES)
    span = np.full(len(letters), board.pattern_count)
    return _view(board, targets, guesses, letters, labels, span, span)


def narrow_view(board: Board, targets: Targets, guesses: Array) -> View:
    """Only those of the guesses that are worth trying on these words."""
    return sorted_view(board, targets, _worth_trying(board, targets.words, guesses))


def narrowing_work(board: Board, size: int) -> int:
    """About what `narrow_view` costs, in the search's units of work."""
    return (size + 100) * len(board.spelling) * board.dtype.itemsize**3 // 8


def sorted_view(board: Board, targets: Targets, guesses: Array) -> View:
    """The guesses that make the most groups come first."""
    words = targets.words
    letters = board.letter_blocks(guesses)
    labels = board.patterns_against(words, letters).reshape(len(words), -1, LANES)
    groups = np.empty((len(letters), LANES), np.uint16)
    if board.dtype.itemsize == 1:
        count_groups(labels, board.all_guesses[: len(words)], board.pattern_count, groups)
    else:
        _relabel(board, labels, groups)
    del labels

    counts = groups.ravel()[: len(guesses)]
    order = np.argsort(~counts, kind="stable")
    guesses, ceiling = guesses[order], counts[order[::LANES]].astype(np.int64)
    letters = board.letter_blocks(guesses)
    labels = board.patterns_against(words, letters).reshape(len(words), -1, LANES)
    span = np.full(len(letters), board.pattern_count)
    if len(words) >= _RELABEL_FROM or board.dtype.itemsize > 1:
        _relabel(board, labels, groups)
        span = ceiling
    return _view(board, targets, guesses, letters, labels, span, ceiling)


def _relabel(board: Board, labels: Array, groups: Array) -> None:
    def task(part: slice) -> None:
        sizes = np.zeros((board.pattern_count, LANES), np.uint32)
        found = np.empty((LANES, min(board.pattern_count, len(labels)) + 1), np.uint32)
        copy = lane_array(len(labels), dtype=board.dtype)
        relabel(labels, np.arange(len(groups))[part], sizes, found, copy, groups)

    board.in_parallel(task, len(groups), _PATTERNS_PER_TASK // (len(labels) * LANES) + 1)


def _view(
    board: Board,
    targets: Targets,
    guesses: Array,
    letters: Array,
    labels: Array,
    span: Array,
    ceiling: Array,
) -> View:
    words, weights, staked_apart = targets
    columns = words
    if guesses is not board.all_guesses:
        column_of = np.empty(len(board.spelling), np.uint32)
        column_of[guesses] = board.all_guesses[: len(guesses)]
        columns = column_of[words]
    scale = max(_LISTED_WORTH // max(board.puzzle.weights or [1]), 1) if staked_apart else 1
    members, stakes = both = np.zeros((2, len(words)), MEMBER)
    both["word"], both["column"] = words, columns
    both["stake"] = stakes["worth"] = 1 if staked_apart else weights
    members["weight"], members["worth"] = weights, np.maximum(scale * weights, 1)
    return View(labels, span, ceiling, letters, guesses, members, stakes, scale, staked_apart)


def _worth_trying(board: Board, words: Array, guesses: Array) -> Array:
    base, length = len(board.alphabet) + 1, board.puzzle.length
    if base**length >= 2**63:  # signatures would overflow, and a collision would void a proof
        return guesses
    letters = board.spelling[words]
    live = np.zeros(base, np.int64)
    # Outside hard mode, nor does a letter tell anything that all the words have in the same places.
    telling = letters if board.puzzle.hard else letters[:, (letters != letters[0]).any(axis=0)]
    live[telling] = telling
    tile_code = np.outer(base ** np.arange(length), live)
    kept = np.empty((len(guesses), 2), np.int64)
    kept = kept[: list_unlike(board.spelling, tile_code, guesses, _empty_set(len(kept)), kept)]
    if not board.puzzle.hard:  # there, more hints can hurt
        drop_dominated(board.spelling, tile_code, _empty_set(len(kept) * length // 2), kept)
    is_kept = np.zeros(len(board.spelling), bool)
    is_kept[kept[kept[:, 1] != 0, 0]] = is_kept[words] = True
    return np.flatnonzero(is_kept).astype(np.uint32)


def _empty_set(most: int) -> Array:
    return np.zeros(2 << most.bit_length(), np.int64)
