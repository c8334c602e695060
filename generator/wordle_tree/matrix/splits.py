"""How every guess splits one set of answers."""

from functools import cached_property

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.lanes import LANES, lane_array
from wordle_tree.kernels.sizes import (
    MOST_TO_SORT,
    SPLIT,
    TALLY,
    scan_by_histogram,
    scan_by_sorting,
    sorting_network,
)
from wordle_tree.matrix.board import Board

_PATTERNS_PER_TASK = 1 << 22


class Splits:
    """Each measure has a value for every guess, and is computed when first asked for.

    `patterns` has a row for each answer; `weights`, if any, belong to `rows` in order.
    """

    def __init__(
        self, board: Board, patterns: Array, rows: Array, weights: Array | None = None
    ) -> None:
        self._board, self._rows, self._weights = board, rows, weights
        self._patterns = patterns.reshape(len(patterns), -1, LANES)
        self._size, self._guesses = len(rows), len(board.spelling)
        self._sortable = self._size <= MOST_TO_SORT

    @property
    def groups(self) -> Array:
        return self._sorted[0] if self._sortable else self._tallied["groups"]

    @property
    def largest(self) -> Array:
        return self._sorted[1] if self._sortable else self._tallied["largest"]

    @property
    def expected_size(self) -> Array:
        if self._sortable and self._weights is None:
            return np.asarray(self._sorted[2] * (2 / self._size) + 1)
        return np.asarray(self._tallied["crowding"] / self._mass)

    @property
    def entropy(self) -> Array:
        return np.asarray(np.log2(self._mass) - self._tallied["mass_log_mass"] / self._mass)

    @property
    def _mass(self) -> float:
        return self._size if self._weights is None else float(self._weights.sum())

    @cached_property
    def _sorted(self) -> Array:
        results = np.empty((3, self._patterns.shape[1], LANES), np.uint16)
        scratch = lane_array(self._size, dtype=self._board.dtype)
        scan_by_sorting(self._patterns, self._rows, sorting_network(self._size), scratch, *results)
        return results.reshape(3, -1)[:, : self._guesses]

    @cached_property
    def _tallied(self) -> Array:
        board, blocks = self._board, np.arange(self._patterns.shape[1])
        splits = np.empty(len(blocks) * LANES, SPLIT)
        weights = np.empty(0) if self._weights is None else self._weights
        sizes = np.arange(self._size + 1)
        size_log_size = sizes * np.log2(np.maximum(sizes, 1))

        def tally(part: slice) -> None:
            scan_by_histogram(
                self._patterns,
                self._rows,
                weights,
                size_log_size,
                blocks[part],
                lane_array(self._size, dtype=board.dtype),
                np.zeros(board.pattern_count, TALLY),
                np.empty(self._size + 1, board.dtype),
                splits,
            )

        board.in_parallel(tally, len(blocks), _PATTERNS_PER_TASK // (self._size * LANES) + 1)
        return splits[: self._guesses]
