"""The table of `openers --by optimal`."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from wordle_tree.book.format import Book, read_book
from wordle_tree.building.races import open_race
from wordle_tree.frames import pl
from wordle_tree.game.modes import Mode
from wordle_tree.game.rules import USUAL_CAP
from wordle_tree.inputs.reading import ANY_WORD, Inputs
from wordle_tree.matrix.grow import Played
from wordle_tree.progress import Progress
from wordle_tree.race import plans
from wordle_tree.race.field import by_promise
from wordle_tree.race.opening import Opening
from wordle_tree.race.race import Race, has_work
from wordle_tree.race.standings import Standings
from wordle_tree.ranking.books import enter_results, race_into_book
from wordle_tree.search.effort import Result

_PARTNERS = 20  # of an opener, unless `top` says otherwise
_COLUMNS = pl.Schema(
    {"word": pl.String, "score": pl.Int64, "worst": pl.Int64, "lost": pl.Int64, "exact": pl.Boolean}
)


def exact_ranking(
    inputs: Inputs,
    named: Sequence[Played],
    top: int | None,
    progress: Progress,
    book: Path | None = None,
    fits: bool = False,
) -> pl.DataFrame:
    """The `top` best and the named openings, or else all. docs/openers.md has the columns."""
    board = inputs.board
    whole = [Opening(words) for words in named if ANY_WORD not in words]
    fields = [
        Standings(board, by_promise(board, words[:-1]), top or _PARTNERS)
        for words in named
        if ANY_WORD in words
    ]
    if (top and not fields) or not named:
        fields.append(Standings(board, by_promise(board), top))
    fields += [Standings(board, whole, None)] * bool(whole)
    if book and book.exists():
        known = read_book(book, board.puzzle)
        for standings in fields:
            enter_results(known, standings, only_exact=inputs.settings.budget is not None)

    # Where many cannot fit, totals are wasted on their groups unless that is settled first.
    is_tight = board.puzzle.mode is not Mode.NORMAL or board.puzzle.max_guesses < USUAL_CAP
    sifts = is_tight and not (board.puzzle.objective.allow_losses or any(f.places for f in fields))
    stages = *[plans.SIFT] * (fits or sifts), *plans.FILL_PLACES, plans.RANK_BY_LOSSES
    if any(has_work(standings, stages) for standings in fields):
        opened: AbstractContextManager[Race]
        opened = (
            race_into_book(inputs, book, fields, progress) if book else open_race(inputs, progress)
        )
        with opened as race:
            for standings in fields:
                race(standings, stages)

    found: dict[str, Result] = {}
    for standings in fields:
        results = [(o.name(board), standings.of[o].best) for o in standings.openings]
        found |= _best_first(pair for pair in results if pair[1].worst)[: standings.places]
        if 0 < len(standings.unfit()) < len(standings.openings) - len(standings.proven):
            inputs.notes.append(
                f"Of the openers that lose a game, only the {len(standings.unfit())} most "
                "promising were compared. --allow-losses compares them all."
            )
    rows = [(n, r.cost.total, r.worst, r.cost.lost, r.exact) for n, r in _best_first(found.items())]
    mass = int(board.weight.sum())
    table = pl.DataFrame(rows, _COLUMNS, orient="row").select(
        "word",
        "score",
        mean=(pl.col("score") / mass).round(6),
        worst="worst",
        fits=pl.col("lost") == 0,
        lost="lost",
        exact="exact",
    )
    has_losses = inputs.settings.allow_losses or not table["fits"].all()
    table = table.drop(["lost"] * (not has_losses) + ["exact"] * table["exact"].all())
    return _with_ranks(table, read_book(book), mass) if book else table


def _best_first(results: Iterable[tuple[str, Result]]) -> list[tuple[str, Result]]:
    return sorted(results, key=lambda pair: (pair[1].cost, pair[0]))


def _with_ranks(table: pl.DataFrame, book: Book, mass: int) -> pl.DataFrame:
    """Each is null where the book does not prove it."""
    best = next((book.openers[word].cost.total for word in book.ranks), None)
    return table.with_columns(
        rank=pl.Series([book.ranks.get(word) for word in table["word"]], dtype=pl.Int64),
        behind=((pl.col("score") - pl.lit(best, pl.Int64)) / mass).round(6),
    )
