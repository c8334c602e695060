"""Advice on the positions of one tree."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from wordle_tree.advice.choices import Choice, choices_for
from wordle_tree.advice.guide import Guide
from wordle_tree.advice.guide import Rows as Rows
from wordle_tree.advice.outlook import Outlook
from wordle_tree.game.modes import Mode
from wordle_tree.tree.format import Tree, check_is_tree, mode_of


class Turn(NamedTuple):
    played: Outlook
    best: Outlook
    best_listed: Outlook | None


class Assessment(NamedTuple):
    turns: list[Turn]
    next_move: Outlook | None


class Advisor(Guide):
    def __init__(
        self,
        tree: Tree,
        mode: Mode = Mode.NORMAL,
        book: str | PathLike[str] | None = None,
        *,
        rejected: Iterable[str] = (),
        budget: float = 1,
    ) -> None:
        check_is_tree(tree)
        path = None if book is None else Path(book)
        super().__init__(tree, mode.at_least(mode_of(tree)), path, frozenset(rejected))

    def without(self, words: Iterable[str]) -> "Advisor":
        return Advisor(self.tree, self.mode, rejected=words)

    def price(self, rows: Rows, guess: str) -> Outlook:
        return self.after(rows, guess)

    def top_choices(self, rows: Rows, top: int, tries: Sequence[str] = ()) -> tuple[Choice, ...]:
        return choices_for(self, rows, top, tries)

    def assess(self, rows: Rows) -> Assessment:
        turns = []
        for turn, row in enumerate(rows):
            earlier = rows[:turn]
            best = self.best(earlier)
            played = best if best.guess == row.guess else self.after(earlier, row.guess)
            exact = best.exact
            if not self.mode.objection(row.guess, earlier) and played.rank <= best.rank:
                best = played._replace(exact=exact and played.exact)
            is_obscure = best.guess not in self.weights and self.situation(earlier).listed
            turns.append(Turn(played, best, self.best_listed(earlier) if is_obscure else None))
        return Assessment(turns, None if rows[-1].wins else self.best(rows))


_recent: list[tuple[Tree, object, Advisor]] = []


def advisor_for(
    tree: Tree, mode: Mode = Mode.NORMAL, book: str | PathLike[str] | None = None
) -> Advisor:
    for known, key, advisor in _recent:
        if known is tree and key == (mode, book):
            return advisor
    _recent[:] = [(tree, (mode, book), Advisor(tree, mode, book)), *_recent[:3]]
    return _recent[0][2]
