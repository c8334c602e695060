"""The search's scan: how many groups each guess of a view splits a set into.

`parts` is that number, plus one if the guess is itself in the set.
"""

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper
from wordle_tree.kernels.hints import legal_lanes, note_hints
from wordle_tree.kernels.lanes import (
    LANES,
    Lanes,
    add,
    bit_in_word,
    both,
    count_bits,
    differ,
    either,
    equal,
    fill,
    largest,
    load,
    lowest_bit,
    minimum,
    prefetch,
    set_lanes,
    store,
    word_start,
)
from wordle_tree.kernels.table import NO_GUESS
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace


@helper
def _fetch(labels: Array) -> Lanes:
    prefetch(labels)
    return load(labels)


@helper
def _count_by_pairs(labels: Array, block: int, rows: Array, scratch: Array) -> Lanes:
    """Count the labels that differ from every earlier one, two answers at a time."""
    one = fill(labels, 1)
    odd = len(rows) % 2
    count = fill(labels, odd)
    store(scratch[0], _fetch(labels[rows[0], block]))
    for index in range(odd, len(rows), 2):
        first, second = _fetch(labels[rows[index], block]), _fetch(labels[rows[index + 1], block])
        first_is_new, second_is_new = one, minimum(one, differ(first, second))
        for earlier in range(index):
            other = load(scratch[earlier])
            first_is_new = minimum(first_is_new, differ(first, other))
            second_is_new = minimum(second_is_new, differ(second, other))
        store(scratch[index], first)
        store(scratch[index + 1], second)
        count = add(count, add(first_is_new, second_is_new))
    return count


@helper
def _count_by_bits(labels: Array, block: int, rows: Array, ceiling: int, scratch: Array) -> Lanes:
    """Give each lane a bit set of the labels seen, filled four words at a time."""
    for index in range(len(rows)):
        label = _fetch(labels[rows[index], block])
        store(scratch[2 * index], word_start(label))
        store(scratch[2 * index + 1], bit_in_word(label))
    width = 8 * labels.itemsize
    count = fill(labels, 0)
    start = 0
    while start < ceiling:
        a = b = c = d = fill(labels, 0)
        for index in range(len(rows)):
            word, bit = load(scratch[2 * index]), load(scratch[2 * index + 1])
            a = either(a, both(bit, equal(word, fill(labels, start))))
            b = either(b, both(bit, equal(word, fill(labels, start + width))))
            c = either(c, both(bit, equal(word, fill(labels, start + 2 * width))))
            d = either(d, both(bit, equal(word, fill(labels, start + 3 * width))))
        count = add(
            count, add(add(count_bits(a), count_bits(b)), add(count_bits(c), count_bits(d)))
        )
        start += 4 * width
    return count


@helper
def scan_parts(
    view: View, work: Workspace, rows: Array, left: int, hinted_by: int, wanted: int, enough: int
) -> tuple[int, int]:
    """Fill `work.parts[left]`; return the most parts and, if it ended early, that guess.

    Guesses that can have neither the most parts nor `wanted` of them may be left out, as 0. The
    scan ends early at the first guess that makes `enough` groups.
    """
    size, blocks = len(rows), len(view.ceiling)
    parts, block_best = work.parts[left], work.block_best[left]
    guess, answer = work.spelling[hinted_by], work.spelling[view.answer[rows[0]]]
    if hinted_by != NO_GUESS:
        note_hints(guess, answer, work.copies)

    best = 0
    for block in range(blocks):
        block_best[block] = 0
        ceiling = view.ceiling[block]
        if ceiling + 1 < min(wanted, best + 1):
            continue
        legal = fill(parts, -1)
        if hinted_by != NO_GUESS:
            legal = legal_lanes(view.letters[block], guess, answer, work.copies)
            work.meter[0]["spent"] += 4
            if not set_lanes(legal):
                continue
        # Operations for each answer: about `size` by pairs, and this many by bit sets.
        bit_set_cost = 8 + (3 * ceiling >> (2 + parts.itemsize))
        if size <= bit_set_cost:
            count = _count_by_pairs(view.labels, block, rows, work.scratch)
        else:
            count = _count_by_bits(view.labels, block, rows, ceiling, work.scratch)
        work.meter[0]["spent"] += 4 + size * min(size, bit_set_cost) * parts.itemsize // 6
        count = both(count, legal)
        store(parts[block], count)
        block_best[block] = largest(count)
        best = max(best, block_best[block])
        if best >= enough:
            lane = lowest_bit(set_lanes(equal(count, fill(parts, best))))
            return best, view.guess[block * LANES + lane]

    for row in rows:
        block, lane = divmod(view.own_column[row], LANES)
        if block_best[block]:
            parts[block, lane] += 1
            block_best[block] = max(block_best[block], parts[block, lane])
            best = max(best, block_best[block])
    return best, NO_GUESS
