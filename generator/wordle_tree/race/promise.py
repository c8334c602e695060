"""Ordering guesses before any search, by how they split the words."""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.matrix.splits import Splits
from wordle_tree.race.opening import Opening

_ENTROPY_BESIDE_GROUPS = 0.7  # puts the best opener of each bundled list among the first few
_DECIMALS = 9  # rounding drops the last bits, which differ between processors


def most_promising_first(guesses: Array, groups: Array, entropy: Array) -> list[int]:
    """Order `guesses` so that those with many and even groups lead, and equals go by the alphabet.

    `groups` and `entropy` have a value for every accepted word.
    """
    promise = np.log2(groups.astype(float)) + _ENTROPY_BESIDE_GROUPS * entropy
    alphabetical = np.sort(guesses)
    order = np.argsort(-promise.round(_DECIMALS)[alphabetical], kind="stable")
    ordered: list[int] = alphabetical[order].tolist()
    return ordered


def by_promise(board: Board, before: Played = (), after: Played = ()) -> list[Opening]:
    """The openings with any word of the vocabulary between these, the most promising first."""
    fixed = (*before, *after)
    if fixed:
        sets = [group.targets.words for group in Opening(fixed).groups(board)]
    else:
        sets = [board.answers]
    groups = np.zeros(len(board.spelling))
    entropy = np.zeros(len(board.spelling))
    for words in sets:
        answers = words[board.weight[words] > 0]
        if len(answers):
            splits = _splits_of(board, answers)
            groups += splits.groups
            entropy += splits.entropy * (len(answers) / len(board.answers))
    ordered = most_promising_first(board.vocabulary, groups, entropy)
    return [Opening((*before, word, *after)) for word in ordered if word not in fixed]


def _splits_of(board: Board, answers: Array) -> Splits:
    """How every guess splits these answers, by their weights if they have any."""
    weights = board.weight[answers].astype(float) if board.puzzle.objective.weights else None
    return Splits(board, board.patterns_against(answers), board.all_rows[: len(answers)], weights)


def by_letters(board: Board, openings: list[Opening]) -> list[Opening]:
    """Put openings with the same common letters side by side.

    They leave many of the same sets, so each finds the proofs of its neighbours still in the table.
    """
    counts = np.bincount(board.spelling[board.answers].ravel(), minlength=len(board.alphabet) + 1)
    commonest_first = np.argsort(-counts, kind="stable")
    rank_of_letter = np.argsort(commonest_first)
    ranks_in_word = rank_of_letter[board.spelling].tolist()

    def letter_ranks(opening: Opening) -> list[int]:
        return sorted({rank for word in opening.words for rank in ranks_in_word[word]})

    return sorted(openings, key=letter_ranks)
