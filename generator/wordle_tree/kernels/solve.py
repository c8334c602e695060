"""The branch-and-bound search for the least cost of a set of words.

Two steps call each other. `least_cost` takes a set, and tries guesses on it. `cost_of_guess` takes
a guess, and adds up the groups that it leaves. Each is given a limit. It returns the exact cost if
that is below the limit, and otherwise may stop at any lower bound that reaches the limit.

Under a narrow `Workspace.width` this is a beam search, whose bounds prove nothing. Once
`Workspace.is_cut_short` is set, no result means anything.
"""

import math
from typing import NamedTuple

from wordle_tree.kernels.blocks import Rows
from wordle_tree.kernels.bounds import Node, ScanBound, bound_by_scan, try_own_words
from wordle_tree.kernels.costs import (
    NO_GUESS,
    UNBOUNDED,
    Outcome,
    best_case_cost,
    cost_of,
    join_bounds,
    limit_left,
    lost_in,
    settles,
    total_in,
    with_any_total,
)
from wordle_tree.kernels.dominance import note_losing_words, strike_dominated
from wordle_tree.kernels.effort import PER_CALL, sorting_work
from wordle_tree.kernels.families import count_open_places, list_family_members, take_largest_family
from wordle_tree.kernels.groups import (
    NO_GROUP,
    bound_by_classes,
    bound_by_own_words,
    bound_by_similar_sets,
    bound_by_table,
    count_large,
    queue_for_losses,
    raise_bound,
    size_of,
    take_next_group,
)
from wordle_tree.kernels.guess_order import NO_COLUMN, GuessOrder, next_column, start_order
from wordle_tree.kernels.listing import add_to_list
from wordle_tree.kernels.modes import hints_can_hurt, legality_key, mark_legal
from wordle_tree.kernels.new_views import has_room_to_narrow, narrow
from wordle_tree.kernels.similar_sets import note_scan
from wordle_tree.kernels.split import groups_of, rows_of, split
from wordle_tree.kernels.table import Key, TableEntry, key_of, recall, remember
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import (
    LAST_TURN,
    UNLIMITED,
    Group,
    Workspace,
    guesses_left,
    is_proof,
)
from wordle_tree.native.functions import compiled, kernel
from wordle_tree.native.primitives import LANES

# Where under one guess in so many is legal, copying those out is quicker than scanning them all.
_SPARSE = 16
_FEWEST_BLOCKS_TO_THIN = 5  # a smaller view is scanned in less time than a copy takes
# After an opener, the largest group has the fewest hints, and so by far the most legal guesses to
# try. The others are asked for this much more, which saves an eighth of the hard-mode proof.
_HINTED_SHARE = 1.35


class Known(NamedTuple):
    """What a set is known to cost before any work on it."""

    outcome: Outcome
    is_loose: bool  # whether a scan may still raise its bound
    key: Key


class Tried(NamedTuple):
    """The end of a round of guesses. Without a guess, `cost` is the limit that none got below."""

    cost: int
    guess: int
    is_finished: bool  # if not, the rest are better tried in a narrow view


class OneScan(NamedTuple):
    cost: int  # a lower bound, unless there is a guess
    guess: int = NO_GUESS
    best_score: int = 0  # no guess scores more; 0 if that was not found out


# Searching a set.


@kernel
def least_cost(view: View, work: Workspace, rows: Rows, turn: int, limit: int) -> Outcome:
    """The cost of a set after `turn` guesses, and a guess that achieves it.

    If the cost is `limit` or more, the result may instead be a lower bound of at least `limit`.
    """
    # Step 1. The answer may be plain, or in the table.
    known = _known_without_search(view, work, rows, turn)
    if settles(known.outcome, limit):
        return known.outcome

    # Step 2. One of the set's own words may be a best guess.
    left = guesses_left(work, turn)
    own = try_own_words(view, work, rows, left)
    if settles(own, limit):
        return own

    # Step 3. Losses come before totals, and are quicker to settle.
    node = _new_node(view, work, rows, turn, known, floor=own.cost)
    losses = _bound_losses(view, work, node, limit, tries_wide_families=view.losses_only)
    if losses.cost >= limit:
        remember(work, node.key, TableEntry(losses.cost))
        return Outcome(losses.cost, core_size=losses.core_size)

    # Step 4. Scan the guesses, and try those that may get below the limit.
    return _search_guesses(view, work, _with_floor(node, losses.cost), limit, losses.guess)


@kernel
def list_best_guesses(view: View, work: Workspace, rows: Rows, turn: int, limit: int) -> int:
    """Put the `work.places` best guesses below `limit` into `work.ties`, with all that tie.

    If there is none, return a bound of at least `limit`. The steps are those of `least_cost`,
    without the shortcuts that settle for the first best guess.
    """
    work.spent += PER_CALL
    work.tie_count = 0
    if _must_stop(work, turn):
        return UNBOUNDED
    known = _look_up(view, work, rows, turn)
    if known.outcome.cost >= limit:
        return known.outcome.cost

    floor = best_case_cost(view, rows, guesses_left(work, turn))
    node = _new_node(view, work, rows, turn, known, floor)
    losses = _bound_losses(view, work, node, limit, tries_wide_families=False)
    if losses.cost >= limit:
        remember(work, node.key, TableEntry(losses.cost))
        return losses.cost

    node = _with_floor(node, losses.cost)
    wants_only_best = work.places <= 1
    tight_limit = _limit_given(node, limit, losses.guess if wants_only_best else NO_GUESS)
    legal_count = mark_legal(view, work, rows, turn)
    scanned = bound_by_scan(view, work, node, tight_limit, keeps_scores=True, tried_own_words=False)
    if scanned.entry.cost >= limit:
        return _remember_scan(work, node, scanned).cost
    return _try_guesses(view, work, node, scanned, tight_limit, legal_count, is_listing=True).cost


@kernel
def bound_by_one_scan(view: View, work: Workspace, rows: Rows, turn: int, limit: int) -> OneScan:
    """A lower bound on a set's cost that takes at most a scan, and tries no guess in depth."""
    known = _known_without_search(view, work, rows, turn)
    if settles(known.outcome, limit) or not known.is_loose:
        return OneScan(known.outcome.cost, known.outcome.guess)
    left = guesses_left(work, turn)
    own = try_own_words(view, work, rows, left)
    if settles(own, limit):
        return OneScan(own.cost, own.guess)

    floor = join_bounds(own.cost, cost_of(lost_in(known.outcome.cost), 0))
    node = _new_node(view, work, rows, turn, known, floor)
    legal_count = mark_legal(view, work, rows, turn)
    if _is_worth_thinning(view, work, rows, legal_count):
        narrowed = View(for_losses=View(), is_sorted=False)
        narrowed_rows = narrow(view, work, rows, legal_count, narrowed)
        return bound_by_one_scan(narrowed, work, narrowed_rows, turn, limit)
    scanned = bound_by_scan(view, work, node, limit, keeps_scores=False, tried_own_words=True)
    found = _remember_scan(work, node, scanned)
    return OneScan(found.cost, found.guess, scanned.best_score if found.guess == NO_GUESS else 0)


@compiled
def _known_without_search(view: View, work: Workspace, rows: Rows, turn: int) -> Known:
    """Begin on a set: settle it if there is nothing to choose, and otherwise ask the table."""
    work.spent += PER_CALL
    left = guesses_left(work, turn)
    # With a guess for every word, none is lost. With one guess or none, the heaviest saves most.
    are_losses_plain = left >= len(rows) or left <= 1
    if len(rows) <= 2 or (view.losses_only and are_losses_plain):
        heaviest_first = Outcome(best_case_cost(view, rows, left), view.members[rows[0]].word)
        return Known(heaviest_first, is_loose=False, key=Key(0, 0))
    if _must_stop(work, turn):
        return Known(Outcome(UNBOUNDED), is_loose=False, key=Key(0, 0))
    return _look_up(view, work, rows, turn)


@compiled
def _look_up(view: View, work: Workspace, rows: Rows, turn: int) -> Known:
    """What the table has for a set. Under a lowered cap, its cost under the true one is a bound."""
    left = guesses_left(work, turn)
    legality = legality_key(view, work, rows, turn)
    key = key_of(view, work, rows, left, legality)
    entry = recall(work, key)
    cost = entry.cost
    if work.spare_guesses > 0 and entry.guess == NO_GUESS:
        true_cap_key = key_of(view, work, rows, left + work.spare_guesses, legality)
        cost = max(cost, recall(work, true_cap_key).cost)
    return Known(Outcome(cost, entry.guess), entry.is_loose, key)


@compiled
def _must_stop(work: Workspace, turn: int) -> bool:
    """Cut the search short if its work has run out, it was told to stop, or the game is endless."""
    if work.spent > work.work_limit or work.stop[0] != 0 or turn >= LAST_TURN:
        work.is_cut_short = True
    return work.is_cut_short


@compiled
def _new_node(view: View, work: Workspace, rows: Rows, turn: int, known: Known, floor: int) -> Node:
    """Gather what is known of a set that has to be searched."""
    return Node(
        rows=rows,
        turn=turn,
        left=guesses_left(work, turn),
        key=known.key,
        remembered=known.outcome.cost,
        floor=floor,
        is_family=count_open_places(view, work, rows) == 1,
    )


@compiled
def _with_floor(node: Node, bound: int) -> Node:
    """The same node, with its floor raised by another bound."""
    return Node(
        rows=node.rows,
        turn=node.turn,
        left=node.left,
        key=node.key,
        remembered=node.remembered,
        floor=join_bounds(node.floor, bound),
        is_family=node.is_family,
    )


@compiled
def _limit_given(node: Node, limit: int, safe_guess: int) -> int:
    """Once a guess is known that loses only what the floor says, no best guess loses more."""
    if safe_guess == NO_GUESS:
        return limit
    return min(limit, cost_of(lost_in(node.floor) + 1, 0))


@compiled
def _remember_scan(work: Workspace, node: Node, scanned: ScanBound) -> Outcome:
    """End the work on a node with what its scan showed, and keep that in the table."""
    cost = max(node.remembered, scanned.entry.cost)
    remember(work, node.key, TableEntry(cost, scanned.entry.guess, scanned.entry.is_loose))
    return Outcome(cost, scanned.entry.guess)


@compiled
def _is_worth_thinning(view: View, work: Workspace, rows: Rows, legal_count: int) -> bool:
    """Whether so few of the view's guesses are legal that they should get a view of their own."""
    is_sparse = legal_count * _SPARSE < len(view.guess)
    is_large = len(view.blocks) >= _FEWEST_BLOCKS_TO_THIN
    return is_sparse and is_large and has_room_to_narrow(view, work, rows, legal_count)


@compiled
def _search_guesses(
    view: View, work: Workspace, node: Node, limit: int, safe_guess: int
) -> Outcome:
    """Finish `least_cost` on a node: scan it, try its guesses, and remember the result.

    `safe_guess`, if there is one, loses as little as is possible.
    """
    legal_count = mark_legal(view, work, node.rows, node.turn)
    if _is_worth_thinning(view, work, node.rows, legal_count):
        return _least_cost_in_narrow_view(view, work, node, limit, legal_count, is_sorted=False)

    tight_limit = _limit_given(node, limit, safe_guess)
    scanned = bound_by_scan(view, work, node, tight_limit, keeps_scores=True, tried_own_words=True)
    if scanned.entry.guess != NO_GUESS or scanned.entry.cost >= limit:
        return _remember_scan(work, node, scanned)

    tried = _try_guesses(view, work, node, scanned, tight_limit, legal_count, is_listing=False)
    best = Outcome(tried.cost, tried.guess)
    if not tried.is_finished:
        has_guess = best.guess != NO_GUESS
        legal_count = mark_legal(view, work, node.rows, node.turn)
        to_beat = best.cost if has_guess else limit
        found = _least_cost_in_narrow_view(view, work, node, to_beat, legal_count, is_sorted=True)
        if found.cost < to_beat or not has_guess:
            return found
    elif best.guess == NO_GUESS and safe_guess != NO_GUESS:  # a beam may have missed that one
        column = _column_of(view, node.rows, safe_guess)
        cost = cost_of_guess(view, work, node.rows, node.turn, limit, column)
        best = Outcome(cost, view.guess[column]) if cost < limit else Outcome(limit)
    remember(work, node.key, TableEntry(best.cost, best.guess))
    return best


@compiled
def _least_cost_in_narrow_view(
    view: View, work: Workspace, node: Node, limit: int, legal_count: int, is_sorted: bool
) -> Outcome:
    """Search a node afresh in a view of just its words and legal guesses, which scans quicker."""
    narrowed = View(for_losses=View(), is_sorted=is_sorted)
    rows = narrow(view, work, node.rows, legal_count, narrowed)
    found = least_cost(narrowed, work, rows, node.turn, limit)
    return Outcome(found.cost, found.guess)  # with no core, whose rows would be the other view's


@compiled
def _column_of(view: View, rows: Rows, guess: int) -> int:
    """The column of a guess or, if this view has left it out, of the set's heaviest word."""
    for column in range(len(view.guess)):
        if view.guess[column] == guess:
            return column
    return int(view.members[rows[0]].column)


# Trying the guesses of a set.


@compiled
def _try_guesses(
    view: View,
    work: Workspace,
    node: Node,
    scanned: ScanBound,
    limit: int,
    legal_count: int,
    is_listing: bool,
) -> Tried:
    """Try a scanned node's guesses in order. Each that gets below the limit lowers it.

    It ends when no other guess can, when a beam is used up, or when a narrow view would pay.
    """
    node = _with_floor(node, scanned.entry.cost)
    order = GuessOrder()
    start_order(order, view, work, node, scanned, wants_all=is_listing and work.places > 1)
    for row in node.rows:
        work.loss_counts[node.turn, view.members[row].word] = 0
    # A list needs every guess, and a narrow view drops those that merely tie.
    narrow_at = UNBOUNDED if is_listing else _work_at_which_to_narrow(view, work, node, legal_count)

    best_guess = NO_GUESS
    is_finished = True
    width = work.width
    retries = work.retries
    while node.remembered < limit and width > 0 and retries > 0 and not _must_stop(work, node.turn):
        column = next_column(order, view, work, node, limit)
        if column == NO_COLUMN:
            break
        if work.spent > narrow_at:
            is_finished = False
            break

        scans_before = work.scan_count
        cost = _try_one_guess(view, work, node, limit, column)
        # A guess that the table alone rules out repeats an earlier one, and uses up no beam.
        if cost < limit or work.scan_count > scans_before:
            if lost_in(cost) > lost_in(node.floor):
                retries -= 1
            else:
                width -= 1
        if cost < limit:
            best_guess = view.guess[column]
            limit = add_to_list(view, work, node.turn, column, cost, limit) if is_listing else cost
    work.turns[node.turn].is_in_letter_order = False
    return Tried(limit, best_guess, is_finished)


@compiled
def _work_at_which_to_narrow(view: View, work: Workspace, node: Node, legal_count: int) -> int:
    """The value of `work.spent` from which a node should go on in a sorted view of its own.

    That is once it has taken as much work as the view would, so at most half is wasted either way.
    """
    size = len(node.rows)
    has_own_view = view.is_sorted and size == len(view.members)
    # The new view might lack the guess that lost fewest, which a beam for the total falls back on.
    is_beam_for_total = work.width != UNLIMITED and not view.losses_only
    # Near the cap, a proof of losses strikes most guesses, and starting again would forget that.
    strikes_most = view.losses_only and node.left <= 3 and is_proof(work)
    is_one_block = legal_count <= LANES
    if has_own_view or is_beam_for_total or strikes_most or is_one_block:
        return UNBOUNDED
    if not has_room_to_narrow(view, work, node.rows, legal_count):
        return UNBOUNDED
    return work.spent + sorting_work(size, legal_count, view.labels.itemsize)


@compiled
def _try_one_guess(view: View, work: Workspace, node: Node, limit: int, column: int) -> int:
    """As `cost_of_guess`, with a shortcut where the node must lose all that the limit allows.

    Then only the total can get a guess below the limit. No cap lowers a total, and the total
    with no cap is far quicker to find than the losses.
    """
    must_lose_to_limit = 0 < lost_in(node.floor) == lost_in(limit)
    if must_lose_to_limit and not view.losses_only and node.left > 2:
        spare_guesses = work.spare_guesses
        work.spare_guesses = -LAST_TURN
        uncapped = cost_of_guess(view, work, node.rows, node.turn, total_in(limit), column)
        work.spare_guesses = spare_guesses
        bound = join_bounds(node.floor, total_in(uncapped))
        if bound >= limit:
            return bound
    return cost_of_guess(view, work, node.rows, node.turn, limit, column)


# Bounding the losses of a set.


@compiled
def _bound_losses(
    view: View, work: Workspace, node: Node, limit: int, tries_wide_families: bool
) -> Outcome:
    """A bound on what a node loses, with a total of 0. With a guess, that guess loses just that.

    If the limit has a loss to spare, no total can be ruled out until the losses are exact, so they
    are searched for alone. Otherwise the node's families may show that it loses too much.
    """
    lost = max(lost_in(node.remembered), lost_in(node.floor))
    # With two guesses left a scan gives the losses, and with a guess for every word there are none.
    needs_search = 2 < node.left < len(node.rows)
    if needs_search and not view.losses_only and lost_in(limit) > lost:
        found = least_cost(view.for_losses, work, node.rows, node.turn, with_any_total(limit))
        return Outcome(cost_of(max(lost, lost_in(found.cost)), 0), found.guess)

    bound = Outcome(cost_of(lost, 0))
    would_ask_itself = view.losses_only and node.is_family
    if not needs_search or would_ask_itself:
        return bound
    bound = _bound_by_families(view, work, node, limit, bound.cost, is_wide=False)
    # A wide family takes a long search, which pays only where a longer one would follow.
    wide_would_pay = bound.cost < limit and tries_wide_families and node.left > 3 and is_proof(work)
    if wide_would_pay and count_open_places(view, work, node.rows) > 2:  # so it is not one itself
        bound = _bound_by_families(view, work, node, limit, bound.cost, is_wide=True)
    return bound


@compiled
def _bound_by_families(
    view: View, work: Workspace, node: Node, limit: int, bound: int, is_wide: bool
) -> Outcome:
    """Raise a bound on a node's losses to what its disjoint families lose, each by itself.

    A tree for a set also plays every subset, so the set loses at least that. If the families
    account for the whole bound, those that lose become the node's core.
    """
    kind = 1 if is_wide else 0  # the search of a wide family looks at narrow ones on the same turn
    losing = work.families_taken[node.turn, kind]
    waiting = list_family_members(
        view, node.rows, 0 if is_wide else node.left, room=work.families_waiting[node.turn, kind]
    )
    safe_size = node.left * node.left if is_wide else node.left  # no larger, it is not worth a try

    lost = 0  # as a cost
    losing_count = 0
    while len(waiting) > safe_size and max(lost, bound) < limit:
        family = take_largest_family(view, work, waiting, is_wide, safe_size, losing[losing_count:])
        if len(family) == 0:
            break
        waiting = waiting[: len(waiting) - len(family)]
        found = least_cost(view.for_losses, work, family, node.turn, with_any_total(limit) - lost)
        if found.cost > 0:
            lost += cost_of(lost_in(found.cost), 0)
            losing_count += len(family)

    if lost < bound:
        return Outcome(bound)
    for index in range(losing_count):
        work.core[node.turn, index] = losing[index]
    return Outcome(lost, core_size=losing_count)


@kernel
def losses_shown_by_families(
    view: View, work: Workspace, rows: Rows, turn: int, limit: int
) -> Outcome:
    """As `least_cost` in a view for losses, but searching no more than the set's families.

    Unless the set is one family, or is settled at once, the result is only a bound.
    """
    if count_open_places(view, work, rows) == 1:
        return least_cost(view, work, rows, turn, limit)
    known = _known_without_search(view, work, rows, turn)
    if settles(known.outcome, limit):
        return known.outcome
    left = guesses_left(work, turn)
    own = try_own_words(view, work, rows, left)
    if settles(own, limit):
        return own
    node = _new_node(view, work, rows, turn, known, floor=own.cost)
    losses = _bound_losses(view, work, node, limit, tries_wide_families=False)
    if losses.cost >= limit:
        remember(work, node.key, TableEntry(losses.cost))
    return losses


# Adding up the groups of one guess.


@kernel
def cost_of_guess(
    view: View, work: Workspace, rows: Rows, turn: int, limit: int, column: int
) -> int:
    """The cost of a set if the guess in `column` is played now, and the best play follows.

    Every group starts with a weak bound. The steps raise those, cheapest step first, and each
    stops as soon as their sum reaches `limit`. The groups stay in the workspace for `groups_of`.
    """
    work.spent += PER_CALL
    cost = split(view, work, rows, turn, column)
    if guesses_left(work, turn) > 2:  # with fewer, the split itself shows the losses
        cost = _add_losses(view, work, turn, limit, cost)
    if cost < limit and not view.losses_only:
        cost = _scan_groups(view, work, rows, turn, limit, cost)
        cost = _solve_groups(view, work, rows, turn, limit, cost)
    return cost


@compiled
def _add_losses(view: View, work: Workspace, turn: int, limit: int, cost: int) -> int:
    """Add the groups' losses to a guess's cost, if the limit has a loss to spare.

    Where hints can hurt, one family in any group often loses too much, so every group is first
    looked through for one. That is also done for an opener, since it rules out a third of them.
    """
    work.turns[turn].has_losing_group = False
    if hints_can_hurt(work) and (lost_in(limit) > lost_in(cost) or turn == 0):
        cost = _add_losses_of_groups(view, work, turn, limit, cost, by_families_only=True)
    if lost_in(limit) > lost_in(cost):
        cost = _add_losses_of_groups(view, work, turn, limit, cost, by_families_only=False)
    loses_too_much = cost_of(lost_in(cost), 0) >= limit
    if loses_too_much and work.turns[turn].has_losing_group:
        strike_dominated(view, work, turn)
    return cost


@compiled
def _add_losses_of_groups(
    view: View, work: Workspace, turn: int, limit: int, cost: int, by_families_only: bool
) -> int:
    """Search the groups for losses alone, likeliest first, until `cost` reaches the limit."""
    groups = groups_of(work, turn)
    queue_for_losses(view, work, turn)
    while cost < limit:
        index = take_next_group(groups)
        if index == NO_GROUP:
            break
        group = groups[index]
        rows = rows_of(work, turn, group)
        lost_by_others = lost_in(cost) - lost_in(group.bound)
        group_limit = with_any_total(limit) - cost_of(lost_by_others, 0)
        if by_families_only:
            found = losses_shown_by_families(view.for_losses, work, rows, turn + 1, group_limit)
        else:
            found = least_cost(view.for_losses, work, rows, turn + 1, group_limit)
        cost += raise_bound(group, Outcome(join_bounds(group.bound, found.cost)))
        if found.cost > 0:
            _learn_from_loss(view, work, rows, turn, found.core_size)
    return cost


@compiled
def _learn_from_loss(view: View, work: Workspace, rows: Rows, turn: int, core_size: int) -> None:
    """Note that a group of this turn's guess loses a game, for the guesses that come after it.

    Those guesses will look at the group's words first. In a proof, a guess that keeps the group
    together may be struck out. If the group has a core, only the core need stay together, so far
    more guesses are struck.
    """
    for row in rows:
        work.loss_counts[turn, view.members[row].word] += 1
    if is_proof(work):
        losing_rows = work.core[turn + 1, :core_size] if core_size > 0 else rows
        note_losing_words(view, work, losing_rows, turn)


@compiled
def _scan_groups(view: View, work: Workspace, rows: Rows, turn: int, limit: int, cost: int) -> int:
    """Raise a guess's cost by all that takes no more than one scan of each group.

    Most guesses reach the limit here: by the table, or by a scan or two of their largest groups.
    """
    groups = groups_of(work, turn)
    large_count = count_large(groups)
    large_groups = groups[:large_count]
    small_groups = groups[large_count:]
    for group in large_groups:
        group.priority = size_of(group)
    if turn == 0 and work.has_class_scores:
        cost += bound_by_classes(view, work)
    for group in small_groups:  # they wait until their own words have been tried
        group.priority = 0
    cost += bound_by_table(view, work, turn, large_groups)
    if work.turns[turn].is_in_letter_order:
        cost += bound_by_similar_sets(view, work, turn, large_groups, wanted_gain=limit - cost)

    # A small group's own words add about half a guess, for far less work than a scan. So the large
    # groups are scanned only until that much would do.
    lightest_weight = view.members[rows[len(rows) - 1]].weight
    hoped_for = len(small_groups) * lightest_weight // 2
    cost = _scan_waiting_groups(view, work, turn, limit, cost, until=limit - hoped_for)
    cost += bound_by_own_words(view, work, turn, small_groups, wanted_gain=limit - cost)
    return _scan_waiting_groups(view, work, turn, limit, cost, until=limit)


@compiled
def _scan_waiting_groups(
    view: View, work: Workspace, turn: int, limit: int, cost: int, until: int
) -> int:
    """Scan the groups that have a priority, highest first, while the cost is below `until`."""
    groups = groups_of(work, turn)
    while cost < until:
        index = take_next_group(groups)
        if index == NO_GROUP:
            break
        group = groups[index]
        rows = rows_of(work, turn, group)
        group_limit = limit_left(limit, others=cost - group.bound)
        found = bound_by_one_scan(view, work, rows, turn + 1, group_limit)
        cost += raise_bound(group, Outcome(found.cost, found.guess))
        if work.turns[turn].is_in_letter_order and found.best_score > 0:
            note_scan(view, work, rows, turn, found.best_score)
    return cost


@compiled
def _solve_groups(view: View, work: Workspace, rows: Rows, turn: int, limit: int, cost: int) -> int:
    """Search the groups, smallest first, until all are exact or their sum reaches the limit.

    The last steps to a group's exact cost are by far the dearest. So it goes in rounds, and each
    round asks a group only for its share of what is still missing.
    """
    groups = groups_of(work, turn)
    heaviest_weight = view.members[rows[0]].weight
    while cost < limit:
        open_words = 0
        largest_open = 0
        for group in groups:
            if not group.is_exact:
                open_words += size_of(group)
                largest_open = max(largest_open, size_of(group))
        if open_words == 0:
            break

        for index in range(len(groups) - 1, -1, -1):
            group = groups[index]
            if cost >= limit or group.is_exact:
                continue
            group_limit = limit_left(limit, others=cost - group.bound)
            if lost_in(group_limit) == lost_in(group.bound):  # so only the total is in question
                share = _share_of(limit - cost, group, largest_open, open_words)
                if turn == 0 and hints_can_hurt(work):
                    share = int(share * _HINTED_SHARE)
                group_limit = min(group_limit, group.bound + share + heaviest_weight + 1)
            open_words -= size_of(group)
            found = least_cost(view, work, rows_of(work, turn, group), turn + 1, group_limit)
            cost += raise_bound(group, found)
    return cost


@compiled
def _share_of(missing: int, group: Group, largest_open: int, open_words: int) -> int:
    """How much of the missing total to ask of one group, among the `open_words` left in a round.

    The largest group is asked in proportion to its size. A smaller one is quicker to search, so it
    counts as halfway to the largest, by the geometric mean.
    """
    return int(missing * math.sqrt(largest_open * size_of(group)) / open_words)
