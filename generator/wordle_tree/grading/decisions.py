"""The decisions that cost most over many games, and what to change.

`docs/grade.md` defines all of this exactly, since the site computes the same figures.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from math import fsum
from typing import Literal, NamedTuple

from wordle_tree.advice.review import given_away_by, is_proven
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.grading.pricing import Decision, PricedDecision, PricedGame

_MOST_COSTLIEST = 10  # about what a player will look up
_MOST_SECOND_WORDS = 3  # about what a player will learn by heart
_DECIMALS = 9  # costs that agree this far are equal, whatever the order of their sums

Kind = Literal["opener", "second-word", "probe", "possible-word"]


@dataclass(frozen=True)
class CostlyDecision:
    """One word at one position, over all the games in which it was played there."""

    rows: tuple[tuple[str, str], ...]
    """The `(guess, colours)` rows before it."""
    guess: str
    best: str
    games: int
    given_away: float
    """In all those games together."""
    mode: str
    left: int
    exact: bool


@dataclass(frozen=True)
class Change:
    """A habit, and what dropping it would gain."""

    kind: Kind
    gain: float
    """Guesses for each game, on average over all the games."""
    times: int
    """How often the habit cost something."""
    example: CostlyDecision
    """Its costliest decision."""


class Loss(NamedTuple):
    """A decision that gave something away, added up over its games."""

    priced: PricedDecision
    games: int
    given_away: float

    @property
    def turn_number(self) -> int:
        return len(self.priced.decision.rows) + 1


def losses_in(games: Sequence[PricedGame], weights: Sequence[float]) -> list[Loss]:
    """The decisions that gave anything away, the costliest first. Each game has its weight."""
    priced: dict[Decision, PricedDecision] = {}
    weights_of: dict[Decision, list[float]] = defaultdict(list)
    for game, weight in zip(games, weights, strict=True):
        for one in game.decisions:
            if round(given_away_by(one.turn), _DECIMALS) > 0:
                priced[one.decision] = one
                weights_of[one.decision].append(weight)
    losses = [
        Loss(one, len(weights_of[decision]), given_away_by(one.turn) * fsum(weights_of[decision]))
        for decision, one in priced.items()
    ]
    return sorted(losses, key=_costliest_first)


def _costliest_first(loss: Loss) -> tuple[object, ...]:
    mode, rows, guess = loss.priced.decision
    return -round(loss.given_away, _DECIMALS), len(rows), rows, guess, mode.value


def costliest(known: Lexicon, losses: Sequence[Loss]) -> list[CostlyDecision]:
    return [_described(known, loss) for loss in losses[:_MOST_COSTLIEST]]


def what_to_change(known: Lexicon, losses: Sequence[Loss], games: int) -> list[Change]:
    """The habits that cost something, the greatest gain first. `losses` are costliest first."""
    firsts = [loss for loss in losses if loss.turn_number == 1]
    by_better_opener = _grouped(firsts, lambda priced: priced.turn.best.guess)
    by_better_opener.sort(key=lambda habit: -_cost_of(habit))

    seconds = [loss for loss in losses if loss.turn_number == 2]
    by_first_row = _grouped(seconds, lambda priced: (priced.decision.mode, priced.decision.rows))
    by_first_row.sort(key=lambda habit: (-_times(habit), -_cost_of(habit)))

    later = [loss for loss in losses if loss.turn_number > 1]
    should_probe = [
        loss for loss in later if loss.priced.guess_could_win and not loss.priced.best_could_win
    ]
    should_try_to_win = [
        loss for loss in later if loss.priced.best_could_win and not loss.priced.guess_could_win
    ]

    habits: list[tuple[Kind, list[Loss]]] = [("opener", habit) for habit in by_better_opener[:1]]
    habits += [("second-word", habit) for habit in by_first_row[:_MOST_SECOND_WORDS]]
    habits += [("probe", should_probe), ("possible-word", should_try_to_win)]
    habits.sort(key=lambda named: -_cost_of(named[1]))
    return [
        Change(
            kind=kind,
            gain=fsum(loss.given_away for loss in habit) / games,
            times=_times(habit),
            example=_described(known, habit[0]),
        )
        for kind, habit in habits
        if habit
    ]


def _grouped(losses: Iterable[Loss], key: Callable[[PricedDecision], Hashable]) -> list[list[Loss]]:
    groups = defaultdict(list)
    for loss in losses:
        groups[key(loss.priced)].append(loss)
    return list(groups.values())


def _cost_of(habit: list[Loss]) -> float:
    """Rounded, for comparing."""
    return round(fsum(loss.given_away for loss in habit), _DECIMALS)


def _times(habit: list[Loss]) -> int:
    return sum(loss.games for loss in habit)


def _described(known: Lexicon, loss: Loss) -> CostlyDecision:
    mode, rows, guess = loss.priced.decision
    return CostlyDecision(
        rows=tuple((known.show(row.guess), row.colours) for row in rows),
        guess=known.show(guess),
        best=known.show(loss.priced.turn.best.guess),
        games=loss.games,
        given_away=loss.given_away,
        mode=mode.slug,
        left=loss.priced.left,
        exact=is_proven(loss.priced.turn),
    )
