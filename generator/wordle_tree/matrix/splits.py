"""How every guess splits one set of answers."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.blocks import lane_array
from wordle_tree.kernels.group_sizes import (
    MOST_TO_SORT,
    GroupTally,
    Measures,
    measure_by_histogram,
    measure_by_sorting,
    sorting_network,
)
from wordle_tree.matrix.board import Board
from wordle_tree.native.data import SCORE
from wordle_tree.native.primitives import LANES

_PATTERNS_PER_TASK = 1 << 22  # a few milliseconds: long beside starting a task, short for Ctrl-C


class _Counts(NamedTuple):
    """Each has a number for every guess."""

    groups: Array
    largest: Array
    pairs: Array  # of words that it leaves together


class Splits:
    """Each measure has a value for every guess, and is computed when first asked for.

    The set is `rows` of `patterns`, which has a column for each guess. `weights`, if there are any,
    belong to those rows in order. Sorting is far quicker than a histogram, but only counts words.
    """

    def __init__(
        self, board: Board, patterns: Array, rows: Array, weights: Array | None = None
    ) -> None:
        self._board = board
        self._patterns = patterns.reshape(len(patterns), -1, LANES)
        self._rows = rows
        self._weights = weights
        self._can_sort = len(rows) <= MOST_TO_SORT

    @property
    def groups(self) -> Array:
        return self._by_sorting.groups if self._can_sort else self._by_histogram["groups"]

    @property
    def largest(self) -> Array:
        """The words in the largest group."""
        return self._by_sorting.largest if self._can_sort else self._by_histogram["largest"]

    @property
    def expected_size(self) -> Array:
        """The words that are left, on average."""
        if self._can_sort and self._weights is None:
            return np.asarray(self._by_sorting.pairs * (2 / len(self._rows)) + 1)
        return np.asarray(self._by_histogram["size_by_mass"] / self._mass)

    @property
    def entropy(self) -> Array:
        """In bits."""
        return np.asarray(np.log2(self._mass) - self._by_histogram["mass_log_mass"] / self._mass)

    @property
    def _mass(self) -> float:
        return len(self._rows) if self._weights is None else float(self._weights.sum())

    def _without_padding(self, by_block: Array) -> Array:
        return by_block.ravel()[: len(self._board.spelling)]

    @cached_property
    def _by_sorting(self) -> _Counts:
        board = self._board
        shape = self._patterns.shape[1:]
        counts = [np.empty(shape, SCORE.dtype(board.dtype.itemsize)) for _ in _Counts._fields]
        copy = lane_array(len(self._rows), dtype=board.dtype)
        network = sorting_network(len(self._rows))
        measure_by_sorting(self._patterns, self._rows, network, copy, *counts)
        return _Counts(*map(self._without_padding, counts))

    @cached_property
    def _by_histogram(self) -> Array:
        """A record of `Measures` for each guess."""
        board = self._board
        size = len(self._rows)
        measures = np.empty(self._patterns.shape[1:], Measures.dtype())
        weights = np.empty(0) if self._weights is None else self._weights
        sizes = np.arange(size + 1)
        size_log_size = sizes * np.log2(np.maximum(sizes, 1))

        def measure(blocks: slice) -> None:
            measure_by_histogram(
                self._patterns,
                self._rows,
                weights,
                size_log_size,
                first_block=blocks.start,
                measures=measures[blocks],
                copy=lane_array(size, dtype=board.dtype),
                histogram=np.zeros(board.pattern_count, GroupTally.dtype()),
                seen=np.empty(size + 1, board.dtype),
            )

        board.in_parallel(measure, len(measures), step=_PATTERNS_PER_TASK // (size * LANES) + 1)
        return self._without_padding(measures)
