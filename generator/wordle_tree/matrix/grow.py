"""The one tree builder. Whoever calls it supplies the choice of guess."""

from collections.abc import Callable

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.errors import NoTreeError
from wordle_tree.game.rules import LONGEST_GAME
from wordle_tree.matrix.board import Board
from wordle_tree.tree.format import Node

Played = tuple[int, ...]
"""The guesses so far."""

Chooser = Callable[[Array, Played], int | Node]
"""From the words still possible and the guesses so far, to a guess or a finished subtree."""


def grow(
    board: Board,
    words: Array,
    choose: Chooser,
    played: Played = (),
    *,
    ask_for_singles: bool = False,
) -> Node:
    """A last word is simply guessed, unless `ask_for_singles`."""
    if len(played) >= LONGEST_GAME:
        raise NoTreeError(f"Some words need more than {LONGEST_GAME} guesses on these lists.")
    possible = words.tolist()
    left = len(board.listed.intersection(possible))
    if len(possible) == 1 and played and not ask_for_singles:
        return Node(board.puzzle.guesses[possible[0]], left, not left)
    guess = choose(words, played)
    if isinstance(guess, Node):
        return guess
    branches = {
        colours: grow(board, group, choose, (*played, guess), ask_for_singles=ask_for_singles)
        for colours, group in board.split(words, guess).items()
    }
    return Node(board.puzzle.guesses[guess], left, not left, branches)


def next_fixed(board: Board, opening: Played, words: Array, played: Played) -> int | None:
    """The word of a fixed opening to play now, given those `played` from it.

    One is skipped where a single answer is left, or the mode forbids it.
    """
    if opening and not played:
        return opening[0]
    if played and played[-1] in opening[:-1] and np.count_nonzero(board.weight[words]) > 1:
        later = opening[opening.index(played[-1]) + 1 :]
        return next((guess for guess in later if board.allows(played, words[0], guess)), None)
    return None
