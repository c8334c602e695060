"""Another solver's tree as nested JSON. `solver_shapes.py` says which nestings are read.

Colours may be in a code of the solver's own, such as numbers in base 3. The words tell what each
code means, and it has to mean the same everywhere.
"""

import json
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.rules import LONGEST_GAME, Row, colour
from wordle_tree.lists.listing import WordFile
from wordle_tree.text import name_some
from wordle_tree.transcripts.solver_games import SolverGames, unknown_layout
from wordle_tree.transcripts.solver_lines import read_lines
from wordle_tree.transcripts.solver_shapes import (
    WrittenPosition,
    as_position,
    is_code,
    typed_colours,
)


class _Move(NamedTuple):
    earlier: tuple[Row, ...]
    """With the colours as the file writes them."""
    guess: str
    is_said_to_win: bool
    """Whether it has no branches, or has one that is all green."""


class _UnknownShapeError(Exception):
    """A value is in none of the shapes of a position."""


def read_nested(file: WordFile, text: str, known: Lexicon, answers: Collection[str]) -> SolverGames:
    """Read the games of a tree. A guess that is one of the `answers` needs no branch to win."""
    content = parse_json(file, text)
    if _is_array_of_games(content):
        return read_lines(file, "\n".join(map(" ".join, content)), known)
    try:
        key, root = _the_tree_in(content, known)
        games = _Walk(known, answers).games_from(root)
    except InputError as error:
        raise file.error(str(error)) from None
    except (_UnknownShapeError, RecursionError):
        raise unknown_layout(file) from None
    return SolverGames(file, games, [f'read the tree under "{key}"'] if key else [])


def parse_json(file: WordFile, text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        problem = f"not valid JSON: {error.msg} at column {error.colno}."
        raise file.error(problem, error.lineno) from None
    except (RecursionError, ValueError):  # nested too deeply, or a number too long
        raise unknown_layout(file) from None


def _is_array_of_games(content: Any) -> bool:
    return isinstance(content, list) and all(
        isinstance(game, list) and all(isinstance(word, str) for word in game) for game in content
    )


def _the_tree_in(content: Any, known: Lexicon) -> tuple[str, WrittenPosition]:
    """Find the first position, and the key that it is under if it lies beside other facts."""
    found = list(_trees_in(content, known, key=""))
    if len(found) > 1:
        names = name_some([key or position.guess for key, position in found], 5)
        raise InputError(f"it holds several trees ({names}). Give each a file of its own.")
    if not found:
        raise _UnknownShapeError
    return found[0]


def _trees_in(value: Any, known: Lexicon, key: str) -> Iterator[tuple[str, WrittenPosition]]:
    position = as_position(value, known)
    if position and position.branches:
        yield key, position
    elif isinstance(value, dict):
        for inner_key, inner in value.items():
            if not is_code(inner_key, known):  # else it is a branch of a position with no guess
                yield from _trees_in(inner, known, inner_key)
    elif isinstance(value, list) and len(value) == 1:
        yield from _trees_in(value[0], known, key)


class _Walk:
    """Goes down every branch, and checks each game against the colours on its way."""

    def __init__(self, known: Lexicon, answers: Collection[str]) -> None:
        self._known = known
        self._answers = set(answers)
        self._meanings: dict[str, str] = {}  # the colours for each code

    def games_from(self, root: WrittenPosition) -> dict[str, list[str]]:
        moves = list(self._moves(root, earlier=()))
        for move in moves:
            if move.is_said_to_win:
                self._check(move)
        # Only now is the meaning of every code known.
        games: dict[str, list[str]] = {}
        for move in moves:
            if move.is_said_to_win or (move.guess in self._answers and self._can_win(move)):
                game = [*(row.guess for row in move.earlier), move.guess]
                if games.setdefault(move.guess, game) != game:
                    raise InputError(f"{move.guess} is won twice, in different ways.")
        return games

    def _moves(self, position: WrittenPosition, earlier: tuple[Row, ...]) -> Iterator[_Move]:
        """Yield the move of this position, and those of all below it."""
        if len(earlier) >= LONGEST_GAME:
            raise InputError(f"a game can have at most {LONGEST_GAME} guesses.")
        guess = self._known.read(position.guess, "The guess ", " Name the tree's lists.")
        is_said_to_win = not position.branches
        for code, below in position.branches:
            child = as_position(below, self._known)
            if self._is_win(code, child, guess):
                is_said_to_win = True
            elif child:
                yield from self._moves(child, (*earlier, Row(guess, code)))
            elif below:  # an empty branch is for colours that no answer gives
                raise _UnknownShapeError
        yield _Move(earlier, guess, is_said_to_win)

    def _is_win(self, code: str, child: WrittenPosition | None, guess: str) -> bool:
        if colours := typed_colours(code, self._known):
            return Row(guess, colours).wins
        return child is not None and self._known.find(child.guess) == guess

    def _check(self, move: _Move) -> None:
        """Refuse a win whose word gives other colours, and learn any new codes from it."""
        for guess, code in move.earlier:
            given = colour(guess, move.guess)
            meant = self._meanings.setdefault(code, typed_colours(code, self._known) or given)
            if given != meant:
                raise InputError(f"{move.guess} does not give {guess} {meant}.")

    def _can_win(self, move: _Move) -> bool:
        return all(
            colour(guess, move.guess) == self._meanings.get(code) for guess, code in move.earlier
        )
