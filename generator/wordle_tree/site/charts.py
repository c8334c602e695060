"""The numbers behind the site's pictures."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wordle_tree.site.positions import Spot

_NARROWEST_CELL = 0.004  # of the icicle's width
_MOST_LETTERS = 40


class Cell(NamedTuple):
    """A box of the icicle chart. With no `position`, it stands for many that are too thin."""

    level: int
    start: float
    width: float
    position: Spot | None


def icicle(top: Spot) -> list[Cell]:
    """A level for each guess; a cell's width is its share of the games."""
    whole = top.mass

    def cells(position: Spot, start: int) -> Iterator[Cell]:
        yield Cell(position.turn - top.turn, start / whole, position.mass / whole, position)
        thin: Counter[int] = Counter()
        for branch in position.branches:
            if branch.mass / whole >= _NARROWEST_CELL:
                yield from cells(branch, start)
                start += branch.mass
            else:
                thin += branch.odds
        for turn in range(position.turn + 1, max(thin, default=0) + 1):
            still_playing = sum(count for length, count in thin.items() if length >= turn)
            yield Cell(turn - top.turn, start / whole, still_playing / whole, None)

    return list(cells(top, 0))


class LetterShares(NamedTuple):
    letter: str
    anywhere: float
    by_place: list[float]


def letter_shares(answers: list[str]) -> list[LetterShares]:
    """The share of the answers that have each letter, commonest first."""
    anywhere = Counter(letter for word in answers for letter in dict.fromkeys(word))
    by_place = [Counter(column) for column in zip(*answers, strict=True)]
    return [
        LetterShares(letter, count / len(answers), [at[letter] / len(answers) for at in by_place])
        for letter, count in anywhere.most_common(_MOST_LETTERS)
    ]
