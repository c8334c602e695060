"""Finding the book of a puzzle. Polars loads only if there is a file to read."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordle_tree.errors import InputError
from wordle_tree.game.puzzle import Puzzle

if TYPE_CHECKING:
    from wordle_tree.book.format import Book

FOLDER = "books"


def books_beside(tree_file: Path | None) -> Iterator["Book"]:
    for path in sorted((tree_file.parent / FOLDER).glob("*.parquet")) if tree_file else []:
        try:
            from wordle_tree.book.format import is_other_table, read_book
        except InputError:  # Polars cannot run here, and the search gives the same values
            return
        if not is_other_table(path):
            yield read_book(path)


def book_for(puzzle: Puzzle, named: Path | None, tree_file: Path | None) -> "Book | None":
    """The one that was named, which must suit, or else any that does, beside the tree."""
    if named:
        from wordle_tree.book.format import read_book

        return read_book(named, puzzle)
    return next((b for b in books_beside(tree_file) if b.about.puzzle == puzzle.fingerprint), None)


class FoundBooks(NamedTuple):
    books: list["Book"]
    problems: list[str]


def find_books(tree_file: Path | None) -> FoundBooks:
    return FoundBooks(list(books_beside(tree_file)), [])
