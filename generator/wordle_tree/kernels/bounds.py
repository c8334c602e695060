"""Lower bounds on the cost of a set of answers, cheapest first. docs/search.md proves each."""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper, int64, kernel
from wordle_tree.kernels.lanes import LANES
from wordle_tree.kernels.parts import scan_parts
from wordle_tree.kernels.table import NO_GUESS, Table, key_of, recall, remember
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace

IMPOSSIBLE = 1 << 30  # the cost of a set that cannot be solved in the guesses left
FEW = 16  # up to this size, one of the answers is often a best guess


@helper
def least_cost(size: int, parts: int, left: int) -> int:
    """Bound a set that no guess splits into more than `parts`. Exact for one or two answers."""
    if (size > 1 and left < 2) or left < 1:
        return IMPOSSIBLE
    cost = max(2 * size - 1, 3 * size - parts)
    within_reach = parts  # at most this many answers are found in two guesses
    for _ in range(2, left):
        if within_reach >= size:
            break
        within_reach *= parts
        cost += max(0, size - within_reach)
    return cost if within_reach >= size else IMPOSSIBLE


@helper
def _try_answers(view: View, work: Workspace, rows: Array, left: int) -> tuple[int, int]:
    """Find an answer that leaves only singles or, failing that, one pair. Nothing does better."""
    size, leaves_one_pair = len(rows), NO_GUESS
    for candidate in rows:
        block, lane = divmod(view.own_column[candidate], LANES)
        labels = view.labels[:, block, lane]
        repeats = 0
        for row in rows:
            repeats += work.tally[labels[row]]
            work.tally[labels[row]] = 1
        for row in rows:
            work.tally[labels[row]] = 0
        work.meter[0]["spent"] += size
        if repeats == 0:
            return 2 * size - 1, view.answer[candidate]
        if repeats == 1 and left > 2 and leaves_one_pair == NO_GUESS:
            leaves_one_pair = view.answer[candidate]
    return 2 * size, leaves_one_pair


@kernel
def assess(
    view: View, work: Workspace, rows: Array, left: int, hinted_by: int, wanted: int
) -> tuple[int, int, int]:
    """Bound a set by at most one scan: return the bound, a guess if it is exact, and the parts."""
    size = len(rows)
    enough = IMPOSSIBLE
    if size <= FEW or left == 2:
        cost, guess = _try_answers(view, work, rows, left)
        if guess != NO_GUESS:
            return cost, guess, size
        enough = size  # with the answers ruled out, any word that leaves only singles is best
    parts, guess = scan_parts(view, work, rows, left, hinted_by, wanted, enough)
    if guess != NO_GUESS:
        return 2 * size, guess, parts
    return IMPOSSIBLE if left == 2 else least_cost(size, parts, left), NO_GUESS, parts


@helper
def _split(
    view: View, work: Workspace, rows: Array, left: int, column: int, parts: int, limit: int
) -> tuple[int, int]:
    """Bound a guess by its groups' sizes; below `limit`, also list those of three or more."""
    labels = view.labels[:, column // LANES, column % LANES]
    tally, groups = work.tally, work.groups[left]
    label_count = view.ceiling[column // LANES]
    work.meter[0]["spent"] += 2 * len(rows) + label_count
    wins = 0
    for row in rows:
        tally[labels[row]] += 1
        wins += view.own_column[row] == column

    total, count, start = len(rows) - wins, 0, 0
    for label in range(label_count):
        size = tally[label]
        tally[label] = start
        if size > 2:
            bound = least_cost(size, parts, left - 1)
            total += bound
            index = count
            while index and groups[index - 1]["end"] - groups[index - 1]["start"] < size:
                groups[index] = groups[index - 1]
                index -= 1
            group = groups[index]
            group["start"], group["end"], group["bound"] = start, start + size, bound
            count += 1
        else:
            total += size + size // 2
        start += size

    if total < limit:
        for row in rows:
            work.rows[left, tally[labels[row]]] = row
            tally[labels[row]] += 1
    for label in range(label_count):
        tally[label] = 0
    return total, count


@helper
def hint_from(view: View, work: Workspace, column: int) -> int:
    return int64(view.guess[column] if work.hard else NO_GUESS)


@helper
def _recall_group(
    view: View, work: Workspace, table: Table, left: int, index: int, hinted_by: int
) -> int:
    """Raise a group's bound to what the table knows, and return the gain."""
    group = work.groups[left, index]
    members = work.rows[left, group["start"] : group["end"]]
    slot, check = key_of(table, view, work.spelling, members, left - 1, hinted_by)
    cost, guess = recall(table, slot, check)
    group["slot"], group["check"] = slot, check
    group["assessed"], group["exact"] = cost > 0, guess != NO_GUESS
    return _raise_bound(group, cost)


@helper
def _assess_group(
    view: View, work: Workspace, table: Table, left: int, index: int, hinted_by: int
) -> int:
    """Raise a group's bound by a scan, and return the gain."""
    group = work.groups[left, index]
    members = work.rows[left, group["start"] : group["end"]]
    cost, guess, _ = assess(view, work, members, left - 1, hinted_by, int64(IMPOSSIBLE))
    remember(table, group["slot"], group["check"], cost, guess)
    group["assessed"], group["exact"] = True, guess != NO_GUESS
    return _raise_bound(group, cost)


@helper
def _raise_bound(group: Array, cost: int) -> int:
    gain = max(int64(cost - group["bound"]), 0)
    group["bound"] += gain
    return gain


@helper
def bound_guess(
    view: View,
    work: Workspace,
    table: Table,
    rows: Array,
    left: int,
    column: int,
    parts: int,
    limit: int,
) -> tuple[int, int]:
    """Bound the cost of `rows` after one guess, stopping once the bound reaches `limit`.

    No guess splits `rows` into more than `parts`, and `left` is at least 3. Return the bound and
    how many groups it left in `work.groups[left]`; the others are solved.
    """
    hinted_by = hint_from(view, work, column)
    total, count = _split(view, work, rows, left, column, parts, limit)
    for index in range(count):
        if total < limit:
            total += _recall_group(view, work, table, left, index, hinted_by)
    for index in range(count):
        if total < limit and not work.groups[left, index]["assessed"]:
            total += _assess_group(view, work, table, left, index, hinted_by)
    return total, count


@helper
def _best_to_assess(groups: Array) -> int:
    """Pick the group whose bound is furthest from a typical one, for the cost of its scan."""
    best, best_promise = -1, -np.inf
    for index in range(len(groups)):
        if not groups[index]["assessed"]:
            size = groups[index]["end"] - groups[index]["start"]
            typical_parts = 2.65 * size**0.6 - 1  # fitted to English; it affects only speed
            promise = (3 * size - typical_parts - groups[index]["bound"]) / (size + 8)
            if promise > best_promise:
                best, best_promise = index, promise
    return best


@kernel
def bound_opener(
    view: View,
    work: Workspace,
    table: Table,
    rows: Array,
    left: int,
    column: int,
    parts_by_row: Array,
    limit: int,
) -> tuple[int, int]:
    """As `bound_guess`, but with a limit on the parts of each row's group, and in a wiser order."""
    hinted_by = hint_from(view, work, column)
    total, count = _split(view, work, rows, left, column, int64(len(rows) + 1), limit)
    groups = work.groups[left, :count]
    for index in range(count):
        if total < limit:
            start, end = groups[index]["start"], groups[index]["end"]
            parts = int64(parts_by_row[work.rows[left, start]])
            total += _raise_bound(groups[index], least_cost(end - start, parts, left - 1))
            total += _recall_group(view, work, table, left, index, hinted_by)
    while total < limit and not work.stop[0]:
        index = _best_to_assess(groups)
        if index < 0:
            break
        total += _assess_group(view, work, table, left, index, hinted_by)
    return total, count
