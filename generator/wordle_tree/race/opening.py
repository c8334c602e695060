"""Fixed words, and the groups where they end and the search takes over."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played, grow, next_fixed
from wordle_tree.search.views import Targets, all_targets
from wordle_tree.tree.format import Node


class Group(NamedTuple):
    """The targets that are still possible once an opening has been played."""

    targets: Targets
    played: Played
    colours: str
    """What each word of the opening showed, with spaces between."""
    is_won: bool = False
    """Whether the last word played was the answer."""

    @property
    def size(self) -> int:
        return len(self.targets.words)

    @property
    def weight(self) -> int:
        return sum(self.targets.weights.tolist())


class Opening(NamedTuple):
    """Words to play at the start of a game or, given `targets`, after `played`."""

    words: Played
    played: Played = ()
    targets: Targets | None = None

    def name(self, board: Board) -> str:
        """As a user types it, such as crane,sloth."""
        return ",".join(board.puzzle.guesses[word] for word in self.words)

    def groups(self, board: Board) -> list[Group]:
        """Play the words against every target, and return the groups that they leave."""
        targets = self.targets or all_targets(board)
        weight_of = np.zeros(len(board.spelling), np.int32)
        weight_of[targets.words] = targets.weights
        all_green = board.colours[-1]

        def groups_of(words: Array, fixed: Played, shown: tuple[str, ...]) -> Iterator[Group]:
            """Go on with `words`, against which the guesses `fixed` have `shown` these colours."""
            is_won = all_green in shown
            guess = None if is_won else next_fixed(board, self.words, words, fixed)
            if guess is None:
                left = Targets(words, weight_of[words], targets.never_lose)
                yield Group(left, self.played + fixed, " ".join(shown), is_won)
                return
            parts = board.split(words, guess)
            if guess in words:
                parts[all_green] = words[words == guess]
            for colours, part in parts.items():
                yield from groups_of(part, (*fixed, guess), (*shown, colours))

        return list(groups_of(targets.words, fixed=(), shown=()))

    def tree(self, board: Board, subtrees: Mapping[int, Node]) -> Node:
        """Join the fixed words and the groups' subtrees, each found by its group's first word."""

        def choose(words: Array, played: Played) -> int | Node:
            fixed_so_far = played[len(self.played) :]
            guess = next_fixed(board, self.words, words, fixed_so_far)
            return subtrees[int(words[0])] if guess is None else guess

        words = board.targets if self.targets is None else self.targets.words
        return grow(board, words, choose, self.played, ask_for_singles=True)
