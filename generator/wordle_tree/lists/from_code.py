"""Word lists in source code, and Hunspell dictionaries."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from wordle_tree.lists.listing import Entry, Listing, WordFile, heading
from wordle_tree.text import name_some

_PREFIX = r"(?:[bBrRuUfFL]{1,2}|u8|@)"  # of a string, as in u"slate"
SOURCE_CODE = re.compile(
    rf"""
    ^[\w \t:<>&;,.[\]$*]+ (=|<-|default) [^\n"'=]{{0,40}} \s*[\[({{] \s*{_PREFIX}?["'`]  # A = ["
    | \A\s*[\[({{] \s*({_PREFIX}?'|{_PREFIX}")          # a list as Python prints it, unlike JSON
    """,
    re.MULTILINE | re.VERBOSE,
)
# The number of stems, and soon after it a stem with its flags, such as cigar/SM.
HUNSPELL = re.compile(r"\A\s*\d+\s*\n(?:.*\n){0,50}?[^\W\d]+/\w")

_QUOTES = "\"'`"
_ESCAPE = re.compile(r"(?i)\\(?:u((?!d[89a-f])[\da-f]{4})|x([\da-f]{2}))")  # but for surrogates
_DATA_SUFFIX = re.compile(r"(?i)\.(txt|json|csv|md)$")
_OPENING = ("[", "(", "{")
_CLOSING = ("]", ")", "}")
_NAMES_KEPT = 4  # before a bracket: enough for `const WORDS: readonly string`


class _Token(NamedTuple):
    """A mark, a name, or a whole string without its quotes."""

    text: str = ""
    line: int = 0
    is_string: bool = False

    @property
    def code(self) -> str:
        """The text, unless it is a string, whose brackets and commas mean nothing."""
        return "" if self.is_string else self.text


class _String(NamedTuple):
    entry: Entry
    is_item: bool
    """Whether it is an item of a list, a tuple, a set or an object."""
    path: list[str]
    """The variables and keys that it is under."""


def read_code(file: WordFile, text: str) -> Listing:
    """The words are the items in brackets; --column takes only those of one variable or key."""
    file.check_size(sum(map(text.count, _QUOTES)) // 2)
    strings = list(_strings(_tokens(file.name, text)))
    items = [string for string in strings if string.is_item]
    names = {name for item in items for name in item.path}
    picked_by = frozenset(heading(name) for name in names if file.is_asked_for(name))

    note = "read the quoted words in brackets"
    if picked_by:
        items = [item for item in items if not picked_by.isdisjoint(map(heading, item.path))]
    else:
        note += "; --column picks one list"
    listing = Listing(file, [item.entry for item in items], (note,), picked_by)
    if others := [string.entry.word for string in strings if not string.is_item]:
        return listing.with_note(f"passed over strings that are in no list: {name_some(others, 5)}")
    return listing


def _tokens(file_name: str, text: str) -> list[_Token]:
    """Drop the comments. The file's name gives the language; TypeScript stands in for the rest."""
    # Pygments is slow to import, and few lists need it.
    from pygments.lexers import find_lexer_class_for_filename
    from pygments.lexers.javascript import TypeScriptLexer
    from pygments.token import Comment, String

    def broad_kind(token_type: Any) -> str:
        if token_type in String:
            return "string"
        return "comment" if token_type in Comment else "code"

    language = find_lexer_class_for_filename(_DATA_SUFFIX.sub("", file_name)) or TypeScriptLexer
    lexed = language(stripnl=False).get_tokens(text)
    tokens: list[_Token] = []
    line = 1
    for kind, run in groupby(lexed, key=lambda pair: broad_kind(pair[0])):
        piece = "".join(value for _, value in run)
        if kind == "string":
            # A lexer takes the prefix for a name if its language has none, and else for the string.
            if tokens and re.fullmatch(_PREFIX, tokens[-1].code):
                tokens.pop()
            content = re.sub(f"^{_PREFIX}(?=[{_QUOTES}])", "", piece).strip(_QUOTES)
            tokens.append(_Token(_ESCAPE.sub(_unescaped, content), line, is_string=True))
        elif kind == "code":
            tokens += [_Token(part, line) for part in re.findall(r"\w+|\S", piece)]
        line += piece.count("\n")
    return tokens


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1] or escape[2], 16))


def _strings(tokens: list[_Token]) -> Iterator[_String]:
    """Yield every string that is not a key, with its place among the brackets."""
    paths: list[list[str]] = [[]]  # one for the top level, and one for each open bracket
    names: list[str] = []  # those seen since the statement or the item began
    padded = [_Token(), _Token(), *tokens, _Token()]
    for caller, before, token, after in zip(padded, padded[1:], tokens, padded[3:], strict=False):
        if token.is_string:
            is_in_brackets = len(paths) > 1
            is_item = is_in_brackets and _stands_as_item(caller, before, after)
            if after.code != ":":
                yield _String(Entry(token.text, token.line), is_item, paths[-1])
            if not is_item:
                names = [*names, token.text][-_NAMES_KEPT:]
        elif token.text.isidentifier():
            names = [*names, token.text][-_NAMES_KEPT:]
        elif token.text in _OPENING:
            paths.append(paths[-1] + names)
            names = []
        elif token.text in _CLOSING and len(paths) > 1:
            closed = paths.pop()
            ends_a_type = after.code in ("=", ">")  # as in `WORDS: list[str] = [`
            names = closed[len(paths[-1]) :] if ends_a_type else []
        elif token.text in (",", ";"):
            names = []


def _stands_as_item(caller: _Token, before: _Token, after: _Token) -> bool:
    """Whether a string between these is an item, and not as in print("done") or row["id"]."""
    is_between_separators = before.code in (*_OPENING, ",", ":") and after.code in (*_CLOSING, ",")
    is_argument = before.code + after.code in ("()", "[]") and caller.code.isidentifier()
    return is_between_separators and not is_argument


def read_hunspell(file: WordFile, text: str) -> Listing:
    entries = []
    for number, line in enumerate(text.split("\n"), 1):
        stem = re.split(r"[/\s]", line)[0]
        if stem and not stem.isdigit():
            entries.append(Entry(stem, number))
    note = "read the stems of this Hunspell dictionary, without the forms that affixes make"
    return Listing(file, entries, (note,))
