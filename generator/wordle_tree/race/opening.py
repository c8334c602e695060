"""Fixed words, and the groups where they end and the search takes over."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played, grow, next_fixed
from wordle_tree.search.views import Targets, targets_among
from wordle_tree.tree.format import Node


class Group(NamedTuple):
    """The targets that are still possible after these guesses; the last has won if `is_won`."""

    targets: Targets
    played: Played
    colours: str  # of each fixed word, with spaces between
    is_won: bool = False


class Opening(NamedTuple):
    """Words to play at the start of a game or, given `targets`, after `played`."""

    words: Played
    played: Played = ()
    targets: Targets | None = None

    def name(self, board: Board) -> str:
        return ",".join(board.puzzle.guesses[word] for word in self.words)

    def groups(self, board: Board) -> list[Group]:
        targets = self.targets or targets_among(board, board.targets)
        weight = np.zeros(len(board.spelling), np.int32)
        weight[targets.words] = targets.weights

        def below(words: Array, fixed: Played, colours: str, is_won: bool) -> Iterator[Group]:
            guess = None if is_won else next_fixed(board, self.words, words, fixed)
            if guess is None:
                some = Targets(words, weight[words], targets.never_lose)
                yield Group(some, self.played + fixed, colours.strip(), is_won)
                return
            parts = board.split(words, guess) | {board.colours[-1]: words[words == guess]}
            for marks, part in parts.items():
                if len(part):
                    wins = marks == board.colours[-1]
                    yield from below(part, (*fixed, guess), f"{colours} {marks}", wins)

        return list(below(targets.words, (), "", False))

    def graft(self, board: Board, subtrees: Mapping[int, Node]) -> Node:
        """The whole tree, from a subtree for the first word of each group."""

        def choose(words: Array, played: Played) -> int | Node:
            guess = next_fixed(board, self.words, words, played[len(self.played) :])
            return subtrees[int(words[0])] if guess is None else guess

        words = board.targets if self.targets is None else self.targets.words
        return grow(board, words, choose, self.played, ask_for_singles=True)
