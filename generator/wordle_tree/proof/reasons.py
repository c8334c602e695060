"""Why a set of the board's targets costs at least a bound, guess by guess."""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.objective import Cost
from wordle_tree.kernels.legal import mark_legal
from wordle_tree.kernels.scan import scan
from wordle_tree.search.context import SearchContext


def guesses_that_may_beat(context: SearchContext, rows: Array, bound: Cost) -> list[int]:
    """Those that their score alone does not rule out."""
    view, work = context.whole_board().view, context.searcher.work
    weights = view.members["weight"][rows]
    needed = max(3 * int(weights.sum()) - bound.total, int(weights[0])) + 1
    mark_legal(view, work, rows, 0)
    if scan(view, work, rows, 0, needed - 1, needed, False, False)[0] < needed:
        return []
    blocks = len(view.blocks)
    scores = work.scores[0, :blocks] * (work.block_best[0, :blocks, None] > 0)
    return list(view.guess[np.flatnonzero(scores >= needed)].tolist())


def groups_ruling_out(
    context: SearchContext, rows: Array, guess: int, bound: Cost
) -> tuple[int, list[tuple[bytes, int, int]]] | None:
    """What the guess's groups must add to their plain bounds, or None if it beats `bound`.

    And the groups for which the search has more, largest first, with both of their bounds.
    """
    view, work = context.whole_board().view, context.searcher.work
    turn = int(len(rows) < len(view.members))  # only the first has the pair classes
    cost = context.bound_guess(rows, (guess,) * turn, guess, bound)
    if cost < bound:
        return None
    weights, found, gain = view.members["weight"], [], 0
    for start, end, proven, *_ in work.groups[turn, : work.turns[turn]["groups"]].tolist():
        if proven > (2 * (end - start) - 1) * weights[rows[-1]]:
            members = work.rows[turn, start:end]
            plain = 2 * int(weights[members].sum()) - int(weights[members[0]])
            found += [(members.tobytes(), plain, proven)] * (proven > plain)
            gain += proven - plain
    return bound.total - (cost.total - gain), found
