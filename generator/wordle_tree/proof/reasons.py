"""Why a set of the board's targets costs at least some bound, guess by guess.

A set's *plain bound* is twice its weight, less its heaviest word's. A group's *gain* is what the
search proves for it beyond that.
"""

from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.objective import Cost
from wordle_tree.kernels.modes import mark_legal
from wordle_tree.kernels.scan import scan
from wordle_tree.search.context import SearchContext


class ProvenGroup(NamedTuple):
    rows: bytes  # as uint32
    plain_bound: int
    proven_bound: int


class Reasons(NamedTuple):
    """Why one guess cannot beat a bound."""

    missing: int  # the gain that its groups need in all
    groups: list[ProvenGroup]  # those that have some, largest first


def _weights_by_row(context: SearchContext) -> Array:
    return np.asarray(context.board.weight[context.board.targets])


def guesses_that_may_beat(context: SearchContext, rows: Array, bound: Cost) -> list[int]:
    """The guesses whose scores are too high for the bound by score to rule them out."""
    view = context.whole_board().view
    work = context.searcher.work
    weights = _weights_by_row(context)[rows]
    score_that_ties = 3 * int(weights.sum()) - bound.total
    score_of_no_split = int(weights[0])
    needed = max(score_that_ties, score_of_no_split) + 1

    mark_legal(view, work, rows, turn=0)
    scanned = scan(view, work, rows, turn=0, assumed_score=needed - 1, wanted_score=needed)
    if scanned.best_score < needed:
        return []
    was_scored = work.block_best[0, :, None] > 0  # other blocks have the scores of earlier scans
    is_high = (was_scored & (work.scores[0] >= needed)).ravel()[: len(view.guess)]
    return list(view.guess[is_high].tolist())


def groups_ruling_out(
    context: SearchContext, rows: Array, guess: int, bound: Cost
) -> Reasons | None:
    """Search a guess's groups until they show that it costs at least `bound`, or return None."""
    work = context.searcher.work
    # On the first turn the search scans the guess's pair classes, which pays only for an opener.
    # So a smaller set is put on the second turn. In normal mode any word can stand for the first.
    is_whole_board = len(rows) == len(context.board.targets)
    any_word = 0
    played = () if is_whole_board else (any_word,)
    cost = context.bound_cost(rows, played, guess, bound)
    if cost < bound:
        return None

    # The search has left the guess's groups in the workspace, with the bounds that it reached.
    turn = len(played)
    weights = _weights_by_row(context)
    lightest = int(weights[rows[-1]])
    groups = work.groups[turn, : work.turns[turn]["group_count"]]
    gaining = []
    gain = 0
    for start, end, proven_bound in groups[["start", "end", "bound"]].tolist():
        least_plain_bound = (2 * (end - start) - 1) * lightest  # which is quicker to work out
        if proven_bound <= least_plain_bound:
            continue
        members = work.split_rows[turn, start:end]
        plain_bound = 2 * int(weights[members].sum()) - int(weights[members[0]])
        if proven_bound > plain_bound:
            gaining.append(ProvenGroup(members.tobytes(), plain_bound, proven_bound))
            gain += proven_bound - plain_bound
    plain_total = cost.total - gain
    return Reasons(bound.total - plain_total, gaining)
