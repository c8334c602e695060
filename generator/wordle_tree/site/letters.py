"""How often each letter is in the answers."""

from collections import Counter
from typing import NamedTuple

_MOST_LETTERS = 40  # a whole alphabet, but not the thousands of a syllabary


class LetterShares(NamedTuple):
    """The share of the answers that have a letter."""

    letter: str
    anywhere: float
    by_place: list[float]


def letter_shares(answers: list[str]) -> list[LetterShares]:
    """Commonest first."""
    anywhere = Counter(letter for word in answers for letter in dict.fromkeys(word))
    places = [Counter(column) for column in zip(*answers, strict=True)]
    return [
        LetterShares(
            letter,
            anywhere=count / len(answers),
            by_place=[place[letter] / len(answers) for place in places],
        )
        for letter, count in anywhere.most_common(_MOST_LETTERS)
    ]
