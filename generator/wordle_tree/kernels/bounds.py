"""Lower bounds on the cost of a set of answers, cheapest first. docs/search.md proves each."""

from wordle_tree.kernels.compiler import Array, helper, int64, kernel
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
    if size > 1 and left < 2 or left < 1:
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
        labels = view.labels[block]
        repeats = 0
        for row in rows:
            repeats += work.tally[labels[row, lane]]
            work.tally[labels[row, lane]] = 1
        for row in rows:
            work.tally[labels[row, lane]] = 0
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
    labels, lane = view.labels[column // LANES], column % LANES
    tally, groups = work.tally, work.groups[left]
    label_count = view.ceiling[column // LANES]
    work.meter[0]["spent"] += 2 * len(rows) + label_count
    wins = 0
    for row in rows:
        tally[labels[row, lane]] += 1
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
            work.rows[left, tally[labels[row, lane]]] = row
            tally[labels[row, lane]] += 1
    for label in range(label_count):
        tally[label] = 0
    return total, count


@kernel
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

    `parts` is the most that any guess splits `rows` into, and `left` is at least 3. Return the
    bound and how many groups it left in `work.groups[left]`; the others are solved.
    """
    hinted_by = int64(view.guess[column] if work.hard else NO_GUESS)
    groups = work.groups[left]

    # Pass 1: sizes alone.
    total, count = _split(view, work, rows, left, column, parts, limit)

    # Pass 2: what the table knows.
    for index in range(count):
        if total >= limit:
            return total, count
        group = groups[index]
        members = work.rows[left, group["start"] : group["end"]]
        slot, check = key_of(table, view, work.spelling, members, left - 1, hinted_by)
        cost, guess = recall(table, slot, check)
        group["slot"], group["check"], group["exact"] = slot, check, guess != NO_GUESS
        group["assessed"] = cost > 0
        total += max(cost - group["bound"], 0)
        group["bound"] = max(cost, group["bound"])

    # Pass 3: one scan for each group that is new, largest first.
    for index in range(count):
        group = groups[index]
        if total >= limit:
            break
        if not group["assessed"]:
            members = work.rows[left, group["start"] : group["end"]]
            cost, guess, _ = assess(view, work, members, left - 1, hinted_by, int64(IMPOSSIBLE))
            remember(table, group["slot"], group["check"], cost, guess)
            total += cost - group["bound"]
            group["bound"], group["exact"] = cost, guess != NO_GUESS
    return total, count
