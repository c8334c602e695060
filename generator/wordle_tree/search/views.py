"""Making the views that the search scans."""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.lanes import LANES, blocks_for, lane_array
from wordle_tree.kernels.view import View, drop_redundant, interleave, label_groups
from wordle_tree.matrix.board import Board

_PATTERNS_PER_TASK = 1 << 23


def plain_view(board: Board) -> View:
    """The matrix as it is: free to make, but slow to scan for large sets."""
    labels = board.matrix.reshape(len(board.answers), -1, LANES)
    return View(
        labels=labels,
        ceiling=np.full(labels.shape[1], board.pattern_count),
        letters=board.letters,
        guess=board.all_guesses,
        answer=board.answers,
        own_column=board.answers,
    )


def narrow_view(board: Board, rows: Array, opener: int) -> View:
    """One of the opener's groups, with only the guesses worth trying on it."""
    answers = board.answers[rows]
    return sorted_view(
        board, rows, _worth_trying(board, answers, board.legal_after(opener, answers[0]))
    )


def narrowing_work(board: Board, size: int) -> int:
    """About what `narrow_view` costs, in the search's units of work."""
    return (size + 40) * len(board.spelling)


def sorted_view(board: Board, rows: Array, guesses: Array) -> View:
    """These answers and guesses, which must include them."""
    labels = np.empty((len(guesses), len(rows)), board.dtype)
    groups = np.empty(len(guesses), np.uint16)
    step = LANES * (_PATTERNS_PER_TASK // (len(rows) * LANES) + 1)

    def label(part: slice) -> None:
        known = np.zeros(board.pattern_count, np.int64)
        label_groups(board.matrix, rows, guesses[part], known, labels[part], groups[part])

    board.in_parallel(label, len(guesses), step)
    order = np.argsort(~groups, kind="stable")

    # An odd row length spreads a block's rows over all the sets of the CPU's cache.
    blocks = lane_array(len(rows), blocks_for(len(guesses)) | 1, dtype=board.dtype)
    columns = np.arange(len(guesses))
    board.in_parallel(
        lambda part: interleave(labels, order, columns[part], blocks), len(guesses), step
    )

    guesses, answers = guesses[order], board.answers[rows]
    column_of = np.empty(len(board.spelling), np.uint32)
    column_of[guesses] = columns
    return View(
        labels=blocks,
        ceiling=groups[order[::LANES]].astype(np.int64),
        letters=board.letter_blocks(guesses if board.puzzle.hard else guesses[:0]),
        guess=guesses,
        answer=answers,
        own_column=column_of[answers],
    )


def _worth_trying(board: Board, answers: Array, guesses: Array) -> Array:
    base, length = len(board.alphabet) + 1, board.puzzle.length
    if base**length >= 2**63:  # signatures would overflow, and a collision would void a proof
        return guesses
    live = np.zeros(base, np.int64)
    letters = board.spelling[answers]
    live[letters] = letters
    tile_code = np.outer(base ** np.arange(length), live)
    seen = np.zeros(1 << (len(guesses) * (length + 1)).bit_length(), np.int64)
    kept = guesses.copy()
    return kept[: drop_redundant(board.spelling, tile_code, board.puzzle.hard, seen, kept)]
