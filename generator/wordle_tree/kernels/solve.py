"""The branch-and-bound search: the least cost of a set of words, as `costs` defines it."""

from wordle_tree.arrays import Array
from wordle_tree.kernels.bounds import (
    assess,
    bound_groups,
    glance,
    hint_from,
    raise_bound,
    rows_of,
    split,
    take_first_in_line,
)
from wordle_tree.kernels.compiler import helper, int64, kernel
from wordle_tree.kernels.costs import (
    at_best,
    both_bounds,
    bound_by_score,
    cost_of,
    losses_below,
    lost_in,
    score_needed,
    scores_by_stake,
    slack,
)
from wordle_tree.kernels.families import is_family, take_largest_family
from wordle_tree.kernels.scan import keep_only_likeliest, take_next
from wordle_tree.kernels.table import NO_GUESS, Table, key_of, recall, remember
from wordle_tree.kernels.view import View, losses_only_in_kernel
from wordle_tree.kernels.workspace import DEEPEST, Workspace

CUT_SHORT = -1  # in place of a cost, when the work ran out or the search was told to stop
SOLVE, LIST_TIES, BOUND_BY_FAMILIES = range(3)


@helper
def _note_tie(
    view: View, work: Workspace, table: Table, left: int, column: int, count: int, outline: int
) -> None:
    tie, hint = work.ties[work.meter[0]["ties"]], hint_from(view, work, column)
    tie["guess"], tie["signature"] = view.guess[column], outline
    for index in range(count):
        _, check = key_of(table, view, work.spelling, rows_of(work, left, index), left - 1, hint)
        tie["signature"] += check * (check | 1)  # a plain sum would not show the grouping
    work.meter[0]["ties"] += 1


@helper
def _line_up_by_blame(work: Workspace, left: int, count: int) -> None:
    """A group with words that were lost under earlier guesses is likeliest to lose again."""
    for index in range(count):
        rows, blame = rows_of(work, left, index), 0
        for row in rows:
            blame = max(blame, work.blame[left, row])
        is_at_risk = len(rows) >= left
        work.groups[left, index]["priority"] = ((blame << 20) + len(rows)) * is_at_risk


@helper
def _column_of(view: View, guess: int, otherwise: int) -> int:
    for column in range(len(view.guess)):
        if view.guess[column] == guess:
            return column
    return otherwise


@kernel
def solve(
    view: View,
    work: Workspace,
    table: Table,
    rows: Array,
    left: int,
    hinted_by: int,
    limit: int,
    task: int,
) -> tuple[int, int]:
    """Return the cost of `rows` with `left` guesses to go, and a first guess that achieves it.

    If the cost is `limit` or more, the result may instead be NO_GUESS with a lower bound that is
    at least `limit`. In hard mode `hinted_by` is the previous guess; otherwise it is NO_GUESS.
    Under a meter with a narrow width this is a beam search, whose bounds prove nothing.

    That is the `task` SOLVE. With LIST_TIES, it puts every guess that costs less than `limit` into
    `work.ties`. With BOUND_BY_FAMILIES, it may return any lower bound.
    """
    meter, listing, whole = work.meter[0], task == LIST_TIES, int64(SOLVE)

    # Step 1. With one or two words there is nothing to choose.
    if len(rows) <= 2:
        return at_best(view, rows, left), int64(view.members[rows[0]]["word"])
    if left < DEEPEST:
        return CUT_SHORT, NO_GUESS

    # Step 2. The table may know enough, or one of the words may be a best guess.
    slot, check = key_of(table, view, work.spelling, rows, left, hinted_by)
    known, best_guess = recall(table, slot, check)
    floor = int64(-1)
    if not listing:
        if best_guess != NO_GUESS or known >= limit:
            return known, best_guess
        floor, best_guess = glance(view, work, rows, left)
        if best_guess != NO_GUESS or floor >= limit:
            return floor, best_guess

    # Step 3. Settle the losses first, by a search that ignores the total and so is far quicker.
    unweighted, family = losses_only_in_kernel(view), is_family(view, work, rows)
    doomed, safe_guess = max(lost_in(known), lost_in(floor), 0), NO_GUESS
    if view.scale and left > 2 and lost_in(limit) > doomed and len(rows) > left and not listing:
        cost, safe_guess = solve(
            unweighted, work, table, rows, left, hinted_by, losses_below(limit), whole
        )
        if cost == CUT_SHORT:
            return CUT_SHORT, NO_GUESS
        doomed = lost_in(cost)
    elif left > 2 and not listing and (view.scale or not family):
        # Step 4. Otherwise, the set loses at least what its families do, each by itself.
        lost, rest = 0, rows
        while len(rest) > left and cost_of(lost, 0) < limit:
            size = take_largest_family(view, work, rest, left)
            if size <= left:
                break
            kin, rest = work.kin[left, 0, :size], work.kin[left, 1, : len(rest) - size]
            share = losses_below(limit) - cost_of(lost, 0)
            cost, _ = solve(unweighted, work, table, kin, left, hinted_by, share, whole)
            if cost == CUT_SHORT:
                return CUT_SHORT, NO_GUESS
            lost += lost_in(cost)
        doomed = max(doomed, lost)
    if cost_of(doomed, 0) >= limit:
        remember(table, slot, check, cost_of(doomed, 0), NO_GUESS)
        return cost_of(doomed, 0), NO_GUESS
    if task == BOUND_BY_FAMILIES and not family:
        return cost_of(doomed, 0), NO_GUESS
    asked = limit
    if safe_guess != NO_GUESS:
        limit = min(limit, cost_of(doomed + 1, 0))

    # Step 5. Scan.
    wanted = score_needed(view, rows, left, cost_of(doomed, 0), limit) if left != 1 else 0
    floor, best_guess, score, groups = assess(view, work, rows, left, hinted_by, floor, wanted)
    if best_guess == NO_GUESS:
        floor = both_bounds(floor, cost_of(doomed, 0))
    if best_guess != NO_GUESS or floor >= asked:
        remember(table, slot, check, floor, best_guess)
        return floor, best_guess
    if left == 1:
        keep_only_likeliest(view, work, rows, left)
    for row in rows:
        work.blame[left, row] = 0

    # Step 6. Try guesses by falling score. One that scores only the first word tells nothing.
    useless = 1 if scores_by_stake(view, left) else view.members[rows[0]]["worth"]
    width, patience = meter["width"], meter["patience"]
    column, bounded_score, bound, is_last = 0, -1, floor, False
    while known < limit and not is_last:
        score, column = take_next(view, work, left, score, column)
        if useless < score != bounded_score:
            bound = bound_by_score(view, rows, left, floor, score, groups, family)
            bounded_score = score
        if score <= useless or bound >= limit or width <= 0 or patience <= 0:
            if best_guess != NO_GUESS or safe_guess == NO_GUESS:
                break
            column = _column_of(view, safe_guess, int64(view.members[rows[0]]["column"]))
            limit, is_last = asked, True  # a beam has missed the guess of step 3
        if meter["spent"] > meter["until"] or work.stop[0]:
            return CUT_SHORT, NO_GUESS
        cost, count, outline = split(view, work, rows, left, column)
        hint, is_new = hint_from(view, work, column), False

        # Step 7. If the limit has a loss to spare, count the losses first.
        # In hard mode one family in any group often settles that, so look for one in each first.
        for stage in range(0 if work.hard else 1, 2):
            if left <= 2 or lost_in(limit) <= lost_in(cost):
                break
            _line_up_by_blame(work, left, count)
            while cost < limit:
                index = take_first_in_line(work, left, count)
                if index < 0:
                    break
                group, members = work.groups[left, index], rows_of(work, left, index)
                others = cost_of(lost_in(cost) - lost_in(group["bound"]), 0)
                share, before = losses_below(limit) - others, meter["spent"]
                step = int64(SOLVE if stage else BOUND_BY_FAMILIES)
                found, _ = solve(unweighted, work, table, members, left - 1, hint, share, step)
                if found == CUT_SHORT:
                    return CUT_SHORT, NO_GUESS
                for row in members:
                    work.blame[left, row] += found > 0
                cost += raise_bound(group, both_bounds(group["bound"], found), NO_GUESS)
                is_new |= meter["spent"] > before

        # Step 8. Most guesses fall to the bounds on their groups.
        is_settled = cost >= limit or (left > 2 and not view.scale)
        if not is_settled:
            gain, took_scan = bound_groups(view, work, table, left, count, hint, limit - cost)
            cost, is_new = cost + gain, is_new or took_scan

        # Step 9. Solve the groups, smallest first, each within the slack that the others leave.
        for index in range(count - 1, -1, -1):
            group = work.groups[left, index]
            if cost < limit and not is_settled and not group["exact"]:
                others, members = cost - group["bound"], rows_of(work, left, index)
                found, _ = solve(
                    view, work, table, members, left - 1, hint, slack(limit, others), whole
                )
                if found == CUT_SHORT:
                    return CUT_SHORT, NO_GUESS  # unfinished, so nothing may be remembered
                cost, is_new = others + found, True

        # A repeat of an earlier split does not use up a beam.
        if is_new or cost < limit:
            loses_more = lost_in(cost) > lost_in(floor)
            width, patience = width - (not loses_more), patience - loses_more
        if cost < limit and listing:
            _note_tie(view, work, table, left, column, count, outline)
        elif cost < limit:
            limit, best_guess = cost, int64(view.guess[column])

    if not listing:
        remember(table, slot, check, limit, best_guess)
    return limit, best_guess
