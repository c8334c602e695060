"""Counting the groups that each of 64 guesses makes of a set. Nearly all the time goes here.

There are two ways. For few words, compare each word's label with those before it. For many, give
each guess a bit set of the labels seen. Each way can also add up the points of the groups' heads.
"""

from typing import NamedTuple

from wordle_tree.kernels.blocks import BlockLabels, Counts, Labels, Rows
from wordle_tree.kernels.effort import COMPARISONS_PER_PASS, block_scan_work
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace
from wordle_tree.native.functions import compiled, inlined
from wordle_tree.native.primitives import (
    LabelLanes,
    ScoreLanes,
    bits_in_each,
    high_bit_for,
    label_lanes,
    load,
    low_bit_for,
    minimum,
    prefetch_ahead,
    saturating_add,
    saturating_subtract,
    score_lanes,
    store,
    where_greater,
    widen,
)

_HIGHEST_BYTE = 255


class GroupCounts(NamedTuple):
    groups: LabelLanes
    work: int  # that counting them took


class TwoWords(NamedTuple):
    """For each of two words, 1 in the lanes where it heads a new group, and 0 in the others."""

    first_is_new: LabelLanes
    second_is_new: LabelLanes


class LabelSet(NamedTuple):
    """In each lane, a bit for each label of one *window*: as many as these four have bits."""

    first: LabelLanes
    second: LabelLanes
    third: LabelLanes
    fourth: LabelLanes


@inlined
def _labels_of(labels: Labels, row: int, block: int) -> LabelLanes:
    """One word's labels for a block of guesses. Its next blocks are fetched meanwhile."""
    prefetch_ahead(labels[row, block])
    return load(labels[row, block])


@inlined
def any_reaches(counts: LabelLanes, needed: int) -> bool:
    """False only if every lane is below `needed`."""
    return needed <= 0 or where_greater(counts, min(needed, _HIGHEST_BYTE) - 1) != 0


# By comparing. Words go two at a time, so that each earlier label is loaded half as often.


@inlined
def _compare_two(
    labels: Labels, block: int, rows: Rows, index: int, earlier: BlockLabels
) -> TwoWords:
    """Set the words at `index` and after it against all `earlier` ones, and add them to those."""
    first = _labels_of(labels, rows[index], block)
    second = _labels_of(labels, rows[index + 1], block)
    # An XOR is 0 just where two labels are equal, so the minimum stays 1 only for a new label.
    first_is_new = label_lanes(1)
    second_is_new = minimum(first ^ second, 1)
    for other_index in range(index):
        other = load(earlier[other_index])
        first_is_new = minimum(first_is_new, first ^ other)
        second_is_new = minimum(second_is_new, second ^ other)
    store(earlier[index], first)
    store(earlier[index + 1], second)
    return TwoWords(first_is_new, second_is_new)


@inlined
def _count_by_comparing(
    labels: Labels, block: int, rows: Rows, needed: int, earlier: BlockLabels
) -> LabelLanes:
    """Count each guess's groups. Give up with all zeros once no guess can make `needed`."""
    unpaired = len(rows) % 2  # of an odd number, the first word goes alone
    counts = label_lanes(unpaired)
    store(earlier[0], _labels_of(labels, rows[0], block))
    for index in range(unpaired, len(rows), 2):
        words_to_come = len(rows) - index
        if not any_reaches(counts, needed - words_to_come):
            return label_lanes(0)
        two = _compare_two(labels, block, rows, index, earlier)
        counts += two.first_is_new + two.second_is_new
    return counts


@inlined
def _weigh_by_comparing(
    labels: Labels, block: int, rows: Rows, points: Counts, earlier: BlockLabels
) -> ScoreLanes:
    """For each guess, add up the points of the words that head its groups."""
    unpaired = len(rows) % 2  # of an odd number, the first word goes alone
    scores = score_lanes(points[0] if unpaired else 0)
    store(earlier[0], _labels_of(labels, rows[0], block))
    for index in range(unpaired, len(rows), 2):
        two = _compare_two(labels, block, rows, index, earlier)
        scores += widen(two.first_is_new) * points[index]
        scores += widen(two.second_is_new) * points[index + 1]
    return scores


# By bit sets. Each pass over the words covers one window of labels.


@inlined
def window_size(labels: Labels) -> int:
    """The labels that one `LabelSet` covers."""
    return 4 * 8 * labels.itemsize


@inlined
def _no_labels() -> LabelSet:
    return LabelSet(label_lanes(0), label_lanes(0), label_lanes(0), label_lanes(0))


@inlined
def _with_label(seen: LabelSet, label: LabelLanes, start: int, window: int) -> LabelSet:
    """Add each lane's label to its set, if the label lies in the window that begins at `start`."""
    in_first_half = label - start
    in_second_half = label - (start + window // 2)
    return LabelSet(
        seen.first | low_bit_for(in_first_half),
        seen.second | high_bit_for(in_first_half),
        seen.third | low_bit_for(in_second_half),
        seen.fourth | high_bit_for(in_second_half),
    )


@inlined
def _size_of(seen: LabelSet) -> LabelLanes:
    first_half = bits_in_each(seen.first) + bits_in_each(seen.second)
    second_half = bits_in_each(seen.third) + bits_in_each(seen.fourth)
    return first_half + second_half


@inlined
def _count_by_bit_sets(
    labels: Labels, block: int, rows: Rows, label_count: int, needed: int
) -> GroupCounts:
    """Count each guess's groups. Give up with all zeros once no guess can make `needed`.

    After a pass, a guess can at best have a new group for each word with a later label. A sorted
    view numbers the largest groups first, so one pass often shows that this is too few.
    """
    window = window_size(labels)
    counts = label_lanes(0)
    passes = 0
    for start in range(0, label_count, window):
        seen = _no_labels()
        later_words = label_lanes(0)
        last_label = start + window - 1
        for row in rows:
            label = _labels_of(labels, row, block)
            seen = _with_label(seen, label, start, window)
            is_later = minimum(saturating_subtract(label, last_label), 1)
            later_words = saturating_add(later_words, is_later)
        counts += _size_of(seen)
        passes += 1
        if not any_reaches(saturating_add(counts, later_words), needed):
            counts = label_lanes(0)
            break
        if not any_reaches(later_words, 1):
            break
    comparisons = COMPARISONS_PER_PASS * passes
    return GroupCounts(counts, block_scan_work(len(rows), comparisons, labels.itemsize))


@inlined
def _weigh_by_bit_sets(
    labels: Labels, block: int, rows: Rows, label_count: int, points: Counts
) -> ScoreLanes:
    """For each guess, add up the points of the words that head its groups.

    Points fall along the rows, and end with an extra 0. Wherever they step down, every group that
    has been seen earns that step, so a group earns the points of its first word in all.
    """
    window = window_size(labels)
    scores = score_lanes(0)
    for start in range(0, label_count, window):
        seen = _no_labels()
        for index in range(len(rows)):
            seen = _with_label(seen, _labels_of(labels, rows[index], block), start, window)
            step = points[index] - points[index + 1]
            if step != 0:
                scores += widen(_size_of(seen)) * step
    return scores


# Choosing the quicker way.


@compiled
def _passes_for(view: View, block: int) -> int:
    """The passes with bit sets that cover all of a block's labels."""
    return int((view.blocks[block].most_groups - 1) // window_size(view.labels) + 1)


@inlined
def count_groups(view: View, work: Workspace, block: int, rows: Rows, needed: int) -> GroupCounts:
    """Count the groups that each guess of a block makes. All may be 0 if none makes `needed`."""
    labels = view.labels
    may_stop_after_one_pass = needed > 0 and view.is_sorted
    likely_passes = 1 if may_stop_after_one_pass else _passes_for(view, block)
    if len(rows) > COMPARISONS_PER_PASS * likely_passes:
        return _count_by_bit_sets(labels, block, rows, view.blocks[block].most_groups, needed)
    counts = _count_by_comparing(labels, block, rows, needed, work.scratch_labels)
    return GroupCounts(counts, block_scan_work(len(rows), len(rows), labels.itemsize))


@inlined
def weigh_groups(view: View, work: Workspace, block: int, rows: Rows, points: Counts) -> ScoreLanes:
    """For each guess of a block, add up the points of the words that head its groups."""
    labels = view.labels
    comparisons = COMPARISONS_PER_PASS * _passes_for(view, block)
    work.spent += block_scan_work(len(rows), min(len(rows), comparisons), labels.itemsize)
    if len(rows) > comparisons:
        return _weigh_by_bit_sets(labels, block, rows, view.blocks[block].most_groups, points)
    return _weigh_by_comparing(labels, block, rows, points, work.scratch_labels)
