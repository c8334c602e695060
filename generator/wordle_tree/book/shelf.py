"""Finding the book of a puzzle. Polars loads only if there is a file to read."""

from pathlib import Path
from typing import TYPE_CHECKING

from wordle_tree.game.puzzle import Puzzle

if TYPE_CHECKING:
    from wordle_tree.book.format import Book

FOLDER = "books"


def book_for(puzzle: Puzzle, named: Path | None, tree_file: Path | None) -> "Book | None":
    """The one that was named, which must suit, or else any that does, beside the tree."""
    beside = sorted((tree_file.parent / FOLDER).glob("*.parquet")) if tree_file else []
    if not (named or beside):
        return None
    from wordle_tree.book.format import read_book

    if named:
        return read_book(named, puzzle)
    books = map(read_book, beside)
    return next((book for book in books if book.about.puzzle == puzzle.fingerprint), None)
