"""Several moves from one position, each with what it costs."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordle_tree.advice.guide import Guide, Rows
from wordle_tree.advice.outlook import Outlook
from wordle_tree.errors import InputError

MOST_CHOICES = 100


@dataclass(frozen=True)
class Choice:
    """A move, with the best play after it."""

    guess: str
    expected: float
    """The mean length of the whole game."""
    lost: int
    """How many of the words that are left would go over the cap."""
    risk: float
    """The chance of that, under the tree's weights."""
    exact: bool
    """Whether these figures are proven."""
    listed: bool
    """Whether the word is a listed answer."""


def choices_for(guide: Guide, rows: Rows, top: int, tries: Sequence[str]) -> tuple[Choice, ...]:
    """Best first: the `top` best, the best listed answer, the `tries`, and any safer word."""
    if not 1 <= top <= MOST_CHOICES or len(tries) > MOST_CHOICES:
        raise InputError(
            f"--top must be from 1 to {MOST_CHOICES}, and --try at most as many words."
        )
    tries = [guide.lexicon.read(word) for word in tries]
    for word in tries:
        if objection := guide.mode.objection(word, rows):
            raise InputError(f"{str(guide.mode).capitalize()} would not allow {word}: {objection}.")
    situation, advised = guide.situation(rows), guide.advised(rows)
    found = {o.guess: o for o in guide.choices(rows, top, [*tries, advised.guess])}
    if guide.tree.vocabulary and min(found.values(), key=_rank).rank[0]:
        free = guide.planner(any_word=True).best(situation)
        kept = guide.planner().after(situation, free.guess)
        least = min(found.values(), key=_rank).rank[0]
        found |= {o.guess: o for o in (free, kept) if o.rank[0] < least and o.guess not in found}

    possible = set(situation.words)

    def by_the_rule(outlook: Outlook) -> tuple[object, ...]:
        word = outlook.guess
        is_other, is_unlisted = word != advised.guess, word not in guide.weights
        return outlook.rank, is_other, outlook.longest, word not in possible, is_unlisted, word

    return tuple(
        Choice(
            guide.lexicon.show(o.guess),
            o.expected,
            o.lost,
            o.risk,
            o.exact,
            o.guess in guide.weights,
        )
        for o in sorted(found.values(), key=by_the_rule)
    )


def _rank(outlook: Outlook) -> tuple[float, float]:
    return outlook.rank
