"""What stands round the rows of a shared game: its title, links, counts and markup."""

import re
from typing import NamedTuple

from wordle_tree.game.lexicon import Lexicon

_SQUARES_BY_NAME = {
    "black": "⬛",
    "white": "⬜",
    "yellow": "🟨",
    "blue": "🟦",
    "green": "🟩",
    "orange": "🟧",
}
_SQUARES = "".join(_SQUARES_BY_NAME.values())
SQUARE = re.compile(f"[{_SQUARES}]")

_CHAT_CODE = re.compile(rf":(?:large_)?({'|'.join(_SQUARES_BY_NAME)})_(?:large_)?square:")
# The mark of emoji style, the zero-width space, the marks of direction and the byte order mark.
_INVISIBLE = re.compile("[\ufe0f\u200b\u200e\u200f\ufeff]")

# Each locale groups thousands in its own way: 1,234 or 1.234 or 1'234 or 1 234.
_NUMBER = r"\d{1,9}(?:[,.'’\s]\d{3}){0,2}"
_TITLE = re.compile(
    rf"""
    (?<![\w/*])
    (?P<emphasis>\*{{0,3}})                     # of Markdown, which is closed after the score
    (?:\#?(?P<name>[^\W\d]{{1,20}})\s+)?        # Wordle
    (?:\(\w{{1,9}}\)\s+)?                       # (ES)
    (?:\#?{_NUMBER}\s+)?                        # 1,234
    (?:[^\w\s{_SQUARES}]{{1,9}}\s*)?            # the emoji of a round number
    (?P<score>[\dX]{{1,2}}(?:&[\dX]{{1,2}})*)   # 4 or X; one for each board
    /\d{{1,2}}(?![\w/=+])
    (?P<stars>(?:\\?\*){{0,4}})
    """,
    re.IGNORECASE | re.VERBOSE,
)
_COUNTED = "words?|answers?|solutions?|options?|candidates?|left|remaining|possible|unused|bits"
_DECORATION = re.compile(
    rf"""
    (?:https?://|www\.)\S+ | \b[\w.]{{1,60}}\.com\b\S*      # links
    | wordle\ ?bot | \b(?:skill|luck):?\ \d{{1,2}}/99       # WordleBot's marks
    | (?<!\S)\#(?!wordle\ \#?\d)[^\W\d]\w*                  # hashtags, but for a title's
    | (?<![\w:])\d(?:[\d,.]{{0,8}}\d)?(?:\ (?:{_COUNTED})\b)+   # counts of words,
      (?![:\ ]+[BYG012._-]{{4,}})                           # unless WORDS was the word played
    | \b(?:guess|row|turn)\ \d{{1,2}}[:.)](?!\S)            # numbers of rows
    | (?<![\w:])\d\d?(?::\d\d){{1,2}}(?:\ ?[ap]m)?(?![\w=])  # the time of a message
    | ^```\w*$                                              # fences of Markdown
    | </?\w{{1,9}}> | \[/?(?:spoilers?|[biu])\]             # tags of HTML and of forums
    """,
    re.IGNORECASE | re.VERBOSE,
)


class Title(NamedTuple):
    """A heading such as "Wordle 1,234 4/6*", in which the star means hard mode."""

    has_star: bool
    scores: tuple[str, ...]
    """For each board, the number of guesses, or X for a loss."""

    @property
    def boards(self) -> int:
        return len(self.scores)


def with_plain_squares(text: str) -> str:
    """Turn chat codes such as `:green_square:` into squares, and drop invisible marks."""
    text = _CHAT_CODE.sub(lambda code: _SQUARES_BY_NAME[code[1]], text)
    return _INVISIBLE.sub("", text)


def undecorated(known: Lexicon, line: str) -> tuple[str, Title | None]:
    """Return what is left of a line without its decoration, and its title if it has one."""
    if known.find(SQUARE.sub("", line).strip()):  # a word such as 12/3=4 may look like decoration
        return line, None
    line = _DECORATION.sub(" ", line)
    found = _TITLE.search(line)
    if not found:
        return line, None

    name = found["name"] or ""
    may_be_played = name.lower() != "wordle" and known.find(name) is not None
    kept = name if may_be_played else ""
    rest = f"{line[: found.start()]} {kept} {line[found.end() :]}"
    names_a_game = bool(name) and not may_be_played
    if SQUARE.search(line) and not names_a_game:  # the number of a row, as in "1/6 CRANE ⬛🟨…"
        return rest, None
    has_star = found["stars"].count("*") > len(found["emphasis"])
    return rest, Title(has_star, scores=tuple(found["score"].split("&")))
