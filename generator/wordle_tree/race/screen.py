"""Ruling an opening out by bounds in the view of the whole board.

Most openings fall to these, which spares making a view for each of their groups.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.objective import Cost
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played, next_fixed
from wordle_tree.race.opening import Group, Opening
from wordle_tree.search.context import SearchContext

_MOST_CACHED = 4  # a race has one board and one start, but a cluster's worker may serve a few races


class _Start(NamedTuple):
    """The state of all games after every word of an opening but the last."""

    cost: Cost
    """Of those words, and of one more guess wherever a single answer is left."""
    groups: list[tuple[Group, Array]]
    """Those of several words, smallest first, each with its rows among the board's targets."""


def screen(context: SearchContext, words: Played, limit: Cost) -> Cost:
    """A lower bound on the cost of an opening.

    It reaches `limit` whenever the cost does, unless some games skip the opening's last word.
    """
    board = context.board
    last_word = words[-1]
    if len(words) == 1:
        every_row = board.all_guesses[: len(board.targets)]
        if not limit.total:  # so only the losses are in question
            return context.bound_losses(every_row, (), last_word, limit)
        return context.bound_cost(every_row, (), last_word, limit)

    # First bound each group that plays the last word, with no search.
    start = _start_of(board, words[:-1])
    bound = start.cost
    bounded = []
    for group, rows in start.groups:
        if next_fixed(board, words, group.targets.words, group.played) == last_word:
            quick_bound = context.bound_by_split(rows, group.played, last_word)
            bound += quick_bound
            bounded.append((group, rows, quick_bound))
    if not limit.total:
        return bound

    # Then raise those bounds by searching, one group at a time, until their sum is enough.
    for group, rows, quick_bound in bounded:
        if group.size > 2 and bound < limit:
            others = Cost(bound.lost - quick_bound.lost, bound.total - quick_bound.total)
            found = context.bound_cost(rows, group.played, last_word, limit.left_after(others))
            bound = others + max(found, quick_bound)
    return bound


def rows_among_targets(board: Board, words: Array) -> Array:
    """The rows that these words have in the view of the whole board."""
    return np.asarray(_row_of_each_word(board)[words])


@lru_cache(_MOST_CACHED)
def _row_of_each_word(board: Board) -> Array:
    row_of = np.zeros(len(board.spelling), np.uint32)
    row_of[board.targets] = np.arange(len(board.targets))
    return row_of


@lru_cache(_MOST_CACHED)
def _start_of(board: Board, words: Played) -> _Start:
    """Play these words. It is cached, as all the partners of one opener share it.

    A game that is won, or down to one answer, skips the rest of the opening. So each group counts
    the guesses that it really played, and a lone answer just one more. The groups come smallest
    first, because those are the quickest to search.
    """
    total = 0
    groups = []
    for group in sorted(Opening(words).groups(board), key=lambda group: group.size):
        total += group.weight * len(group.played)
        if group.size > 1:
            groups.append((group, rows_among_targets(board, group.targets.words)))
        elif not group.is_won:
            total += group.weight
    return _Start(Cost(total=total), groups)
