"""Each greedy strategy's score for `position.guesses`. `strategies` names them."""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.greedy.position import Position

ENGLISH_BY_FREQUENCY = "eariotnslcudpmhgbfywkvxzjq"


def most_parts(position: Position) -> Array:
    return position.splits.groups.take(position.guesses)


def entropy(position: Position) -> Array:
    return position.splits.entropy.take(position.guesses)


def expected_size(position: Position) -> Array:
    return position.splits.expected_size.take(position.guesses)


def minimax(position: Position) -> Array:
    return position.splits.largest.take(position.guesses)


def letter_rank(position: Position) -> Array:
    board = position.board
    if set(board.alphabet) <= set(ENGLISH_BY_FREQUENCY):
        ranks = np.array([ENGLISH_BY_FREQUENCY.index(letter) for letter in board.alphabet])
    else:
        counts = np.bincount(
            board.spelling[board.answers].ravel(), minlength=len(board.alphabet) + 1
        )
        ranks = np.argsort(np.argsort(-counts[1:], kind="stable"))
    return np.asarray((~position.repeats / (ranks[position.guess_letters - 1] + 1)).sum(axis=1))


def elimination(position: Position) -> Array:
    contains = position.contains
    answers_with = np.packbits(contains & ~contains.all(axis=1, keepdims=True), axis=1)
    sharing = np.zeros((len(position.guesses), answers_with.shape[1]), np.uint8)
    for letters in position.guess_letters.T:
        sharing |= answers_with.take(letters, axis=0)
    return np.asarray(np.bitwise_count(sharing).sum(axis=1, dtype=int))


def elimination_plus(position: Position, *, use_places: bool = True) -> Array:
    """Estimate the answers that a guess rules out, taking its tiles to be independent."""
    size = len(position.rows)
    weights = np.ones(size) if position.weights is None else position.weights
    chance = weights / weights.sum()
    same_answer = (chance**2).sum()

    def alike(*shares: Array) -> Array:
        """The chance that two different answers colour a tile alike."""
        alike = sum(share**2 for share in shares) - same_answer
        return np.asarray(np.clip(alike / max(1 - same_answer, 1e-15), 0, 1))

    present = (position.contains * chance).sum(axis=1)
    survives = np.ones(len(position.guesses))
    for place, letters in enumerate(position.guess_letters.T):
        green = np.bincount(position.answer_letters[:, place], chance, len(present)) * use_places
        first_copy = alike(green, present - green, 1 - present)
        later_copy = alike(green, 1 - green)
        choices = np.concatenate([first_copy, later_copy])
        survives *= choices.take(letters + len(present) * position.repeats[:, place])
    wins = np.zeros(len(position.board.spelling))
    wins[position.board.answers[position.rows]] = chance
    return np.asarray((size - 1) * (1 - survives) + wins.take(position.guesses))
