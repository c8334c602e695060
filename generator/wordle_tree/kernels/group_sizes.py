"""The greedy strategies' scan: the sizes of the groups that every guess splits a set into."""

import math
from functools import cache
from typing import Annotated

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.blocks import BlockLabels, LabelList, Labels, Rows, Scores
from wordle_tree.native.data import ArrayOf, Record
from wordle_tree.native.functions import compiled, kernel
from wordle_tree.native.primitives import (
    LANES,
    keep,
    label_lanes,
    load,
    maximum,
    minimum,
    prefetch_ahead,
    score_lanes,
    store,
    where_equal,
    widen,
)

MOST_TO_SORT = 255  # words; a group's size must fit in a byte


class Measures(Record):
    """Of the groups that one guess makes. A group's mass is the weight of its words."""

    groups: int
    largest: int
    size_by_mass: float  # the sum over the groups of size * mass
    mass_log_mass: float  # and of mass * log2(mass)


class GroupTally(Record):
    size: int
    mass: float


Comparators = Annotated[Array, ArrayOf(np.uint8, "step", 2)]
Floats = Annotated[Array, ArrayOf(np.float64, "index")]
MeasuresByGuess = Annotated[Array, ArrayOf(Measures, "block", LANES)]
Histogram = Annotated[Array, ArrayOf(GroupTally, "pattern")]


@cache
def sorting_network(size: int) -> Array:
    """Pairs of places which, each put in order in turn, sort any `size` items.

    This is Batcher's merge exchange, Algorithm 5.2.2M in Knuth's The Art of Computer Programming.
    """
    comparators: list[tuple[int, int]] = []
    top_stride = (1 << (size - 1).bit_length()) // 2
    stride = top_stride
    while stride > 0:
        span = top_stride
        phase = 0
        distance = stride
        while distance > 0:
            starts = (place for place in range(size - distance) if place & stride == phase)
            comparators += [(place, place + distance) for place in starts]
            distance = span - stride
            span //= 2
            phase = stride
        stride //= 2
    return np.array(comparators, np.uint8).reshape(-1, 2)


@compiled
def _copy_block(patterns: Labels, rows: Rows, block: int, copy: BlockLabels) -> None:
    """Bring the rows' patterns for one block of guesses together."""
    for index in range(len(rows)):
        prefetch_ahead(patterns[rows[index], block])
        store(copy[index], load(patterns[rows[index], block]))


@kernel
def measure_by_sorting(
    patterns: Labels,
    rows: Rows,
    network: Comparators,
    copy: BlockLabels,
    groups: Scores,
    largest: Scores,
    pairs: Scores,
) -> None:
    """For each guess, count its groups, the words in the largest, and the pairs left together.

    A sorting network orders the patterns of 64 guesses at once. Each run of equal ones is a group.
    """
    for block in range(patterns.shape[1]):
        _copy_block(patterns, rows, block, copy)
        for step in range(len(network)):
            low = copy[network[step, 0]]
            high = copy[network[step, 1]]
            first = load(low)
            second = load(high)
            store(low, minimum(first, second))
            store(high, maximum(first, second))

        runs = label_lanes(1)
        earlier_in_run = label_lanes(0)
        most_earlier = label_lanes(0)
        pair_count = score_lanes(0)
        for index in range(1, len(rows)):
            continues_run = where_equal(load(copy[index]), load(copy[index - 1]))
            runs += keep(label_lanes(1), ~continues_run)
            earlier_in_run = keep(earlier_in_run + 1, continues_run)
            most_earlier = maximum(most_earlier, earlier_in_run)
            pair_count += widen(earlier_in_run)
        store(groups[block], widen(runs))
        store(largest[block], widen(most_earlier + 1))
        store(pairs[block], pair_count)


@kernel
def measure_by_histogram(
    patterns: Labels,
    rows: Rows,
    weights: Floats,
    size_log_size: Floats,
    first_block: int,
    measures: MeasuresByGuess,
    copy: BlockLabels,
    histogram: Histogram,
    seen: LabelList,
) -> None:
    """Fill in `measures` for the blocks of guesses from `first_block` on, one guess at a time.

    If `weights` is empty every word has a mass of 1, and the table `size_log_size` spares the
    logarithms. The last three arrays are scratch; `histogram` is all zeros, and is left so.
    """
    for offset in range(len(measures)):
        _copy_block(patterns, rows, first_block + offset, copy)
        for lane in range(LANES):
            group_count = 0
            for index in range(len(rows)):
                pattern = copy[index, lane]
                group = histogram[pattern]
                size = group.size
                seen[group_count] = pattern  # kept only if it is counted, which needs no branch
                if size == 0:
                    group_count += 1
                group.size = size + 1
                if len(weights) > 0:
                    group.mass += weights[index]
            is_weighted = len(weights) > 0
            _sum_up(
                histogram, seen[:group_count], is_weighted, size_log_size, measures[offset, lane]
            )


@compiled
def _sum_up(
    histogram: Histogram,
    patterns: LabelList,
    is_weighted: bool,
    size_log_size: Floats,
    measures: Measures,
) -> None:
    """Turn the groups of one guess, which have these patterns, into its measures. Clear them."""
    largest = 0
    size_by_mass = 0.0
    mass_log_mass = 0.0
    for pattern in patterns:
        group = histogram[pattern]
        largest = max(largest, group.size)
        if is_weighted:
            size_by_mass += group.size * group.mass
            mass_log_mass += group.mass * math.log2(group.mass)
        else:
            size_by_mass += group.size * group.size
            mass_log_mass += size_log_size[group.size]
        group.size = 0
        group.mass = 0.0
    measures.groups = len(patterns)
    measures.largest = largest
    measures.size_by_mass = size_by_mass
    measures.mass_log_mass = mass_log_mass
