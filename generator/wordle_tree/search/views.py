"""Making the view that a search starts with."""

from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.arrange import arrange, describe_members
from wordle_tree.kernels.lanes import blocks_for, lane_array
from wordle_tree.kernels.view import BLOCK, MEMBER, View
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.search.searcher import Searcher

_LISTED_POINTS = 16  # beside 1 for a word with no weight; so guesses are tried by their totals


class Targets(NamedTuple):
    """Words to be won, heaviest first. If `never_lose`, each has a stake of 1, not its weight."""

    words: Array
    weights: Array
    never_lose: bool = False


def targets_among(board: Board, words: Array) -> Targets:
    """Some of the board's own targets."""
    return Targets(words, board.weight[words], board.puzzle.objective.never_lose)


def guesses_for(board: Board, targets: Targets, played: Played) -> Array:
    """Those outside the vocabulary are needed only if the listed answers may run out."""
    word = targets.words[0]
    return board.legal_after(played, word, advised=board.weight[word] and not targets.never_lose)


def new_view(searcher: Searcher, targets: Targets, guesses: Array, is_sorted: bool) -> View:
    """A sorted view takes longer to make, and is far quicker to scan. It reorders `guesses`."""
    board, (words, weights, never_lose) = searcher.board, targets
    blocks, heaviest = blocks_for(len(guesses)), int(board.weight[board.targets[0]])
    view = View(
        # An odd row length spreads a block's rows over all the sets of the CPU's cache.
        labels=lane_array(len(words), blocks | 1, dtype=board.dtype),
        blocks=np.empty(blocks, BLOCK),
        letters=lane_array(blocks, board.puzzle.length, dtype=board.dtype),
        guess=guesses,
        members=np.empty(len(words), MEMBER),
        stakes=np.empty(len(words), MEMBER),
        scale=max(_LISTED_POINTS // heaviest, 1) if never_lose else 1,
        counts_losses=never_lose,
        is_sorted=is_sorted,
        arena_used=0,
    )
    describe_members(view, words, weights)
    arrange(view, searcher.work)
    return view
