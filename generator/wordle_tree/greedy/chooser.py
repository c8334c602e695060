"""Choosing guesses by a strategy's score."""

from dataclasses import dataclass

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.greedy.score_inputs import ScoreInputs
from wordle_tree.greedy.strategies import Strategy
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played, grow, next_fixed
from wordle_tree.tree.format import Node

_DECIMALS = 9  # coarse enough that float noise never decides a tie


@dataclass(frozen=True)
class Greedy:
    """A player who always makes the guess that a strategy scores best.

    Ties go to a word that could be the answer, and then to the alphabetically first.
    """

    board: Board
    strategy: Strategy
    weights: Array | None = None  # one for each word of the board
    candidates_only: bool = False  # whether to guess only words that could still be the answer
    endgame: int = 0  # with this many answers left or fewer, guess one: the commonest, if weighted

    def tree(self, opening: Played = ()) -> Node:
        """The games for all the answers, which begin with the words of `opening`."""

        def choose(answers: Array, played: Played) -> int:
            fixed = next_fixed(self.board, opening, answers, played)
            return self._best_guess(answers, played) if fixed is None else fixed

        return grow(self.board, self.board.answers, choose)

    def ranking(self) -> tuple[Array, Array]:
        """The first guesses, best first, and their scores."""
        answers = self.board.answers
        guesses = answers if self.candidates_only else self.board.all_guesses
        scores = self._scores(guesses, answers)
        cannot_win = ~np.isin(guesses, answers)
        order = np.lexsort((cannot_win, self._lowest_best(scores)))  # the last key comes first
        return guesses[order], scores[order]

    def _best_guess(self, answers: Array, played: Played) -> int:
        """The guess to make when these answers are left, after these guesses."""
        guesses = self._guesses_to_score(answers, played)
        keys = self._lowest_best(self._scores(guesses, answers))
        best = guesses[keys == keys.min()]
        best_that_can_win = _also_in(answers, best)
        return int(best_that_can_win[0] if len(best_that_can_win) else best[0])

    def _guesses_to_score(self, answers: Array, played: Played) -> Array:
        """The words that the options and the mode allow now, in alphabetical order."""
        in_endgame = len(answers) <= self.endgame
        if in_endgame and self.weights is not None:
            weights = self.weights[answers]
            return np.asarray(answers[weights == weights.max()])
        if in_endgame or self.candidates_only or self.strategy.answers_only:
            return answers
        return np.sort(self.board.legal_after(played, answers[0], advised=True))

    def _scores(self, guesses: Array, answers: Array) -> Array:
        """The strategy's scores, rounded or made signed so that they compare and negate safely."""
        weights = None
        if self.weights is not None and self.strategy.uses_weights:
            weights = self.weights[answers]
            weights = weights / weights.mean()
        rows = self.board.answers.searchsorted(answers).astype(np.uint32)
        scores = self.strategy.score(ScoreInputs(self.board, rows, guesses, weights))
        is_fractional = scores.dtype.kind == "f"
        return scores.round(_DECIMALS) if is_fractional else scores.astype(np.int32)

    def _lowest_best(self, scores: Array) -> Array:
        """The scores, negated if need be so that the best is the lowest."""
        return scores if self.strategy.lower_is_better else -scores


def _also_in(words: Array, sorted_words: Array) -> Array:
    """Those of `words` that are among `sorted_words`. For a few, this is quicker than `np.isin`."""
    nearest = sorted_words.take(sorted_words.searchsorted(words), mode="clip")
    return np.asarray(words[nearest == words])
