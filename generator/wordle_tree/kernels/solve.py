"""The branch-and-bound search: the least cost of a set of words, as `costs` defines it.

Numba allows one recursive function, so the steps that call `solve` again are macros.
"""

from wordle_tree.arrays import Array
from wordle_tree.kernels.arrange import has_room_for, narrow, sorting_work
from wordle_tree.kernels.bounds import bound_by_scan, try_own_words
from wordle_tree.kernels.compiler import helper, int64, kernel, macro
from wordle_tree.kernels.costs import (
    UNBOUNDED,
    at_best,
    both_bounds,
    bound_by_score,
    cost_of,
    losses_below,
    lost_in,
    score_needed,
    scores_by_stake,
    slack,
    total_in,
)
from wordle_tree.kernels.dominance import strike_suspects, suspect_all, suspect_only_alike
from wordle_tree.kernels.families import (
    count_open_places,
    favour_parting_families,
    list_kin,
    take_largest_family,
)
from wordle_tree.kernels.groups import (
    bound_by_classes,
    bound_by_lookalikes,
    bound_small,
    line_up_for_losses,
    look_up_large,
    raise_bound,
    rows_of,
    split,
    take_first_in_line,
)
from wordle_tree.kernels.lanes import LANES
from wordle_tree.kernels.legal import hints_can_hurt, legality_key, mark_legal
from wordle_tree.kernels.listing import list_guess
from wordle_tree.kernels.lookalikes import count_leaders, line_up_by_letters, note_scan
from wordle_tree.kernels.scan import keep_only_likeliest, take_next
from wordle_tree.kernels.table import NO_GUESS, key_of, recall, remember
from wordle_tree.kernels.view import View, losses_only_in_kernel
from wordle_tree.kernels.workspace import LAST_TURN, Workspace, guesses_left

SOLVE, LIST, BOUND_BY_SCAN, BOUND_BY_FAMILIES = -1, -2, -3, -4
NO_BEAM = 1 << 60  # as a width or a number of retries
_SPARSE = 16  # with one legal guess in so many, copying those out is quicker than scanning all


@kernel
def solve(
    view: View, work: Workspace, table: Array, rows: Array, turn: int, limit: int, task: int
) -> tuple[int, int]:
    """Return the cost of `rows` after `turn` guesses, and a guess that achieves it.

    If the cost is `limit` or more, the result may instead be NO_GUESS with a lower bound that is
    at least `limit`. Under a narrow width this is a beam search, whose bounds prove nothing.
    Once `control["cut"]` is set, no result means anything.

    That is the `task` SOLVE. LIST also puts the best guesses into `work.ties`. The two BOUND tasks
    may return any lower bound. A task of 0 or more is a column, and asks for that guess's cost.
    """
    work.control[0]["spent"] += 30
    if task >= 0:
        return _cost_of_guess(view, work, table, rows, turn, limit, task), NO_GUESS
    control, left, is_listing = work.control[0], guesses_left(work, turn), task == LIST

    # Step 1. There may be nothing to choose, or no work left.
    is_plain = len(rows) <= 2 or not (view.scale or 1 < left < len(rows))
    if is_plain and not is_listing:
        return at_best(view, rows, left), int64(view.members[rows[0]]["word"])
    if _is_cut_short(work, turn):
        return UNBOUNDED, NO_GUESS

    # Step 2. The table may know enough, or one of the words may be a best guess.
    legality = legality_key(view, work, rows, turn)
    slot, check = key_of(view, work, table, rows, left, legality)
    known, guess = recall(table, slot, check)
    floor = at_best(view, rows, left)
    if control["spare"] > 0 and guess < 0:
        easier = key_of(view, work, table, rows, left + control["spare"], legality)
        known = max(known, recall(table, easier[0], easier[1])[0])
    if known >= limit or (not is_listing and guess >= (NO_GUESS if task == BOUND_BY_SCAN else 0)):
        return known, max(guess, NO_GUESS)
    if not is_listing:
        floor, guess = try_own_words(view, work, rows, left)
        if guess >= 0 or floor >= limit:
            return floor, guess

    # Step 3. Settle the losses first, or at least bound them.
    open_places, safe_guess = count_open_places(view, work, rows), NO_GUESS
    family = open_places == 1
    doomed = max(lost_in(known), lost_in(floor))
    if 2 < left < len(rows) and task != BOUND_BY_SCAN:
        if view.scale and lost_in(limit) > doomed:
            losing = losses_only_in_kernel(view)
            cost, safe_guess = solve(
                losing, work, table, rows, turn, losses_below(limit), int64(SOLVE)
            )
            doomed = max(doomed, lost_in(cost))
        elif view.scale or not family:
            tries_wide = open_places > 2 and task == SOLVE and not view.scale
            doomed = _lost_by_families(view, work, table, rows, turn, limit, doomed, tries_wide)
    if cost_of(doomed, 0) >= limit:
        remember(work, table, slot, check, cost_of(doomed, 0), NO_GUESS)
    if cost_of(doomed, 0) >= limit or (task == BOUND_BY_FAMILIES and not family):
        return cost_of(doomed, 0), NO_GUESS
    work.turns[turn]["core"] = 0
    floor, asked = both_bounds(floor, cost_of(doomed, 0)), limit
    if safe_guess != NO_GUESS and not (is_listing and control["places"] > 1):
        limit = min(limit, cost_of(doomed + 1, 0))

    # Step 4. Scan, and try the guesses by falling score.
    legal, guess = mark_legal(view, work, rows, turn), NO_GUESS
    is_sparse = legal * _SPARSE < len(view.guess) and len(view.blocks) > 4
    if is_listing or not is_sparse or not has_room_for(view, work, rows, legal):
        is_sparse, is_bound = False, task == BOUND_BY_SCAN
        floor, guess, score, groups = bound_by_scan(
            view, work, rows, turn, floor, limit, family, not is_bound, not is_listing
        )
        work.turns[turn]["score"] = score * (guess < 0)
        if guess >= 0 or floor >= asked or is_bound:
            remember(work, table, slot, check, max(known, floor), guess)
            return max(known, floor), max(guess, NO_GUESS)
        limit, guess, is_done = _try_guesses(
            view, work, table, rows, turn, limit, task, known, floor, score, groups, family, legal
        )
        work.turns[turn]["noted"] = 0
        if is_done and guess == NO_GUESS and safe_guess != NO_GUESS and not is_listing:
            column = _column_of(view, rows, safe_guess)  # which a beam has missed
            limit = min(solve(view, work, table, rows, turn, asked, column)[0], asked)
            guess = int64(view.guess[column]) if limit < asked else NO_GUESS
        if is_done and not is_listing:
            remember(work, table, slot, check, limit, guess)
        if is_done:
            return limit, guess
        legal = mark_legal(view, work, rows, turn)

    # Step 5. Go on in a view of these words alone, which is quicker to scan.
    narrowed, limit = narrow(view, work, rows, legal, not is_sparse), asked if guess < 0 else limit
    cost, better = solve(narrowed, work, table, work.in_order[: len(rows)], turn, limit, task)
    work.turns[turn]["core"] = 0  # its rows would be those of the other view
    if guess < 0 or cost < limit:
        return cost, better
    remember(work, table, slot, check, limit, guess)
    return limit, guess


@helper
def _is_cut_short(work: Workspace, turn: int) -> bool:
    control = work.control[0]
    control["cut"] |= control["spent"] > control["until"] or work.stop[0] or turn >= LAST_TURN
    return bool(control["cut"])


@helper
def _is_proof(work: Workspace) -> bool:
    return bool(work.control[0]["retries"] == NO_BEAM)


@helper
def _column_of(view: View, rows: Array, guess: int) -> int:
    for column in range(len(view.guess)):
        if view.guess[column] == guess:
            return column
    return int64(view.members[rows[0]]["column"])


@macro
def _lost_by_families(
    view: View,
    work: Workspace,
    table: Array,
    rows: Array,
    turn: int,
    limit: int,
    doomed: int,
    tries_wide: bool,
) -> int:
    """Raise `doomed`: a set loses at least what its families do, each by itself.

    A wide one takes a long search, which pays only where a longer one for losses would follow.
    """
    left, losing = guesses_left(work, turn), losses_only_in_kernel(view)
    for is_wide in range(1 + (tries_wide and left > 3 and _is_proof(work))):
        taken, waiting = work.kin[turn, 2 * is_wide], work.kin[turn, 2 * is_wide + 1]
        count = list_kin(view, rows, 0 if is_wide else left, waiting)
        least, lost, kept = left * left if is_wide else left, 0, 0
        while count > least and cost_of(max(lost, doomed), 0) < limit:
            size = take_largest_family(
                view, work, waiting[:count], is_wide > 0, least, taken[kept:]
            )
            if not size:
                break
            kin, share = taken[kept : kept + size], losses_below(limit) - cost_of(lost, 0)
            cost, _ = solve(losing, work, table, kin, turn, share, int64(SOLVE))
            lost, count, kept = lost + lost_in(cost), count - size, kept + size * (cost > 0)
        doomed, work.turns[turn]["core"] = max(lost, doomed), kept * (lost >= doomed)
        for index in range(kept):
            work.core[turn, index] = taken[index]
        if cost_of(doomed, 0) >= limit:
            break
    return doomed


@macro
def _try_guesses(
    view: View,
    work: Workspace,
    table: Array,
    rows: Array,
    turn: int,
    limit: int,
    task: int,
    known: int,
    floor: int,
    score: int,
    groups: int,
    family: bool,
    legal: int,
) -> tuple[int, int, bool]:
    """Return the least cost or else `limit`, its guess, and whether that is final.

    It is not, once the work here has come to what a narrow view would cost.
    """
    control, left = work.control[0], guesses_left(work, turn)
    if left == 1 and not (task == LIST and control["places"] > 1):
        keep_only_likeliest(view, work, rows, turn)
    is_by_score = bool(view.scale or left <= 2)
    if not is_by_score:
        score = favour_parting_families(view, work, rows, turn, left)
    for row in rows:
        work.blame[turn, view.members[row]["word"]] = 0
    narrow_at = UNBOUNDED
    may_improve = not view.is_sorted or len(rows) < len(view.members)
    # A list needs all its guesses, and a beam for the total needs the one that lost fewest.
    may_improve &= task != LIST and (control["width"] == NO_BEAM or not view.scale)
    # Starting again would forget the guesses that were struck, and so little is left to scan.
    may_improve &= bool(view.scale or left > 3 or not _is_proof(work))
    if may_improve and legal > LANES and has_room_for(view, work, rows, legal):
        narrow_at = control["spent"] + sorting_work(len(rows), legal, view.labels.itemsize)

    useless = 1 if scores_by_stake(view, left) else view.members[rows[0]]["points"]
    width, retries = control["width"], control["retries"]
    column, bounded_score, bound, best_guess = 0, -1, floor, NO_GUESS
    leaders = count_leaders(view, work, rows, left) if _is_proof(work) else UNBOUNDED
    while known < limit and width > 0 and retries > 0 and not _is_cut_short(work, turn):
        if leaders == 0:
            useless = max(useless, score_needed(view, rows, left, floor, limit) - 1)
            score, column = line_up_by_letters(view, work, rows, turn, useless), 0
            is_by_score, useless = False, 0
        score, column = take_next(view, work, turn, score, column)
        leaders -= 1
        if is_by_score and useless < score != bounded_score:
            bound = bound_by_score(view, rows, left, floor, score, groups, family)
            bounded_score = score
        if score <= useless or bound >= limit:
            break
        if control["spent"] > narrow_at:
            return limit, best_guess, False
        scans, cost = control["scans"], floor
        if view.scale and left > 2 and 0 < lost_in(floor) == lost_in(limit):
            cost = both_bounds(
                floor, _total_with_no_cap(view, work, table, rows, turn, limit, column)
            )
        if cost < limit:
            cost, _ = solve(view, work, table, rows, turn, limit, column)
        if control["scans"] > scans or cost < limit:  # a repeat does not use up a beam
            loses_more = lost_in(cost) > lost_in(floor)
            width, retries = width - (not loses_more), retries - loses_more
        if cost < limit:
            best_guess = int64(view.guess[column])
            limit = (
                list_guess(view, work, table, turn, column, cost, limit) if task == LIST else cost
            )
    return limit, best_guess, True


@macro
def _total_with_no_cap(
    view: View, work: Workspace, table: Array, rows: Array, turn: int, limit: int, column: int
) -> int:
    """A bound on a guess's total whatever it loses. It is far quicker than counting losses."""
    control = work.control[0]
    spare, control["spare"] = control["spare"], -LAST_TURN
    total, _ = solve(view, work, table, rows, turn, total_in(limit), column)
    control["spare"] = spare
    return total_in(total)


@macro
def _cost_of_guess(
    view: View, work: Workspace, table: Array, rows: Array, turn: int, limit: int, column: int
) -> int:
    """Add up a guess's groups, raising their bounds by the cheapest steps first."""
    cost, left = split(view, work, rows, turn, column), guesses_left(work, turn)
    if left > 2:
        cost = _count_losses(view, work, table, turn, limit, cost)
    if cost < limit and view.scale:
        cost = _scan_groups(view, work, table, rows, turn, limit, cost)
        cost = _solve_groups(view, work, table, rows, turn, limit, cost)
    return cost


@macro
def _count_losses(
    view: View, work: Workspace, table: Array, turn: int, limit: int, cost: int
) -> int:
    """While the limit has a loss to spare, a search that ignores the total is far quicker.

    Where hints can hurt, one family in any group often settles that, so look in each for one first.
    Such a family rules out a third of all openers.
    """
    is_proof, has_lost = _is_proof(work), False
    for task in (BOUND_BY_FAMILIES, SOLVE):
        is_due = lost_in(limit) > lost_in(cost)
        if task == BOUND_BY_FAMILIES:
            is_due = hints_can_hurt(work) and (is_due or turn == 0)
        if is_due:
            line_up_for_losses(view, work, turn, is_proof)
        while is_due and cost < limit:
            index = take_first_in_line(work, turn)
            if index < 0:
                break
            group, rows = work.groups[turn, index], rows_of(work, turn, index)
            share = losses_below(limit) - cost_of(lost_in(cost) - lost_in(group["bound"]), 0)
            losing, work.turns[turn + 1]["core"] = losses_only_in_kernel(view), 0
            found, _ = solve(losing, work, table, rows, turn + 1, share, int64(task))
            for row in rows[: len(rows) * (found > 0)]:
                work.blame[turn, view.members[row]["word"]] += 1
            cost += raise_bound(group, both_bounds(group["bound"], found), NO_GUESS)
            if is_proof and found > 0:
                if not has_lost:
                    suspect_all(view, work, turn)
                core, has_lost = work.core[turn + 1, : work.turns[turn + 1]["core"]], True
                suspect_only_alike(view, work, core if len(core) else rows, turn)
    if has_lost and cost_of(lost_in(cost), 0) >= limit:
        strike_suspects(view, work, turn)
    return cost


@macro
def _scan_groups(
    view: View, work: Workspace, table: Array, rows: Array, turn: int, limit: int, cost: int
) -> int:
    """Most guesses fall to the table, or to a scan or two of their largest groups."""
    count = work.turns[turn]["groups"]
    for group in work.groups[turn, :count]:
        group["priority"] = group["end"] - group["start"]
    if turn == 0 and work.control[0]["has_classes"]:
        cost += bound_by_classes(view, work)
    gain, large = look_up_large(view, work, table, turn)
    cost += gain
    if work.turns[turn]["noted"]:
        cost += bound_by_lookalikes(view, work, turn, large, limit - cost)
    # A small group's own words add about half a guess, for far less work than a scan.
    hoped = (count - large) * view.members[rows[-1]]["weight"] // 2
    for is_last in (False, True):
        if is_last:
            cost, hoped = cost + bound_small(view, work, turn, large, limit - cost), 0
        while cost + hoped < limit:
            index = take_first_in_line(work, turn)
            if index < 0:
                break
            group, members = work.groups[turn, index], rows_of(work, turn, index)
            share, work.turns[turn + 1]["score"] = slack(limit, cost - group["bound"]), 0
            found, guess = solve(view, work, table, members, turn + 1, share, int64(BOUND_BY_SCAN))
            cost += raise_bound(group, found, guess)
            if work.turns[turn]["noted"] and work.turns[turn + 1]["score"]:
                note_scan(view, work, members, turn, work.turns[turn + 1]["score"])
    return cost


@macro
def _solve_groups(
    view: View, work: Workspace, table: Array, rows: Array, turn: int, limit: int, cost: int
) -> int:
    """Search the groups, smallest first, until their bounds reach the limit or are exact.

    The last steps to an exact cost are by far the dearest, so a round asks each group only for its
    share of what is missing. A small group is quicker to search, so it is asked for more.
    """
    groups, heaviest = (
        work.groups[turn, : work.turns[turn]["groups"]],
        view.members[rows[0]]["weight"],
    )
    while cost < limit:
        still_open = largest = 0
        for group in groups:
            size = (group["end"] - group["start"]) * (not group["exact"])
            still_open, largest = still_open + size, max(largest, size)
        if not still_open:
            break
        for index in range(len(groups) - 1, -1, -1):
            group, members = groups[index], rows_of(work, turn, index)
            if cost < limit and not group["exact"]:
                share = slack(limit, cost - group["bound"])
                if lost_in(share) == lost_in(group["bound"]):
                    part = int64((limit - cost) * (largest * len(members)) ** 0.5 / still_open)
                    share = min(share, group["bound"] + part + heaviest + 1)
                still_open -= len(members)
                found, guess = solve(view, work, table, members, turn + 1, share, int64(SOLVE))
                cost += raise_bound(group, found, guess)
    return cost
