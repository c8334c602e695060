"""Another solver's tree as a line for each game.

A line is the guesses up to the answer, or Alex Selby's `salet BBBBB1 courd GGGGG2`. There, each
colouring has its turn's number, so the start of a line may be blank if it repeats the line above.
"""

import re

from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.rules import LONGEST_GAME, colour
from wordle_tree.lists.listing import WordFile
from wordle_tree.spreadsheet import from_text
from wordle_tree.text import quoted
from wordle_tree.transcripts.solver_games import LAYOUTS, SolverGames, unknown_layout

_TOKEN = re.compile(r'[^\s,;|"]+')
_COLOURS_AND_TURN = re.compile(r"(?P<colours>[BYG]+)(?P<turn>\d{0,4})", re.IGNORECASE)
_MOST_TOKENS = 2 * LONGEST_GAME  # a word and its colours for each guess
_TITLE_SHOWN = 60  # characters


def read_lines(file: WordFile, text: str, known: Lexicon) -> SolverGames:
    games: dict[str, list[str]] = {}
    notes = []
    game: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        tokens = _tokens(line.strip(), known)
        if not tokens:
            continue
        if len(tokens) > _MOST_TOKENS:
            raise file.error(f"a game can have at most {LONGEST_GAME} guesses. {LAYOUTS}", number)

        strange = [token for token in tokens if not _is_part_of_a_game(token, known)]
        if not games and any(len(token) != known.length for token in strange):
            notes.append(f'skipped the title "{" ".join(tokens)[:_TITLE_SHOWN]}"')
            continue
        if strange and not games and not strange[0].isalpha():
            raise unknown_layout(file, number)
        if strange:
            problem = f"{quoted(strange[0])} is not an allowed guess. Name the tree's lists."
            raise file.error(problem, number)

        try:
            game = _game_on_line(tokens, known, above=game)
        except InputError as error:
            raise file.error(str(error), number) from None
        *earlier, answer = game
        if answer in earlier or games.setdefault(answer, game) != game:
            raise file.error(f"{answer} is won twice, in different ways.", number)
    if not games:
        raise file.error(f"it has no games. {LAYOUTS}")
    return SolverGames(file, games, notes)


def _tokens(line: str, known: Lexicon) -> list[str]:
    """A word may itself have a separator in it, so the ways in which `export` writes come first."""
    stride = known.length + 1
    if set(line[known.length :: stride]) <= {","}:
        words = [line[start : start + known.length] for start in range(0, len(line), stride)]
        if all(map(known.find, words[:LONGEST_GAME])):
            return words

    spaced = line.split()
    if all(map(known.find, spaced[:_MOST_TOKENS:2])):  # words, with their colours between them
        tokens: list[str] = []
        for piece in spaced:
            tokens += [piece] if known.find(piece) else _TOKEN.findall(piece)
        return tokens
    if line.startswith("#"):
        return []
    return [from_text(token) for token in _TOKEN.findall(line)]


def _is_part_of_a_game(token: str, known: Lexicon) -> bool:
    return known.find(token) is not None or _as_colours(token, known) is not None


def _as_colours(token: str, known: Lexicon) -> re.Match[str] | None:
    found = _COLOURS_AND_TURN.fullmatch(token)
    return found if found and len(found["colours"]) == known.length else None


def _game_on_line(tokens: list[str], known: Lexicon, above: list[str]) -> list[str]:
    """Return the guesses, with those that are left blank taken from the game `above`."""
    game: list[str] = []
    colours_by_turn: dict[int, str] = {}
    for place, token in enumerate(tokens):
        if word := known.find(token):
            game.append(word)
        elif found := _as_colours(token, known):
            turn = int(found["turn"] or len(game))
            left_blank = turn - len(game)
            # Blanks end at the line's first colours, whose own word may be written or blank.
            is_at_the_start = place <= 1 and not colours_by_turn
            most_blank = len(above) if is_at_the_start else 0
            if turn == 0 or not 0 <= left_blank <= most_blank:
                raise InputError(f"{token} does not follow from the line above.")
            game = above[:left_blank] + game
            colours_by_turn[turn] = found["colours"].upper()

    for turn, colours in colours_by_turn.items():
        if colour(game[turn - 1], game[-1]) != colours:
            raise InputError(f"{game[-1]} does not give {game[turn - 1]} {colours}.")
    return game
