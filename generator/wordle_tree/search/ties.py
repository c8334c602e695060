"""Choosing among equally good moves with the unlisted words in mind.

A small set of answers often has several best guesses. Taking the one that also splits the other
allowed words best costs the answers nothing, and gets far more of those words in within the cap.
"""

from collections.abc import Callable

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.sizes import MOST_TO_SORT
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.splits import Splits
from wordle_tree.tree.format import Node, total_guesses

_MOST_ANSWERS = 48  # larger sets rarely have ties, and checking for them is dear
_MOST_TRIED = 12

Regrow = Callable[[Array, int, int, int], Node | None]
"""From rows, the guesses played, a next guess and a total, to a tree of that total if any."""


def break_ties(
    board: Board, regrow: Regrow, node: Node, rows: Array, words: Array, played: int, previous: int
) -> Node:
    """`node` is optimal for `rows`, and `words` are all the allowed words that reach it."""
    left = board.puzzle.max_guesses - played
    if len(rows) == 1 or len(words) == len(rows) or len(words) <= left:
        return node
    if len(rows) <= _MOST_ANSWERS and len(words) <= MOST_TO_SORT:
        total = total_guesses(node)
        for guess in _rivals(board, rows, words, total, previous):
            if guess == board.index[node.guess]:
                break
            if tied := regrow(rows, played, guess, total):
                node = tied
                break

    guess = board.index[node.guess]
    answers_by_colours = board.split(rows, board.matrix[rows, guess])
    words_by_colours = board.split(words, board.patterns_of(guess, words))
    branches = {
        colours: break_ties(
            board,
            regrow,
            child,
            answers_by_colours[colours],
            words_by_colours[colours],
            played + 1,
            guess,
        )
        for colours, child in node.next.items()
    }
    return Node(node.guess, node.left, next=branches)


def _rivals(board: Board, rows: Array, words: Array, total: int, previous: int) -> list[int]:
    """Guesses with enough parts to reach `total`, those that leave the fewest words first."""
    answers = board.answers[rows]
    parts = Splits(board, board.matrix, rows).groups
    parts[answers] += 1
    legal = board.legal_after(previous, answers[0])
    rivals = legal[parts.take(legal) >= 3 * len(rows) - total]
    if len(rivals) == 1:
        return []
    patterns, every_row = board.patterns_against(words), np.arange(len(words), dtype=np.uint32)
    crowding = Splits(board, patterns, every_row).expected_size.take(rivals)
    return [int(guess) for guess in rivals[np.argsort(crowding, kind="stable")[:_MOST_TRIED]]]
