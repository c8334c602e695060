"""From a game as it was written down to the rows and the mode that advice is given on."""

from typing import NamedTuple

from wordle_tree.advice.advisor import Advisor, advisor_for
from wordle_tree.arguments import FLAG, PATH, AnyPath, checked, checked_or_none
from wordle_tree.errors import InputError
from wordle_tree.game.modes import Mode
from wordle_tree.game.rules import LONGEST_GAME, Row
from wordle_tree.transcripts.game_text import Transcript, WrittenGame, read_game
from wordle_tree.tree.format import Tree


class PlayedGame(NamedTuple):
    """Rows that some word can give, and what the player should be told about their reading."""

    rows: tuple[Row, ...] = ()
    notes: tuple[str, ...] = ()
    work: int = 0
    """What it took to find the advised words of rows that were written as colours alone."""

    @property
    def is_won(self) -> bool:
        return bool(self.rows) and self.rows[-1].wins

    def with_note(self, note: str) -> "PlayedGame":
        return self._replace(notes=(*self.notes, note))


def read_request(
    tree: Tree,
    written: WrittenGame,
    *,
    hard: bool,
    ultra_hard: bool,
    book: AnyPath | None,
    argument: str = "rows",
) -> tuple[Advisor, Transcript]:
    """Read a game with the tree's words, and return it with the advisor for its mode.

    `lookup`, `review` and their functions in the API all start here. `argument` is their name
    for `written`.
    """
    asked = Mode.of(checked("hard", hard, FLAG), checked("ultra_hard", ultra_hard, FLAG))
    book = checked_or_none("book", book, PATH)
    transcript = read_game(advisor_for(tree).lexicon, written, argument)
    return advisor_for(tree, mode_for(transcript, asked), book), transcript


def mode_for(transcript: Transcript, asked: Mode) -> Mode:
    """The star in a title asks for hard mode, just as the option does."""
    return asked.at_least(transcript.mode or Mode.NORMAL)


def started(transcript: Transcript, mode: Mode) -> PlayedGame:
    """Return a game with no rows yet, and notes on the text's remarks and on its title's mode."""
    game = PlayedGame(notes=transcript.notes)
    if transcript.mode is Mode.HARD and mode is Mode.HARD:
        return game.with_note("the star in the title means hard mode.")
    if transcript.mode not in (None, mode):
        return game.with_note(
            f"the title says {transcript.mode}, but the tree or an option sets {mode}."
        )
    return game


def with_row(advisor: Advisor, game: PlayedGame, row: Row) -> PlayedGame:
    """Add a row. Impossible colours are an error; a word that the mode forbids gets a note."""
    if len(game.rows) + 1 >= LONGEST_GAME:
        raise InputError(f"A game can have at most {LONGEST_GAME - 1} rows.")
    longer = game._replace(rows=(*game.rows, row))
    advisor.situation(longer.rows)  # raises if no word gives these rows
    if objection := advisor.mode.objection(row.guess, game.rows):
        word = advisor.lexicon.show(row.guess)
        return longer.with_note(f"{advisor.mode} would not allow {word}: {objection}.")
    return longer


def needs_its_word(turn: int) -> InputError:
    return InputError(
        f"This game needs its words: row {turn} has none, and colours do not tell which was "
        "played. Put each word beside its row, as in: CRANE ⬛🟨⬛⬛🟩"
    )
