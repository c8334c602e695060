"""Ruling an opening out by bounds in the view of the whole board, which most openings fall to."""

from functools import lru_cache

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.objective import Cost
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played, next_fixed
from wordle_tree.race.opening import Group, Opening
from wordle_tree.search.context import SearchContext


def screen(context: SearchContext, words: Played, limit: Cost) -> Cost:
    """A lower bound, which reaches `limit` if the opening's last word is played in every game."""
    if len(words) == 1:
        rows = context.board.all_guesses[: len(context.board.targets)]
        return context.bound_guess(rows, (), words[0], limit)
    board, bounds = context.board, list[tuple[Group, Array, Cost]]()
    cost, groups = _start(board, words[:-1])
    for group, rows in groups:
        if next_fixed(board, words, group.targets.words, group.played) == words[-1]:
            bounds.append((group, rows, context.bound_guess(rows, group.played, words[-1], None)))
            cost += bounds[-1][-1]
    for group, rows, bound in bounds:
        if len(rows) > 2 and cost < limit and limit.total:
            others = Cost(cost.lost - bound.lost, cost.total - bound.total)
            found = context.bound_guess(rows, group.played, words[-1], limit.left_after(others))
            cost = others + max(found, bound)
    return cost


@lru_cache(4)
def _start(board: Board, words: Played) -> tuple[Cost, list[tuple[Group, Array]]]:
    """What these words and the single answers that they leave cost; and the other groups.

    Those come smallest first, each with its rows among the board's targets.
    """
    row_of = np.zeros(len(board.spelling), np.uint32)
    row_of[board.targets] = np.arange(len(board.targets))
    total, groups = 0, []
    for group in sorted(Opening(words).groups(board), key=lambda group: len(group.targets.words)):
        is_single = len(group.targets.words) == 1
        total += int(group.targets.weights.sum()) * (len(group.played) + is_single - group.is_won)
        groups += [(group, row_of[group.targets.words])] * (not is_single)
    return Cost(0, total), groups
