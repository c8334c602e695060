"""Rows as people type them, and share text as they paste it."""

import re
from collections.abc import Sequence

from wordle_tree.errors import InputError
from wordle_tree.game.rules import TYPED_COLOURS
from wordle_tree.game.vocabulary import Vocabulary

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
# Titles such as "Wordle 1,234 3/6", links, hashtags and WordleBot's marks.
_CHATTER = re.compile(r".*(\b[\dX]+/\d+|https?://|www\.|\.com\b|wordle ?bot|^#\w).*", re.IGNORECASE)


def split_rows(known: Vocabulary, texts: Sequence[str]) -> list[tuple[str, str]]:
    """Return each row's word, which is empty if it was left out, and its colours as typed."""
    text = _CHAT_CODE.sub(lambda code: _BY_NAME[code[1]], "\n".join(texts))
    is_shared = bool(_SQUARE.search(text))
    rows, waiting = [], ""  # a word whose colours are to come
    for line in filter(None, map(str.strip, text.splitlines())):
        if _SQUARE.search(line):
            found = _shared_rows(known, line)
        elif not waiting and (known.find(line) or (is_shared and _is_wordlike(known, line))):
            waiting = line
            continue
        elif _is_chatter(known, line, is_shared):
            continue
        else:
            found = [_typed_row(known, line)]
            word, colours = found[0]
            if word and _is_colours(word) and known.find(colours) and not _is_colours(colours):
                raise InputError(f"Put the word first, as in {colours}:{word}.")
        if waiting and (found[0][0] or (known.find(line) and not _is_colours(line))):
            break
        rows += [(waiting or found[0][0], found[0][1]), *found[1:]]
        waiting = ""
    if waiting and not (is_shared and rows and not known.find(waiting)):
        raise InputError(f"{waiting} needs its colours, as in {waiting}:{'B' * known.length}.")
    return rows


def _is_colours(text: str) -> bool:
    return all(mark in TYPED_COLOURS for mark in "".join(text.upper().split()))


def _is_wordlike(known: Vocabulary, text: str) -> bool:
    return len(text) == known.length and text.isalpha() and not _is_colours(text)


def _is_chatter(known: Vocabulary, line: str, is_shared: bool) -> bool:
    word, colours = _typed_row(known, line)
    if _is_colours(colours) and (len(word) == known.length or len(colours) == known.length):
        return False
    is_mistyped = len(word) == len(colours) == known.length and ":" in line
    return (is_shared and not is_mistyped) or bool(_CHATTER.fullmatch(line))


def _shared_rows(known: Vocabulary, line: str) -> list[tuple[str, str]]:
    """A word beside the squares is the one played. A whole grid may be on one line."""
    squares, length = "".join(_SQUARE.findall(line)), known.length
    if len(squares) > length and len(squares) % length == 0:
        return [("", squares[start : start + length]) for start in range(0, len(squares), length)]
    word, _, remark = _SQUARE.sub(" ", line.replace("\ufe0f", "")).strip().partition(" ")
    word = word.strip(":|`")
    is_played = len(word) == length and (
        not remark or (known.find(word) and remark.strip()[0].isdigit())
    )
    return [(word if is_played else "", squares)]


def _typed_row(known: Vocabulary, line: str) -> tuple[str, str]:
    """WORD:COLOURS, WORD COLOURS, or colours alone."""
    word, _, colours = line.rpartition(":")
    if not word and " " in line and len(line.partition(" ")[0]) >= known.length:
        word, _, colours = line.partition(" ")
    return word.strip(), colours.strip()
