"""Narrowing the matrix to what one set of answers needs."""

import numpy as np

from wordle_tree.board import Board
from wordle_tree.kernels.compiler import Array
from wordle_tree.kernels.lanes import LANES, blocks_for, lane_array
from wordle_tree.kernels.view import View, drop_redundant, interleave, label_groups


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


def narrow(board: Board, rows: Array, guesses: Array) -> View:
    """Make the view of these answers. `guesses` are the legal words, so they include them."""
    answers = board.answers[rows]
    guesses = _worth_trying(board, answers, guesses)
    labels = np.empty((len(guesses), len(rows)), board.dtype)
    groups = np.empty(len(guesses), np.uint16)
    known = np.zeros(board.pattern_count, np.int64)
    label_groups(board.matrix, rows, guesses, known, labels, groups)

    order = np.argsort(~groups, kind="stable")
    blocks = lane_array(blocks_for(len(guesses)), len(rows), dtype=board.dtype)
    interleave(labels, order, blocks)
    guesses = guesses[order]
    column_of = np.empty(len(board.spelling), np.uint32)
    column_of[guesses] = np.arange(len(guesses))
    return View(
        labels=blocks,
        ceiling=groups[order[::LANES]].astype(np.int64),
        letters=board.letter_blocks(guesses if board.puzzle.hard else guesses[:0]),
        guess=guesses,
        answer=answers,
        own_column=column_of[answers],
    )
