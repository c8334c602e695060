"""Ruling an opening out by bounds in the view of the whole board.

Most openings fall to these, which spares making a view for each of their groups.
"""

from functools import lru_cache

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.objective import Cost
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.search.context import SearchContext
from wordle_tree.search.last_word import BY_BEST_CASE, BY_SEARCH, bound_opening

_MOST_CACHED = 4  # a race has one board, but a cluster's worker may serve a few races


def screen(context: SearchContext, words: Played, limit: Cost) -> Cost:
    """A lower bound on the cost of an opening. Under a total, it reaches `limit` if that does."""
    is_about_losses = not limit.total
    if len(words) > 1:
        return bound_opening(context, words, limit, BY_BEST_CASE if is_about_losses else BY_SEARCH)
    board = context.board
    every_row = np.arange(len(board.targets), dtype=np.uint32)
    if is_about_losses:
        return context.bound_losses(every_row, (), words[0], limit)
    return context.bound_cost(every_row, (), words[0], limit)


def rows_among_targets(board: Board, words: Array) -> Array:
    """The rows that these words have in the view of the whole board."""
    return np.asarray(_row_of_each_word(board)[words])


@lru_cache(_MOST_CACHED)
def _row_of_each_word(board: Board) -> Array:
    row_of = np.zeros(len(board.spelling), np.uint32)
    row_of[board.targets] = np.arange(len(board.targets))
    return row_of
