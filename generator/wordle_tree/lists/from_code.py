"""Word lists in source code, and Hunspell dictionaries."""

import re

from wordle_tree.lists.listing import Entry, Listing

_STRING = r"""\"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`"""
_TOKEN = re.compile(rf"({_STRING})|(?s:/\*.*?\*/)|(?://|#).*|(\w+)[^\n=\"'`]{{0,60}}=|([][(){{}}])")
SOURCE_CODE = re.compile(
    r"""(?m)^[\w \t:<>&;,.[\]$]+(=|<-|default)[^\n"'=]{0,40}[\[({]\s*["'`]|\A\s*[\[({]\s*'"""
)
HUNSPELL = re.compile(r"\A\s*\d+\s*\n(?:.*\n){0,50}?[^\W\d]+/\w")


def read_code(listing: Listing, text: str) -> None:
    """The words are the strings inside brackets; --column takes only those of one variable."""
    depth, line, end, lists, is_asked, asked = 0, 1, 0, 0, False, []
    for token in _TOKEN.finditer(text):
        line, end = line + text.count("\n", end, token.start()), token.start()
        if token[3]:
            lists += text.startswith(("'", '"', "\n"), token.end()) and token[3] == "["
            depth += 1 if token[3] in "[({" else -1
        elif token[2] and not depth:
            is_asked = any(map(listing.is_asked_for, re.findall(r"\w+", token[0])))
        elif token[1] and depth > 0:
            listing.entries.append(Entry(token[1][1:-1], line))
            asked += listing.entries[-1:] * is_asked
    listing.entries = asked or listing.entries
    several = f" ({lists} lists together; --column picks one)" * (lists > 1 and not asked)
    listing.note(f"read the quoted words of this source code{several}")


def read_hunspell(listing: Listing, text: str) -> None:
    lines = enumerate(text.split("\n"), 1)
    stems = [Entry(re.split(r"[/\s]", line)[0], number) for number, line in lines]
    listing.entries = [entry for entry in stems if entry.word and not entry.word.isdigit()]
    listing.note("read the stems of this Hunspell dictionary, without the forms that affixes make")
