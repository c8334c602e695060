"""Sorting a view: the guesses with the most groups first, and each guess's largest groups first.

A scan then finds a high score early, passes over the blocks that cannot reach it, and mostly needs
one pass over the others.
"""

from wordle_tree.kernels.blocks import Counts, Scores
from wordle_tree.kernels.counting import count_groups, window_size
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace
from wordle_tree.native.data import Arena, Bytes
from wordle_tree.native.functions import compiled
from wordle_tree.native.primitives import LANES, carve, load, store, widen


@compiled
def count_groups_of_each_guess(
    view: View, work: Workspace, group_counts: Scores, scratch: Bytes
) -> None:
    """Fill `group_counts` for a view whose labels are still plain patterns."""
    if view.labels.itemsize > 1:  # so many patterns would take too many passes with bit sets
        renumber_groups(view, work, group_counts, scratch)
        return
    rows = work.all_rows[: len(view.members)]
    for block in range(len(view.blocks)):
        store(group_counts[block], widen(count_groups(view, work, block, rows, needed=0).groups))


@compiled
def sort_guesses(view: View, work: Workspace, group_counts: Scores) -> None:
    """Reorder `view.guess` by a counting sort: most groups first, and otherwise as they were."""
    unsorted = work.scratch[0]
    most = 0
    for column in range(len(view.guess)):
        count = group_counts[column // LANES, column % LANES]
        unsorted[column] = view.guess[column]
        work.tally[count] += 1
        most = max(most, count)

    next_column = work.tally  # from here on: where the next guess with each count goes
    start = 0
    for count in range(most, -1, -1):
        guesses_with_count = work.tally[count]
        next_column[count] = start
        start += guesses_with_count
    for column in range(len(view.guess)):
        count = group_counts[column // LANES, column % LANES]
        view.guess[next_column[count]] = unsorted[column]
        next_column[count] += 1
    for count in range(most + 1):
        work.tally[count] = 0


@compiled
def renumber_groups(view: View, work: Workspace, group_counts: Scores, scratch: Bytes) -> None:
    """Replace each guess's patterns by labels from 0, largest groups first, and count them."""
    arena = Arena(free=scratch)
    sizes = carve(arena, Counts, work.pattern_count)
    found = carve(arena, Counts, work.pattern_count + 1)
    for pattern in range(work.pattern_count):
        sizes[pattern] = 0

    copy = work.scratch_labels[: len(view.members)]  # of one block, close together in memory
    for block in range(len(view.blocks)):
        for row in range(len(copy)):
            store(copy[row], load(view.labels[row, block]))
        for lane in range(LANES):
            count = 0
            for row in range(len(copy)):
                pattern = copy[row, lane]
                size = sizes[pattern]
                found[count] = pattern  # kept only if it is counted, which needs no branch
                if size == 0:
                    count += 1
                sizes[pattern] = size + 1
            group_counts[block, lane] = count

            patterns = found[:count]
            _bring_large_groups_forward(patterns, sizes, len(copy), window_size(view.labels))
            label_of = sizes  # the sizes are no longer needed
            for label in range(count):
                label_of[patterns[label]] = label
            for row in range(len(copy)):
                copy[row, lane] = label_of[copy[row, lane]]
            for pattern in patterns:
                sizes[pattern] = 0
        for row in range(len(copy)):
            store(view.labels[row, block], load(copy[row]))


@compiled
def _bring_large_groups_forward(
    patterns: Counts, sizes: Counts, word_count: int, window: int
) -> None:
    """Roughly sort patterns by falling size. Only the scan's window that each ends up in matters.

    Each round moves those of at least some size to the front, and that size falls by a third.
    """
    placed = 0
    least_size = word_count // window
    while len(patterns) - placed > window and least_size > 1:
        for index in range(placed, len(patterns)):
            pattern = patterns[index]
            patterns[index] = patterns[placed]  # swapping every one needs no branch
            patterns[placed] = pattern
            if sizes[pattern] >= least_size:
                placed += 1
        least_size = least_size * 2 // 3
