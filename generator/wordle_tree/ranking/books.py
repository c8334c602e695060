"""A book as the starting point of a race, and a race's results as more of the book."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec

from wordle_tree.book.format import COLUMNS, Book, read_book
from wordle_tree.building.races import open_race
from wordle_tree.frames import pl
from wordle_tree.game.objective import ANY_LOSS, UNREACHED, Cost
from wordle_tree.inputs.reading import Inputs
from wordle_tree.progress import Progress, Step
from wordle_tree.race.opening import Opening
from wordle_tree.race.race import Race
from wordle_tree.race.standings import Standing, Standings
from wordle_tree.search.effort import Result
from wordle_tree.storage.output import check_writable, write_file


def enter_results(book: Book, standings: Standings, *, only_exact: bool) -> None:
    about = book.about
    fit, cannot_fit = set(about.fit), set(about.cannot_fit)
    for opening in standings.openings:
        name = opening.name(standings.board)
        bound = Cost(*about.others) if standings.board.is_advised(opening.words) else Cost()
        result = Result(max(bound, ANY_LOSS) if name in cannot_fit else bound)
        if (entry := book.openers.get(name)) and (entry.exact or not only_exact):
            result = Result(
                entry.cost if entry.exact else result.bound, entry.cost, worst=entry.worst
            )
        standings.add(opening, result._replace(cost=Cost()) if name in fit else result, 0)


@contextmanager
def race_into_book(
    inputs: Inputs, path: Path, fields: Sequence[Standings], progress: Progress
) -> Iterator[Race]:
    """However it ends, the book gets the finished openers. A kill leaves them in a checkpoint."""
    check_writable(path.parent)
    path.parent.mkdir(parents=True, exist_ok=True)
    own_checkpoint = path.with_name(f"{path.name}.checkpoint")
    checkpoint = inputs.settings.checkpoint or own_checkpoint
    with open_race(inputs, progress, checkpoint, for_book=True) as race:
        try:
            yield race
        finally:
            progress(Step("Writing the book"))
            fields = [*fields, _saved_by_any_run(race)]
            puzzle = inputs.board.puzzle
            book = read_book(path, puzzle) if path.exists() else Book.empty(puzzle)
            write_file(path, _extended(book, fields).to_bytes())
    if checkpoint is own_checkpoint:
        own_checkpoint.unlink()
        Path(f"{own_checkpoint}.lock").unlink(missing_ok=True)


def _saved_by_any_run(race: Race) -> Standings:
    """The checkpoint may have openers that this run was not asked about."""
    standings = Standings(race.board, [], None)
    for name, result in race.logbook.everything():
        if name in race.board.index:
            standings.add(Opening((race.board.index[name],)), result._replace(blame=()), 0)
    return standings


def _merit(standing: Standing) -> tuple[Cost, Cost, int, int]:
    return standing.best.cost, standing.lost, -standing.bound.lost, -standing.bound.total


def _extended(book: Book, fields: Sequence[Standings]) -> Book:
    board = fields[0].board
    standing_of: dict[str, Standing] = {}
    for standings in fields:
        for opening, standing in standings.of.items():
            known = standing_of.get(name := opening.name(board))
            if len(opening.words) == 1 and (not known or _merit(standing) < _merit(known)):
                standing_of[name] = standing

    def is_new(name: str, standing: Standing) -> bool:
        entry = book.openers.get(name)
        return not entry or (standing.best.cost, not standing.exact) < (entry.cost, not entry.exact)

    sheets = {n: s.best.sheet for n, s in standing_of.items() if s.best.sheet and is_new(n, s)}
    text = "".join(f"{n}\t{line}\n" for n, sheet in sheets.items() for line in sheet.split("\n"))
    rows = book.rows.filter(~pl.col("opener").is_in([*sheets]))
    if sheets:
        plain = {"has_header": False, "separator": "\t", "quote_char": None}
        added = pl.read_csv(io.StringIO(text), schema=COLUMNS, **plain)  # type: ignore[arg-type]
        rows = pl.concat([rows, added.lazy()])
    entries = Book(book.about, rows).openers
    exact = {name for name, entry in entries.items() if entry.exact}
    shown_to_fit = {name for name, entry in entries.items() if not entry.cost.lost}

    field = board.puzzle.vocabulary or board.puzzle.guesses
    bounds = (standing_of.get(name, Standing()).bound for name in field if name not in exact)
    others = max(min(bounds, default=UNREACHED), Cost(*book.about.others))
    fit = {name for name, standing in standing_of.items() if standing.lost < ANY_LOSS}
    cannot_fit = {name for name, standing in standing_of.items() if standing.bound.lost}
    about = msgspec.structs.replace(
        book.about,
        others=(others.lost, others.total),
        fit=sorted(fit.union(book.about.fit) - shown_to_fit),
        cannot_fit=sorted(cannot_fit.union(book.about.cannot_fit) - exact),
        outside=sorted(entries.keys() - field),
    )
    return Book(about, rows)
