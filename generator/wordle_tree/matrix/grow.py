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
    """Build the tree that wins all these words, asking `choose` at every position.

    A last word is simply guessed, unless `ask_for_singles`.
    """
    if len(played) >= LONGEST_GAME:
        raise NoTreeError(f"Some words need more than {LONGEST_GAME} guesses on these lists.")
    possible = words.tolist()
    listed_left = len(board.listed.intersection(possible))
    is_fallback = listed_left == 0
    if len(possible) == 1 and played and not ask_for_singles:
        return Node(board.puzzle.guesses[possible[0]], listed_left, is_fallback)

    choice = choose(words, played)
    if isinstance(choice, Node):
        return choice
    branches = {
        colours: grow(board, group, choose, (*played, choice), ask_for_singles=ask_for_singles)
        for colours, group in board.split(words, choice).items()
    }
    return Node(board.puzzle.guesses[choice], listed_left, is_fallback, branches)


def next_fixed(board: Board, opening: Played, words: Array, played: Played) -> int | None:
    """The word of a fixed opening to play now, given those `played` from it; None once it is over.

    The opening ends early when a single answer is left. A word that the mode forbids is skipped.
    """
    if not played:
        return opening[0] if opening else None
    has_later_words = played[-1] in opening[:-1]
    if not has_later_words or np.count_nonzero(board.weight[words]) <= 1:
        return None
    later_words = opening[opening.index(played[-1]) + 1 :]
    return next((guess for guess in later_words if board.allows(played, words[0], guess)), None)
