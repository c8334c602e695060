"""The file of saved games that the site exports and imports. `docs/grade.md` defines it."""

import datetime
from typing import Any, Literal

import msgspec

from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.modes import Mode
from wordle_tree.lists.listing import WordFile
from wordle_tree.transcripts.game_text import Transcript, read_game
from wordle_tree.transcripts.lines import WrittenRow
from wordle_tree.transcripts.logs.games import Log, LoggedGame

FORMAT = "wordle-tree-games"
VERSION = 1

_MODES = {mode.slug: mode for mode in Mode}


class SavedGame(msgspec.Struct):
    """With neither `answer` nor `colours`, the last of the `words` is the answer."""

    words: list[str]
    mode: Literal["normal", "hard", "ultra-hard"]
    date: datetime.date | None = None
    answer: str | None = None
    colours: list[str] | None = None
    advice: bool = False


def read_saved(file: WordFile, known: Lexicon, content: dict[str, Any]) -> Log:
    """Read a file that has the format's name. A damaged game spoils no other."""
    version = content.get("version")
    if isinstance(version, int) and version > VERSION:
        raise file.error(
            f"it has format version {version}, which is newer than this wordle-tree reads "
            f"({VERSION}). Upgrade wordle-tree."
        )
    games = content.get("games")
    if version != VERSION or not isinstance(games, list):
        raise file.error('it is damaged: saved games need a "version" and a list of "games".')
    return Log([_read_game(known, f"game {number}", game) for number, game in enumerate(games, 1)])


def _read_game(known: Lexicon, place: str, content: object) -> LoggedGame:
    try:
        saved = msgspec.convert(content, SavedGame)
    except msgspec.ValidationError as error:
        return LoggedGame(place, problem=f"It is damaged: {error}.")
    game = LoggedGame(place, date=saved.date, saw_advice=saved.advice)
    try:
        transcript = Transcript(_rows_of(known, saved), _MODES[saved.mode])
        answer = None if saved.answer is None else known.read(saved.answer, "The answer ")
    except InputError as error:
        return game._replace(problem=str(error))
    return game._replace(transcript=transcript, answer=answer)


def _rows_of(known: Lexicon, saved: SavedGame) -> tuple[WrittenRow, ...]:
    if saved.colours is None:
        return tuple(WrittenRow(known.read(word), None) for word in saved.words)
    if len(saved.colours) != len(saved.words):
        raise InputError("It is damaged: it does not have colours for each word.")
    return read_game(known, zip(saved.words, saved.colours, strict=True)).rows
