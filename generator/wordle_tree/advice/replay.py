"""Playing a list of words, or a history, through a tree."""

from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordle_tree.arguments import COLUMNS, FLAG, TEXT, WORDS, AnyPath, checked, checked_or_none
from wordle_tree.history.days import Day, read_history
from wordle_tree.lists.listing import Reading, WordFile, check_columns
from wordle_tree.text import name_some
from wordle_tree.tree.format import Tree, check_is_tree, lexicon_of
from wordle_tree.tree.games import play

if TYPE_CHECKING:
    from wordle_tree.advice.replay_table import ReplayTable


class ReplayedGame(NamedTuple):
    """A word that the tree does not reach has no `guesses`, and is `lost`."""

    date: date | None
    answer: str
    guesses: int | None
    lost: bool
    listed: bool
    path: str


def replay(
    tree: Tree,
    words: AnyPath | Iterable[str],
    *,
    column: int | str | None = None,
    encoding: str = "utf-8",
    newest_first: bool = False,
) -> "ReplayTable":
    """Play some words, a file of them, or "nyt" through a tree.

    The result is a Polars table with a row for each game. Its `notes` say how a file was read.
    """
    from wordle_tree.advice.replay_table import ReplayTable
    from wordle_tree.frames import pl

    check_is_tree(tree)
    source = checked("words", words, WORDS)
    column = checked_or_none("column", column, COLUMNS)
    encoding = checked("encoding", encoding, TEXT)
    newest_first = checked("newest_first", newest_first, FLAG)
    if isinstance(source, str):
        games, notes = replay_file(tree, source, column, encoding, newest_first=newest_first)
    else:
        games = _play_days(tree, [Day(None, word) for word in source])
        notes = ()

    kinds = pl.Date, pl.String, pl.Int64, pl.Boolean, pl.Boolean, pl.String
    table = ReplayTable(games, dict(zip(ReplayedGame._fields, kinds, strict=True)), orient="row")
    table.notes = notes
    return table


def replay_file(
    tree: Tree, source: AnyPath, column: int | str | None, encoding: str, *, newest_first: bool
) -> tuple[list[ReplayedGame], tuple[str, ...]]:
    """Return a game for each word of the file, oldest first, and the notes on its reading."""
    longer = {letter: other for letter, other in tree.rules.fold.items() if other[1:]}
    columns = [] if column is None else [str(column)]
    reading = Reading(encoding, columns, tree.rules.word_length, longer=longer)
    days, report = read_history(source, reading, newest_first)
    check_columns(reading, report)
    known = lexicon_of(tree)
    if not any(known.find(day.word) for day in days):
        some = name_some([day.word for day in days], 3)
        raise WordFile(Path(source).name).error(
            f"this is not a list of answers: nothing in it is a word of the game ({some}). "
            "If the words are in another column, pick that with --column."
        )
    return _play_days(tree, days), report.notes


def _play_days(tree: Tree, days: Iterable[Day]) -> list[ReplayedGame]:
    known = lexicon_of(tree)
    listed = set(tree.answers)
    games = []
    for day in days:
        word = known.find(day.word)
        rows = play(tree.root, word) if word else None
        games.append(
            ReplayedGame(
                date=day.date,
                answer=known.show(word or day.word),
                guesses=len(rows) if rows else None,
                lost=not rows or len(rows) > tree.rules.max_guesses,
                listed=word in listed,
                path=" ".join(known.show(row.guess) for row in rows or ()),
            )
        )
    return games
