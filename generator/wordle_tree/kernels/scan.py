"""The scan: a score for how well each guess of a view splits a set.

The *head* of a group is its heaviest word. A guess's score adds up the points of its groups' heads,
and its own points once more if it is in the set. Where every word has one point, that is the number
of groups, plus one for a chance to win at once.
"""

from typing import NamedTuple

from wordle_tree.kernels.blocks import Counts, Rows
from wordle_tree.kernels.costs import NO_GUESS, UNBOUNDED
from wordle_tree.kernels.counting import any_reaches, count_groups, weigh_groups
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import LISTED, Workspace
from wordle_tree.native.functions import compiled, kernel
from wordle_tree.native.primitives import (
    LANES,
    keep,
    largest,
    load,
    lowest_bit,
    store,
    where_equal,
    widen,
)


class Scan(NamedTuple):
    best_score: int
    most_groups: int  # no guess makes more of this set, on this turn or a later one
    perfect_guess: int = NO_GUESS  # one that leaves only single words, if that was asked for


class Points(NamedTuple):
    each: Counts  # for each word of a set, and then a 0, as the last step down for `weigh_groups`
    sums: Counts  # of the first 0, 1, 2 and so on: the most that so many groups can score


@compiled
def _list_points(view: View, work: Workspace, rows: Rows, counts_groups: bool) -> Points:
    """List the points of a set's words, in the scratch arrays."""
    each = work.scratch[0]
    sums = work.scratch[1]
    sums[0] = 0
    for index in range(len(rows)):
        each[index] = 1 if counts_groups else view.members[rows[index]].points
        sums[index + 1] = sums[index] + each[index]
    each[len(rows)] = 0
    return Points(each, sums)


@compiled
def _list_win_bonuses(view: View, work: Workspace, rows: Rows, turn: int, points: Points) -> None:
    """Put into `block_best` the most that a guess of each block gains by being in the set."""
    bonuses = work.block_best[turn]
    for block in range(len(view.blocks)):
        bonuses[block] = 0
    for index in range(len(rows) - 1, -1, -1):  # the heaviest comes last, and so stays
        bonuses[view.members[rows[index]].column // LANES] = points.each[index]


@compiled
def _add_win_bonuses(view: View, work: Workspace, rows: Rows, turn: int, points: Points) -> int:
    """Add each word's points to its own score as a guess. Return the highest of those scores."""
    scores = work.scores[turn]
    block_best = work.block_best[turn]
    highest = 0
    for index in range(len(rows)):
        block, lane = divmod(view.members[rows[index]].column, LANES)
        if has_scores(work, turn, block):
            scores[block, lane] += points.each[index]
            block_best[block] = max(block_best[block], scores[block, lane])
            highest = max(highest, block_best[block])
    return highest


@compiled
def _most_groups_within(score: int, size: int, points: Points) -> int:
    """The most groups that a guess can make of `size` words without scoring above `score`.

    The heaviest word heads one group. At the least, the lightest words head the others.
    """
    groups = size
    while groups > 1:
        lightest_heads = points.sums[size] - points.sums[size - (groups - 1)]
        if points.each[0] + lightest_heads <= score:
            break
        groups -= 1
    return groups


@kernel
def scan(
    view: View,
    work: Workspace,
    rows: Rows,
    turn: int,
    assumed_score: int = 0,
    wanted_score: int = UNBOUNDED,
    counts_groups: bool = False,
    stops_if_perfect: bool = False,
) -> Scan:
    """Score the guesses that `mark_legal` marked, into this turn's `scores` and `block_best`.

    The best score starts at `assumed_score`. A block is passed over if none of its guesses can beat
    the best so far, nor reach `wanted_score`. With `counts_groups`, every word has one point. With
    `stops_if_perfect`, the scan ends at the first guess that leaves only single words.
    """
    size = len(rows)
    scores = work.scores[turn]
    block_best = work.block_best[turn]
    points = _list_points(view, work, rows, counts_groups)
    _list_win_bonuses(view, work, rows, turn, points)
    top_points = points.each[0]
    are_points_equal = top_points == points.each[size - 1]
    keeps_to_vocabulary = work.standing[view.members[rows[0]].word] == LISTED
    work.scan_count += 1

    best = assumed_score
    has_barred_guess = False
    for block in range(len(view.blocks)):
        win_bonus = block_best[block]
        block_best[block] = 0
        needed = min(wanted_score, best + 1) - win_bonus
        allowed = work.legal[block]
        if keeps_to_vocabulary and view.blocks[block].reserved != 0:
            allowed &= ~view.blocks[block].reserved
            has_barred_guess = True
        highest_possible = points.sums[min(view.blocks[block].most_groups, size)]
        if allowed == 0 or highest_possible < needed:
            continue

        if are_points_equal:
            groups_needed = _groups_for(needed, top_points)
            counted = count_groups(view, work, block, rows, groups_needed)
            work.spent += counted.work
            groups = keep(counted.groups, allowed)
            if not any_reaches(groups, groups_needed):
                continue
            block_scores = widen(groups) * top_points
        else:
            block_scores = keep(weigh_groups(view, work, block, rows, points.each), allowed)
        store(scores[block], block_scores)
        block_best[block] = largest(block_scores)
        best = max(best, block_best[block])

        if stops_if_perfect and block_best[block] == points.sums[size]:
            lane = lowest_bit(where_equal(block_scores, best))
            return Scan(best, size, perfect_guess=view.guess[block * LANES + lane])

    # A guess that is barred now may be allowed later, and may then make any number of groups.
    most_groups = size if has_barred_guess else _most_groups_within(best, size, points)
    return Scan(max(best, _add_win_bonuses(view, work, rows, turn, points)), most_groups)


@compiled
def _groups_for(score: int, points: int) -> int:
    """The groups that make up a score, rounded up. The usual case is spared a slow division."""
    return score if points == 1 else (score + points - 1) // points


@compiled
def has_scores(work: Workspace, turn: int, block: int) -> bool:
    """Whether a block still has a guess to try. If not, its `scores` may be stale."""
    return int(work.block_best[turn, block]) > 0


@compiled
def refresh_block_best(work: Workspace, turn: int, block: int) -> None:
    """Call this after a change to a block's scores."""
    work.block_best[turn, block] = largest(load(work.scores[turn, block]))
