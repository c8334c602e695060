"""The one reader of a written game, whether typed, pasted or passed to the API.

Every piece of the text becomes part of a row, is known decoration, comes back as a remark, or is
an error. The reader reports what is written and fills in nothing: what to do about a missing word
or missing colours is up to its caller. The page has the same reader in TypeScript, and both pass
`tests/share-cases.json`.
"""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.modes import Mode
from wordle_tree.game.rules import LONGEST_GAME, parse_colours
from wordle_tree.text import quoted
from wordle_tree.transcripts.decoration import with_plain_squares
from wordle_tree.transcripts.lines import Line, WrittenRow, read_line

WrittenGame = str | Iterable[str | tuple[str, str]]
"""Text as the commands take it, or rows as texts or as `(guess, colours)` pairs."""

MOST_CHARACTERS = 20_000  # far more than the longest game with a remark on each row


class Transcript(NamedTuple):
    """What a text says about one game."""

    rows: tuple[WrittenRow, ...] = ()
    mode: Mode | None = None
    """Hard if the title has a star, normal if it has none, and None if there is no title."""
    is_shared: bool = False
    """Whether it has a title or a grid of squares. Such a game was played without our advice,
    so a word that is missing from it cannot be taken to be the advised one."""
    has_squares: bool = False
    remarks: tuple[str, ...] = ()
    """The text that was passed over, other than known decoration."""

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(f"passed over the remark {quoted(remark)}." for remark in self.remarks)


def read_game(known: Lexicon, written: WrittenGame, argument: str = "rows") -> Transcript:
    """Read one game, with the words of `known`. Raise `InputError` for a fault in it.

    `argument` is the caller's name for `written`, for the error if it has the wrong type.
    """
    if isinstance(written, str):
        items: list[object] = [written]
    elif isinstance(written, Iterable) and not isinstance(written, bytes):
        items = list(written)
    else:
        raise _not_a_game(argument)

    texts = [item for item in items if isinstance(item, str)]
    if len(texts) == len(items):
        text = "\n".join(texts)
        transcript = read_text(known, text)
        if text.strip() and not transcript.rows:
            raise InputError("There are no rows of colours or squares in that text.")
    else:
        transcript = Transcript(tuple(_read_pair(known, item, argument) for item in items))
    if len(transcript.rows) >= LONGEST_GAME:
        raise InputError(f"A game can have at most {LONGEST_GAME - 1} rows.")
    return transcript


def _read_pair(known: Lexicon, pair: object, argument: str) -> WrittenRow:
    match pair:
        case [str(word), str(colours)]:
            guess = known.read(word) if word else None
            return WrittenRow(guess, parse_colours(colours, known.length))
    raise _not_a_game(argument)


def _not_a_game(argument: str) -> InputError:
    return InputError(f'{argument} must be text, or a list of pairs such as [("crane", "BYBBG")].')


def read_text(known: Lexicon, text: str) -> Transcript:
    """Read a game or a part of one, which may have no rows."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"That is too long to be a game: over {MOST_CHARACTERS:,} characters.")
    lines = [read_line(known, line.strip()) for line in with_plain_squares(text).splitlines()]
    games = split_at_titles(lines)
    if len(games) > 1:
        raise InputError(f"That text holds {len(games)} games. Give one at a time.")
    return transcript_of(known, lines)


def split_at_titles(lines: Sequence[Line]) -> list[list[Line]]:
    """Return the lines of each game. A title with rows both before and after it starts one."""
    games: list[list[Line]] = [[]]
    for line in lines:
        if line.title and _has_rows(games[-1]):
            games.append([])
        games[-1].append(line)
    if len(games) > 1 and not _has_rows(games[-1]):
        games[-2:] = [games[-2] + games[-1]]
    return games


def _has_rows(lines: Iterable[Line]) -> bool:
    return any(line.rows for line in lines)


def transcript_of(known: Lexicon, lines: Sequence[Line]) -> Transcript:
    """Put the lines of one game together."""
    _refuse_several_boards(lines)
    titles = [line.title for line in lines if line.title]
    rows_of_squares = sum(len(line.rows) for line in lines if line.has_squares)
    rows: list[WrittenRow] = []
    remarks: list[str] = []
    for line in _with_words_moved_down(known, lines):
        rows += line.rows
        if not line.others:
            continue
        if line.rows:
            _refuse_word_without_colours(known, line)
            remarks.append(" ".join(line.others))
        elif rows_of_squares or (titles and not _is_all_words(known, line)):
            remarks.append(line.text)  # people chat round a game that they paste
        else:
            rows += [WrittenRow(known.read(word), None) for word in line.others]

    mode = Mode.of(hard=any(title.has_star for title in titles)) if titles else None
    is_shared = bool(titles) or rows_of_squares > 1
    return Transcript(
        rows=tuple(rows),
        mode=mode,
        is_shared=is_shared,
        has_squares=rows_of_squares > 0,
        remarks=tuple(remarks),
    )


def _is_all_words(known: Lexicon, line: Line) -> bool:
    return all(map(known.find, line.others))


def _refuse_several_boards(lines: Sequence[Line]) -> None:
    """Rows side by side are one board only where the paste has lost its line breaks."""
    has_score_for_each = any(line.title and line.title.boards > 1 for line in lines)
    kept_line_breaks = len([line for line in lines if line.title or line.has_squares]) > 1
    is_side_by_side = kept_line_breaks and any(line.is_wordless_grid for line in lines)
    if has_score_for_each or is_side_by_side:
        raise InputError("That has several boards, so it is another game. Wordle has one board.")


def _refuse_word_without_colours(known: Lexicon, line: Line) -> None:
    """Among typed rows, a word of the game is more likely an unfinished row than a remark."""
    if not line.has_squares and _is_all_words(known, line):
        raise needs_colours(known, line.others[0])


def needs_colours(known: Lexicon, word: str) -> InputError:
    return InputError(f"{word} needs its colours, as in {word}:{'B' * known.length}.")


def _with_words_moved_down(known: Lexicon, lines: Sequence[Line]) -> list[Line]:
    """Give a word that is alone on its line to wordless colours on the line just below."""
    joined = []
    word_above = None
    for line, below in zip_longest(lines, lines[1:]):
        if word_above:
            first, *later = line.rows
            joined.append(line._replace(rows=(first._replace(guess=word_above), *later)))
            word_above = None
        elif _is_lone_word(known, line) and below and below.rows and not below.rows[0].guess:
            word_above = known.read(line.others[0])
        else:
            joined.append(line)
    return joined


def _is_lone_word(known: Lexicon, line: Line) -> bool:
    """A mistyped word counts too, so that it gets an error and does not pass for a remark."""
    if line.rows or line.title or len(line.others) != 1:
        return False
    word = line.others[0]
    return known.find(word) is not None or (len(word) == known.length and word.isalpha())
