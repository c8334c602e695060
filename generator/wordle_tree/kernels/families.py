"""Families: words that differ in one place only, like _ight. They decide whether a cap holds.

The words of a wide family, like _a_ed, differ in two.
"""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper, int64
from wordle_tree.kernels.lanes import (
    add_at_most,
    bit_count,
    both,
    equal,
    excess,
    fill,
    greater,
    largest,
    load,
    store,
    widen,
)
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import FAMILY_CODES, Workspace

_POINTS_A_PAIR = 2  # beside 1 for a group; from 1 to 8 are about as quick


def family_codes(spelling: Array) -> Array:
    """For each word and place, a hash of the word's other letters; and last, one of them all."""
    length = spelling.shape[1]
    keys = np.random.PCG64(0).random_raw((length, int(spelling.max()) + 1)) % FAMILY_CODES
    tiles = keys.astype(np.uint16)[np.arange(length), spelling]
    whole = tiles.sum(axis=1, dtype=np.uint16, keepdims=True)
    return np.hstack([whole - tiles, whole])


@helper
def _are_kin(spelling: Array, word: int, other: int, open_places: int) -> bool:
    for place in range(spelling.shape[1]):
        if not open_places >> place & 1 and spelling[word, place] != spelling[other, place]:
            return False
    return True


@helper
def count_open_places(view: View, work: Workspace, rows: Array) -> int:
    """The places where the words differ: 1 for a family, 2 for a wide one, or any higher number."""
    spelling, first, places = work.spelling, view.members[rows[0]]["word"], 0
    for row in rows:
        for place in range(spelling.shape[1]):
            places |= (
                spelling[view.members[row]["word"], place] != spelling[first, place]
            ) << place
        if bit_count(places) > 2:
            break
    return int64(bit_count(places))


@helper
def count_kin(work: Workspace, members: Array) -> None:
    for member in members:
        member["kin"] = 0
    for place in range(work.spelling.shape[1]):
        for member in members:
            work.tally[work.families[member["word"], place]] += 1
        for member in members:
            member["kin"] = max(member["kin"], work.tally[work.families[member["word"], place]])
        for member in members:
            work.tally[work.families[member["word"], place]] = 0


@helper
def list_kin(view: View, rows: Array, left: int, kin: Array) -> int:
    """Put the rows that may be in a family of more than `left` into `kin`, and count them."""
    count = 0
    for row in rows:
        kin[np.uint64(count)] = row
        count += view.members[row]["kin"] > left
    return count


@helper
def _code(work: Workspace, word: int, place: int, other: int) -> int:
    """A hash of the letters in neither place. `other` may be the one past the last."""
    codes = work.families[word]
    return (int64(codes[place]) + int64(codes[other]) - int64(codes[-1])) & (FAMILY_CODES - 1)


@helper
def take_largest_family(
    view: View, work: Workspace, rows: Array, is_wide: bool, least: int, family: Array
) -> int:
    """Move a family of more than `least` from `rows` to `family`. Return its size, or 0."""
    length, size, model, open_places = work.spelling.shape[1], 0, 0, 0
    for place in range(length):
        for other in range(0 if is_wide else length, place if is_wide else length + 1):
            for row in rows:
                word = view.members[row]["word"]
                code = _code(work, word, place, other)
                work.tally[code] += 1
                if work.tally[code] > size:
                    size, model, open_places = work.tally[code], word, 1 << place | 1 << other
            for row in rows:
                work.tally[_code(work, view.members[row]["word"], place, other)] = 0
    work.control[0]["spent"] += 4 * len(rows) * (1 + is_wide)
    if size <= least:
        return 0

    size = 0
    for index in range(len(rows)):
        row = rows[index]
        if _are_kin(work.spelling, model, view.members[row]["word"], open_places):
            family[size] = row
            size += 1
        else:
            rows[index - size] = row
    return size * (size > least)


@helper
def _list_pairs(view: View, work: Workspace, rows: Array, turn: int, least: int) -> int:
    """Put the pairs of rows in each family of `least` or more into `work.rows`. Count them."""
    pairs, codes, earlier, count = work.rows[turn], work.notes[0], work.notes[1], 0
    for place in range(work.spelling.shape[1]):
        for index in range(len(rows)):
            codes[index] = work.families[view.members[rows[index]]["word"], place]
            work.tally[codes[index]] += 1
        for index in range(len(rows)):  # a large family's tally becomes its last index, inverted
            last, earlier[index] = work.tally[codes[index]], index
            if last >= least or last < 0:
                work.tally[codes[index]], earlier[index] = ~index, ~last if last < 0 else index
            other = index
            while earlier[other] != other and count < len(pairs) // 2:
                other = earlier[other]
                pairs[2 * count], pairs[2 * count + 1] = rows[index], rows[other]
                count += 1
        for code in codes[: len(rows)]:
            work.tally[code] = 0
    return count


@helper
def favour_parting_families(view: View, work: Workspace, rows: Array, turn: int, left: int) -> int:
    """Add to each useful guess's score for the pairs of a family that it parts. Return the best.

    A game is nearly always lost within a family, so this finds a guess that loses none far sooner.
    """
    count = _list_pairs(view, work, rows, turn, left - 1)
    scores, labels, best = work.scores[turn], view.labels, 0
    useless, step = (
        view.members[rows[0]]["points"],
        view.members[rows[-1]]["points"] * _POINTS_A_PAIR,
    )
    for block in range(len(view.blocks)):
        if count and work.block_best[turn, block]:
            score, parted = load(scores[block]), fill(scores, 0)
            for index in range(count):
                one, other = work.rows[turn, 2 * index], work.rows[turn, 2 * index + 1]
                is_same = equal(load(labels[one, block]), load(labels[other, block]))
                parted = add_at_most(parted, widen(excess(fill(labels, min(step, 255)), is_same)))
            score = add_at_most(score, both(parted, greater(score, fill(scores, useless))))
            store(scores[block], score)
            work.block_best[turn, block] = largest(score)
            work.control[0]["spent"] += count // 2
        best = max(best, work.block_best[turn, block])
    work.control[0]["spent"] += 3 * len(rows)
    return best
