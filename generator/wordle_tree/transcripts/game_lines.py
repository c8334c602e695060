"""Other solvers' trees, as a line for each game or as nested objects.

A line is the guesses up to the answer, or Alex Selby's `salet BBBBB1 courd GGGGG2`. There, each
colouring has its turn's number, so the start of a line may be blank if it repeats the line above.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.rules import LONGEST_GAME, colour, parse_colours
from wordle_tree.lists.listing import Listing
from wordle_tree.lists.reader import text_of
from wordle_tree.spreadsheet import from_text
from wordle_tree.text import quoted

_TOKEN = re.compile(r'[^\s,;|"]+')
_NESTED = re.compile(r'\s*(?:[\w. ]{1,60}=?\s*)?(?=\{\s*")')
_LAYOUTS = (
    "import reads a line for each game (salet,courd,nymph), Alex Selby's lines (salet BBBBB1 courd "
    'GGGGG2), and nested objects with a "guess" and a "map". A tree.json needs no import.'
)


def read_game_lines(
    path: Path, known: Lexicon, encoding: str
) -> tuple[dict[str, list[str]], Listing]:
    """Return the guesses for each answer."""
    listing, marks = (
        Listing(path.name),
        re.compile(rf"([BYG]{{{known.length}}})(\d*)", re.IGNORECASE),
    )
    games: dict[str, list[str]] = {}
    game: list[str] = []
    text = text_of(path, encoding)
    listing.check_size(text.count("\n"))
    if start := _NESTED.match(text):
        return _read_nested(listing, text[start.end() :].strip().rstrip(";"), known), listing
    for number, line in enumerate(text.split("\n"), 1):
        if not (tokens := _tokens(line, known)):
            continue
        if len(tokens) > 2 * LONGEST_GAME:
            raise listing.error(
                f"a game can have at most {LONGEST_GAME} guesses. {_LAYOUTS}", number
            )
        strange = [token for token in tokens if not (known.find(token) or marks.fullmatch(token))]
        if not games and any(len(token) != known.length for token in strange):
            listing.note(f'skipped the title "{" ".join(tokens)[:60]}"')
            continue
        if strange and not games and not strange[0].isalpha():
            raise listing.error(f"this is not a layout that import reads. {_LAYOUTS}", number)
        if strange:
            problem = f"{quoted(strange[0])} is not an allowed guess. Name the tree's lists."
            raise listing.error(problem, number)

        above, game, stated, has_word = game, [], {}, False
        for token in tokens:
            if word := known.find(token):
                game, has_word = [*game, word], True
            elif found := marks.fullmatch(token):
                turn = int(found[2][:4] or len(game))
                blank = turn - len(game)
                if not 0 <= blank <= len(above) or not turn or (blank and len(game) > has_word):
                    raise listing.error(f"{token} does not follow from the line above.", number)
                game, has_word = above[:blank] + game, False
                stated[turn] = found[1].upper()
        for turn, shown in stated.items():
            if colour(game[turn - 1], game[-1]) != shown:
                raise listing.error(f"{game[-1]} does not give {game[turn - 1]} {shown}.", number)
        if game[-1] in game[:-1] or games.setdefault(game[-1], game) != game:
            raise listing.error(f"{game[-1]} is won twice, in different ways.", number)
    if not games:
        raise listing.error(f"it has no games. {_LAYOUTS}")
    return games, listing


def _tokens(line: str, known: Lexicon) -> list[str]:
    """A word may itself have a separator in it, so the ways in which `export` writes come first."""
    line, step = line.strip(), known.length + 1
    cut = [line[start : start + known.length] for start in range(0, len(line), step)]
    if {*line[known.length :: step]} <= {","} and all(map(known.find, cut[:LONGEST_GAME])):
        return cut
    if (spaced := line.split()) and all(map(known.find, spaced[: 2 * LONGEST_GAME : 2])):
        return [
            part
            for token in spaced
            for part in [token] * bool(known.find(token)) or _TOKEN.findall(token)
        ]
    return [] if line.startswith("#") else [from_text(token) for token in _TOKEN.findall(line)]


def _read_nested(listing: Listing, text: str, known: Lexicon) -> dict[str, list[str]]:
    """The layout of jonathanolson/wordle-solver. A `map` has a word, or a position, by colours."""

    def games_below(node: Any, rows: list[tuple[str, str]]) -> Iterator[list[str]]:
        guess = known.read(node if isinstance(node, str) else node["guess"], "The guess ")
        branches = {"G" * known.length: guess} if isinstance(node, str) else node["map"]
        for typed, child in branches.items():
            colours = parse_colours(typed, known.length)
            if {*colours} != {"G"}:
                yield from games_below(child, [*rows, (guess, colours)])
                continue
            for earlier, shown in rows:
                if colour(earlier, guess) != shown:
                    raise InputError(f"{guess} does not give {earlier} {shown}.")
            yield [*(earlier for earlier, _ in rows), guess]

    try:
        return {game[-1]: game for game in games_below(json.loads(text), [])}
    except InputError as error:
        raise listing.error(str(error)) from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise listing.error(f"this is not a layout that import reads. {_LAYOUTS}") from None
