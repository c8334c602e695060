"""What each column of a table of games holds, by its heading and else by its cells."""

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.lists.cells import is_majority
from wordle_tree.text import quoted
from wordle_tree.transcripts.decoration import SQUARE
from wordle_tree.transcripts.logs.labels import take_date
from wordle_tree.transcripts.solver_shapes import typed_colours


class Role(Enum):
    GUESSES = auto()
    COLOURS = auto()
    ANSWER = auto()
    DATE = auto()
    NUMBER = auto()
    TURN = auto()
    SCORE = auto()
    MODE = auto()
    IS_HARD = auto()
    IS_ULTRA_HARD = auto()
    IS_LOST = auto()
    IS_WON = auto()
    ADVICE = auto()
    OTHER = auto()


_HEADINGS = {
    Role.GUESSES: "guess, guesses, word, words, path, tries, attempts, rows, moves, board state",
    Role.COLOURS: "colours, colors, colour, color, pattern, feedback, grid, squares, share, "
    "share text, evaluations",
    Role.ANSWER: "answer, solution, target, secret, correct word, word of the day",
    Role.DATE: "date, day, played, played on, timestamp, time",
    Role.NUMBER: "puzzle, game, wordle, number, no, id, puzzle number, game number, game id",
    Role.TURN: "turn, row, attempt, try, guess number, guess no",
    Role.SCORE: "score, result, outcome, number of guesses",
    Role.MODE: "mode",
    Role.IS_HARD: "hard, hard mode",
    Role.IS_ULTRA_HARD: "ultra hard",
    Role.IS_LOST: "lost, failed",
    Role.IS_WON: "won, win, solved",
    Role.ADVICE: "advice, hint, hints, assisted",
    Role.OTHER: "note, notes, comment, comments, player, name, month",
}
_ROLES = {name: role for role, names in _HEADINGS.items() for name in names.split(", ")}
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]
_TURNS = {name: turn for turn, name in enumerate(_ORDINALS, 1)} | dict.fromkeys(
    ["opener", "opening", "starter", "start", "starting"], 1
)
_NUMBERED = re.compile(r"[^\W\d]* ?(?P<turn>\d\d?)(?:st|nd|rd|th)? ?[^\W\d]*")
_CELLS_SAMPLED = 200  # enough to outvote slips and footers
_TRUTH_VALUES = frozenset({"true", "false"})  # "false" is a word of the game
_NO_GUESS = re.compile(r"\W{0,3}|x|#?n/?a|nan|none|null", re.IGNORECASE)


class Column(NamedTuple):
    place: int
    heading: str
    role: Role | None
    """None if it is not known."""
    turn: int | None = None
    """For a column that has one guess of each game, or one row of colours."""


def is_empty(known: Lexicon, cell: str) -> bool:
    """Whether a cell is empty, or has only a mark such as "-" for a guess that was not needed."""
    is_mark = _NO_GUESS.fullmatch(cell) is not None and not typed_colours(cell, known)
    return is_mark and not known.find(cell)


def is_header(known: Lexicon, cells: Sequence[str]) -> bool:
    """Whether a row names columns of games. Some headings, such as "first", are words too."""
    filled = [cell for cell in cells if cell]
    if any(SQUARE.search(cell) or take_date(cell)[0] for cell in filled):
        return False
    columns = [_by_heading(place, cell) for place, cell in enumerate(filled)]
    named = [column for column in columns if column.role]
    other_words = [column for column in columns if not column.role and known.find(column.heading)]
    # A line of a game may have its number and its score, but a header numbers several columns.
    numbers = [column.heading for column in named if column.heading.isdecimal()]
    has_stray_number = any(map(str.isdecimal, filled)) and numbers[:2] != ["1", "2"]
    may_be_a_game = bool(other_words) and all(map(known.find, filled))
    if has_stray_number or may_be_a_game:
        return False
    has_games = any(column.role in (Role.GUESSES, Role.COLOURS, Role.ANSWER) for column in named)
    return has_games and len(named) > max(len(other_words), 1)


def columns_of(
    known: Lexicon, header: Sequence[str], rows: Sequence[Sequence[str]]
) -> list[Column]:
    """Return every column with its role. Guesses and colours are in the order of their turns.

    Each of the `rows` is as wide as the header.
    """
    filled = [
        [row[place] for row in rows if not is_empty(known, row[place])]
        for place in range(len(header))
    ]
    columns = [
        _by_cells(known, _by_heading(place, name), filled[place])
        for place, name in enumerate(header)
    ]
    with_words = [column for column in columns if _hold_words(known, filled[column.place])]
    columns = _with_guesses_settled(known, columns, with_words, rows)
    _check_turns([column for column in columns if column.role is Role.GUESSES])
    return sorted(columns, key=lambda column: column.turn or 0)


def _by_heading(place: int, heading: str) -> Column:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading)  # hardMode
    name = " ".join(re.findall(r"[^\W_]+", spaced.casefold()))
    if name in _ROLES:
        return Column(place, heading, _ROLES[name])
    if heading == "#":
        return Column(place, heading, Role.NUMBER)
    first, _, rest = name.partition(" ")
    if first in _TURNS and rest in ("", "guess", "word", "try"):
        return Column(place, heading, Role.GUESSES, _TURNS[first])
    if numbered := _NUMBERED.fullmatch(name):
        return Column(place, heading, Role.GUESSES, int(numbered["turn"]))
    return Column(place, heading, None)


def _by_cells(known: Lexicon, column: Column, cells: Sequence[str]) -> Column:
    """Correct a role by the cells: "guesses" may count them, and "result" may be a grid."""
    if _hold_colours(known, cells) and column.role not in (Role.NUMBER, Role.OTHER):
        has_words_too = column.role is Role.GUESSES and _hold_words(known, cells)
        return column if has_words_too else column._replace(role=Role.COLOURS)
    if column.role is None and _most(cells, lambda cell: take_date(cell)[0]):
        return column._replace(role=Role.DATE)
    if column.role is Role.NUMBER and _hold_words(known, cells):
        return column._replace(role=None)
    if column.role is not Role.GUESSES:
        return column
    if not cells:
        return column._replace(role=Role.OTHER)
    if _most(cells, lambda cell: cell[0].isdecimal()) and not _hold_words(known, cells):
        counted = Role.TURN if column.heading.casefold() == "guess" else Role.SCORE
        return column._replace(role=None if column.turn else counted)
    return column


def _with_guesses_settled(
    known: Lexicon,
    columns: list[Column],
    with_words: list[Column],
    rows: Sequence[Sequence[str]],
) -> list[Column]:
    """Decide what the columns of words are, where their headings leave it open."""
    guesses = [column for column in columns if column.role is Role.GUESSES]
    unknown = [column for column in with_words if column.role is None]
    if not guesses:
        return _recast(columns, unknown, Role.GUESSES)

    by_turn = [column for column in guesses if column.turn is not None]
    unnumbered = [column for column in guesses if column.turn is None]
    whole_games = [
        column
        for column in unnumbered
        if _most([row[column.place] for row in rows], lambda cell: len(_words_in(cell)) > 1)
    ]
    chosen = whole_games[:1] if whole_games and len(by_turn) <= 1 else by_turn or unnumbered
    for column in (*guesses, *unknown):
        if column not in chosen:
            is_answer = _repeats_last_guess(known, column, chosen, rows)
            is_answer |= column.heading.casefold() == "word"
            columns = _recast(columns, [column], Role.ANSWER if is_answer else None)
    return columns


def _recast(columns: list[Column], some: list[Column], role: Role | None) -> list[Column]:
    return [column._replace(role=role) if column in some else column for column in columns]


def _repeats_last_guess(
    known: Lexicon, column: Column, guesses: list[Column], rows: Sequence[Sequence[str]]
) -> bool:
    repeats = 0
    for row in rows:
        words = _words_in(" ".join(row[guess.place] for guess in guesses))
        played = list(filter(None, map(known.find, words)))
        if played and played[-1] == known.find(row[column.place]):
            repeats += 1
    return is_majority(repeats, len(rows))


def _check_turns(guesses: list[Column]) -> None:
    """Numbered guesses have to run from the first, each once, or one would be lost or made up."""
    turns = sorted(column.turn for column in guesses if column.turn is not None)
    if turns not in (list(range(1, len(turns) + 1)), list(range(len(turns)))):
        headings = ", ".join(quoted(column.heading) for column in guesses)
        raise InputError(
            f"cannot tell the order of the guesses from the columns {headings}. "
            'Head them "guess 1", "guess 2" and so on, and give no other column a number.'
        )


def _words_in(cell: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", cell)


def _hold_words(known: Lexicon, cells: Sequence[str]) -> bool:
    def has_a_word(cell: str) -> bool:
        forms = cell, *_words_in(cell)[:1]
        return cell.casefold() not in _TRUTH_VALUES and any(map(known.find, forms))

    return _most(cells, has_a_word)


def _hold_colours(known: Lexicon, cells: Sequence[str]) -> bool:
    def has_colours(cell: str) -> bool:
        first = re.split(r"[\s,;|]", cell)[0]
        return bool(SQUARE.search(cell) or (typed_colours(first, known) and not known.find(first)))

    return _most(cells, has_colours)


def _most(cells: Sequence[str], condition: Callable[[str], object]) -> bool:
    """Whether most of the first cells meet a condition."""
    sample = cells[:_CELLS_SAMPLED]
    return is_majority(sum(1 for cell in sample if condition(cell)), len(sample))
