"""Ruling an opening out by bounds in the view of the whole board, which most openings fall to."""

from functools import lru_cache

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.board.board import Board
from wordle_tree.board.grow import Played, next_fixed
from wordle_tree.game.objective import Cost
from wordle_tree.openings.opening import Group, Opening
from wordle_tree.search.team import Team


def screen(team: Team, words: Played, limit: Cost) -> Cost:
    """A lower bound, which reaches `limit` if the opening's last word is played in every game."""
    if len(words) == 1:
        rows = team.board.all_guesses[: len(team.board.targets)]
        return team.bound_guess(rows, (), words[0], limit)
    bounds: list[Cost] = []
    cost, board, groups = Cost(), team.board, _groups_before(team.board, words[:-1])
    for group, rows in groups:
        word = None if group.is_won else next_fixed(board, words, group.targets.words, group.played)
        bound = team.bound_guess(rows, group.played, word, None) if word == words[-1] else Cost()
        bounds.append(bound)
        cost += bound + Cost(0, int(group.targets.weights.sum()) * len(group.played))
    for (group, rows), bound in zip(groups, bounds, strict=True):
        if bound.total and cost < limit and limit.total:
            others = Cost(cost.lost - bound.lost, cost.total - bound.total)
            found = team.bound_guess(rows, group.played, words[-1], limit.left_after(others))
            cost = others + max(found, bound)
    return cost


@lru_cache(4)
def _groups_before(board: Board, words: Played) -> list[tuple[Group, Array]]:
    """Smallest first, each with its rows among the board's targets."""
    row_of = np.zeros(len(board.spelling), np.uint32)
    row_of[board.targets] = np.arange(len(board.targets))
    groups = sorted(Opening(words).groups(board), key=lambda group: len(group.targets.words))
    return [(group, row_of[group.targets.words]) for group in groups]
