"""What can be said of openers before any search."""

from collections.abc import Mapping

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.matrix.splits import Splits
from wordle_tree.race.opening import Opening

_ENTROPY_BESIDE_GROUPS = 0.7  # puts the best opener of each bundled list among the first few


def promise_of(groups: Array, entropy: Array) -> Array:
    return np.asarray(np.log2(groups.astype(float)) + _ENTROPY_BESIDE_GROUPS * entropy).round(9)


def by_promise(board: Board, first: Played = ()) -> list[Opening]:
    """Each word of the vocabulary after `first`. Those with many and even groups lead."""
    groups = entropy = np.zeros(len(board.spelling))
    parts = Opening(first).groups(board) if first else None
    for words in [board.answers] if parts is None else [part.targets.words for part in parts]:
        if len(words := words[board.weight[words] > 0]):
            weights = board.weight[words].astype(float) if board.puzzle.objective.weights else None
            splits = Splits(
                board, board.patterns_against(words), board.all_rows[: len(words)], weights
            )
            groups = groups + splits.groups
            entropy = entropy + splits.entropy * (len(words) / len(board.answers))
    promise = promise_of(groups, entropy)
    words = np.sort(board.legal_after((), 0, advised=True))
    order = np.argsort(-promise[words], kind="stable")
    return [Opening((*first, word)) for word in words[order].tolist() if word not in first]


def by_letters(board: Board, openings: list[Opening]) -> list[Opening]:
    """Openings with the same common letters side by side, as they leave many of the same sets."""
    counts = np.bincount(board.spelling[board.answers].ravel(), minlength=len(board.alphabet) + 1)
    ranks = np.argsort(np.argsort(-counts, kind="stable"))[board.spelling].tolist()

    def letters(words: Played) -> list[int]:
        return sorted({rank for word in words for rank in ranks[word]})

    return sorted(openings, key=lambda opening: letters(opening.words))


def shares_of(blame: Mapping[int, int]) -> dict[int, float]:
    """Squaring singles out the words that were lost nearly every time."""
    squares = {word: (failures + 0.001) ** 2 for word, failures in blame.items()}
    whole = sum(squares.values())
    return {word: square / whole for word, square in squares.items()}


def risk_of_each_opener(board: Board, shares: Mapping[int, float]) -> Array:
    """High for those that leave these words together. Cubing makes the worst group count most."""
    words, weights = np.array([*shares], np.uint32), np.array([*shares.values()])
    splits = Splits(board, board.patterns_against(words), board.all_guesses[: len(words)], weights)
    return np.asarray(splits.expected_size.round(9) ** 3)
