"""Families: answers that differ in one place only, like _ight. They decide whether a cap holds."""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace


def number_families(spelling: Array, answers: Array) -> Array:
    """Give each answer, for each place, the first answer that is like it everywhere else."""
    families = np.zeros(spelling.shape, np.uint32)
    for place in range(spelling.shape[1]):
        rest = np.ascontiguousarray(np.delete(spelling[answers], place, axis=1))
        _, first, which = np.unique(rest.view(f"V{rest[0].nbytes}").ravel(), True, True)
        families[answers, place] = first[which]
    return families


@helper
def gather_largest_family(view: View, work: Workspace, rows: Array, left: int) -> int:
    """Put the largest family among `rows` into `work.family[left]`, and return its size."""
    size, largest, open_place = 0, 0, 0
    for place in range(work.families.shape[1]):
        for row in rows:
            family = work.families[view.answer[row], place]
            work.tally[family] += 1
            if work.tally[family] > size:
                size, largest, open_place = work.tally[family], family, place
        for row in rows:
            work.tally[work.families[view.answer[row], place]] = 0
    work.meter[0]["spent"] += 4 * len(rows)

    size = 0
    for row in rows:
        if work.families[view.answer[row], open_place] == largest:
            work.family[left, size] = row
            size += 1
    return size
