"""A position put to the search: the words still possible, the guesses so far, and the hints."""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.costs import UNBOUNDED, cost_of
from wordle_tree.kernels.table import NO_GUESS
from wordle_tree.kernels.view import losses_only
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played, grow
from wordle_tree.search.solver import EXACT, UNLIMITED, Beam, Outcome, Solver
from wordle_tree.search.views import Targets, full_view, narrow_view, narrowing_work
from wordle_tree.tree.format import Node
from wordle_tree.tree.stats import game_lengths

_NARROW_FROM = 24  # words; fewer are solved before a narrow view would pay


class Question:
    """Its methods also take any later position, as some of the words and a longer `played`."""

    def __init__(
        self,
        solver: Solver,
        targets: Targets,
        played: Played,
        legal: Array | None = None,
        *,
        every_guess: bool = False,
    ) -> None:
        """`legal` is needed only if the guesses so far did not all obey hard mode."""
        self.solver, self.board, self.targets, self.played = solver, solver.board, targets, played
        self.words, self.cap = targets.words, self.board.puzzle.max_guesses
        self._legal = self.board.all_guesses if legal is None else legal
        if played and self.board.puzzle.hard:
            hinted = self.board.legal_after(played[-1], self.words[0])
            self._legal = hinted if legal is None else np.intersect1d(legal, hinted, True)
        self.is_narrow = len(self.words) >= _NARROW_FROM and not every_guess
        self.view = (narrow_view if self.is_narrow else full_view)(self.board, targets, self._legal)
        solver.charge(narrowing_work(self.board, len(self.words)) // (1 if self.is_narrow else 8))
        self._row_of = np.empty(len(self.board.spelling), np.uint32)
        self._row_of[self.words] = self.board.all_guesses[: len(self.words)]

    def with_every_guess(self, words: Array, played: Played) -> "Question":
        """A later position with a full view of its own. It may share this one's table."""
        targets = self.targets._replace(words=words, weights=self.weights_of(words))
        return Question(self.solver, targets, played, self._legal, every_guess=True)

    def weights_of(self, words: Array) -> Array:
        return np.asarray(self.targets.weights[self._row_of[words]])

    def place(self, words: Array, played: Played) -> tuple[Array, int, int]:
        """The rows, the guesses left, and the last guess."""
        previous = played[-1] if played else NO_GUESS
        return self._row_of[words], self.cap - len(played), previous

    def solve(self, limit: int = UNBOUNDED, beam: Beam = EXACT, until: int = UNLIMITED) -> Outcome:
        return self.solve_later(self.words, self.played, limit, beam, until)

    def solve_later(
        self, words: Array, played: Played, limit: int, beam: Beam, until: int = UNLIMITED
    ) -> Outcome:
        return self.solver.solve(self.view, *self.place(words, played), limit, beam, until)

    def fewest_losses(self, limit: int, beam: Beam, until: int) -> Outcome:
        """Ignore the total, which is far quicker."""
        place = self.place(self.words, self.played)
        return self.solver.solve(losses_only(self.view), *place, limit, beam, until)

    def tree(self, beam: Beam, limit: int = UNBOUNDED) -> Node:
        """Read a solved tree back. The table holds most moves; the rest are searched again."""

        def choose(words: Array, played: Played) -> int:
            outcome = self.solve_later(words, played, limit, beam)
            if not outcome.has_guess:  # a beam may not find its way again
                outcome = self.solve_later(words, played, UNBOUNDED, beam)
            return outcome.guess

        return grow(self.board, self.words, choose, self.played)

    def cost_of(self, node: Node) -> int:
        return cost_of_tree(self.board, self.targets, node, self.cap - len(self.played))


def cost_of_tree(board: Board, targets: Targets, node: Node, left: int) -> int:
    won_in, spelt = game_lengths(node), board.puzzle.guesses
    lengths = np.array([won_in[spelt[word]] for word in targets.words.tolist()])
    stakes = np.ones(len(lengths), int) if targets.staked_apart else targets.weights
    return cost_of(int(stakes[lengths > left].sum()), int(lengths @ targets.weights))
