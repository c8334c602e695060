"""Bounding openings of several words in the view of the whole board."""

from functools import lru_cache

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import Cost
from wordle_tree.kernels.blocks import blocks_for
from wordle_tree.kernels.costs import LOSS
from wordle_tree.kernels.guess_order import NO_COLUMN
from wordle_tree.kernels.last_word import BY_BEST_CASE as BY_BEST_CASE
from wordle_tree.kernels.last_word import BY_ONE_SCAN as BY_ONE_SCAN
from wordle_tree.kernels.last_word import BY_SEARCH as BY_SEARCH
from wordle_tree.kernels.last_word import Start as Start
from wordle_tree.kernels.last_word import StartGroup, bound_every_last_word, bound_last_word
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.native.primitives import LANES
from wordle_tree.search.context import SearchContext
from wordle_tree.search.searcher import Query, unpacked

_MOST_CACHED = 16  # starts; each thread works on one, and all the partners of an opener share it
_ANY_TOTAL = LOSS // 2  # as a limit, it admits every total


def bound_opening(context: SearchContext, words: Played, limit: Cost, last_step: int) -> Cost:
    """A lower bound on the cost of an opening. With BY_SEARCH, it reaches `limit` if that does."""
    whole = context.whole_board()
    # A word outside the vocabulary has no column, so it is played as part of the start.
    column = whole.column_of.get(words[-1], NO_COLUMN)
    start = start_after(context.board, words if column == NO_COLUMN else words[:-1])

    searcher = context.searcher
    searcher.share_proofs()
    query = Query(limit)
    packed_limit = searcher.prepare((), query)
    bounds = np.zeros(len(start.groups), np.int64)
    bound = bound_last_word(
        whole.view, searcher.work, start, column, packed_limit, last_step, bounds
    )
    searcher.check_finished(query)
    return unpacked(bound)


def bound_totals(
    context: SearchContext, start: Start, words: Array, limits: Array | int = _ANY_TOTAL
) -> Array:
    """For each of some words, a bound on the total if all groups of `start` play it next.

    The words must be of the vocabulary, and the game must not be --never-lose. No more work goes
    into a bound once it reaches its word's limit. No table is used, so every run gives the same.
    """
    view = context.whole_board().view
    searcher = context.searcher
    column_of = np.zeros(len(context.board.spelling), np.int64)
    column_of[view.guess] = np.arange(len(view.guess))
    columns = column_of[words]

    # The kernel works on a total while that is negative, so each starts at minus its limit.
    totals = np.full(blocks_for(len(view.guess)) * LANES, _ANY_TOTAL)
    totals[columns] = -limits
    first_block = int(columns.min(initial=len(view.guess))) // LANES
    searcher.prepare((), Query())
    bound_every_last_word(view, searcher.work, start, first_block, totals)
    return np.asarray(totals[columns] + limits)


def start_with(rows: Array, played: Played) -> Start:
    """A start of just one group, whose cost leaves out the guesses `played`."""
    group = (0, len(rows), len(played), True)
    return Start(
        settled=0,
        rows=rows,
        groups=np.array([group], StartGroup.dtype()),
        played=np.array([played], np.uint32),
    )


@lru_cache(_MOST_CACHED)
def start_after(board: Board, words: Played) -> Start:
    """Play these fixed words, by the rule of `next_fixed`, but in all games at once."""
    games = _Games(board, len(words))
    for word in words:
        games.play(word)
    return games.start()


class _Games:
    """A game for each of the board's targets. Those that have shown the same are one group."""

    def __init__(self, board: Board, most_turns: int) -> None:
        self._board = board
        self._weights = board.weight[board.targets].astype(np.int64)
        count = len(board.targets)
        self._group = np.zeros(count, np.int64)
        self._first_of_group = np.zeros(1, np.int64)
        self._turn = np.zeros(count, np.int64)
        self._played = np.zeros((count, most_turns), np.uint32)
        self._is_won = np.zeros(count, bool)

    def play(self, word: int) -> None:
        """Play the next fixed word in each game that has not left the opening and may play it."""
        board = self._board
        is_opener = not self._turn.any()
        group_plays = np.ones(1, bool) if is_opener else self._groups_that_play(word)
        playing = np.flatnonzero(group_plays[self._group])
        self._played[playing, self._turn[playing]] = word
        self._turn[playing] += 1
        self._is_won[playing] = board.targets[playing] == word

        keys = self._group * board.pattern_count
        keys[playing] += board.patterns_of(word, board.targets[playing])
        _, self._first_of_group, self._group = np.unique(
            keys, return_index=True, return_inverse=True
        )

    def start(self) -> Start:
        """The games as they now stand."""
        sizes = np.bincount(self._group)
        needs_last_guess = (sizes[self._group] == 1) & ~self._is_won
        settled = self._weights @ self._turn + self._weights[needs_last_guess].sum()

        largest_first = np.argsort(-sizes, kind="stable")
        several = largest_first[sizes[largest_first] > 1]
        games = self._first_of_group[several]
        groups = np.zeros(len(several), StartGroup.dtype())
        groups["end"] = sizes.cumsum()[several]
        groups["first"] = groups["end"] - sizes[several]
        groups["turn"] = self._turn[games]
        groups["goes_on"] = self._have_several_answers()[several]
        rows = np.argsort(self._group, kind="stable").astype(np.uint32)
        return Start(settled=int(settled), rows=rows, groups=groups, played=self._played[games])

    def _have_several_answers(self) -> Array:
        """For each group, whether more than one of its words is listed."""
        listed_groups = self._group[self._weights > 0]
        return np.bincount(listed_groups, minlength=len(self._first_of_group)) > 1

    def _groups_that_play(self, word: int) -> Array:
        board = self._board
        plays = self._have_several_answers()
        if board.puzzle.mode is not Mode.NORMAL:
            for group in np.flatnonzero(plays):
                game = self._first_of_group[group]
                played = self._played[game, : self._turn[game]]
                plays[group] = board.allows(played.tolist(), board.targets[game], word)
        return plays
