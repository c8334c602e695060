"""One line of a written game: a row of squares, rows typed in letters or digits, or other text."""

import re
import unicodedata
from itertools import groupby, zip_longest
from typing import NamedTuple

from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.rules import TYPED_COLOURS, parse_colours
from wordle_tree.text import quoted
from wordle_tree.transcripts.decoration import SQUARE, Title, undecorated

_MARKUP = "|`*>!<()[]\"'"
_SPACED_OUT = re.compile(r"(?<!\w)[^\W\d_](?: +[^\W\d_])+(?!\w)")  # C R A N E
_COUNT_WITH_COMMAS = re.compile(r"\(?\d{1,3}(?:,\d{3})+\)?")
_SHORTEST_SHOUT = 3  # letters. "I" and "OK" are in capitals without being the word played


class WrittenRow(NamedTuple):
    """A row of the board, as far as it was written down. One of the two parts may be None."""

    guess: str | None
    colours: str | None


class Line(NamedTuple):
    text: str
    title: Title | None = None
    rows: tuple[WrittenRow, ...] = ()
    """The rows of a line that has colours."""
    others: tuple[str, ...] = ()
    """What is neither part of those rows nor decoration: words with no colours, or a remark."""
    has_squares: bool = False
    is_wordless_grid: bool = False
    """Whether several rows of squares stand side by side, without a word for each."""


def read_line(known: Lexicon, text: str) -> Line:
    """Sort the pieces of a line. Raise `InputError` for a row that is there, but is faulty."""
    _refuse_other_symbols(known, text)
    rest, title = undecorated(known, text)
    if SQUARE.search(rest):
        return _line_of_squares(known, text, rest)._replace(title=title)
    return _typed_line(known, text, rest)._replace(title=title)


def _refuse_other_symbols(known: Lexicon, line: str) -> None:
    """Some games share their rows as fruit or hearts, whose meaning would be a guess."""
    is_all_symbols = all(unicodedata.category(mark) == "So" for mark in line)
    is_row = len(line) == known.length and is_all_symbols
    if is_row and not _is_colours(line) and not known.find(line):
        raise InputError(f"{line} are not colours that wordle-tree knows. Type them as B, Y and G.")


def _is_colours(text: str) -> bool:
    return bool(text) and all(mark in TYPED_COLOURS for mark in text.upper())


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _cut(marks: str, length: int) -> list[str]:
    """Cut colours into rows. If they make no whole rows, leave them for the error to count."""
    if len(marks) % length:
        return [marks]
    return [marks[start : start + length] for start in range(0, len(marks), length)]


# Rows of squares


def _line_of_squares(known: Lexicon, text: str, rest: str) -> Line:
    """A word beside the squares is the one played. A whole grid may be on one line."""
    squares = _cut("".join(SQUARE.findall(rest)), known.length)
    colourings = [parse_colours(row, known.length) for row in squares]
    words = _words_in(known, rest)
    _refuse_typed_colours(known, rest)
    played = _played_among(known, text, words, len(colourings))
    others = tuple(word for word in words if word not in played)

    if len(played) == len(colourings):
        rows = map(WrittenRow, map(known.read, played), colourings)
        return Line(text, rows=tuple(rows), others=others, has_squares=True)
    return Line(
        text,
        rows=tuple(WrittenRow(None, colours) for colours in colourings),
        others=tuple(words),
        has_squares=True,
        is_wordless_grid=len(colourings) > 1,
    )


def _refuse_typed_colours(known: Lexicon, line: str) -> None:
    """Beside squares, a row that is typed in digits would pass for a count, and be lost."""
    for token in _tokens(known, SQUARE.sub(" ", line)):
        is_row = len(token.text) == known.length and _is_colours(token.text)
        if is_row and token.text.isalnum() and not known.find(token.text):
            raise InputError(f"{token.text} is beside a row of squares. Give each row a line.")


def _played_among(known: Lexicon, line: str, words: list[str], rows: int) -> list[str]:
    """Pick a word for each of the rows, or none. Where words are too many, capitals decide."""
    if len(words) == rows:
        return words
    if 0 < len(words) < rows:
        raise InputError(
            f"Cannot tell which row {quoted(words[0])} is on. Give each row a line. "
            "Boards side by side are another game."
        )
    in_capitals = [word for word in words if word.isupper() and len(word) >= _SHORTEST_SHOUT]
    if len(in_capitals) == rows:
        return in_capitals
    if any(map(known.find, words)):
        raise InputError(
            f"Cannot tell which word was played in {quoted(line)}. Put it in capitals."
        )
    return []


def _words_in(known: Lexicon, text: str) -> list[str]:
    """Return whatever may be a word, without the squares, numbers and markup round it."""
    text = _SPACED_OUT.sub(lambda run: run[0].replace(" ", ""), SQUARE.sub("\n", text))
    words = []
    for token in text.split():
        forms = token, token.strip(_MARKUP + "_:")
        if word := next(filter(known.find, forms), None):
            words.append(word)
        else:
            runs = groupby(token, key=_is_part_of_a_word)
            words += ["".join(run) for is_word, run in runs if is_word]
    return words


def _is_part_of_a_word(mark: str) -> bool:
    return unicodedata.category(mark).startswith(("L", "M"))  # letters, and their accents


# Typed rows


class _Token(NamedTuple):
    text: str
    follows_colon: bool = False  # as the colours in crane:BYBBG do

    def is_attached_row(self, known: Lexicon) -> bool:
        """Whether this is a whole row of colours, so that what precedes the colon is its word."""
        return self.follows_colon and len(self.text) == known.length and _is_colours(self.text)


def _typed_line(known: Lexicon, text: str, rest: str) -> Line:
    """Read any number of WORD:COLOURS, WORD COLOURS and colours alone."""
    tokens = _with_colours_joined(known, _tokens(known, rest))
    _refuse_colours_first(known, tokens)
    rows: list[WrittenRow] = []
    others: list[str] = []
    waiting = None  # the last token, if it may be the word of colours that follow
    for token, following in zip_longest(tokens, tokens[1:]):
        precedes_colours = following is not None and following.is_attached_row(known)
        if not precedes_colours and _is_meant_as_colours(known, token, waiting):
            guess = known.read(others.pop()) if waiting else None
            rows.append(WrittenRow(guess, parse_colours(token.text, known.length)))
            waiting = None
        elif precedes_colours or _may_be_a_word(known, token.text):
            others.append(token.text)
            waiting = token.text
    return Line(text, rows=tuple(rows), others=tuple(others))


def _may_be_a_word(known: Lexicon, text: str) -> bool:
    """Counts and punctuation are none, unless a count may be a mistyped row of digits."""
    if known.find(text) or _has_letters(text):
        return True
    if text.isdigit():
        return _is_nearly_a_row(known, text)
    is_count = not text.strip("0123456789,.%")
    is_mistyped_sum = any(map(str.isdigit, text)) and len(text) == known.length  # as in Nerdle
    return is_mistyped_sum and not is_count


def _is_nearly_a_row(known: Lexicon, text: str) -> bool:
    """Whether the text is mostly colours, and at most one mark too long or too short."""
    colours = sum(1 for mark in text if _is_colours(mark))
    return abs(len(text) - known.length) <= 1 and colours > len(text) / 2


def _tokens(known: Lexicon, text: str) -> list[_Token]:
    """Split at spaces, commas and colons, but not inside a word of the game that has them."""
    tokens = []
    for chunk in text.split():
        word, _, colours = chunk.rpartition(":")
        if known.find(chunk):
            tokens.append(_Token(chunk))
        elif known.find(word) and _is_colours(colours):
            tokens += [_Token(word), _Token(colours, follows_colon=True)]
        elif not _COUNT_WITH_COMMAS.fullmatch(chunk):
            for colon, piece in re.findall("(:?)([^:,;]+)", chunk):
                bare = piece if known.find(piece) else piece.strip(_MARKUP)
                if bare:
                    tokens.append(_Token(bare, follows_colon=bool(colon)))
    return tokens


def _with_colours_joined(known: Lexicon, tokens: list[_Token]) -> list[_Token]:
    """Make one token of colours that are typed with gaps, as in B Y B B G."""

    def is_part_of_a_row(token: _Token) -> bool:
        return len(token.text) < known.length and _is_colours(token.text)

    joined = []
    for are_parts, group in groupby(tokens, key=is_part_of_a_row):
        run = list(group)
        if are_parts:
            marks = "".join(token.text for token in run)
            joined += [_Token(row, run[0].follows_colon) for row in _cut(marks, known.length)]
        else:
            joined += run
    return joined


def _refuse_colours_first(known: Lexicon, tokens: list[_Token]) -> None:
    match [token.text for token in tokens]:
        case [colours, word] if known.find(word) and not _is_colours(word):
            if len(colours) == known.length and _is_colours(colours) and not known.find(colours):
                raise InputError(f"Put the word first, as in {word}:{colours}.")


def _is_meant_as_colours(known: Lexicon, token: _Token, word_before: str | None) -> bool:
    """Mistyped colours count too, so that they get an error and do not pass for a remark."""
    text = token.text
    follows_word = word_before is not None and len(word_before) == known.length
    if token.follows_colon and word_before is not None and known.find(word_before):
        return True
    if known.find(text):
        return False
    if len(text) == known.length and _is_colours(text):
        return True

    if follows_word:
        # Such as XXYXG, in which another letter stands for grey.
        other_marks = {mark for mark in text if not _is_colours(mark)}
        has_one_other_mark = len(other_marks) == 1 and len(text) == known.length
        return has_one_other_mark or _is_nearly_a_row(known, text)
    # With no word before it, it must be unlike both a count and a word of a remark.
    is_unlike_prose = text.isupper() or (text.isalpha() and _is_colours(text))
    return _is_nearly_a_row(known, text) and (text.startswith("0") or is_unlike_prose)
