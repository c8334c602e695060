"""From a log to its grade: the averages, a row for each game, and the notes."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import fsum
from typing import NamedTuple

from wordle_tree.advice.review import given_away_by, is_proven
from wordle_tree.arguments import AnyPath
from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.modes import Mode
from wordle_tree.grading.decisions import (
    Change,
    CostlyDecision,
    costliest,
    losses_in,
    what_to_change,
)
from wordle_tree.grading.pricing import PricedGame, Pricer
from wordle_tree.progress import Progress
from wordle_tree.text import count_of, name_some, quoted
from wordle_tree.transcripts.logs.games import GameRules, Log, LoggedGame
from wordle_tree.tree.format import Tree, lexicon_of, weights_of

_PLACES_SHOWN = 3


@dataclass(frozen=True)
class Problem:
    """A game that cannot be graded."""

    place: str
    reason: str


@dataclass(frozen=True, eq=False)
class Figures:
    """What `grade --json` prints. `docs/grade.md` defines each field."""

    games: int
    lost: int
    skipped: int
    assisted: int
    """Games that are left out because advice was seen in them."""
    mean: float
    """This is `par` plus `given_away`, less `luck`. Each is for a game, on average."""
    par: float
    given_away: float
    luck: float
    by_turn: list[float]
    luck_by_turn: list[float]
    distribution: dict[int, int]
    exact: bool
    costliest: list[CostlyDecision]
    changes: list[Change]
    problems: list[Problem]
    notes: tuple[str, ...]


class GameRow(NamedTuple):
    """A row of `grade --csv`. A game that was skipped has a `problem`, and no figures."""

    game: int
    """Its number in the log, from 1."""
    date: datetime.date | None
    advice: bool
    mode: str | None = None
    answer: str | None = None
    words: str | None = None
    guesses: int | None = None
    lost: bool | None = None
    par: float | None = None
    given_away: float | None = None
    luck: float | None = None
    exact: bool | None = None
    problem: str | None = None


class Options(NamedTuple):
    mode: Mode
    """The mode that every game has at least."""
    book: AnyPath | None
    with_advice: bool
    """Whether games in which advice was seen count too."""


def rules_of(tree: Tree) -> GameRules:
    return GameRules(lexicon_of(tree), tree.rules.max_guesses, tree.answers)


def grade_log(
    tree: Tree, log: Log, name: str, options: Options, progress: Progress
) -> tuple[Figures, list[GameRow]]:
    """Grade the games of the log called `name`. It is an error if none of them counts."""
    known = lexicon_of(tree)
    results = Pricer(tree, options.mode, options.book).price_all(log.games, progress)
    priced = [game for game in results if isinstance(game, PricedGame)]
    counted = [game for game in priced if options.with_advice or not game.logged.saw_advice]
    problems = [
        Problem(game.place, game.problem or "") for game in results if isinstance(game, LoggedGame)
    ]
    if not counted:
        raise _nothing_to_grade(name, problems, assisted=len(priced))

    notes = [*log.notes, *_notes_on(priced)]
    weights = _weights_of(tree, counted)
    if set(weights) != {1}:
        notes.append("it has one game for each listed answer, so each counts by the tree's odds")

    def mean_of(values: Iterable[float]) -> float:
        weighted = (value * weight for value, weight in zip(values, weights, strict=True))
        return fsum(weighted) / len(counted)

    def means_by_turn(games: list[list[float]]) -> list[float]:
        return [mean_of(turn) for turn in zip_longest(*games, fillvalue=0.0)]

    by_turn = means_by_turn([_given_away_in(game) for game in counted])
    luck_by_turn = means_by_turn([game.measures.luck for game in counted])
    losses = losses_in(counted, weights)
    won = Counter(len(game.rows) for game in counted if not game.is_lost)
    figures = Figures(
        games=len(counted),
        lost=len(counted) - won.total(),
        skipped=len(problems),
        assisted=len(priced) - len(counted),
        mean=mean_of(game.measures.score for game in counted),
        par=mean_of(game.measures.par for game in counted),
        given_away=fsum(by_turn),
        luck=fsum(luck_by_turn),
        by_turn=by_turn,
        luck_by_turn=luck_by_turn,
        distribution=dict(sorted(won.items())),
        exact=all(map(_is_exact, counted)),
        costliest=costliest(known, losses),
        changes=what_to_change(known, losses, len(counted)),
        problems=problems,
        notes=tuple(f"{name}: {note}." for note in notes),
    )
    return figures, [_row_of(known, number, game) for number, game in enumerate(results, 1)]


def _weights_of(tree: Tree, games: Sequence[PricedGame]) -> list[float]:
    """A whole strategy is graded under the tree's odds. The weights are 1 on average."""
    odds = weights_of(tree)
    answers = [game.answer or "" for game in games]
    if len(answers) != len(odds) or set(answers) != odds.keys():
        return [1.0] * len(games)
    total = sum(odds.values())
    return [odds[answer] * len(games) / total for answer in answers]


def _given_away_in(game: PricedGame) -> list[float]:
    return [given_away_by(decision.turn) for decision in game.decisions]


def _is_exact(game: PricedGame) -> bool:
    return all(is_proven(decision.turn) for decision in game.decisions)


def _row_of(known: Lexicon, number: int, game: PricedGame | LoggedGame) -> GameRow:
    if isinstance(game, LoggedGame):
        return GameRow(number, game.date, game.saw_advice, problem=f"{game.place}: {game.problem}")
    return GameRow(
        game=number,
        date=game.logged.date,
        advice=game.logged.saw_advice,
        mode=game.mode.slug,
        answer=known.show(game.answer) if game.answer else None,
        words=" ".join(known.show(row.guess) for row in game.rows),
        guesses=len(game.rows),
        lost=game.is_lost,
        par=game.measures.par,
        given_away=fsum(_given_away_in(game)),
        luck=fsum(game.measures.luck),
        exact=_is_exact(game),
    )


def _notes_on(games: Sequence[PricedGame]) -> list[str]:
    """What `review` would note on each game, gathered so that a long log gives few notes."""
    notes = []
    remarks = [
        f"{quoted(remark)} ({game.logged.place})"
        for game in games
        for remark in game.logged.transcript.remarks
    ]
    if remarks:
        notes.append(f"passed over the remark {name_some(remarks, _PLACES_SHOWN)}")
    in_another_mode = [
        game for game in games if game.logged.transcript.mode not in (None, game.mode)
    ]
    if in_another_mode:
        notes.append(f"the tree or an option sets a harder mode for {_some(in_another_mode)}")
    if illegal := [game for game in games if not all(one.is_legal for one in game.decisions)]:
        notes.append(f"the mode would not allow a word of {_some(illegal)}")
    return notes


def _some(games: Sequence[PricedGame]) -> str:
    places = name_some([game.logged.place for game in games], _PLACES_SHOWN)
    return f"{count_of(len(games), 'game')} ({places})"


def _nothing_to_grade(name: str, problems: Sequence[Problem], assisted: int) -> InputError:
    if assisted:
        return InputError(
            f"{name}: advice was seen in every game that can be graded. "
            "Add --with-advice to count them."
        )
    if not problems:
        return InputError(
            f"{name}: there are no games in it. Write each on a line, as in: adieu crane gorge"
        )
    reasons = "".join(f"\n  {one.place}: {one.reason}" for one in problems[:_PLACES_SHOWN])
    return InputError(f"{name}: no game can be graded, of {len(problems):,}.{reasons}")
