"""Word lists in source code, and Hunspell dictionaries."""

import re
from itertools import groupby

from pygments.lexers import find_lexer_class_for_filename
from pygments.lexers.javascript import TypeScriptLexer
from pygments.token import Comment, String, is_token_subtype

from wordle_tree.lists.listing import Entry, Listing
from wordle_tree.text import name_some

SOURCE_CODE = re.compile(
    r"""(?m)^[\w \t:<>&;,.[\]$]+(=|<-|default)[^\n"'=]{0,40}\s*[\[({]\s*["'`]|\A\s*[\[({]\s*'"""
)
HUNSPELL = re.compile(r"\A\s*\d+\s*\n(?:.*\n){0,50}?[^\W\d]+/\w")


def _tokens(name: str, text: str) -> list[tuple[str, bool, int]]:
    """Each whole string, name or mark; whether it is a string; and its line."""
    language = find_lexer_class_for_filename(re.sub(r"(?i)\.(txt|json|csv|md)$", "", name))
    tokens, line = [], 1
    lexed = (language or TypeScriptLexer)(stripnl=False).get_tokens(text)
    for kind, run in groupby(
        lexed, lambda t: [is_token_subtype(t[0], k) for k in (String, Comment)]
    ):
        piece = "".join(value for _, value in run)
        for token in [piece] * kind[0] or re.findall(r"\w+|\n|\S", piece) * (not kind[1]):
            tokens += [(token, kind[0], line)] * (token != "\n")
            line += token.count("\n")
        line += piece.count("\n") * kind[1]
    return tokens


def read_code(listing: Listing, text: str) -> None:
    """The words are the items in brackets; --column takes only those of one variable or key."""
    listing.check_size(sum(map(text.count, "\"'`")) // 2)
    tokens = [("", False, 0)] * 2 + _tokens(listing.name, text) + [("", False, 0)]
    names, paths, asked, others = list[str](), [list[str]()], [], []
    for index, (token, is_string, line) in enumerate(tokens[2:-1], 2):
        (caller, *_), (before, *_), (after, *_) = *tokens[index - 2 : index], tokens[index + 1]
        word = token.strip("\"'`")
        is_argument = before + after in ("()", "[]") and caller.isidentifier()
        if (
            is_string
            and paths[1:]
            and before in [*"[({,:"]
            and after in [*",])}"]
            and not is_argument
        ):
            listing.entries.append(Entry(word, line))
            asked += listing.entries[-1:] * any(map(listing.is_asked_for, paths[-1]))
        elif is_string or token.isidentifier():
            names = [*names[-3:], word]
            others += [word] * (is_string and after != ":")
        elif token in "[({" and after != "]":
            paths, names = [*paths, paths[-1] + names], []
        elif (token in "])}" and before != "[") or token in ",;":
            paths, names = paths[: -1 if token in "])}" else None] or [[]], []
    listing.entries = asked or listing.entries
    listing.note(
        "read the quoted words of this source code" + "; --column picks one list" * (not asked)
    )
    if others:
        listing.note(f"passed over strings that are in no list: {name_some(others, 5)}")


def read_hunspell(listing: Listing, text: str) -> None:
    lines = enumerate(text.split("\n"), 1)
    stems = [Entry(re.split(r"[/\s]", line)[0], number) for number, line in lines]
    listing.entries = [entry for entry in stems if entry.word and not entry.word.isdigit()]
    listing.note("read the stems of this Hunspell dictionary, without the forms that affixes make")
