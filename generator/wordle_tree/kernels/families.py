"""Families: words that differ in one place only, like _ight. Games are nearly always lost in one.

The words of a *wide* family, like _a_ed, differ in two places. Those are its *open places*.
"""

from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.blocks import Counts, Rows, zero_counts
from wordle_tree.kernels.effort import PER_ROW_IN_FAMILY_SEARCH, PER_ROW_PAIRED, sweep_work
from wordle_tree.kernels.scan import has_scores, refresh_block_best
from wordle_tree.kernels.view import Members, View
from wordle_tree.kernels.workspace import FAMILY_CODES, Workspace
from wordle_tree.native.functions import compiled
from wordle_tree.native.primitives import (
    bit_count,
    keep,
    label_lanes,
    load,
    saturating_add,
    score_lanes,
    store,
    where_equal,
    where_greater,
    widen,
)

_GROUPS_PER_PAIR = 2  # parting a pair counts as this many groups; 1 to 8 are about as quick
_HIGHEST_BYTE = 255


class Family(NamedTuple):
    size: int
    model: int  # one of its words
    open_places: int  # as bits


def family_codes(spelling: Array) -> Array:
    """For each word and place, a hash of the word's other letters; and last, one of all of them.

    Words of one family have the same code for its open place. A hash is a sum of a random number
    for each tile, so that tiles can be taken out of it.
    """
    length = spelling.shape[1]
    keys = np.random.PCG64(0).random_raw((length, int(spelling.max()) + 1)) % FAMILY_CODES
    tiles = keys.astype(np.uint16)[np.arange(length), spelling]
    whole = tiles.sum(axis=1, dtype=np.uint16, keepdims=True)
    return np.hstack([whole - tiles, whole])


@compiled
def _differing_places(work: Workspace, word: int, other: int) -> int:
    """A bit for each place where two words have different letters."""
    places = 0
    for place in range(work.word_length):
        if work.spelling[word, place] != work.spelling[other, place]:
            places |= 1 << place
    return places


@compiled
def count_open_places(view: View, work: Workspace, rows: Rows) -> int:
    """In how many places a set's words differ: 1 for a family, 2 for a wide one, or 3 and more."""
    first = view.members[rows[0]].word
    places = 0
    for row in rows:
        places |= _differing_places(work, first, view.members[row].word)
        if bit_count(places) > 2:
            break
    return bit_count(places)


@compiled
def note_family_sizes(work: Workspace, members: Members) -> None:
    """Give each member the size of its largest family, or more where codes happen to collide."""
    for member in members:
        member.family_size = 0
    for place in range(work.word_length):
        for member in members:
            work.tally[work.family_codes[member.word, place]] += 1
        for member in members:
            size = work.tally[work.family_codes[member.word, place]]
            member.family_size = max(member.family_size, size)
        for member in members:
            work.tally[work.family_codes[member.word, place]] = 0


@compiled
def list_family_members(view: View, rows: Rows, above: int, room: Rows) -> Rows:
    """Return the rows that may be in a family of over `above` words, in the start of `room`."""
    count = 0
    for row in rows:
        room[count] = row  # kept only if it is counted; a branch here would often be mispredicted
        if view.members[row].family_size > above:
            count += 1
    return room[:count]


@compiled
def _code_without(work: Workspace, word: int, place: int, other_place: int) -> int:
    """A hash of a word's letters outside two places. A place past the last leaves nothing out."""
    codes = work.family_codes[word]
    return int((codes[place] + codes[other_place] - codes[work.word_length]) % FAMILY_CODES)


@compiled
def _larger_family(
    view: View, work: Workspace, rows: Rows, place: int, other_place: int, largest: Family
) -> Family:
    """Return the largest family with these open places, unless `largest` is no smaller."""
    for row in rows:
        word = view.members[row].word
        code = _code_without(work, word, place, other_place)
        work.tally[code] += 1
        if work.tally[code] > largest.size:
            largest = Family(work.tally[code], word, (1 << place) | (1 << other_place))
    for row in rows:
        work.tally[_code_without(work, view.members[row].word, place, other_place)] = 0
    return largest


@compiled
def _find_largest_family(view: View, work: Workspace, rows: Rows, is_wide: bool) -> Family:
    """Try each open place, or each pair of them. Colliding codes may overstate the size."""
    largest = Family(size=0, model=0, open_places=0)
    for place in range(work.word_length):
        if is_wide:
            for other_place in range(place):
                largest = _larger_family(view, work, rows, place, other_place, largest)
        else:
            largest = _larger_family(view, work, rows, place, work.word_length, largest)
    work.spent += PER_ROW_IN_FAMILY_SEARCH * len(rows) * (2 if is_wide else 1)
    return largest


@compiled
def take_largest_family(
    view: View, work: Workspace, rows: Rows, is_wide: bool, above: int, room: Rows
) -> Rows:
    """Move the largest family out of `rows` to the start of `room`, and return it.

    The other rows close up, in their order. If it has no more than `above` words the result is
    empty, and `rows` is of no further use.
    """
    family = _find_largest_family(view, work, rows, is_wide)
    if family.size <= above:
        return room[:0]
    size = 0  # counted again by the letters, since colliding codes may have overstated it
    for index in range(len(rows)):
        row = rows[index]
        differing = _differing_places(work, family.model, view.members[row].word)
        if differing & ~family.open_places == 0:
            room[size] = row
            size += 1
        else:
            rows[index - size] = row
    return room[:size] if size > above else room[:0]


@compiled
def _link_large_families(
    view: View, work: Workspace, rows: Rows, place: int, least_size: int, previous: Counts
) -> None:
    """Chain together the members of each family of `least_size` or more that is open at `place`.

    `previous[index]` becomes the index of the member before that one, or the index itself if there
    is none.
    """
    codes = work.scratch[0, : len(rows)]
    family_sizes = work.scratch[1]
    for index in range(len(rows)):
        codes[index] = work.family_codes[view.members[rows[index]].word, place]
        work.tally[codes[index]] += 1
    for index in range(len(rows)):
        family_sizes[index] = work.tally[codes[index]]
    zero_counts(work.tally, codes)

    latest = work.tally  # by code: one more than the index of the last member so far, or 0
    for index in range(len(rows)):
        has_previous = family_sizes[index] >= least_size and latest[codes[index]] > 0
        previous[index] = latest[codes[index]] - 1 if has_previous else index
        latest[codes[index]] = index + 1
    zero_counts(work.tally, codes)


@compiled
def _list_pairs_in_families(
    view: View, work: Workspace, rows: Rows, least_size: int, room: Rows
) -> Rows:
    """Return both rows of each pair that shares a family of `least_size` or more, in `room`.

    Pairs that do not fit there are left out.
    """
    previous = work.scratch[2]
    length = 0
    for place in range(work.word_length):
        _link_large_families(view, work, rows, place, least_size, previous)
        for index in range(len(rows)):
            other = index
            while previous[other] != other and length + 2 <= len(room):
                other = previous[other]
                room[length] = rows[index]
                room[length + 1] = rows[other]
                length += 2
    return room[:length]


@compiled
def favour_parting_families(view: View, work: Workspace, rows: Rows, turn: int, left: int) -> int:
    """Raise each scanned guess's score for every pair of a large family that it parts.

    A guess that loses nothing is then tried far sooner. Return the highest score.
    """
    pairs = _list_pairs_in_families(view, work, rows, left - 1, room=work.split_rows[turn])
    useless_score = view.members[rows[0]].points  # of a guess that leaves the set whole
    points_per_group = view.members[rows[len(rows) - 1]].points
    bonus = label_lanes(min(points_per_group * _GROUPS_PER_PAIR, _HIGHEST_BYTE))
    highest = 0
    for block in range(len(view.blocks)):
        if len(pairs) > 0 and has_scores(work, turn, block):
            earned = score_lanes(0)
            for index in range(0, len(pairs), 2):
                one = load(view.labels[pairs[index], block])
                other = load(view.labels[pairs[index + 1], block])
                earned = saturating_add(earned, widen(keep(bonus, ~where_equal(one, other))))
            scores = load(work.scores[turn, block])
            is_useful = where_greater(scores, useless_score)
            store(work.scores[turn, block], saturating_add(scores, keep(earned, is_useful)))
            refresh_block_best(work, turn, block)
            work.spent += sweep_work(len(pairs) // 2)
        highest = max(highest, work.block_best[turn, block])
    work.spent += PER_ROW_PAIRED * len(rows)
    return highest
