"""The search of docs/search.md in plain Python, with techniques that can be switched on.

It finds the least total for unweighted answers in normal mode, with no cap. Run it to see what
each technique saves. It counts work and not time, so the figures are the same on any machine.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordle_tree.game.rules import colour

Words = tuple[str, ...]
cached_colour = cache(colour)

ANSWERS_FILE = Path(__file__).parent.parent / "data" / "original-answers.txt"
ROWS = (("salet", "BBBGY"), ("salet", "BBBBB"))  # which leave a small set and a larger one
PATIENCE = 3_000_000  # splits, after which a search is given up: about ten seconds


class Technique(Enum):
    """In the order of the tutorial. Each is meant to be added to those before it."""

    PAIRS = "Know the cost of two words"
    TABLE = "Remember positions"
    LIMIT = "Stop at a limit"
    SCORE = "Bound a guess by its score"
    ORDER = "Try the best score first"
    OWN_WORDS = "Try the set's own words first"
    SCAN_GROUPS = "Scan the groups before solving any"


@dataclass
class Work:
    """What a search has done."""

    positions: int = 0  # sets for which it looked for the best guess
    tried: int = 0  # guesses of which it solved a group
    splits: int = 0  # times that it split a set by a guess


class Split(NamedTuple):
    """What one guess does to a set."""

    groups: list[Words]  # largest first, without the all-green one
    score: int  # the number of groups, with the all-green one counted twice


class Known(NamedTuple):
    """What the table has for a set: its cost, or only a lower bound."""

    cost: float
    is_exact: bool


class GaveUp(Exception):
    """The search ran out of patience."""


def plain_bound(answers: Words) -> int:
    """One answer at most is found by the first guess, and the others take two or more."""
    return 2 * len(answers) - 1


def bound_by_score(answers: Words, score: int) -> int:
    """One guess for each answer, and then the plain bound for each group."""
    return 3 * len(answers) - score


class Search:
    """Finds the cost of sets of answers, using these guesses, and counts its `work`."""

    def __init__(self, guesses: Sequence[str], techniques: Collection[Technique]) -> None:
        self.guesses = guesses
        self.techniques = techniques
        self.table: dict[Words, Known] = {}
        self.scanned: dict[Words, int] = {}  # the results of `bound_by_scan`
        self.work = Work()

    def cost(self, answers: Words, limit: float = math.inf) -> float:
        """The least total for these answers if it is below `limit`; else a bound, at least that."""
        if len(answers) == 1:
            return 1
        if len(answers) == 2 and Technique.PAIRS in self.techniques:
            return 3
        if Technique.LIMIT not in self.techniques:
            limit = math.inf

        known = self.table.get(answers)
        if known and (known.is_exact or known.cost >= limit):
            return known.cost
        cost = self.cost_of_best_guess(answers, limit)
        if Technique.TABLE in self.techniques:
            self.table[answers] = Known(cost, is_exact=cost < limit)
        return cost

    def cost_of_best_guess(self, answers: Words, limit: float) -> float:
        """As `cost`, by trying the guesses. Each one that does better lowers the limit."""
        self.work.positions += 1
        if Technique.OWN_WORDS in self.techniques and self.has_perfect_guess(answers):
            return plain_bound(answers)
        splits = self.scan(answers)
        if Technique.ORDER in self.techniques:
            splits.sort(key=lambda split: -split.score)
        for split in splits:
            is_hopeless = bound_by_score(answers, split.score) >= limit
            if is_hopeless and Technique.SCORE in self.techniques:
                continue
            limit = min(limit, self.cost_of_guess(answers, split, limit))
        return limit

    def cost_of_guess(self, answers: Words, split: Split, limit: float) -> float:
        """As `cost`, for one first guess: each group starts at a bound, and is solved in turn."""
        bounds = dict.fromkeys(split.groups, 0)
        if Technique.SCORE in self.techniques:
            bounds = {group: plain_bound(group) for group in split.groups}
        total: float = len(answers) + sum(bounds.values())

        if Technique.SCAN_GROUPS in self.techniques:
            for group in split.groups:
                bound = self.bound_by_scan(group)
                total += bound - bounds[group]
                bounds[group] = bound
                if total >= limit:
                    return total

        self.work.tried += 1
        for group in split.groups:
            others = total - bounds[group]
            total = others + self.cost(group, limit - others)
            if total >= limit and Technique.LIMIT in self.techniques:
                break
        return total

    def has_perfect_guess(self, answers: Words) -> bool:
        """Whether one of the answers tells all the others apart, and so meets the plain bound."""
        return any(len(self.split(answers, word).groups) == len(answers) - 1 for word in answers)

    def bound_by_scan(self, answers: Words) -> int:
        """No guess does better than the best score allows."""
        if len(answers) <= 2 or self.has_perfect_guess(answers):
            return plain_bound(answers)
        if answers not in self.scanned:
            best_score = max(split.score for split in self.scan(answers))
            self.scanned[answers] = bound_by_score(answers, best_score)
        return self.scanned[answers]

    def scan(self, answers: Words) -> list[Split]:
        """The split by every guess, but for those that leave the set as it is."""
        splits = (self.split(answers, guess) for guess in self.guesses)
        return [split for split in splits if split.groups != [answers]]

    def split(self, answers: Words, guess: str) -> Split:
        """Group the answers by the colours that they give a guess. This is the unit of work."""
        self.work.splits += 1
        if self.work.splits > PATIENCE:
            raise GaveUp
        by_colours = defaultdict(list)
        for answer in answers:
            by_colours[cached_colour(guess, answer)].append(answer)
        groups = [tuple(group) for group in by_colours.values() if group != [guess]]
        groups.sort(key=len, reverse=True)
        return Split(groups, score=len(groups) + 2 if guess in answers else len(groups))


def left_after(guess: str, colours: str) -> Words:
    """The original answers that give a guess these colours."""
    answers = ANSWERS_FILE.read_text("utf-8").split()
    return tuple(answer for answer in answers if colour(guess, answer) == colours)


def row_of(answers: Words, techniques: Sequence[Technique]) -> str:
    """A row of a Markdown table: the work of solving a set whose own words are the guesses."""
    search = Search(guesses=answers, techniques=techniques)
    total = search.cost(answers)
    name = techniques[-1].value if techniques else "Try everything"
    work = search.work
    return f"| {name} | {work.positions:,} | {work.tried:,} | {work.splits:,} | {total} |"


def table_of(answers: Words) -> list[str]:
    """A row for each technique, with all before it. Rows that take too long are left out."""
    techniques = list(Technique)
    rows = []
    with suppress(GaveUp):
        for count in range(len(techniques), -1, -1):  # quickest first
            rows.append(row_of(answers, techniques[:count]))
    return rows[::-1]


def main() -> None:
    for guess, colours in ROWS:
        answers = left_after(guess, colours)
        print(f"\nThe {len(answers)} answers after {guess}:{colours}\n")
        print("| Technique added | Positions | Guesses tried | Splits | Total |")
        print("\n".join(table_of(answers)))


if __name__ == "__main__":
    main()
