"""The matrix beside plain NumPy, and the scan beside a compiled histogram for each guess."""

from functools import partial

import numba
import numpy as np

from timing import best_seconds, bundled, print_row
from wordle_tree.arrays import Array
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.splits import Splits


def numpy_matrix(guesses: Array, answers: Array) -> Array:
    guessed, wanted = guesses.T.copy()[:, None, :], answers.T.copy()[:, :, None]
    missed = guessed != wanted
    patterns = np.zeros(missed.shape[1:], np.uint8)
    for place, letter in enumerate(guessed):
        spare = np.zeros(patterns.shape, np.int8)
        for other in range(len(guessed)):
            spare += (wanted[other] == letter) & missed[other]
        for other in range(place):
            spare -= (guessed[other] == letter) & missed[other]
        patterns = patterns * 3 + ~missed[place] * np.uint8(2) + (missed[place] & (spare > 0))
    return patterns


def histogram_groups(by_guess: Array, rows: Array) -> Array:
    """It counts only groups, which is less than the scan measures."""
    groups = np.zeros(len(by_guess), np.uint16)
    sizes = np.zeros(243, np.uint16)
    for guess in range(len(by_guess)):
        patterns, count = by_guess[guess], 0
        for row in rows:
            count += sizes[patterns[row]] == 0
            sizes[patterns[row]] += 1
        for row in rows:
            sizes[patterns[row]] = 0
        groups[guess] = count
    return groups


def main() -> None:
    board = Board(Puzzle(tuple(bundled("nyt-answers")), tuple(bundled("nyt-guesses"))))
    spelt = board.spelling, board.spelling[board.answers]
    matrix = board.matrix[:, : len(board.spelling)]
    assert np.array_equal(matrix, numpy_matrix(*spelt))
    print_row("Work", "Plain", "wordle-tree", "Ratio")
    plain = best_seconds(lambda: numpy_matrix(*spelt), 3)
    ours = best_seconds(lambda: board.patterns_against(board.answers), 10)
    print_row("Matrix", f"{plain * 1e3:.0f} ms", f"{ours * 1e3:.1f} ms", f"{plain / ours:.0f}")

    rows = np.sort(np.random.default_rng(0).choice(board.all_rows, 20, replace=False))
    histogram, layouts = numba.njit(histogram_groups), (matrix.T, matrix.T.copy())
    assert np.array_equal(histogram(matrix.T, rows), Splits(board, board.matrix, rows).groups)
    plain = min(best_seconds(partial(histogram, layout, rows), 200) for layout in layouts)
    ours = best_seconds(lambda: Splits(board, board.matrix, rows).groups, 200)
    print_row("Scan of 20", f"{plain * 1e6:.0f} µs", f"{ours * 1e6:.0f} µs", f"{plain / ours:.1f}")


if __name__ == "__main__":
    main()
