"""Fitting odds to past answers. Words fall into classes, within which all are equally likely."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordle_tree.game.scaling import whole_weights
from wordle_tree.history.days import Day
from wordle_tree.lists.assemble import bundled
from wordle_tree.text import count_of

_DAYS_FITTED = 365  # the latest only, since an editor's habits change

_ORIGINAL = "unplayed, on the original list"
_UNPLAYED = "unplayed"
_PLAYED = "played before"
_CLASSES = _ORIGINAL, _UNPLAYED, _PLAYED


class Odds(NamedTuple):
    weights: dict[str, int]
    classes: list[str]
    """A line on each, for the summary."""
    source: str


class _Tally(NamedTuple):
    """By class, over the days that are fitted."""

    hits: Counter[str]
    """The days on which the answer was of that class."""
    chances: Counter[str]
    """The words of that class, added up over the days."""


def fit_odds(answers: Sequence[str], days: Sequence[Day]) -> Odds:
    """Weigh each answer by the rate at which words of its class have come up lately."""
    unplayed_class = _classes_at_the_start(answers, days)
    tally = _tally(unplayed_class, days)
    played = {day.word for day in days}
    class_of = {word: _PLAYED if word in played else unplayed_class[word] for word in answers}

    sizes = Counter(class_of.values())
    names = [name for name in _CLASSES if sizes[name]]
    rates = _rates(tally)
    weight_of = dict(zip(names, whole_weights([rates[name] for name in names]), strict=True))
    total_weight = sum(weight_of[name] * sizes[name] for name in names)
    classes = [
        f"{count_of(sizes[name], 'word')} {name}: {count_of(tally.hits[name], 'hit')} lately, "
        f"weight {weight_of[name]}, {weight_of[name] * sizes[name] / total_weight:.0%} of the odds"
        for name in names
    ]
    source = count_of(len(days), "past answer")
    if days[-1].date:
        source += f" up to {days[-1].date}"
    return Odds({word: weight_of[class_of[word]] for word in answers}, classes, source)


def _classes_at_the_start(answers: Sequence[str], days: Sequence[Day]) -> dict[str, str]:
    original = set(bundled("original-answers"))
    is_another_game = len(original.intersection(answers)) < len(original) / 2
    if is_another_game:
        original.clear()
    words = [*answers, *(day.word for day in days)]
    return {word: _ORIGINAL if word in original else _UNPLAYED for word in words}


def _tally(classes_at_the_start: Mapping[str, str], days: Sequence[Day]) -> _Tally:
    """Go through the days, moving each answer into the class of played words."""
    class_of = dict(classes_at_the_start)
    sizes = Counter(class_of.values())
    tally = _Tally(hits=Counter(), chances=Counter())
    for number, day in enumerate(days):
        name = class_of[day.word]
        if number >= len(days) - _DAYS_FITTED:
            tally.hits[name] += 1
            tally.chances.update(sizes)
        sizes[name] -= 1
        sizes[_PLAYED] += 1
        class_of[day.word] = _PLAYED
    return tally


def _rates(tally: _Tally) -> dict[str, float]:
    """A class's rate is its hits over its chances. One more hit keeps every rate above 0."""
    rates = {name: (tally.hits[name] + 1) / max(tally.chances[name], 1) for name in _CLASSES}
    if not tally.hits[_PLAYED]:
        # In a short history this class is small, and the extra hit would swamp it.
        rates[_PLAYED] = min(rates.values())
    return rates
