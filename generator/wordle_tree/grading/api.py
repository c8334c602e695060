"""`wordle_tree.grade`."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from wordle_tree.arguments import FLAG, PATH, TEXT, AnyPath, checked, checked_or_none
from wordle_tree.errors import InputError
from wordle_tree.game.modes import Mode
from wordle_tree.grading.report import Figures, GameRow, Options, grade_log, rules_of
from wordle_tree.lists.listing import Reading, WordFile
from wordle_tree.lists.reader import text_of
from wordle_tree.progress import silent
from wordle_tree.transcripts.game_text import WrittenGame
from wordle_tree.transcripts.logs.from_json import read_collection
from wordle_tree.transcripts.logs.games import GameRules, Log
from wordle_tree.transcripts.logs.reader import read_log
from wordle_tree.transcripts.logs.strategies import Solver, games_of_function, games_of_tree
from wordle_tree.tree.format import Tree, check_is_tree, tree_file

if TYPE_CHECKING:
    import polars as pl

Games = (
    AnyPath
    | Tree
    | Solver
    | Iterable[WrittenGame | Mapping[str, object]]
    | Mapping[str, Iterable[str]]
)

_DEEPEST = 4  # a list of records, each with a list of pairs


@dataclass(frozen=True, eq=False)
class Grade(Figures):
    """Many games beside perfect play. `mean` is `par` plus `given_away`, less `luck`."""

    rows: "pl.DataFrame"
    """A row for each game, as `grade --csv` writes it."""


def grade(
    tree: Tree,
    games: Games,
    *,
    hard: bool = False,
    ultra_hard: bool = False,
    with_advice: bool = False,
    book: AnyPath | None = None,
    encoding: str = "utf-8",
) -> Grade:
    """Measure many games against perfect play, each in its own mode.

    `games` is the path of a log, a log as text of several lines, a list of games, another tree, or
    a solver: a function from the `(guess, colours)` rows so far to the next word, which is played
    against every listed answer. A game that cannot be graded is named in `problems`. Games in which
    advice was seen count only `with_advice`.
    """
    from wordle_tree.frames import pl

    check_is_tree(tree)
    options = Options(
        mode=Mode.of(checked("hard", hard, FLAG), checked("ultra_hard", ultra_hard, FLAG)),
        book=checked_or_none("book", book, PATH),
        with_advice=checked("with_advice", with_advice, FLAG),
    )
    name, log = _log_of(rules_of(tree), games, checked("encoding", encoding, TEXT))
    figures, rows = grade_log(tree, log, name, options, silent)

    schema: dict[str, type[pl.DataType]] = dict.fromkeys(GameRow._fields, pl.String)
    schema |= {"date": pl.Date}
    schema |= dict.fromkeys(["game", "guesses"], pl.Int64)
    schema |= dict.fromkeys(["advice", "lost", "exact"], pl.Boolean)
    schema |= dict.fromkeys(["par", "given_away", "luck"], pl.Float64)
    return Grade(**vars(figures), rows=pl.DataFrame(rows, schema, orient="row"))


def read_log_file(rules: GameRules, path: AnyPath, encoding: str) -> tuple[str, Log]:
    """Return a file's name and its games. A folder stands for the tree in it."""
    file = tree_file(Path(path))
    text = text_of(file, encoding)
    return file.name, read_log(WordFile(file.name, Reading(encoding)), rules, text)


def _log_of(rules: GameRules, games: Games, encoding: str) -> tuple[str, Log]:
    """Return a name for messages, and the games."""
    given = WordFile("The games given")
    if isinstance(games, str) and "\n" in games:
        return given.name, read_log(given, rules, "\n".join(games.splitlines()))
    if isinstance(games, str | os.PathLike):
        return read_log_file(rules, games, encoding)
    if isinstance(games, Tree):
        return "The tree given", games_of_tree(rules, games)
    if callable(games):
        return "The solver", games_of_function(rules, games)
    log = read_collection(given, rules, _in_lists(games, _DEEPEST))
    if log is None:
        raise InputError(
            "games must be a path, a log as text, a Tree, a function, or a list of games such as "
            '[["adieu", "crane", "gorge"], "stare light might"].'
        )
    return given.name, log


def _in_lists(value: object, depth: int) -> object:
    """Make lists of all collections, down to some depth, as JSON would have them."""
    if depth == 0 or isinstance(value, str | bytes) or not isinstance(value, Iterable):
        return value
    if isinstance(value, Mapping):
        return {key: _in_lists(item, depth - 1) for key, item in value.items()}
    return [_in_lists(item, depth - 1) for item in value]
