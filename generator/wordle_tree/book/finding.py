"""Finding the books that serve a tree. Polars loads only if there is a book to read.

They are looked for in `books/` beside the tree; then in `books/` of the folder above, where the
first tree of a site has them; and then among the shipped ones.
"""

import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordle_tree import shipped
from wordle_tree.errors import InputError
from wordle_tree.game.modes import Mode
from wordle_tree.game.puzzle import Puzzle

if TYPE_CHECKING:
    from wordle_tree.book.format import Book

FOLDER = "books"
_FINGERPRINT = re.compile(rb'"puzzle":"([0-9a-f]{64})"')


class FoundBooks(NamedTuple):
    books: list["Book"]
    """The nearest for each puzzle."""
    problems: list[str]
    """A message for each file that should be a book, but cannot be used."""


def find_books(tree_file: Path | None) -> FoundBooks:
    """All the books within a tree's reach, whatever puzzle they are for. This never raises."""
    by_puzzle: dict[str, Book] = {}
    problems = []
    for folder in _folders_for(tree_file):
        found = _read_all(sorted(folder.glob("*.parquet")))
        problems += found.problems
        for book in found.books:
            by_puzzle.setdefault(book.about.puzzle, book)
    return FoundBooks(list(by_puzzle.values()), problems)


def book_for(puzzle: Puzzle, tree_file: Path | None = None) -> "Book | None":
    """The nearest book for this puzzle. With no tree, only the shipped ones are looked at.

    A file that may be that book but cannot be used is an error, unless its folder has a sound one.
    """
    for folder in _folders_for(tree_file):
        paths = [path for path in sorted(folder.glob("*.parquet")) if _may_be_for(puzzle, path)]
        found = _read_all(paths)
        if found.books:
            return found.books[0]
        if found.problems:
            raise InputError(found.problems[0])
    return None


def _folders_for(tree_file: Path | None) -> list[Path]:
    """The folders to look in, nearest first."""
    folders = []
    if tree_file is not None:
        folders = [parent / FOLDER for parent in tree_file.absolute().parents[:2]]
    return list(dict.fromkeys([*folders, shipped.BOOKS]))


def _may_be_for(puzzle: Puzzle, path: Path) -> bool:
    """Tell by the file's metadata or, if that is lost, by whether it is named for another mode.

    The metadata is plain text near the end, so this needs no Polars.
    """
    try:
        content = path.read_bytes()
    except OSError:
        content = b""
    if found := _FINGERPRINT.match(content, max(content.rfind(b'"puzzle":"'), 0)):
        return found[1].decode() == puzzle.fingerprint
    return path.stem not in {mode.slug for mode in Mode if mode is not puzzle.mode}


def _read_all(paths: list[Path]) -> FoundBooks:
    """Read these files as books, passing over sound tables of other kinds."""
    found = FoundBooks([], [])
    if not paths:
        return found
    try:
        from wordle_tree.book.format import is_other_table, read_book
    except InputError:  # Polars cannot run here, and the search gives the same values
        return found
    for path in paths:
        try:
            found.books.append(read_book(path))
        except InputError as error:
            if not is_other_table(path):
                found.problems.append(str(error))
    return found
