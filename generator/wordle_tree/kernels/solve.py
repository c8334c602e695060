"""The branch-and-bound search.

The cost of a set of answers is the total of guesses needed to find each of them:

    cost(S) = |S| + min over guesses of the sum of cost(group), leaving out the all-green group
"""

from wordle_tree.arrays import Array
from wordle_tree.kernels.bounds import IMPOSSIBLE, assess, bound_guess, hint_from, least_cost
from wordle_tree.kernels.compiler import helper, int64, kernel
from wordle_tree.kernels.families import gather_largest_family
from wordle_tree.kernels.lanes import LANES, equal, fill, load, lowest_bit, set_lanes
from wordle_tree.kernels.table import NO_GUESS, Table, key_of, recall, remember
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace

CUT_SHORT = -1  # in place of a cost, when the work ran out or the search was told to stop


@helper
def _next_guess(view: View, work: Workspace, left: int, parts: int, after: int) -> tuple[int, int]:
    """Step through the scanned guesses by falling parts, then by column. Ends with 1 part."""
    column = after + 1
    while parts > 1:
        for block in range(column // LANES, len(view.ceiling)):
            if work.block_best[left, block] >= parts:
                matches = set_lanes(equal(load(work.parts[left, block]), fill(work.parts, parts)))
                matches &= -1 << max(column - block * LANES, 0)
                if matches:
                    return parts, block * LANES + lowest_bit(matches)
        parts, column = parts - 1, 0
    return parts, column


@kernel
def solve(
    view: View, work: Workspace, table: Table, rows: Array, left: int, hinted_by: int, limit: int
) -> tuple[int, int]:
    """Return the cost of `rows` with `left` guesses to go, and a first guess that achieves it.

    If the cost is `limit` or more, the result may instead be NO_GUESS with a lower bound that is
    at least `limit`. In hard mode `hinted_by` is the previous guess; otherwise it is NO_GUESS.

    With a narrow `width` this is a beam search, whose bounds prove nothing. IMPOSSIBLE is the
    exception, because a beam grows until some guess fits the cap.
    """
    size, meter = len(rows), work.meter[0]

    # Step 1. With one or two answers, or a single guess, there is nothing to choose.
    if size <= 2 or left < 2:
        cost = least_cost(size, size + 1, left)
        return cost, int64(NO_GUESS if cost == IMPOSSIBLE else view.answer[rows[0]])

    # Step 2. The table may know enough.
    slot, check = key_of(table, view, work.spelling, rows, left, hinted_by)
    floor, best_guess = recall(table, slot, check)
    if best_guess != NO_GUESS or floor >= limit:
        return floor, best_guess

    # Step 3. Scan. A guess costs at least 3 * size - parts, so it needs this many to matter.
    wanted = 3 * size - limit + 1
    bound, best_guess, most_parts = assess(view, work, rows, left, hinted_by, wanted)
    floor = max(floor, bound)
    if best_guess != NO_GUESS or floor >= limit:
        remember(table, slot, check, floor, best_guess)
        return floor, best_guess

    # Step 4. Try guesses by falling parts. `lowest` is the least that any of them might cost.
    lowest, parts, column = IMPOSSIBLE, most_parts, -1
    tries_left = meter["width"]
    while True:
        parts, column = _next_guess(view, work, left, parts, column)
        beam_is_full = tries_left <= 0 and limit < IMPOSSIBLE
        tries_left -= 1
        if 3 * size - parts >= limit or floor >= limit or beam_is_full:
            lowest = min(lowest, limit)
            break
        if parts <= 1:
            break
        if meter["spent"] > meter["allowance"] or work.stop[0]:
            return CUT_SHORT, NO_GUESS

        # Step 5. Most guesses fall to the bounds on their groups.
        total, count = bound_guess(view, work, table, rows, left, column, most_parts, limit)

        # Step 6. If one family within a group cannot be solved in time, nor can the group.
        hint = hint_from(view, work, column)
        for index in range(count):
            group = work.groups[left, index]
            members = work.rows[left, group["start"] : group["end"]]
            if total >= limit or len(members) <= left:
                break
            kin = gather_largest_family(view, work, members, left)
            if kin > left:
                family = work.family[left, :kin]
                cost, _ = solve(view, work, table, family, left - 1, hint, int64(IMPOSSIBLE))
                if cost == CUT_SHORT:
                    return CUT_SHORT, NO_GUESS
                total = IMPOSSIBLE if cost == IMPOSSIBLE else total

        # Step 7. Solve the groups, smallest first, each within the slack that the others leave.
        for index in range(count - 1, -1, -1):
            group = work.groups[left, index]
            if total >= limit:
                break
            if not group["exact"]:
                others = total - group["bound"]
                members = work.rows[left, group["start"] : group["end"]]
                share = IMPOSSIBLE if limit == IMPOSSIBLE else limit - others
                cost, _ = solve(view, work, table, members, left - 1, hint, share)
                if cost == CUT_SHORT:
                    return CUT_SHORT, NO_GUESS  # unfinished, so nothing may be remembered
                total = others + cost

        lowest = min(lowest, total)
        if total < limit:
            limit, best_guess = total, view.guess[column]

    cost = limit if best_guess != NO_GUESS else max(lowest, limit)
    remember(table, slot, check, cost, best_guess)
    return cost, best_guess
