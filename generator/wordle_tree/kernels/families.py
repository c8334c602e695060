"""Families: words that differ in one place only, like _ight. They decide whether a cap holds."""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import FAMILY_CODES, Workspace


def family_codes(spelling: Array) -> Array:
    """For each word and place, a hash of the word's other letters."""
    length = spelling.shape[1]
    keys = np.random.PCG64(0).random_raw((length, int(spelling.max()) + 1)) % FAMILY_CODES
    tiles = keys.astype(np.uint16)[np.arange(length), spelling]
    return np.asarray(tiles.sum(axis=1, dtype=np.uint16, keepdims=True) - tiles)


@helper
def _are_kin(spelling: Array, word: int, other: int, open_place: int) -> bool:
    for place in range(spelling.shape[1]):
        if place != open_place and spelling[word, place] != spelling[other, place]:
            return False
    return True


@helper
def is_family(view: View, work: Workspace, rows: Array) -> bool:
    first, second = view.members[rows[0]]["word"], view.members[rows[1]]["word"]
    open_place = 0
    while work.spelling[first, open_place] == work.spelling[second, open_place]:
        open_place += 1
    for row in rows:
        if not _are_kin(work.spelling, first, view.members[row]["word"], open_place):
            return False
    return True


@helper
def take_largest_family(view: View, work: Workspace, rows: Array, left: int) -> int:
    """Part `rows` into `work.kin[left]`: a large family, whose size is returned, and the rest."""
    size, model, open_place = 0, 0, 0
    for place in range(work.families.shape[1]):
        for row in rows:
            word = view.members[row]["word"]
            code = work.families[word, place]
            work.tally[code] += 1
            if work.tally[code] > size:
                size, model, open_place = work.tally[code], word, place
        for row in rows:
            work.tally[work.families[view.members[row]["word"], place]] = 0
    work.meter[0]["spent"] += 4 * len(rows)
    if size <= left:
        return 0

    size = 0
    for index in range(len(rows)):
        row = rows[index]
        if _are_kin(work.spelling, model, view.members[row]["word"], open_place):
            work.kin[left, 0, size] = row
            size += 1
        else:
            work.kin[left, 1, index - size] = row
    return size
