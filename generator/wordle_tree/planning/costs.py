"""What each group of an opener costs with each second word: bounded first, and solved if needed."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import ANY_LOSS, Cost
from wordle_tree.jobs.runners import Runner, as_finished
from wordle_tree.matrix.board import Board
from wordle_tree.race.opening import Group, Opening
from wordle_tree.race.screen import rows_among_targets
from wordle_tree.search.context import SearchContext
from wordle_tree.search.last_word import bound_totals, start_with

_MOST_CACHED = 4  # a plan has one board and opener, but a cluster's worker may serve a few plans


@lru_cache(_MOST_CACHED)
def open_groups(board: Board, opener: int) -> list[Group]:
    """The opener's groups that need a second word, as they have several answers. Largest first."""
    groups = [group for group in Opening((opener,)).groups(board) if group.size > 1]
    return sorted(groups, key=lambda group: -group.size)


def unusable_cost(board: Board) -> int:
    """The cost of a word that is illegal in a group, or loses a game: more than any whole plan."""
    return board.puzzle.max_guesses * int(board.weight.sum()) + 1


class _Request(NamedTuple):
    """What one job is to find out about a word. The arrays have an entry for each group."""

    word: int
    bounds: Array
    is_exact: Array
    limits: Array
    enough: float


class CostTable:
    """A row for each of `open_groups`, and a column for each accepted word.

    A cost counts a group's guesses from the second on. The table is the same after the same calls,
    whatever the threads did, as a search that gives up raises a bound only to its limit.
    """

    def __init__(self, board: Board, runner: Runner, opener: int) -> None:
        self._runner = runner
        self._opener = opener
        self.groups = open_groups(board, opener)
        self.unusable = unusable_cost(board)
        self.bounds = np.empty((len(self.groups), len(board.spelling)), np.int64)
        """No cost is below these."""
        calls = [(opener, row) for row in range(len(self.groups))]
        for row, bounds in as_finished(runner, _first_bounds, calls):
            self.bounds[row] = bounds
        self.is_exact = self.bounds == self.unusable

    def has_open_bounds(self, limits: Array, words: Array) -> Array:
        """For each word, whether it has an unknown cost that may be below its group's limit."""
        is_below = self.bounds[:, words] < limits[:, None]
        return np.asarray((is_below & ~self.is_exact[:, words]).any(axis=0))

    def solve_below(self, words: Array, limits: Array, enough: float = 0) -> None:
        """Make each cost of these words exact, or raise its bound to its limit.

        `limits` has one for each group, or else a column of them for each word. Work on a word ends
        early once its bounds are, in all, no more than `enough` below their limits.
        """
        shape = len(self.groups), len(words)
        by_word = np.broadcast_to(limits.reshape(shape[0], -1), shape).T
        requests = [
            _Request(word, self.bounds[:, word].copy(), self.is_exact[:, word].copy(), own, enough)
            for word, own in zip(words.tolist(), by_word, strict=True)
            if self.has_open_bounds(own, np.array([word]))[0]
        ]
        calls = [(self._opener, request) for request in requests]
        for number, (bounds, is_exact) in as_finished(self._runner, _solve_word, calls):
            word = requests[number].word
            self.bounds[:, word] = bounds
            self.is_exact[:, word] = is_exact

    def least_costs(self, words: Array) -> Array:
        """Each group's exact cost with the best of these words. All that tie are then exact too."""
        while True:
            bounds = self.bounds[:, words]
            least = bounds.min(axis=1)
            is_in_doubt = (bounds == least[:, None]) & ~self.is_exact[:, words]
            if not is_in_doubt.any():
                return np.asarray(least)
            known = np.where(self.is_exact[:, words], bounds, self.unusable).min(axis=1)
            self.solve_below(words, np.where(is_in_doubt, known[:, None] + 1, 0))


def _first_bounds(context: SearchContext, opener: int, row: int) -> Array:
    """The job for one group: a bound for every word that takes no search."""
    board = context.board
    group = open_groups(board, opener)[row]
    words = group.targets.words
    legal = board.legal_after((opener,), words[0], advised=True)
    totals = bound_totals(context, start_with(rows_among_targets(board, words), (opener,)), legal)
    unusable = unusable_cost(board)
    bounds = np.full(len(board.spelling), unusable)
    bounds[legal] = np.minimum(totals, unusable - 1)
    bounds[opener] = unusable
    return bounds


def _solve_word(context: SearchContext, opener: int, request: _Request) -> tuple[Array, Array]:
    """The job for one word. The largest groups go first, as their bounds are the weakest."""
    board = context.board
    groups = open_groups(board, opener)
    bounds = request.bounds.copy()
    is_exact = request.is_exact.copy()
    for row in np.flatnonzero((bounds < request.limits) & ~is_exact):
        if np.maximum(request.limits - bounds, 0).sum() <= request.enough:
            break
        limit = int(np.ceil(request.limits[row]))
        bounds[row], is_exact[row] = _cost_below(context, groups[row], request.word, limit)
    return bounds, is_exact


def _cost_below(context: SearchContext, group: Group, word: int, limit: int) -> tuple[int, bool]:
    """A group's cost with a second word, and True; or, if not below `limit`, that and False."""
    board = context.board
    rows = rows_among_targets(board, group.targets.words)
    # In hard mode most words lose a game, which no limit on the total would ever show.
    has_traps = board.puzzle.mode is not Mode.NORMAL
    if has_traps and context.bound_losses(rows, group.played, word, ANY_LOSS) >= ANY_LOSS:
        return unusable_cost(board), True

    found = context.bound_cost(rows, group.played, word, Cost(total=limit))
    if found < Cost(total=limit):
        return found.total, True
    dearest_win = (board.puzzle.max_guesses - 1) * group.weight
    if limit > dearest_win:
        return unusable_cost(board), True
    return limit, False
