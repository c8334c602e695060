"""The one tree builder. Whoever calls it supplies the choice of guess."""

from collections.abc import Callable

from wordle_tree.arrays import Array
from wordle_tree.errors import NoTreeError
from wordle_tree.game.rules import LONGEST_GAME
from wordle_tree.matrix.board import Board
from wordle_tree.tree.format import Node

Chooser = Callable[[Array, int, int | None], int]
"""From the rows still possible, the guesses played so far and the last of them, to a guess."""


def grow(
    board: Board, rows: Array, choose: Chooser, played: int = 0, previous: int | None = None
) -> Node:
    if played == LONGEST_GAME:
        raise NoTreeError(f"This strategy needs more than {LONGEST_GAME} guesses on these lists.")
    words = board.puzzle.guesses
    if len(rows) == 1 and played:
        return Node(words[board.answers[rows[0]]], 1)
    guess = choose(rows, played, previous)
    branches = {
        colours: grow(board, group, choose, played + 1, guess)
        for colours, group in board.split(rows, board.matrix[rows, guess]).items()
    }
    return Node(words[guess], len(rows), next=branches)
