"""Word lists in source code, and Hunspell dictionaries."""

import re
from itertools import groupby

from pygments.lexers import find_lexer_class_for_filename
from pygments.lexers.javascript import TypeScriptLexer
from pygments.token import Comment, String

from wordle_tree.lists.listing import Entry, Listing
from wordle_tree.text import name_some

SOURCE_CODE = re.compile(
    r"""(?m)^[\w \t:<>&;,.[\]$]+(=|<-|default)[^\n"'=]{0,40}\s*[\[({]\s*["'`]|\A\s*[\[({]\s*'"""
)
HUNSPELL = re.compile(r"\A\s*\d+\s*\n(?:.*\n){0,50}?[^\W\d]+/\w")
_ESCAPE = re.compile(r"(?i)\\(?:u((?!d[89a-f])[\da-f]{4})|x([\da-f]{2}))")


def _tokens(name: str, text: str) -> list[tuple[str, int]]:
    """Each whole string, name or mark, with its line. A string is marked by a leading quote."""
    language = find_lexer_class_for_filename(re.sub(r"(?i)\.(txt|json|csv|md)$", "", name))
    lexed, tokens, line = (language or TypeScriptLexer)(stripnl=False).get_tokens(text), [], 1
    for kind, run in groupby(lexed, lambda token: token[0][:2]):
        piece = "".join(value for _, value in run)
        if kind == tuple(String):
            spelt = _ESCAPE.sub(lambda code: chr(int(code[1] or code[2], 16)), piece)
            tokens.append(('"' + spelt.strip("\"'`"), line))
        elif kind[:1] != tuple(Comment):
            tokens += [(token, line) for token in re.findall(r"\w+|\S", piece)]
        line += piece.count("\n")
    return tokens


def read_code(listing: Listing, text: str) -> None:
    """The words are the items in brackets; --column takes only those of one variable or key."""
    listing.check_size(sum(map(text.count, "\"'`")) // 2)
    tokens = [("", 0)] * 2 + _tokens(listing.name, text) + [("", 0)]
    # Each open bracket has a path: the names that came before it, and before those round it.
    names, paths, asked, others = list[str](), [list[str]()], [], []
    for index, (token, line) in enumerate(tokens[2:-1], 2):
        caller, before, after = (tokens[index + step][0] for step in (-2, -1, 1))
        is_string, word = token.startswith('"'), token.removeprefix('"')
        is_item = len(paths) > 1 and before in [*"[({,:"] and after in [*",])}"]
        is_argument = before + after in ("()", "[]") and caller.isidentifier()
        if is_string and is_item and not is_argument:
            listing.entries.append(Entry(word, line))
            asked += listing.entries[-1:] * any(map(listing.is_asked_for, paths[-1]))
        elif is_string or token.isidentifier():
            names = [*names[-3:], word]
            others += [word] * (is_string and after != ":")
        elif token in "[({":
            paths, names = [*paths, paths[-1] + names], []
        elif token in "])}" and len(paths) > 1:  # after a type, such as list[str], names go on
            names = paths.pop()[len(paths[-1]) :] * (after in "=>")
        elif token in ",;":
            names = []
    listing.entries = asked or listing.entries
    listing.note("read the quoted words in brackets" + "; --column picks one list" * (not asked))
    if others:
        listing.note(f"passed over strings that are in no list: {name_some(others, 5)}")


def read_hunspell(listing: Listing, text: str) -> None:
    lines = enumerate(text.split("\n"), 1)
    stems = [Entry(re.split(r"[/\s]", line)[0], number) for number, line in lines]
    listing.entries = [entry for entry in stems if entry.word and not entry.word.isdigit()]
    listing.note("read the stems of this Hunspell dictionary, without the forms that affixes make")
