"""The score of each greedy strategy: one number for each of `inputs.guesses`."""

from collections.abc import Callable

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.greedy.score_inputs import ScoreInputs
from wordle_tree.matrix.board import Board

Score = Callable[[ScoreInputs], Array]

ENGLISH_BY_FREQUENCY = "eariotnslcudpmhgbfywkvxzjq"
_ALMOST_ZERO = 1e-15  # stands in for a divisor of 0, where one answer has all the weight


def most_parts(inputs: ScoreInputs) -> Array:
    """The number of groups that the guess makes."""
    return inputs.splits.groups.take(inputs.guesses)


def entropy(inputs: ScoreInputs) -> Array:
    """The information in the guess's colours, in bits."""
    return inputs.splits.entropy.take(inputs.guesses)


def expected_size(inputs: ScoreInputs) -> Array:
    """The number of answers that the guess leaves, on average."""
    return inputs.splits.expected_size.take(inputs.guesses)


def minimax(inputs: ScoreInputs) -> Array:
    """The number of answers that the guess leaves, at worst."""
    return inputs.splits.largest.take(inputs.guesses)


def letter_rank(inputs: ScoreInputs) -> Array:
    """The sum of 1/rank over the guess's distinct letters, where the commonest has rank 1."""
    ranks = _rank_by_letter(inputs.board)[inputs.guess_letters]
    return np.asarray(np.where(inputs.is_repeat, 0, 1 / ranks).sum(axis=1))


def _rank_by_letter(board: Board) -> Array:
    """Ranks follow English or, for another alphabet, the counts of the letters in all answers."""
    ranks = np.zeros(len(board.alphabet) + 1, int)  # letters count from 1
    if set(board.alphabet) <= set(ENGLISH_BY_FREQUENCY):
        ranks[1:] = [ENGLISH_BY_FREQUENCY.index(letter) + 1 for letter in board.alphabet]
    else:
        counts = np.bincount(board.spelling[board.answers].ravel(), minlength=len(ranks))
        commonest_first = 1 + np.argsort(-counts[1:], kind="stable")
        ranks[commonest_first] = np.arange(1, len(ranks))
    return ranks


def elimination(inputs: ScoreInputs) -> Array:
    """The number of answers that share a letter with the guess.

    A letter that all the answers have tells nothing, so it does not count.
    """
    is_in_all = inputs.is_in_answer.all(axis=1, keepdims=True)
    # Sets of answers are rows of bits, so that a union takes eight answers a step.
    answers_by_letter = np.packbits(inputs.is_in_answer & ~is_in_all, axis=1)
    answers_by_guess = np.zeros((len(inputs.guesses), answers_by_letter.shape[1]), np.uint8)
    for letters in inputs.guess_letters.T:
        answers_by_guess |= answers_by_letter.take(letters, axis=0)
    return np.asarray(np.bitwise_count(answers_by_guess).sum(axis=1, dtype=int))


def elimination_plus(inputs: ScoreInputs, *, use_places: bool = True) -> Array:
    """An estimate of the answers that the guess rules out, plus its chance of winning.

    Another answer survives if it colours every tile as the true one does. The estimate takes the
    tiles to be independent. Without `use_places`, it does not tell green from yellow.
    """
    weights = np.ones(len(inputs.rows)) if inputs.weights is None else inputs.weights
    chances = weights / weights.sum()

    chance_to_survive = np.ones(len(inputs.guesses))
    for place, letters in enumerate(inputs.guess_letters.T):
        if_first, if_repeat = _chances_of_same_colour(inputs, chances, place, use_places)
        is_repeat = inputs.is_repeat[:, place]
        chance_to_survive *= np.where(is_repeat, if_repeat.take(letters), if_first.take(letters))

    chance_to_win = np.zeros(len(inputs.board.spelling))
    chance_to_win[inputs.answers] = chances
    ruled_out = (len(inputs.rows) - 1) * (1 - chance_to_survive)
    return np.asarray(ruled_out + chance_to_win.take(inputs.guesses))


def _chances_of_same_colour(
    inputs: ScoreInputs, chances: Array, place: int, use_places: bool
) -> tuple[Array, Array]:
    """For each letter in this place, the chance that two different answers colour it alike.

    First for a letter that is new to the guess. Then for one that the guess has already tried,
    which is taken to show only whether it is green.
    """
    present = np.where(inputs.is_in_answer, chances, 0).sum(axis=1)
    green: Array = np.zeros_like(present)
    if use_places:
        green = np.bincount(inputs.answer_letters[:, place], chances, minlength=len(present))
    yellow = present - green
    grey = 1 - present
    same_answer = (chances**2).sum()

    def chance_alike(*colour_chances: Array) -> Array:
        same_colour = sum(chance**2 for chance in colour_chances)
        among_different = (same_colour - same_answer) / max(1 - same_answer, _ALMOST_ZERO)
        return np.asarray(np.clip(among_different, 0, 1))

    return chance_alike(green, yellow, grey), chance_alike(green, 1 - green)


SCORES: dict[str, Score] = {
    "most-parts": most_parts,
    "entropy": entropy,
    "expected-size": expected_size,
    "minimax": minimax,
    "letter-rank": letter_rank,
    "elimination": elimination,
    "elimination-plus": elimination_plus,
}
