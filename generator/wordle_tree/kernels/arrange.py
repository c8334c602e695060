"""The kernels that make a view: choosing its guesses, and labelling their groups."""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper, int64, kernel
from wordle_tree.kernels.lanes import LANES, load, store, to_16_bits
from wordle_tree.kernels.scan import count_by_bits

_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)


@helper
def _slot_of(seen: Array, signature: int) -> int:
    """In a set whose size is a power of two. What a collision overwrites only spares a guess."""
    return int64((np.uint64(signature) * _GOLDEN_RATIO) >> np.uint64(32)) & (len(seen) - 1)


@kernel
def list_unlike(spelling: Array, tile_code: Array, guesses: Array, seen: Array, kept: Array) -> int:
    """Keep the first guess of each signature, as `(guess, signature)`. Return how many there are.

    A letter that tells nothing has a `tile_code` of 0. A guess's signature, the sum of its codes,
    spells its other tiles, so guesses with equal signatures play alike.
    """
    count = 0
    for guess in guesses:
        signature = 0
        for place in range(spelling.shape[1]):
            signature += tile_code[place, spelling[guess, place]]
        slot = _slot_of(seen, signature)
        kept[count, 0], kept[count, 1] = guess, signature
        count += seen[slot] != signature
        seen[slot] = signature
    return count


@kernel
def drop_dominated(spelling: Array, tile_code: Array, seen: Array, kept: Array) -> None:
    """Set the signature to 0 where another guess has the same tiles and one more."""
    for index in range(len(kept)):
        for place in range(spelling.shape[1]):
            code = tile_code[place, spelling[kept[index, 0], place]]
            weaker = (kept[index, 1] - code) * (code != 0)
            seen[_slot_of(seen, weaker)] = weaker
    for index in range(len(kept)):
        kept[index, 1] *= seen[_slot_of(seen, kept[index, 1])] != kept[index, 1]


@kernel
def count_groups(patterns: Array, rows: Array, span: int, groups: Array) -> None:
    """Set `groups[block, lane]`. This is quick where there are few patterns."""
    for block in range(len(groups)):
        store(groups[block], to_16_bits(count_by_bits(patterns, block, rows, span, 0)[0]))


@kernel
def relabel(
    patterns: Array, blocks: Array, sizes: Array, found: Array, copy: Array, groups: Array
) -> None:
    """Number each guess's groups from 0, largest first, in place. Count them in `groups`.

    `sizes[pattern, lane]` is zeros, and left so. `found[lane]` has room for every pattern.
    """
    for block in blocks:
        for lane in range(LANES):
            groups[block, lane] = 0
        for row in range(len(patterns)):
            store(copy[row], load(patterns[row, block]))
        for row in range(len(patterns)):
            for lane in range(LANES):
                pattern = copy[row, lane]
                found[lane, groups[block, lane]] = pattern
                groups[block, lane] += sizes[pattern, lane] == 0
                sizes[pattern, lane] += 1
        for lane in range(LANES):
            _rank(sizes[:, lane], found[lane], groups[block, lane])
        for row in range(len(patterns)):
            for lane in range(LANES):
                patterns[row, block, lane] = sizes[copy[row, lane], lane]
        for lane in range(LANES):
            for pattern in found[lane, : groups[block, lane]]:
                sizes[pattern, lane] = 0


@helper
def _rank(sizes: Array, found: Array, count: int) -> None:
    """Replace each size by its rank. Halving steps sort them well enough, and quickly."""
    rank, least = 0, 1 << 10
    while rank < count:
        least //= 2
        for index in range(rank, count):
            pattern = found[index]
            found[index], found[rank] = found[rank], pattern
            rank += sizes[pattern] >= least
    for index in range(count):
        sizes[found[index]] = index
