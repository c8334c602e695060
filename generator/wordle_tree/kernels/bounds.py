"""Lower bounds on one set. The formulas are in `costs`."""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper, int64
from wordle_tree.kernels.costs import (
    UNBOUNDED,
    at_best,
    bound_by_score,
    score_needed,
    scores_by_stake,
    total_in,
    weigh,
)
from wordle_tree.kernels.lanes import LANES
from wordle_tree.kernels.scan import scan
from wordle_tree.kernels.table import LOOSE, NO_GUESS
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import LISTED, RESERVED, Workspace, guesses_left

FEW = 16  # up to this size, one of the possible words is often a best guess


@helper
def try_own_words(view: View, work: Workspace, rows: Array, left: int) -> tuple[int, int]:
    """Bound a set by trying only its own words. Return a guess too, if the bound is exact."""
    if left < 2 or (len(rows) > FEW and left > 2):
        return at_best(view, rows, left), NO_GUESS
    mass, _ = weigh(view, rows)
    least = 2 * mass  # what any other word costs at best
    best, best_guess = least + 1, NO_GUESS  # of those whose groups need no search
    largest = min(left - 1, 2) if view.scale else left - 1  # such a group
    has_listed = work.standing[view.members[rows[0]]["word"]] == LISTED
    for candidate in rows:
        own = view.members[candidate]
        total = 2 * mass - own["weight"]
        if total >= best:
            break
        if has_listed and work.standing[own["word"]] == RESERVED:
            continue
        labels = view.labels[:, own["column"] // LANES, own["column"] % LANES]
        crowd = seen = 0
        while seen < len(rows) and total < best and (crowd < largest or total < least):
            label = work.notes[0, np.uint64(seen)] = labels[rows[np.uint64(seen)]]
            before = work.tally[label]
            work.tally[label] = before + 1
            total += view.members[rows[np.uint64(seen)]]["weight"] * (before != 0)
            crowd, seen = max(crowd, before), seen + 1
        for label in work.notes[0, :seen]:
            work.tally[label] = 0
        work.control[0]["spent"] += seen + 2
        least = min(least, total)
        if crowd < largest and total < best:
            best, best_guess = total, int64(own["word"])
    if best_guess != NO_GUESS and (best == least or left == 2):
        return best, best_guess
    return least, NO_GUESS


@helper
def bound_by_scan(
    view: View,
    work: Workspace,
    rows: Array,
    turn: int,
    floor: int,
    limit: int,
    is_family: bool,
    keeps_scores: bool,
    takes_shortcut: bool,
) -> tuple[int, int, int, int]:
    """Raise `floor` by a scan, as far as `limit`. Both parts of it hold whatever the other is.

    Return the bound; a guess if it is exact, else NO_GUESS or LOOSE; the best score; and a limit
    on the groups. With `keeps_scores`, every guess that may cost less than `limit` has its score.
    `takes_shortcut` is for when `floor` comes from `try_own_words`.
    """
    left, (mass, _), groups = guesses_left(work, turn), weigh(view, rows), len(rows)
    by_count, unbounded = scores_by_stake(view, left), int64(UNBOUNDED)
    if is_family and view.members[rows[0]]["points"] != view.members[rows[-1]]["points"]:
        groups = scan(view, work, rows, turn, int64(0), unbounded, is_family, not is_family)[1]
    needed = score_needed(view, rows, left, floor, limit) if left != 1 else 0
    # Showing that no guess has a high score is quicker than finding the highest, but for few words.
    assumed = max(needed - 1, 0) if len(rows) > FEW else 0
    # With the set's own words ruled out, any word that leaves only singles is best.
    singles_win = takes_shortcut and (left == 2 or (left > 2 and total_in(floor) >= 2 * mass))
    wanted = needed if keeps_scores else unbounded
    score, most, guess = scan(view, work, rows, turn, assumed, wanted, by_count, singles_win)
    if guess != NO_GUESS:
        return 2 * mass, guess, score, most
    groups = min(groups, most)
    bound = bound_by_score(view, rows, left, floor, score, groups, is_family)
    return bound, LOOSE if score == assumed else NO_GUESS, score, groups
