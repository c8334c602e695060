"""Fitting odds to past answers. All the words of a class are equally likely."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordle_tree.game.scaling import whole_weights
from wordle_tree.history.days import Day
from wordle_tree.lists.assemble import bundled
from wordle_tree.text import count_of

WINDOW = 365  # days
_ORIGINAL, _UNPLAYED, _PLAYED = "unplayed, on the original list", "unplayed", "played before"


class Odds(NamedTuple):
    weights: dict[str, int]
    classes: list[str]  # a line on each
    source: str


def fit_odds(answers: Sequence[str], days: Sequence[Day]) -> Odds:
    """A class's rate is its hits, plus one, over its size added up over the last days."""
    original = {*bundled("original-answers")}
    if 2 * len(original.intersection(answers)) < len(original):
        original = set()  # some other game
    known = dict.fromkeys([*answers, *(day.word for day in days)])
    class_of = {word: _ORIGINAL if word in original else _UNPLAYED for word in known}
    sizes = Counter(class_of.values())
    hits: Counter[str] = Counter()
    chances: Counter[str] = Counter()
    for number, (_, word) in enumerate(days):
        if number >= len(days) - WINDOW:
            hits[class_of[word]] += 1
            chances.update(sizes)
        sizes[class_of[word]] -= 1
        sizes[_PLAYED] += 1
        class_of[word] = _PLAYED

    sizes = Counter(class_of[word] for word in answers)
    names = [name for name in (_ORIGINAL, _UNPLAYED, _PLAYED) if sizes[name]]
    rates = {
        name: (hits[name] + 1) / max(chances[name], 1) for name in (_ORIGINAL, _UNPLAYED, _PLAYED)
    }
    # In a short history the played class is small, and the extra hit would swamp it.
    if not hits[_PLAYED]:
        rates[_PLAYED] = min(rates.values())
    weight = dict(zip(names, whole_weights([rates[name] for name in names]), strict=True))
    mass = sum(weight[name] * sizes[name] for name in names)
    classes = [
        f"{count_of(sizes[name], 'word')} {name}: {count_of(hits[name], 'hit')} lately, "
        f"weight {weight[name]}, {weight[name] * sizes[name] / mass:.0%} of the odds"
        for name in names
    ]
    source = count_of(len(days), "past answer") + (
        f" up to {days[-1].date}" if days[-1].date else ""
    )
    return Odds({word: weight[class_of[word]] for word in answers}, classes, source)
