"""Making the view that a search starts with."""

from typing import NamedTuple

from wordle_tree.arrays import Array
from wordle_tree.kernels.new_views import bytes_for_view, fill_view
from wordle_tree.kernels.view import View
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.native.data import aligned_empty
from wordle_tree.search.searcher import Searcher

# Where unlisted words must be won too, each has 1 point and the heaviest answer about this many.
# Only the answers count in a total, so they should decide which guesses are tried first.
_POINTS_OF_AN_ANSWER = 16


class Targets(NamedTuple):
    """Words to be won, heaviest first, with their weights."""

    words: Array
    weights: Array
    never_lose: bool = False  # whether losing any of them costs 1, rather than its weight


def targets_among(board: Board, words: Array) -> Targets:
    """Some of the board's own targets, with the board's weights."""
    return Targets(words, board.weight[words], board.puzzle.objective.never_lose)


def all_targets(board: Board) -> Targets:
    """All the words that the board has to win, with their weights."""
    return targets_among(board, board.targets)


def guesses_for(board: Board, targets: Targets, played: Played) -> Array:
    """The legal guesses that a search of these targets may need, in the preferred order.

    Words outside the vocabulary are needed only if a game can run out of listed answers.
    """
    heaviest = targets.words[0]
    are_all_listed = board.weight[heaviest] > 0 and not targets.never_lose
    return board.legal_after(played, heaviest, advised=bool(are_all_listed))


def new_view(searcher: Searcher, targets: Targets, guesses: Array, *, is_sorted: bool) -> View:
    """A view of these targets and guesses. It keeps `guesses` as its own.

    A sorted view takes longer to make, and is far quicker to scan. It reorders `guesses`.
    """
    board = searcher.board
    points_per_weight = 1
    if targets.never_lose:
        # The board's heaviest answer sets the scale, since these targets may have no answer at all.
        heaviest_weight = int(board.weight[board.targets[0]])
        points_per_weight = max(_POINTS_OF_AN_ANSWER // heaviest_weight, 1)
    size = bytes_for_view(len(targets.words), len(guesses), board.dtype.itemsize)
    view = View(
        guess=guesses,
        is_sorted=is_sorted,
        for_losses=View(),  # its twin for losses alone, which `fill_view` fills in too
        points_per_weight=points_per_weight,
        never_lose=targets.never_lose,
        memory=aligned_empty(size),
    )
    fill_view(view, searcher.work, targets.words, targets.weights)
    return view
