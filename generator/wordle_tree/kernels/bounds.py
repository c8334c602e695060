"""Lower bounds on a set and on a guess, cheapest first. The formulas are in `costs`."""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper, int64, kernel, macro
from wordle_tree.kernels.costs import (
    UNBOUNDED,
    at_best,
    both_bounds,
    bound_by_score,
    cost_of,
    scores_by_stake,
    total_by_score,
    total_in,
    weigh,
)
from wordle_tree.kernels.families import is_family
from wordle_tree.kernels.lanes import LANES
from wordle_tree.kernels.scan import scan
from wordle_tree.kernels.table import NO_GUESS, Table, key_of, recall, remember
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace

FEW = 16  # up to this size, one of the possible words is often a best guess
_TINY = 6


@kernel
def glance(view: View, work: Workspace, rows: Array, left: int) -> tuple[int, int]:
    """Bound a set by trying only its own words. Return a guess too, if the bound is exact."""
    if left < 2 or (len(rows) > FEW and left > 2):
        return at_best(view, rows, left), NO_GUESS
    mass, _ = weigh(view, rows)
    least = 2 * mass  # what any other word costs at best
    best, best_guess = least + 1, NO_GUESS  # of those whose groups need no search
    for candidate in rows:
        own = view.members[candidate]
        total = 2 * mass - own["weight"]
        if total >= best:
            break
        labels = view.labels[:, own["column"] // LANES, own["column"] % LANES]
        crowd = seen = 0
        while seen < len(rows) and total < best:
            label = work.notes[0, np.uint64(seen)] = labels[rows[np.uint64(seen)]]
            before = work.tally[label]
            work.tally[label] = before + 1
            total += view.members[rows[np.uint64(seen)]]["weight"] * (before != 0)
            crowd, seen = max(crowd, before), seen + 1
        for label in work.notes[0, :seen]:
            work.tally[label] = 0
        work.meter[0]["spent"] += len(rows)
        least = min(least, total)
        if crowd < min(left - 1, 2) and total < best:
            best, best_guess = total, int64(own["word"])
    if best_guess != NO_GUESS and (best == least or left == 2):
        return best, best_guess
    return least, NO_GUESS


@kernel
def assess(
    view: View, work: Workspace, rows: Array, left: int, hinted_by: int, floor: int, wanted: int
) -> tuple[int, int, int, int]:
    """Raise the `floor` of `glance` by a scan. A negative one asks for the whole scan regardless.

    Return the bound, a guess if it is exact, the best score, and a limit on the groups.
    """
    mass, _ = weigh(view, rows)
    by_count, family = scores_by_stake(view, left), is_family(view, work, rows)
    groups = len(rows)
    if family and view.members[rows[0]]["worth"] != view.members[rows[-1]]["worth"]:
        groups = scan(view, work, rows, left, hinted_by, int64(UNBOUNDED), family, not family)[1]
    # With the set's own words ruled out, any word that leaves only singles is best.
    singles_win = floor >= 0 and (left == 2 or (left > 2 and total_in(floor) >= 2 * mass))
    score, most, guess = scan(view, work, rows, left, hinted_by, wanted, by_count, singles_win)
    if guess != NO_GUESS:
        return 2 * mass, guess, score, most
    groups = min(groups, most)
    floor = both_bounds(max(floor, 0), at_best(view, rows, left))
    return bound_by_score(view, rows, left, floor, score, groups, family), NO_GUESS, score, groups


@helper
def split(view: View, work: Workspace, rows: Array, left: int, column: int) -> tuple[int, int, int]:
    """Bound a guess by `at_best` of each group, and list those of three or more.

    Return the bound, how many were listed, and a number for the groups and the chance to win.
    """
    labels = view.labels[:, column // LANES, column % LANES]
    tally, groups = work.tally, work.groups[left]
    row_labels, touched = work.notes[0], work.notes[1]
    mass = stake = score = saved = won = group_count = 0
    for index in range(len(rows)):  # by itself, so that the cache misses overlap
        row_labels[index] = labels[rows[index]]
    for index in range(len(rows)):
        member, label = view.members[rows[index]], row_labels[index]
        is_first, wins = tally[label] == 0, member["column"] == column
        tally[label] += 1
        touched[np.uint64(group_count)] = label
        group_count += is_first
        mass, stake = mass + member["weight"], stake + member["stake"]
        score += member["weight"] * (is_first + wins)
        saved, won = saved + member["stake"] * is_first, won + member["stake"] * wins
    lost = 0 if left > 2 else stake - (saved if left == 2 else won if left == 1 else 0)
    work.meter[0]["spent"] += 2 * len(rows) + group_count

    count = start = 0
    for label in touched[:group_count]:
        size = tally[label]
        tally[label] = start
        if size > 2:
            index = count
            while index and groups[index - 1]["end"] - groups[index - 1]["start"] < size:
                groups[index]["start"] = groups[index - 1]["start"]
                groups[index]["end"] = groups[index - 1]["end"]
                index -= 1
            groups[index]["start"], groups[index]["end"] = start, start + size
            count += 1
        start += size
    for index in range(len(rows)):
        work.rows[left, np.uint32(tally[row_labels[index]])] = rows[index]
        tally[row_labels[index]] += 1
    for label in touched[:group_count]:
        tally[label] = 0
    for index in range(count):
        group = groups[index]
        group["bound"] = at_best(view, rows_of(work, left, index), left - 1)
        group["scanned"] = group["exact"] = False
    return cost_of(lost, total_by_score(mass, score)), count, 2 * group_count + (won > 0)


@macro
def rows_of(work: Workspace, left: int, index: int) -> Array:
    group = work.groups[left, index]
    return work.rows[left, group["start"] : group["end"]]


@helper
def hint_from(view: View, work: Workspace, column: int) -> int:
    return int64(view.guess[column] if work.hard else NO_GUESS)


@helper
def raise_bound(group: Array, cost: int, guess: int) -> int:
    """Return the gain."""
    gain = max(int64(cost - group["bound"]), 0)
    group["bound"] += gain
    if guess != NO_GUESS:
        group["scanned"] = group["exact"] = True
    return gain


@helper
def _look_up(view: View, work: Workspace, table: Table, left: int, index: int, hint: int) -> int:
    group = work.groups[left, index]
    slot, check = key_of(table, view, work.spelling, rows_of(work, left, index), left - 1, hint)
    cost, guess = recall(table, slot, check)
    group["slot"], group["check"], group["scanned"] = slot, check, cost >= 0
    return raise_bound(group, cost, guess)


@helper
def bound_unscanned(
    view: View, work: Workspace, table: Table, left: int, count: int, hint: int, room: int
) -> int:
    """Look up the groups, and glance at them, until their bounds have gained `room`.

    A lookup is the cheaper step for all but the smallest groups, which a glance mostly settles.
    """
    gain = 0
    for index in range(count):
        if gain < room and len(rows_of(work, left, index)) > _TINY:
            gain += _look_up(view, work, table, left, index, hint)
    for index in range(count - 1, -1, -1):
        group = work.groups[left, index]
        if gain < room and not group["scanned"]:
            cost, guess = glance(view, work, rows_of(work, left, index), left - 1)
            gain += raise_bound(group, both_bounds(group["bound"], cost), guess)
    for index in range(count):
        is_tiny = len(rows_of(work, left, index)) <= _TINY
        if gain < room and is_tiny and not work.groups[left, index]["exact"]:
            gain += _look_up(view, work, table, left, index, hint)
    return gain


@helper
def scan_group(view: View, work: Workspace, table: Table, left: int, index: int, hint: int) -> int:
    group, rows = work.groups[left, index], rows_of(work, left, index)
    cost, guess, _, _ = assess(view, work, rows, left - 1, hint, group["bound"], int64(UNBOUNDED))
    remember(table, group["slot"], group["check"], cost, guess)
    group["scanned"] = True
    return raise_bound(group, cost, guess)


@helper
def bound_groups(
    view: View, work: Workspace, table: Table, left: int, count: int, hint: int, room: int
) -> tuple[int, bool]:
    """Raise the bounds from `split` by up to `room`. Return the gain, and if it took a scan."""
    gain, took_scan = bound_unscanned(view, work, table, left, count, hint, room), False
    for index in range(count):
        if gain < room and not work.groups[left, index]["scanned"]:
            gain += scan_group(view, work, table, left, index, hint)
            took_scan = True
    return gain, took_scan


@helper
def take_first_in_line(work: Workspace, left: int, count: int) -> int:
    """The group with the highest priority above 0, which drops to 0; or -1."""
    groups, first, highest = work.groups[left], -1, 0
    for index in range(count):
        if groups[index]["priority"] > highest:
            first, highest = index, groups[index]["priority"]
    if first >= 0:
        groups[first]["priority"] = 0
    return first
