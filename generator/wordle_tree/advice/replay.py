"""Playing a list of words, or a history, through a tree."""

from collections.abc import Iterable
from datetime import date
from os import PathLike
from typing import NamedTuple

from wordle_tree.history.days import Day, read_history
from wordle_tree.lists.listing import Reading
from wordle_tree.tree.format import Tree, lexicon_of
from wordle_tree.tree.games import play


class ReplayedGame(NamedTuple):
    """A word that the tree does not reach has no `guesses`, and is `lost`."""

    date: date | None
    answer: str
    guesses: int | None
    lost: bool
    listed: bool
    path: str


def read_games(
    tree: Tree,
    source: str | PathLike[str],
    column: int | str | None,
    encoding: str,
    newest_first: bool,
) -> tuple[list[ReplayedGame], list[str]]:
    longer = {letter: other for letter, other in tree.rules.fold.items() if other[1:]}
    columns = [] if column is None else [str(column)]
    reading = Reading(encoding, columns, tree.rules.word_length, longer=longer)
    days = read_history(source, reading, newest_first)
    reading.check_columns()
    return games_of(tree, days), reading.notes


def games_of(tree: Tree, days: Iterable[Day]) -> list[ReplayedGame]:
    known, listed, games = lexicon_of(tree), set(tree.answers), []
    for day in days:
        word = known.find(day.word)
        path = [known.show(row.guess) for row in (play(tree.root, word) if word else None) or ()]
        lost = not 0 < len(path) <= tree.rules.max_guesses
        answer = known.show(word or day.word)
        games.append(
            ReplayedGame(day.date, answer, len(path) or None, lost, word in listed, " ".join(path))
        )
    return games
