"""The hardest answers, and the trap that makes each hard.

A trap is a pattern such as `_azed` that many answers fit. Once the letters that they share are
green, a guess among them rules out only itself.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from wordle_tree.site.positions import Positions, TreePosition

Pattern = tuple[str, ...]  # the shared letters, with "" at each place where the words differ

_FEWEST_SHOWN = 40  # the page is filled up to this with words that take one guess fewer
_MOST_SHOWN = 150
_FEWEST_IN_A_TRAP = 3  # two words are told apart by guessing either
_MOST_BLANKS = 2  # words that differ in more places do not look alike
_GUESSES_BEFORE_THE_END = 2  # one guess before it, a long game is mostly down to a pair


@dataclass(frozen=True)
class Trap:
    pattern: Pattern | None
    """None for the hard words that have no lookalikes."""
    positions: list[TreePosition]
    """Where the hard words and all other answers that fit are guessed, slowest first."""


def traps_of(positions: Positions) -> list[Trap]:
    """The hardest answers by trap: longer games first, then fewer blanks, then more words."""
    found = positions.where_found
    answers = positions.root.words
    slowest_first = sorted(answers, key=lambda word: -found[word].turn)
    longest_games = sum(found[word].turn == positions.root.worst for word in answers)
    shown = min(max(longest_games, _FEWEST_SHOWN), _MOST_SHOWN, len(answers))

    # Of the words that tie for the last places, those in the worst traps are shown.
    fewest_guesses = found[slowest_first[shown - 1]].turn
    candidates = [word for word in slowest_first if found[word].turn >= fewest_guesses]
    fitting = _answers_by_pattern(answers)
    trap_of = {word: _trap_of(word, _rivals_of(word, positions), fitting) for word in candidates}

    def hardest_first(word: str) -> tuple[int, int, int]:
        pattern = trap_of[word]
        if pattern is None:
            return -found[word].turn, _MOST_BLANKS + 1, 0
        return -found[word].turn, pattern.count(""), -len(fitting[pattern])

    hard_words: dict[Pattern | None, list[str]] = defaultdict(list)
    for word in sorted(candidates, key=hardest_first)[:shown]:
        hard_words[trap_of[word]].append(word)
    traps = []
    for pattern, words in hard_words.items():
        lookalikes = fitting[pattern] if pattern else []
        members = [found[word] for word in dict.fromkeys(words + lookalikes)]
        traps.append(Trap(pattern, sorted(members, key=lambda position: -position.turn)))
    return traps


def _patterns_of(word: str, blanks: int) -> list[Pattern]:
    """Every way to leave so many of a word's letters out, as long as most of them stay."""
    if 2 * blanks > len(word):
        return []
    return [
        tuple("" if place in left_out else letter for place, letter in enumerate(word))
        for left_out in combinations(range(len(word)), blanks)
    ]


def _answers_by_pattern(answers: Sequence[str]) -> dict[Pattern, list[str]]:
    fitting = defaultdict(list)
    for word in answers:
        for blanks in range(1, _MOST_BLANKS + 1):
            for pattern in _patterns_of(word, blanks):
                fitting[pattern].append(word)
    return fitting


def _rivals_of(word: str, positions: Positions) -> set[str]:
    """The answers that are still possible late in this word's game."""
    game = list(positions.along(positions.where_found[word].path))
    late = game[max(len(game) - 1 - _GUESSES_BEFORE_THE_END, 0)]
    return set(late.words)


def _trap_of(word: str, rivals: set[str], fitting: dict[Pattern, list[str]]) -> Pattern | None:
    """Of the patterns with the fewest blanks, the one that most of the word's rivals fit."""

    def rivals_in(pattern: Pattern) -> int:
        return len(rivals.intersection(fitting[pattern]) - {word})

    for blanks in range(1, _MOST_BLANKS + 1):
        traps = [
            pattern
            for pattern in _patterns_of(word, blanks)
            if len(fitting[pattern]) >= _FEWEST_IN_A_TRAP and rivals_in(pattern) > 0
        ]
        if traps:
            return max(traps, key=lambda pattern: (rivals_in(pattern), len(fitting[pattern])))
    return None
