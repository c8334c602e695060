"""Bounding an opener, with as few scans as will do."""

from wordle_tree.arrays import Array
from wordle_tree.kernels.bounds import (
    bound_unscanned,
    hint_from,
    raise_bound,
    rows_of,
    scan_group,
    split,
    take_first_in_line,
)
from wordle_tree.kernels.compiler import int64, kernel
from wordle_tree.kernels.costs import cost_of, lost_in, total_by_score, total_in, weigh
from wordle_tree.kernels.pair_bounds import PairBounds, score_limit
from wordle_tree.kernels.table import NO_GUESS, Table
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace


@kernel
def bound_opener(
    view: View,
    work: Workspace,
    table: Table,
    rows: Array,
    left: int,
    column: int,
    pairs: PairBounds,
    limit: int,
) -> tuple[int, int]:
    """Return a bound on the guess in `column`, and the number of its groups."""
    opener, hint = int64(view.guess[column]), hint_from(view, work, column)
    cost, count, _ = split(view, work, rows, left, column)
    for index in range(count):
        group, members = work.groups[left, index], rows_of(work, left, index)
        score = score_limit(view, work, pairs, left, opener, members[0])
        total = total_by_score(weigh(view, members)[0], score // view.scale)
        cost += raise_bound(group, cost_of(lost_in(group["bound"]), total), NO_GUESS)
    cost += bound_unscanned(view, work, table, left, count, hint, limit - cost)

    # The groups whose bounds are furthest from typical ones, for their size, are scanned first.
    for index in range(count):
        group, members = work.groups[left, index], rows_of(work, left, index)
        size, mass = len(members), weigh(view, members)[0]
        typical_score = (2.65 * size**0.6 - 1) * mass / size  # fitted to English; only for speed
        promise = (3 * mass - typical_score - total_in(group["bound"])) / (size + 8)
        group["priority"] = 0 if group["scanned"] else max(1000 + 1000 * promise, 1)
    while cost < limit and not work.stop[0]:
        index = take_first_in_line(work, left, count)
        if index < 0:
            break
        cost += scan_group(view, work, table, left, index, hint)
    return cost, count
