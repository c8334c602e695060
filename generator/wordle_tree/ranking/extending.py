"""A book as the starting point of a race, and a race's results as more of the book."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from filelock import FileLock

from wordle_tree.book.format import Book, read_book, table_of
from wordle_tree.frames import pl
from wordle_tree.game.objective import ANY_LOSS, UNREACHED, Cost
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.race.standings import Standing, Standings
from wordle_tree.search.results import LossResult, PlayResult, Result, SheetResult
from wordle_tree.storage.files import hidden_beside, naming_failures, write_file

NamedResults = Iterable[tuple[str, Result]]
"""Results, each with the name of its opening."""


def enter_book(standings: Standings, book: Book, *, only_exact: bool) -> None:
    """Enter what a book knows of these openings. With `only_exact`, the rest is searched again."""
    board = standings.board
    fit = set(book.about.fit)
    cannot_fit = set(book.about.cannot_fit)
    for opening in standings.openings:
        name = opening.name(board)
        bound = Cost(*book.about.others) if board.is_advised(opening.words) else Cost()
        if name in cannot_fit:
            bound = max(bound, ANY_LOSS)
        result = Result(bound=bound)
        opener = book.openers.get(name)
        if opener and opener.exact:
            result = PlayResult(bound=opener.cost, cost=opener.cost, longest=opener.worst)
        elif opener and not only_exact:
            result = PlayResult(bound=bound, cost=opener.cost, longest=opener.worst)
        standings.add(opening, result)
        if name in fit:
            standings.add(opening, LossResult(bound=Cost(), cost=Cost()))


def add_to_file(path: Path, puzzle: Puzzle, start: Book, results: NamedResults) -> None:
    """Add results to the book at `path` or, if there is none yet, to `start`, and write it there.

    The file is read again, under a lock, since another run may have added to it meanwhile.
    """
    with _locked(path):
        book = read_book(path, puzzle) if path.exists() else start
        write_file(path, _extended(book, puzzle, results).to_bytes())


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Wait until no other run is writing this book. The lock's file is removed at the end."""
    lock_file = hidden_beside(Path(os.path.realpath(path)), "lock")
    with naming_failures(path), FileLock(lock_file):
        try:
            yield
        finally:
            with suppress(OSError):  # Windows keeps a file that is open
                lock_file.unlink()


def _extended(book: Book, puzzle: Puzzle, results: NamedResults) -> Book:
    """The book with the rows of these results, where they beat its own, and with their bounds."""
    accepted = set(puzzle.guesses)
    found: dict[str, Standing] = defaultdict(Standing)
    for name, result in results:
        if name in accepted:  # an opening of several words has no place in a book
            found[name].add(result, stage=0)

    sheets = {
        name: standing.best.rows
        for name, standing in found.items()
        if isinstance(standing.best, SheetResult) and _improves(book, name, standing.best)
    }
    kept_rows = book.rows.filter(~pl.col("opener").is_in(list(sheets)))
    with_rows = Book(book.about, pl.concat([kept_rows, table_of(sheets.items()).lazy()]))
    return _with_bounds(with_rows, puzzle, found)


def _improves(book: Book, name: str, result: SheetResult) -> bool:
    """Whether the book lacks this opener, has a dearer sheet, or has not proven the same cost."""
    known = book.openers.get(name)
    if known is None or result.cost < known.cost:
        return True
    return result.cost == known.cost and result.exact and not known.exact


def _with_bounds(book: Book, puzzle: Puzzle, found: dict[str, Standing]) -> Book:
    """Bring the metadata up to date: it has all that is known, but that the rows do not show."""
    about = book.about
    proven = {word for word, opener in book.openers.items() if opener.exact}
    shown_to_fit = {word for word, opener in book.openers.items() if not opener.cost.lost}
    fit = {name for name, standing in found.items() if not standing.fewest_lost.lost}
    fit.update(about.fit)
    cannot_fit = {name for name, standing in found.items() if standing.bound.lost}
    cannot_fit.update(about.cannot_fit)

    def bound_of(word: str) -> Cost:
        bound = found[word].bound if word in found else Cost()
        return max(bound, ANY_LOSS) if word in cannot_fit else bound

    vocabulary = puzzle.vocabulary or puzzle.guesses
    least = min((bound_of(word) for word in vocabulary if word not in proven), default=UNREACHED)
    others = max(least, Cost(*about.others))
    updated = msgspec.structs.replace(
        about,
        others=(others.lost, others.total),
        fit=sorted(fit - shown_to_fit),
        cannot_fit=sorted(cannot_fit - proven),
        outside=sorted(book.openers.keys() - vocabulary),
    )
    return Book(updated, book.rows)
