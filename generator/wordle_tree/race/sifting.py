"""Ruling out the pairs of one word by bounds. Every ordered pair belongs to just one of its words.

In the usual game, both orders of a pair leave the same groups after two guesses. Their costs differ
only by the games that end sooner, so one bound serves both.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import ANY_LOSS, Cost
from wordle_tree.matrix.board import Board
from wordle_tree.race.opening import Opening
from wordle_tree.race.screen import screen
from wordle_tree.search.context import SearchContext
from wordle_tree.search.last_word import BY_ONE_SCAN, bound_opening, bound_totals, start_after

_MOST_CACHED = 4  # a race has one board, but a cluster's worker may serve a few races


class Survivor(NamedTuple):
    """A pair that may take a place. Survivors sort by their lower bounds."""

    bound: Cost
    pair: Opening


class _Openers(NamedTuple):
    """Each array has an entry for every accepted word."""

    rank: Array
    """Most groups first, and then by the alphabet. Checkpoints rely on this order."""
    saving: Array
    """Against three guesses a game: one for each answer that it leaves alone, two for itself."""


def sift_pairs(context: SearchContext, word: int, limit: Cost) -> list[Survivor]:
    """The job for one word: those of its pairs that no bound shows to reach `limit`."""
    puzzle = context.board.puzzle
    always_plays_both = puzzle.mode is Mode.NORMAL and not puzzle.objective.never_lose
    orders_lose_alike = always_plays_both and puzzle.max_guesses > 2
    # No pair does better than its first word, with the best play after that.
    tries_word_alone = limit == ANY_LOSS or not orders_lose_alike
    if tries_word_alone and screen(context, (word,), limit) >= limit:
        return []
    sift = _in_both_orders if orders_lose_alike else _as_first_word
    return [survivor for survivor in sift(context, word, limit) if survivor.bound < limit]


def _as_first_word(context: SearchContext, word: int, limit: Cost) -> list[Survivor]:
    """Bound each pair that starts with the word."""
    vocabulary = context.board.vocabulary.tolist()
    pairs = [(word, partner) for partner in vocabulary if partner != word]
    return [Survivor(screen(context, pair, limit), Opening(pair)) for pair in pairs]


def _in_both_orders(context: SearchContext, word: int, limit: Cost) -> list[Survivor]:
    """Bound the word's pairs with each word of a later rank, but few that reach `limit`."""
    board = context.board
    openers = _openers_of(board)
    vocabulary = board.vocabulary
    partners = vocabulary[openers.rank[vocabulary] > openers.rank[word]]
    # The most that is saved by playing the partner first. The word may then still win second.
    savings = np.maximum(openers.saving[partners] + board.weight[word] - openers.saving[word], 0)

    start = start_after(board, (word,))
    if limit.lost:  # so no total rules a pair out, but the best should still come first
        totals = bound_totals(context, start, partners)
        is_left = np.ones(len(partners), bool)
    else:
        totals = bound_totals(context, start, partners, limit.total + savings)
        is_left = totals < limit.total + savings

    survivors = []
    for index in np.flatnonzero(is_left):
        partner = int(partners[index])
        saving = int(savings[index])
        bound = Cost(total=int(totals[index]))
        if limit.total:
            for_either_order = limit + Cost(total=saving)
            bound = max(
                bound, bound_opening(context, (word, partner), for_either_order, BY_ONE_SCAN)
            )
        if_reversed = Cost(bound.lost, max(bound.total - saving, 0))
        survivors.append(Survivor(bound, Opening((word, partner))))
        survivors.append(Survivor(if_reversed, Opening((partner, word))))
    return survivors


@lru_cache(_MOST_CACHED)
def _openers_of(board: Board) -> _Openers:
    weights = board.weight[board.answers]
    groups = np.zeros(len(board.spelling), np.int64)
    saving = board.weight.astype(np.int64)
    for word in board.vocabulary.tolist():
        patterns = board.patterns_of(word, board.answers)
        sizes = np.bincount(patterns)
        groups[word] = np.count_nonzero(sizes)
        saving[word] += weights[sizes[patterns] == 1].sum()
    return _Openers(rank=np.argsort(np.argsort(-groups, kind="stable")), saving=saving)
