"""A book of a recipe: whether it is current, and growing one that is.

A book for new lists grows beside the old one, as NAME.next.parquet, and replaces it once complete.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from wordle_tree import shipped
from wordle_tree.arguments import AnyPath
from wordle_tree.game.modes import Mode
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.progress import Progress
from wordle_tree.recipe.parts import Part, Stale
from wordle_tree.recipe.state import State
from wordle_tree.recipe.trees import readable_tree, shipped_tree
from wordle_tree.storage.files import content_of, naming_failures, write_file
from wordle_tree.storage.guard import BOOK, check_replaceable
from wordle_tree.storage.output import PREVIOUS_NAME
from wordle_tree.tree.format import TREE_NAME

if TYPE_CHECKING:
    from wordle_tree.book.format import Book

BOOKS_FOLDER = "books"

# Rough times for one opener of the default lists, on two cores.
_OPENER_SECONDS = 0.3
_HARD_OPENER_SECONDS = 2
_SHARE_SEARCHED_AGAIN = 0.3  # when an earlier book is carried over


@dataclass(frozen=True, kw_only=True)
class BookPart(Part):
    openers: tuple[str, ...] = ()
    """Solved before the site is first published. The rest is filled in afterwards."""
    top: int | None = None
    every: bool = False
    fits: bool = False

    def request(self) -> object:
        return self.openers, self.top, self.every, self.fits

    @property
    def _successor(self) -> Path:
        return self.file.with_suffix(".next.parquet")

    @property
    def files(self) -> list[Path]:
        return [self.file, self._successor]

    def check_replaceable(self, inputs: Sequence[AnyPath]) -> None:
        for file in self.files:
            check_replaceable(file, BOOK, inputs)

    def staleness(self, state: State) -> Stale | None:
        if state.vouches_for(self.name, self.key, content_of(self.file)):
            return None
        book = _book_at(self.file)
        if book is None:
            reason = "it is not there yet"
        elif not self._is_for_this_game(book):
            reason = "it is for other lists or rules"
        elif not self._is_complete(book):
            reason = "it lacks openers"
        else:
            return None
        shipped_file = self._shipped_file()
        if shipped_file and self._is_complete(_shipped_books()[shipped_file]):
            return Stale(f"{reason}; the shipped book serves", seconds=0)
        return Stale(reason, self._seconds(state))

    def start(self, state: State, progress: Progress) -> list[str]:
        """Solve the named openers, with no more than the usual budget. Return notes."""
        growing = self._growing_file()
        self._lay_foundation(growing)
        if growing == self.file:
            state.save_puzzle_of_book(self.name, self.inputs.puzzle)
        notes = list(self.inputs.notes)
        book = _book_at(growing)
        known = book.openers if book else {}
        if missing := [word for word in self.openers if word not in known]:
            from wordle_tree.ranking.filling import fill_book

            inputs = self.inputs_for_search(state, budget=None)
            earlier = self._earlier(state)
            notes += fill_book(inputs, growing, openers=missing, earlier=earlier, progress=progress)
        if self._is_complete(_book_at(growing)):
            self._put_in_place(growing, state)
        return notes

    def fill(self, state: State, progress: Progress) -> list[str]:
        """Add all else that the recipe asks for, if `start` left anything. Return notes."""
        from wordle_tree.ranking.filling import fill_book

        growing = self._growing_file()
        notes = fill_book(
            self.inputs_for_search(state),
            growing,
            openers=self.openers,
            top=self.top,
            every=self.every,
            fits=self.fits,
            earlier=self._earlier(state),
            progress=progress,
        )
        self._put_in_place(growing, state)
        return notes

    def is_finished(self, state: State) -> bool:
        return state.vouches_for(self.name, self.key, content_of(self.file))

    def stamp(self, state: State) -> None:
        """Note that the file is complete, and which words it is for."""
        state.save_puzzle_of_book(self.name, self.inputs.puzzle)
        state.stamp(self.name, self.key, content_of(self.file) or b"")
        state.save()

    def _is_for_this_game(self, book: "Book | None") -> bool:
        return book is not None and book.about.puzzle == self.inputs.puzzle.fingerprint

    def _is_complete(self, book: "Book | None") -> bool:
        """Whether it has all that the recipe asks for. A budget asks to try on unproven openers."""
        puzzle = self.inputs.puzzle
        if book is None or not book.covers(puzzle, self.openers, self.top, self.every):
            return False
        has_budget = self.inputs.settings.budget is not None
        if has_budget and not all(book.openers[word].exact for word in self.openers):
            return False
        if not self.fits:
            return True
        settled = {*book.openers, *book.about.fit, *book.about.cannot_fit}
        return settled.issuperset(puzzle.vocabulary or puzzle.guesses)

    def _growing_file(self) -> Path:
        """The book's own file, unless that holds the book of another game."""
        book = _book_at(self.file)
        return self.file if book is None or self._is_for_this_game(book) else self._successor

    def _shipped_file(self) -> Path | None:
        """The shipped book of this very game, if there is one."""
        books = _shipped_books()
        return next((path for path in books if self._is_for_this_game(books[path])), None)

    def _lay_foundation(self, growing: Path) -> None:
        """Drop a successor that the lists have overtaken, and start from a shipped book."""
        book = _book_at(growing)
        if book and not self._is_for_this_game(book):
            with naming_failures(growing):
                growing.unlink()
            book = None
        shipped_file = self._shipped_file()
        if shipped_file is None:
            return
        if book is None or book.openers.keys() < _shipped_books()[shipped_file].openers.keys():
            write_file(growing, shipped_file.read_bytes())

    def _put_in_place(self, growing: Path, state: State) -> None:
        if growing != self.file:
            with naming_failures(self.file):
                growing.replace(self.file)
        self.stamp(state)

    def _earlier(self, state: State) -> tuple[Path, Puzzle] | None:
        """A book for other answers whose rows may be carried over, and its puzzle."""
        puzzles = {puzzle.fingerprint: puzzle for puzzle in self._earlier_puzzles(state)}
        puzzles.pop(self.inputs.puzzle.fingerprint, None)
        for path, book in {self.file: _book_at(self.file), **_shipped_books()}.items():
            if book and book.about.puzzle in puzzles:
                return path, puzzles[book.about.puzzle]
        return None

    def _earlier_puzzles(self, state: State) -> Iterator[Puzzle]:
        """The one that was saved with the book, and this game with the answers of any tree."""
        puzzle = self.inputs.puzzle
        if saved := state.puzzle_of_book(self.name):
            yield saved
        trees = [readable_tree(state.out / name) for name in (TREE_NAME, PREVIOUS_NAME)]
        for tree in filter(None, [*trees, shipped_tree(shipped.NORMAL_TREE)]):
            yield replace(puzzle, answers=tuple(tree.answers))

    def _seconds(self, state: State) -> float:
        puzzle = self.inputs.puzzle
        if self.every:
            count = len(puzzle.guesses)
        else:
            count = len(self.openers) + min(self.top or 0, len(puzzle.guesses))
        each = _OPENER_SECONDS if puzzle.mode is Mode.NORMAL else _HARD_OPENER_SECONDS
        share = _SHARE_SEARCHED_AGAIN if self._earlier(state) else 1
        return count * each * share * self.size


@cache
def _shipped_books() -> dict[Path, "Book"]:
    from wordle_tree.book.format import read_book

    return {path: read_book(path) for path in sorted(shipped.BOOKS.glob("*.parquet"))}


def _book_at(path: Path) -> "Book | None":
    """None if there is no file. A damaged book is an `InputError`, and is never replaced."""
    if not path.exists():
        return None
    from wordle_tree.book.format import read_book

    return read_book(path)
