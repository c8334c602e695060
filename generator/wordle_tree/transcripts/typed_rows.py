"""Rows as people type them, and share text as they paste it. `game/pasted.ts` does the same.

Each piece of the text is a row's word or colours, is known decoration, or comes back as a remark.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.rules import TYPED_COLOURS
from wordle_tree.text import quoted

_BY_NAME = {
    "black": "⬛",
    "white": "⬜",
    "yellow": "🟨",
    "blue": "🟦",
    "green": "🟩",
    "orange": "🟧",
}
_CHAT_CODE = re.compile(rf":(?:large_)?({'|'.join(_BY_NAME)})_(?:large_)?square:")
_SQUARE = re.compile(f"[{''.join(_BY_NAME.values())}]")
# Titles such as "Wordle 1,234 3/6", links, hashtags, WordleBot's marks and counts of words.
_DECORATION = re.compile(
    r"(?:\b[^\W\d]{1,20} )?(?:#?\d[\d,.]{0,9} )?\b[\dX]{1,3}/\d+\*?|(?:https?://|www\.)\S+"
    r"|\b[\w.]{1,60}\.com\b\S*|wordle ?bot|(?<!\S)#\w+"
    r"|\b\d[\d,.]{0,9} (?:words?|answers?|left)(?: left| remaining)?|</?\w{1,9}>|\[/?\w{1,9}\]",
    re.IGNORECASE,
)
_SPACED_OUT = re.compile(r"(?<!\w)[^\W\d_](?: +[^\W\d_])+(?!\w)")


class Typed(NamedTuple):
    rows: list[tuple[str, str]]  # each word, which is empty if it was left out, and its colours
    remarks: list[str]


def split_rows(known: Lexicon, texts: Sequence[str]) -> Typed:
    text = _CHAT_CODE.sub(lambda code: _BY_NAME[code[1]], "\n".join(texts)).replace("\ufe0f", "")
    lines, typed = [line.strip() for line in text.splitlines()], Typed([], [])
    for line in lines:
        if len(line) == known.length and not known.find(line) and _is_strange_grid(line):
            raise InputError(
                f"{line} are not colours that wordle-tree knows. Type them as B, Y and G."
            )
    is_shared, above = bool(_SQUARE.search(text)), ""  # a word whose colours are on the next line
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        if _SQUARE.search(line):
            (word, colours), *more = _shared_rows(known, line, typed.remarks)
            typed.rows.extend([(word or above, colours), *more])
        elif row := _typed_row(known, line, is_shared, takes_word=bool(above)):
            typed.rows.append((row[0] or above, row[1]))
        elif (word := _lone_word(known, line)) and _lacks_word(known, below):
            above = word
            continue
        elif _words_in(known, line) and is_shared:
            typed.remarks.append(line)
        elif known.find(line):
            raise InputError(f"{line} needs its colours, as in {line}:{'B' * known.length}.")
        elif line and not is_shared and not _DECORATION.search(line):
            typed.rows.append(_halves(known, line))  # for the error that names its fault
        elif _words_in(known, line):
            typed.remarks.append(line)
        above = ""
    return typed


def has_colours(known: Lexicon, token: str) -> bool:
    """Whether a piece of text without spaces is more than a word."""
    return not known.find(token) and (
        ":" in token or _is_colours(token) or bool(_SQUARE.search(token))
    )


def _is_strange_grid(line: str) -> bool:
    return all(unicodedata.category(mark) == "So" for mark in line) and not _is_colours(line)


def _is_colours(text: str) -> bool:
    return bool(text) and all(mark in TYPED_COLOURS for mark in "".join(text.upper().split()))


def _words_in(known: Lexicon, text: str) -> list[str]:
    """Whatever may be a word, without the markup round it."""
    text = _SPACED_OUT.sub(lambda run: run[0].replace(" ", ""), _SQUARE.sub("\n", text))
    words = []
    for token in (text if known.find(text.strip()) else _DECORATION.sub(" ", text)).split():
        is_letter = [unicodedata.category(mark)[0] in "LM" for mark in token]
        letters = "".join(
            mark if keep else " " for mark, keep in zip(token, is_letter, strict=True)
        )
        whole = next(filter(known.find, (token, token.strip("|`*_:>!<"))), None)
        words += [whole] if whole else letters.split()
    return words


def _lone_word(known: Lexicon, line: str) -> str:
    words = _words_in(known, line)
    return words[0] if len(words) == 1 and len(words[0]) == known.length else ""


def _lacks_word(known: Lexicon, line: str) -> bool:
    if _SQUARE.search(line):
        return not _words_in(known, line)
    return _is_colours(line)


def _shared_rows(known: Lexicon, line: str, remarks: list[str]) -> list[tuple[str, str]]:
    """A word beside the squares is the one played. A whole grid may be on one line."""
    squares, length, words = "".join(_SQUARE.findall(line)), known.length, _words_in(known, line)
    rows = [squares]
    if len(squares) % length == 0:
        rows = [squares[start : start + length] for start in range(0, len(squares), length)]
    if len(words) > len(rows):  # some are a remark
        played = [word for word in words if word.isupper() and len(word) > 2]
        if len(played) != len(rows) and any(map(known.find, words)):
            raise InputError(
                f"Cannot tell which word was played in {quoted(line)}. Put it in capitals."
            )
        played = played if len(played) == len(rows) else []
        remarks.append(" ".join(word for word in words if word not in played))
        words = played
    if 0 < len(words) < len(rows):
        raise InputError(f"Cannot tell which row {words[0]} is on. Give each row a line.")
    return list(zip(words or [""] * len(rows), rows, strict=True))


def _typed_row(
    known: Lexicon, line: str, is_shared: bool, takes_word: bool
) -> tuple[str, str] | None:
    """WORD:COLOURS, WORD COLOURS, or colours alone."""
    word, colours = _halves(known, line)
    if word and _is_colours(word) and known.find(colours) and not _is_colours(colours):
        raise InputError(f"Put the word first, as in {colours}:{word}.")
    if not word and known.find(line) and not takes_word:
        return None
    fits = known.length in (len(word), len(colours))
    is_mistyped = len(word) == len(colours) == known.length and ":" in line
    return (
        (word, colours)
        if is_mistyped or (_is_colours(colours) and (fits or not is_shared))
        else None
    )


def _halves(known: Lexicon, line: str) -> tuple[str, str]:
    word, _, colours = line.rpartition(":")
    if not word and " " in line and len(line.partition(" ")[0]) >= known.length:
        word, _, colours = line.partition(" ")
    return word.strip(), colours.strip()
