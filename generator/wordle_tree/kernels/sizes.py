"""The greedy strategies' scan: the sizes of the groups that every guess splits a set into."""

from functools import cache

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import kernel
from wordle_tree.kernels.lanes import (
    LANES,
    add,
    both,
    equal,
    fill,
    load,
    maximum,
    minimum,
    prefetch,
    store,
    to_16_bits,
)

MOST_TO_SORT = 255  # a group's size must fit in a byte


@cache
def sorting_network(size: int) -> Array:
    """The comparators of Batcher's merge exchange, which sorts any number of items."""
    comparators: list[tuple[int, int]] = []
    top = 1 << (size - 1).bit_length() >> 1
    stride = top
    while stride:
        span, phase, distance = top, 0, stride
        while distance:
            comparators += [
                (i, i + distance) for i in range(size - distance) if i & stride == phase
            ]
            span, phase, distance = span // 2, stride, span - stride
        stride //= 2
    return np.array(comparators, np.uint8).reshape(-1, 2)


@kernel
def scan_by_sorting(
    patterns: Array,
    rows: Array,
    network: Array,
    scratch: Array,
    groups: Array,
    largest: Array,
    pairs: Array,
) -> None:
    """Sort 64 columns at once; equal patterns then form runs, and each run is a group.

    The results are `uint16[block, lane]`. `pairs` counts the pairs of answers left together.
    """
    zero, one = fill(scratch, 0), fill(scratch, 1)
    for block in range(patterns.shape[1]):
        for index in range(len(rows)):
            prefetch(patterns[rows[index], block])
            store(scratch[index], load(patterns[rows[index], block]))
        for index in range(len(network)):
            low, high = scratch[network[index, 0]], scratch[network[index, 1]]
            first, second = load(low), load(high)
            store(low, minimum(first, second))
            store(high, maximum(first, second))

        run_count, repeats, most_repeats = fill(scratch, len(rows)), zero, zero
        pair_count = to_16_bits(zero)
        for index in range(1, len(rows)):
            same = equal(load(scratch[index]), load(scratch[index - 1]))
            run_count = add(run_count, same)
            repeats = both(add(repeats, one), same)
            most_repeats = maximum(most_repeats, repeats)
            pair_count = add(pair_count, to_16_bits(repeats))
        store(groups[block], to_16_bits(run_count))
        store(largest[block], to_16_bits(add(most_repeats, one)))
        store(pairs[block], pair_count)


SPLIT = np.dtype(
    [
        ("groups", np.int64),
        ("largest", np.int64),
        ("crowding", np.float64),  # the sum over groups of size * mass
        ("mass_log_mass", np.float64),
    ]
)
TALLY = np.dtype([("size", np.int64), ("mass", np.float64)])


@kernel
def scan_by_histogram(
    patterns: Array,
    rows: Array,
    weights: Array,
    size_log_size: Array,
    blocks: Array,
    scratch: Array,
    tally: Array,
    touched: Array,
    splits: Array,
) -> None:
    """Fill in a SPLIT for each guess of these blocks. With no `weights`, every answer has mass 1.

    `tally` holds a zeroed TALLY for every pattern, and is left so.
    """
    for block in blocks:
        for index in range(len(rows)):
            prefetch(patterns[rows[index], block])
            store(scratch[index], load(patterns[rows[index], block]))
        for lane in range(LANES):
            groups = 0
            for index in range(len(rows)):
                group = tally[scratch[index, lane]]
                touched[np.uint64(groups)] = scratch[index, lane]
                groups += group["size"] == 0
                group["size"] += 1
                if len(weights):
                    group["mass"] += weights[index]

            largest, crowding, mass_log_mass = 0, 0.0, 0.0
            for pattern in touched[:groups]:
                size, mass = tally[pattern]["size"], tally[pattern]["mass"]
                tally[pattern]["size"], tally[pattern]["mass"] = 0, 0.0
                largest = max(largest, size)
                crowding += size * (mass if len(weights) else size)
                mass_log_mass += mass * np.log2(mass) if len(weights) else size_log_size[size]
            split = splits[block * LANES + lane]
            split["groups"], split["largest"] = groups, largest
            split["crowding"], split["mass_log_mass"] = crowding, mass_log_mass
