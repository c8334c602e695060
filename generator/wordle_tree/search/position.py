"""A position put to the search: the words still possible, and the guesses so far."""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.objective import Cost, Objective
from wordle_tree.kernels.arrange import drop_needless
from wordle_tree.kernels.view import losses_only
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played, grow
from wordle_tree.search.searcher import EXACT, Move, Query, Searcher
from wordle_tree.search.views import Targets, guesses_for, new_view
from wordle_tree.tree.format import Node
from wordle_tree.tree.stats import game_lengths

SORT_FROM = 24  # words; fewer are solved before a sorted view would pay


class Position:
    """Its methods also take any later position, as some of the words and a longer `played`."""

    def __init__(
        self,
        searcher: Searcher,
        targets: Targets,
        played: Played,
        *,
        every_guess: bool = False,
        is_brief: bool = False,
    ) -> None:
        self.searcher, self.board = searcher, searcher.board
        self.targets, self.words, self.played = targets, targets.words, played
        self.left, self.has_every_guess = self.board.puzzle.max_guesses - len(played), every_guess
        guesses = guesses_for(self.board, targets, played)
        if not every_guess:
            guesses = guesses[: drop_needless(searcher.work, self.words, guesses, 0)]
        self.view = new_view(
            searcher, targets, guesses, len(self.words) >= SORT_FROM and not is_brief
        )
        self._row_of = np.empty(len(self.board.spelling), np.uint32)
        self._rows = self._row_of[self.words] = self.board.all_guesses[: len(self.words)].copy()

    def with_every_guess(self, words: Array, played: Played) -> "Position":
        """A later position with a view of its own. It may share this one's table."""
        targets = self.targets._replace(words=words, weights=self.weights_of(words))
        return Position(self.searcher, targets, played, every_guess=True)

    def weights_of(self, words: Array) -> Array:
        return np.asarray(self.targets.weights[self._row_of[words]])

    def solve(self, words: Array, played: Played, query: Query) -> tuple[Cost, int | None]:
        return self.searcher.solve(self.view, self._row_of[words], played, query)

    def best_moves(
        self, words: Array, played: Played, query: Query, places: int = 1
    ) -> tuple[Cost, list[Move]]:
        return self.searcher.list_best(self.view, self._row_of[words], played, query, places)

    def cost_after(self, move: Move, query: Query) -> Cost:
        return self.searcher.solve(self.view, self._rows, self.played, query, move.column)[0]

    def fewest_losses(self, query: Query) -> tuple[Cost, int | None]:
        """Ignore the total, which is far quicker."""
        return self.searcher.solve(losses_only(self.view), self._rows, self.played, query)

    def tree(self, query: Query, first: int | None = None) -> Node:
        """Read a solved tree back. The table holds most moves; the rest are searched again."""

        def choose(words: Array, played: Played) -> int:
            if first is not None and played == self.played:
                return first
            cost, guess = self.solve(words, played, query)
            if guess is None:  # a beam may not find its way again
                cost, guess = self.solve(words, played, Query(beam=query.beam))
            if self.searcher.is_sharing and query.beam == EXACT and len(words) > 2:
                # Which best guess a shared table has depends on the threads.
                guess = self.best_moves(words, played, Query(cost.just_above), 0)[1][0].guess
            assert guess is not None
            return guess

        return grow(self.board, self.words, choose, self.played)


def cost_of_tree(board: Board, targets: Targets, node: Node, left: int) -> Cost:
    won_in, spelt = game_lengths(node), board.puzzle.guesses
    lengths = [won_in[spelt[word]] for word in targets.words.tolist()]
    games = zip(targets.weights.tolist(), lengths, strict=True)
    return Objective(never_lose=targets.never_lose).cost_of(games, left)
