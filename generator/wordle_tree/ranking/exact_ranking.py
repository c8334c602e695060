"""The table of `openers --by optimal`. The search loads only if no book has the answer."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from wordle_tree.book.finding import book_for
from wordle_tree.book.format import Book, read_book
from wordle_tree.book.rows import OpenerSummary
from wordle_tree.frames import pl
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.inputs.reading import Inputs
from wordle_tree.progress import Progress

_DECIMALS = 6  # of a mean: enough to tell any two totals apart
_COLUMNS = pl.Schema(
    {"word": pl.String, "score": pl.Int64, "worst": pl.Int64, "lost": pl.Int64, "exact": pl.Boolean}
)


class RankedTable(NamedTuple):
    """A table, and what the user should be told beside it."""

    table: pl.DataFrame
    notes: list[str]
    book: Book | None = None
    """The one that gave the table its ranks."""


def exact_ranking(
    inputs: Inputs,
    named: Sequence[tuple[int, ...]],
    top: int | None,
    progress: Progress,
    *,
    book: Path | None = None,
    fits: bool = False,
) -> RankedTable:
    """The `top` best and the named openings, or else all. docs/openers.md has the columns.

    What has to be searched for is added to the `book`, if one is named.
    """
    settings = inputs.settings
    if book:
        known = starting_book(inputs.puzzle, book)
    elif settings.checkpoint or settings.scheduler:  # these ask for a search
        known = None
    else:
        known = book_for(inputs.puzzle)

    must_write_book = fits or (book is not None and not book.exists())
    openers = None if must_write_book or not known else _from_book(known, inputs, named, top)
    notes: list[str] = []
    if openers is None:
        from wordle_tree.ranking.racing import rank_by_race

        openers, notes = rank_by_race(inputs, named, top, progress, known, book=book, fits=fits)
        known = read_book(book) if book else None

    table = _table_of(openers, inputs.puzzle)
    if known:
        table = _with_ranks(table, known, inputs.puzzle)
    return RankedTable(table, notes, known)


def starting_book(puzzle: Puzzle, path: Path) -> Book | None:
    """The book at `path` or, if that is yet to be written, any shipped one for the puzzle."""
    return read_book(path, puzzle) if path.exists() else book_for(puzzle)


def _from_book(
    book: Book, inputs: Inputs, named: Sequence[tuple[int, ...]], top: int | None
) -> list[OpenerSummary] | None:
    """The openers that are asked for, or None unless the book has them all."""
    puzzle = inputs.puzzle
    if any(len(opening) > 1 for opening in named):
        return None
    words = [puzzle.guesses[word] for (word,) in named]
    if not words and top is None:
        words = list(puzzle.vocabulary or puzzle.guesses)
    if not book.covers(puzzle, words, top):
        return None
    openers = [book.openers[word] for word in words]
    wants_another_try = inputs.settings.budget is not None
    if wants_another_try and not all(opener.exact for opener in openers):
        return None
    best = book.best(top) if top else None
    return [*openers, *(best or [])]


def _table_of(openers: Iterable[OpenerSummary], puzzle: Puzzle) -> pl.DataFrame:
    """A row for each, best first. The columns `lost` and `exact` are there only if they matter."""
    distinct = {opener.word: opener for opener in openers}.values()
    rows = [
        (opener.word, opener.cost.total, opener.worst, opener.cost.lost, opener.exact)
        for opener in sorted(distinct, key=lambda opener: (opener.cost, opener.word))
    ]
    table = pl.DataFrame(rows, _COLUMNS, orient="row").select(
        "word",
        "score",
        mean=_per_game(pl.col("score"), puzzle),
        worst="worst",
        fits=pl.col("lost") == 0,
        lost="lost",
        exact="exact",
    )
    if table["fits"].all() and not puzzle.objective.allow_losses:
        table = table.drop("lost")
    if table["exact"].all():
        table = table.drop("exact")
    return table


def _with_ranks(table: pl.DataFrame, book: Book, puzzle: Puzzle) -> pl.DataFrame:
    """Add `rank` and `behind`. Each is null where the book does not prove it."""
    best_total = next((book.openers[word].cost.total for word in book.ranks), None)
    return table.with_columns(
        rank=pl.Series([book.ranks.get(word) for word in table["word"]], dtype=pl.Int64),
        behind=_per_game(pl.col("score") - pl.lit(best_total, pl.Int64), puzzle),
    )


def _per_game(total: pl.Expr, puzzle: Puzzle) -> pl.Expr:
    weights = puzzle.objective.weights
    games = sum(weights) if weights else len(puzzle.answers)
    return (total / games).round(_DECIMALS)
