"""A position put to the search: the words still possible, and the guesses so far."""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.objective import Cost, Objective
from wordle_tree.kernels.needless import drop_needless
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played, grow
from wordle_tree.search.searcher import EXACT, Move, Query, Searcher
from wordle_tree.search.views import Targets, guesses_for, new_view
from wordle_tree.tree.format import Node
from wordle_tree.tree.stats import game_lengths

SORT_FROM = 24  # words; fewer are solved before a sorted view would pay


class Position:
    """A position with a view of its own.

    The methods that take `words` and `played` also serve any position that can follow this one.
    Unless `every_guess`, the view leaves out the guesses that can be no better than another.
    `is_brief` says that the search will be too short for a sorted view to pay.
    """

    def __init__(
        self,
        searcher: Searcher,
        targets: Targets,
        played: Played,
        *,
        every_guess: bool = False,
        is_brief: bool = False,
    ) -> None:
        self.searcher = searcher
        self.board = searcher.board
        self.targets = targets
        self.words = targets.words
        self.played = played
        self.left = self.board.puzzle.max_guesses - len(played)
        self.has_every_guess = every_guess

        guesses = guesses_for(self.board, targets, played)
        if not every_guess:
            guesses = guesses[: drop_needless(searcher.work, self.words, guesses, 0)]
        is_sorted = len(self.words) >= SORT_FROM and not is_brief
        self.view = new_view(searcher, targets, guesses, is_sorted=is_sorted)

        self._rows = np.arange(len(self.words), dtype=np.uint32)
        self._row_of = np.empty(len(self.board.spelling), np.uint32)
        self._row_of[self.words] = self._rows

    def with_every_guess(self, words: Array, played: Played) -> "Position":
        """A later position with a view of its own, which leaves no guess out."""
        targets = self.targets._replace(words=words, weights=self.weights_of(words))
        return Position(self.searcher, targets, played, every_guess=True)

    def weights_of(self, words: Array) -> Array:
        return np.asarray(self.targets.weights[self._row_of[words]])

    def solve(self, words: Array, played: Played, query: Query) -> tuple[Cost, int | None]:
        """The least cost and a guess that has it, or else a bound that reaches the limit."""
        return self.searcher.solve(self.view, self._row_of[words], played, query)

    def best_moves(
        self, words: Array, played: Played, query: Query, places: int = 1
    ) -> tuple[Cost, list[Move]]:
        """The least cost, and the `places` best moves with all that tie with the last of them."""
        return self.searcher.list_best(self.view, self._row_of[words], played, query, places)

    def cost_after(self, move: Move, query: Query) -> Cost:
        """The cost of this position if the move is played, or a bound that reaches the limit."""
        return self.searcher.cost_after(self.view, self._rows, self.played, query, move.column)

    def fewest_losses(self, query: Query) -> tuple[Cost, int | None]:
        """As `solve` on this position, but ignoring the total, which is far quicker."""
        return self.searcher.solve(self.view.for_losses, self._rows, self.played, query)

    def loss_counts(self) -> Array:
        """For each word, how many of the guesses last tried here lost a game in its group."""
        return np.asarray(self.searcher.work.loss_counts[len(self.played), self.words])

    def tree(self, query: Query, first: int | None = None) -> Node:
        """Read the tree back after this query was solved, starting with `first` if that is given.

        The table holds most moves, and the rest are searched for again.
        """

        def choose(words: Array, played: Played) -> int:
            if first is not None and played == self.played:
                return first
            return self._repeatable_guess(words, played, query)

        return grow(self.board, self.words, choose, self.played)

    def _repeatable_guess(self, words: Array, played: Played, query: Query) -> int:
        """A best guess under the query's beam, and the same whatever other threads have done."""
        cost, guess = self.solve(words, played, query)
        if guess is None:  # a beam may not get below the limit a second time
            cost, guess = self.solve(words, played, Query(beam=query.beam))
        assert guess is not None
        may_be_from_other_thread = self.searcher.is_sharing and query.beam == EXACT
        if may_be_from_other_thread and len(words) > 2:
            _, moves = self.best_moves(words, played, Query(cost.just_above), places=0)
            return moves[0].guess
        return guess


def cost_of_tree(board: Board, targets: Targets, node: Node, left: int) -> Cost:
    """What a finished tree costs on these targets, with `left` guesses before the cap."""
    length_of = game_lengths(node)
    lengths = [length_of[board.puzzle.guesses[word]] for word in targets.words.tolist()]
    games = zip(targets.weights.tolist(), lengths, strict=True)
    return Objective(never_lose=targets.never_lose).cost_of(games, left)
