"""A good move for a position that is not in the tree, without the compiled kernels."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wordle_tree.game.rules import Row, broken_hint
from wordle_tree.tree.format import Tree

_MOST_PAIRS = 1_500_000  # of a guess and an answer; it keeps the reply well under a second


def improvise(tree: Tree, rows: Sequence[Row], words: Sequence[str]) -> str:
    """Make the most groups, counting a chance to win as one more; then the most even ones."""
    if len(words) <= 2:
        return words[0]
    pool = words if len(rows) + 1 == tree.rules.max_guesses else tree.guesses
    if tree.rules.hard:
        for row in rows:
            pool = [guess for guess in pool if broken_hint(guess, row) is None]
    pool = _shortlist(pool, words, max(_MOST_PAIRS // len(words), 20))

    patterns = np.sort(_patterns(pool, words), axis=1)
    starts_group = np.diff(patterns, axis=1, prepend=-1) != 0
    places = np.arange(len(words))
    earlier_in_group = places - np.maximum.accumulate(starts_group * places, axis=1)
    can_win = np.isin(pool, words)
    parts = starts_group.sum(axis=1) + can_win
    return pool[int(np.lexsort((earlier_in_group.sum(axis=1), ~can_win, -parts))[0])]


def _shortlist(pool: Sequence[str], words: Sequence[str], size: int) -> Sequence[str]:
    """Keep the guesses whose letters come nearest to halving the words, and one sure to split."""
    if len(pool) <= size:
        return pool
    having = Counter(letter for word in words for letter in set(word))
    worth = Counter({letter: count * (len(words) - count) for letter, count in having.items()})
    best = sorted(pool, key=lambda guess: -sum(worth[letter] for letter in set(guess)))[:size]
    return sorted({*best, *words[: size // 2]})


def _patterns(guesses: Sequence[str], answers: Sequence[str]) -> NDArray[np.int32]:
    guessed = np.array(guesses).view(np.uint32).reshape(len(guesses), -1).T[:, :, None]
    wanted = np.array(answers).view(np.uint32).reshape(len(answers), -1).T[:, None, :]
    missed = guessed != wanted
    patterns = np.zeros(missed.shape[1:], np.int32)
    for place, letter in enumerate(guessed):
        spare = np.zeros(patterns.shape, np.int8)
        for other in range(len(guessed)):
            spare += (wanted[other] == letter) & missed[other]
            if other < place:
                spare -= (guessed[other] == letter) & missed[other]
        patterns = patterns * 3 + np.where(missed[place], spare > 0, np.int32(2))
    return patterns
