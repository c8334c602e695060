"""Bounds on an opening of several words, from the groups that all but its last word leave.

Each bound is stronger and dearer than the one before: every group at its best case, then with its
own words tried, then with one scan of all guesses, and at last searched.
"""

from typing import Annotated

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.blocks import LongIntegers, Rows, has_bit
from wordle_tree.kernels.bounds import try_own_words
from wordle_tree.kernels.costs import best_case_cost, limit_left, total_by_score, weigh
from wordle_tree.kernels.guess_order import NO_COLUMN
from wordle_tree.kernels.modes import clear_illegal, mark_legal
from wordle_tree.kernels.scan import scan
from wordle_tree.kernels.solve import bound_by_one_scan, cost_of_guess, least_cost
from wordle_tree.kernels.split import groups_of, rows_of, split
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace, guesses_left
from wordle_tree.native.data import ArrayOf, Bundle, Record
from wordle_tree.native.functions import compiled, kernel
from wordle_tree.native.primitives import ALL_LANES, LANES

BY_BEST_CASE, BY_OWN_WORDS, BY_ONE_SCAN, BY_SEARCH = range(4)


class StartGroup(Record):
    """Two words or more that the opening has not told apart so far."""

    first: int  # of its rows in `Start.rows`
    end: int
    turn: int  # the guesses that its games have played
    goes_on: bool  # whether it has several listed answers, so that the opening has not ended


class Start(Bundle):
    """The state of all games before the last word of an opening."""

    settled: int  # the cost of the guesses so far, and of one more wherever one word is left
    rows: Rows  # group after group
    groups: Annotated[Array, ArrayOf(StartGroup, "group")]  # largest first
    played: Annotated[Array, ArrayOf(np.uint32, "group", "turn")]


@compiled
def _bound_set(view: View, work: Workspace, rows: Rows, turn: int, limit: int, step: int) -> int:
    """One step's bound on a set in which any legal guess may come next."""
    left = guesses_left(work, turn)
    if step == BY_BEST_CASE or len(rows) <= 2:
        return best_case_cost(view, rows, left)
    if step == BY_OWN_WORDS:
        return try_own_words(view, work, rows, left).cost
    if step == BY_ONE_SCAN:
        return bound_by_one_scan(view, work, rows, turn, limit).cost
    return least_cost(view, work, rows, turn, limit).cost


@compiled
def _gain_on_split(view: View, work: Workspace, turn: int, wanted_gain: int, step: int) -> int:
    """What a step adds to the best cases of this turn's groups. It stops at `wanted_gain`."""
    gain = 0
    for group in groups_of(work, turn):
        if gain >= wanted_gain:
            break
        limit = limit_left(wanted_gain + group.bound, others=gain)
        found = _bound_set(view, work, rows_of(work, turn, group), turn + 1, limit, step)
        gain += max(found - group.bound, 0)
    return gain


@compiled
def _is_legal(view: View, work: Workspace, rows: Rows, turn: int, column: int) -> bool:
    """Whether the mode allows the guess in `column` on this turn."""
    block, lane = divmod(column, LANES)
    letters = view.letters[block : block + 1]
    legal = work.legal[:1]
    legal[0] = ALL_LANES
    answer = work.spelling[view.members[rows[0]].word]
    for earlier in work.turns[:turn]:
        clear_illegal(letters, work.spelling[earlier.guess], answer, work.mode, legal)
    return has_bit(legal[0], lane)


@compiled
def _bound_group(
    view: View, work: Workspace, start: Start, index: int, column: int, limit: int, step: int
) -> int:
    """One step's bound on a group of the start, which plays the last word if it can."""
    group = start.groups[index]
    rows = start.rows[group.first : group.end]
    turn = group.turn
    for earlier in range(turn):
        work.turns[earlier].guess = start.played[index, earlier]
    has_last_word = group.goes_on and column != NO_COLUMN
    if not (has_last_word and _is_legal(view, work, rows, turn, column)):
        return _bound_set(view, work, rows, turn, limit, step)
    if step == BY_SEARCH:
        return cost_of_guess(view, work, rows, turn, limit, column)
    cost = split(view, work, rows, turn, column)
    if step == BY_BEST_CASE:
        return cost
    return cost + _gain_on_split(view, work, turn, limit - cost, step)


@kernel
def bound_last_word(
    view: View,
    work: Workspace,
    start: Start,
    column: int,
    limit: int,
    last_step: int,
    bounds: LongIntegers,
) -> int:
    """A bound on whole games that play the guess in `column` after the start, or NO_COLUMN.

    It takes the steps up to `last_step`, but stops once the bound reaches `limit`. After BY_SEARCH,
    one that is still below the limit is the cost. `bounds` has a zero for each group.
    """
    count = len(start.groups)
    cost = start.settled
    for step in range(last_step + 1):
        for place in range(count):
            # Large groups gain most from a bound, but small ones are far quicker to search.
            index = count - 1 - place if step == BY_SEARCH else place
            group_limit = limit_left(limit, others=cost - bounds[index])
            found = _bound_group(view, work, start, index, column, group_limit, step)
            cost += max(found - bounds[index], 0)
            bounds[index] = max(found, bounds[index])
            if cost >= limit:
                return cost
    return cost


@compiled
def _subtract_scores(
    view: View, work: Workspace, rows: Rows, first_block: int, totals: LongIntegers
) -> None:
    """Take each guess's score on a set off its total, legal or not, from one block on."""
    mark_legal(view, work, rows, turn=0)
    for block in range(first_block):
        work.legal[block] = 0
    scan(view, work, rows, turn=0, wanted_score=0)
    scores = work.scores[0]
    for block in range(first_block, len(view.blocks)):
        for lane in range(LANES):
            totals[block * LANES + lane] -= scores[block, lane]


@kernel
def bound_every_last_word(
    view: View, work: Workspace, start: Start, first_block: int, totals: LongIntegers
) -> None:
    """Add to each column's total a bound on the games, if every group of the start plays it.

    One scan of each group gives all the best cases. Only the few totals that are then negative
    go on to BY_OWN_WORDS. Blocks before the first are left alone. A word's points must be its
    weight, and `totals` must cover whole blocks.
    """
    unscored = start.settled
    for group in start.groups:
        rows = start.rows[group.first : group.end]
        unscored += total_by_score(weigh(view, rows).mass, 0)
        _subtract_scores(view, work, rows, first_block, totals)

    columns = work.core[0]  # which only a search uses
    count = 0
    for column in range(first_block * LANES, len(view.guess)):
        totals[column] += unscored
        if totals[column] < 0:
            columns[count] = column
            count += 1

    # All columns take one group before the next, so that its labels stay in the processor's cache.
    for group in start.groups:
        rows = start.rows[group.first : group.end]
        if len(rows) <= 2:  # and so are the later ones, whose best cases are exact
            break
        for column in columns[:count]:
            if totals[column] < 0:
                split(view, work, rows, group.turn, column)
                wanted_gain = -totals[column]
                totals[column] += _gain_on_split(view, work, group.turn, wanted_gain, BY_OWN_WORDS)
