"""Measuring many games as `review` measures one, with each distinct decision priced once."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from wordle_tree.advice.advisor import Advisor, Turn, advisor_for
from wordle_tree.advice.played import mode_for
from wordle_tree.advice.review import Measures, game_to_review, measure
from wordle_tree.arguments import AnyPath
from wordle_tree.errors import InputError
from wordle_tree.game.modes import Mode
from wordle_tree.progress import Progress, Step
from wordle_tree.text import count_of
from wordle_tree.transcripts.logs.games import LoggedGame
from wordle_tree.tree.format import Tree, mode_of
from wordle_tree.tree.games import Rows


class Decision(NamedTuple):
    """A word played at a position. Many games may share it."""

    mode: Mode
    rows: Rows
    """Those before it."""
    guess: str


class PricedDecision(NamedTuple):
    decision: Decision
    turn: Turn
    left: int
    """How many words were possible."""
    guess_could_win: bool
    best_could_win: bool
    is_legal: bool


class PricedGame(NamedTuple):
    logged: LoggedGame
    mode: Mode
    rows: Rows
    decisions: list[PricedDecision]
    measures: Measures
    is_lost: bool

    @property
    def answer(self) -> str | None:
        """None for a lost game of which only the colours are known."""
        return self.rows[-1].guess if self.rows[-1].wins else self.logged.answer


class _CheckedGame(NamedTuple):
    logged: LoggedGame
    mode: Mode
    rows: Rows

    @property
    def decisions(self) -> list[Decision]:
        return [Decision(self.mode, self.rows[:n], row.guess) for n, row in enumerate(self.rows)]


class Pricer:
    """Prices games under one tree. `asked` is the mode that every game has at least."""

    def __init__(self, tree: Tree, asked: Mode, book: AnyPath | None) -> None:
        self._tree = tree
        self._least_mode = asked.at_least(mode_of(tree))
        self._book = book
        self._advisor_in = cache(self._find_advisor)
        self._advisor_in(self._least_mode)  # a wrong book is an error before any work

    def price_all(
        self, games: Sequence[LoggedGame], progress: Progress
    ) -> list[PricedGame | LoggedGame]:
        """Return the games in their order. One that cannot be graded gets its problem."""
        checked = []
        for done, game in enumerate(games):
            progress(Step("Reading", done, len(games)))
            checked.append(game if game.problem else self._check(game))

        # In this order the guesses at one position come together, and so share its view.
        playable = [game for game in checked if isinstance(game, _CheckedGame)]
        decisions = {decision for game in playable for decision in game.decisions}
        in_order = sorted(decisions, key=lambda one: (one.mode.value, one.rows, one.guess))
        priced = {}
        for done, decision in enumerate(in_order):
            progress(Step("Grading", done, len(in_order)))
            priced[decision] = self._price(decision)
        return [
            self._measured(game, priced) if isinstance(game, _CheckedGame) else game
            for game in checked
        ]

    def _check(self, logged: LoggedGame) -> _CheckedGame | LoggedGame:
        mode = mode_for(logged.transcript, self._least_mode)
        advisor = self._advisor_in(mode)
        try:
            game = game_to_review(advisor, logged.transcript, logged.answer)
        except InputError as error:
            return logged._replace(problem=str(error))
        rows = game.rows
        if not game.is_won and len(rows) < advisor.cap:
            guesses = count_of(len(rows), "guess", "guesses")
            return logged._replace(problem=f"It is unfinished: {guesses}, and no win.")
        return _CheckedGame(logged, mode, rows)

    def _measured(
        self, game: _CheckedGame, priced: Mapping[Decision, PricedDecision]
    ) -> PricedGame:
        advisor = self._advisor_in(game.mode)
        decisions = [priced[decision] for decision in game.decisions]
        is_won = game.rows[-1].wins
        next_move = None if is_won else advisor.best(game.rows)
        return PricedGame(
            logged=game.logged,
            mode=game.mode,
            rows=game.rows,
            decisions=decisions,
            measures=measure([decision.turn for decision in decisions], next_move),
            is_lost=not is_won or len(game.rows) > advisor.cap,
        )

    def _price(self, decision: Decision) -> PricedDecision:
        advisor = self._advisor_in(decision.mode)
        turn = advisor.turn(decision.rows, decision.guess)
        words = advisor.situation(decision.rows).words
        return PricedDecision(
            decision=decision,
            turn=turn,
            left=len(words),
            guess_could_win=decision.guess in words,
            best_could_win=turn.best.guess in words,
            is_legal=decision.mode.objection(decision.guess, decision.rows) is None,
        )

    def _find_advisor(self, mode: Mode) -> Advisor:
        """A book that is named is for one mode. Games in a harder one use any that suits them."""
        return advisor_for(self._tree, mode, self._book if mode is self._least_mode else None)
