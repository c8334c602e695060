"""The order in which the guesses of a scanned set are tried, and the point where the rest fail.

The guess with the highest score in `Workspace.scores` goes next, and its score is then cleared. So
to change the order is to change the scores.
"""

from wordle_tree.kernels.blocks import Rows
from wordle_tree.kernels.bounds import Node, ScanBound
from wordle_tree.kernels.costs import UNBOUNDED, bound_by_score, score_needed, scores_count_groups
from wordle_tree.kernels.families import favour_parting_families
from wordle_tree.kernels.scan import has_scores, refresh_block_best
from wordle_tree.kernels.similar_sets import letter_order_pays, order_by_letters
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace
from wordle_tree.native.data import Bundle
from wordle_tree.native.functions import compiled
from wordle_tree.native.primitives import LANES, load, lowest_bit, score_lanes, store, where_equal

NO_COLUMN = -1
_NO_SCORE = -1
# Guesses that go by their scores before the rest go by their letters. One of these is nearly always
# the best, and so lowers the limit for the rest.
_LEADERS = 64


class GuessOrder(Bundle):
    """How far the guesses of one node have been gone through."""

    score: int  # of the last guess taken
    column: int  # of the same
    useless_score: int  # a guess with no more is not worth trying
    leaders_left: int  # guesses to go before the order changes to one by letters
    has_true_scores: bool  # whether the scores are still the scan's, and so bound costs
    most_groups: int  # from the scan
    bound: int  # on the cost of every guess that is still to come
    bounded_score: int  # the score that `bound` was worked out for


@compiled
def start_order(
    order: GuessOrder, view: View, work: Workspace, node: Node, scanned: ScanBound, wants_all: bool
) -> None:
    """Prepare to go through a node's guesses. Unless `wants_all`, only a best one is looked for."""
    rows = node.rows
    if node.left == 1 and not wants_all:
        _keep_only_likeliest(view, work, rows, node.turn)
    order.score = scanned.best_score
    order.has_true_scores = not view.losses_only or node.left <= 2
    if not order.has_true_scores:
        order.score = favour_parting_families(view, work, rows, node.turn, node.left)
    # A guess that leaves the set whole scores just the points of its head.
    order.useless_score = (
        1 if scores_count_groups(view, node.left) else view.members[rows[0]].points
    )
    order.leaders_left = _LEADERS if letter_order_pays(view, work, rows, node.left) else UNBOUNDED
    order.most_groups = scanned.most_groups
    order.bound = scanned.entry.cost
    order.bounded_score = _NO_SCORE


@compiled
def next_column(order: GuessOrder, view: View, work: Workspace, node: Node, limit: int) -> int:
    """Take the next guess, or return NO_COLUMN if none of the rest can cost less than `limit`."""
    if order.leaders_left == 0:
        _change_to_letter_order(order, view, work, node, limit)
    order.leaders_left -= 1
    _take_highest(order, view, work, node.turn)
    if order.score <= order.useless_score:
        return NO_COLUMN
    if order.has_true_scores and order.score != order.bounded_score:
        order.bound = bound_by_score(
            view, node.rows, node.left, node.floor, order.score, order.most_groups, node.is_family
        )
        order.bounded_score = order.score
    return order.column if order.bound < limit else NO_COLUMN


@compiled
def _change_to_letter_order(
    order: GuessOrder, view: View, work: Workspace, node: Node, limit: int
) -> None:
    """Reorder the rest by letters, first dropping those that their true scores rule out."""
    too_low = score_needed(view, node.rows, node.left, node.floor, limit) - 1
    dropped_score = max(order.useless_score, too_low)
    order.score = order_by_letters(view, work, node.rows, node.turn, dropped_score)
    order.column = 0
    order.useless_score = 0
    order.has_true_scores = False


@compiled
def _take_highest(order: GuessOrder, view: View, work: Workspace, turn: int) -> None:
    """Move `order` to the first guess with the highest score, and clear that score.

    If no guess is left, the order's score becomes 0.
    """
    block_best = work.block_best[turn, : len(view.blocks)]
    block = order.column // LANES  # no earlier block has the last guess's score
    while block < len(block_best) and block_best[block] != order.score:
        block += 1
    if block == len(block_best):
        order.score = 0
        for other in range(len(block_best)):
            if block_best[other] > order.score:
                order.score = block_best[other]
                block = other
    if order.score == 0:
        return
    scores = work.scores[turn, block]
    lane = lowest_bit(where_equal(load(scores), order.score))
    order.column = block * LANES + lane
    scores[lane] = 0
    refresh_block_best(work, turn, block)


@compiled
def _keep_only_likeliest(view: View, work: Workspace, rows: Rows, turn: int) -> None:
    """Clear every score but those of the set's words with the highest penalty.

    The last guess of a game wins only itself, so any other would lose more.
    """
    scores = work.scores[turn]
    block_best = work.block_best[turn]
    highest_penalty = view.members[rows[0]].penalty
    kept = work.scratch[0]
    for index in range(len(rows)):
        member = view.members[rows[index]]
        block, lane = divmod(member.column, LANES)
        kept[index] = scores[block, lane] if member.penalty == highest_penalty else 0

    for block in range(len(view.blocks)):  # a best of 0 drops all of a block's scores at once
        block_best[block] = 0
    for index in range(len(rows)):
        block, lane = divmod(view.members[rows[index]].column, LANES)
        if not has_scores(work, turn, block):  # so wipe it before it counts again
            store(scores[block], score_lanes(0))
        scores[block, lane] = kept[index]
        block_best[block] = max(block_best[block], kept[index])
