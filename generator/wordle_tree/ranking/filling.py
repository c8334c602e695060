"""Filling a book for a site: with just what is asked for, and from its predecessor if it can."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from wordle_tree.book.format import Book
from wordle_tree.game.objective import Cost
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.inputs.reading import Inputs
from wordle_tree.progress import Progress, Step
from wordle_tree.race.standings import Standings
from wordle_tree.ranking.contests import contests_for, open_race_for_book, settle
from wordle_tree.ranking.earlier import EarlierBook
from wordle_tree.ranking.exact_ranking import starting_book
from wordle_tree.ranking.extending import add_to_file
from wordle_tree.search.results import LossResult, Result


def fill_book(
    inputs: Inputs,
    path: Path,
    *,
    openers: Sequence[str] = (),
    top: int | None = None,
    every: bool = False,
    fits: bool = False,
    earlier: tuple[Path, Puzzle] | None = None,
    progress: Progress,
) -> list[str]:
    """Add to the book at `path` these `openers`, and the `top` best or `every` one. Return notes.

    `earlier` is another book, with the puzzle that it is for. Its rows are carried over wherever
    they still hold. Openers that were only solved on the way are left out, so the finished file
    does not depend on the threads, nor on whether the run was stopped and resumed.
    """
    puzzle = inputs.puzzle
    start = starting_book(puzzle, path) or Book.empty(puzzle)
    named = list(dict.fromkeys(inputs.read_opening([word]) for word in openers))
    contests = contests_for(inputs, named, None, start) if named else []
    if every or top:
        contests += contests_for(inputs, [], None if every else top, start)

    with open_race_for_book(inputs, path, progress) as race:
        if earlier:
            race = replace(race, earlier_sheet=EarlierBook(*earlier, inputs.board).sheet)
        # Who holds the top places is known only at the end. Until then the checkpoint has them.
        to_write = [standings for standings in contests if standings.places is None]
        try:
            notes = settle(race, contests, fits=fits)
            to_write = contests
        finally:
            progress(Step("Writing the book"))
            results = [pair for standings in to_write for pair in _asked_for(standings, fits)]
            add_to_file(path, puzzle, start, results)
    return notes


def _asked_for(standings: Standings, fits: bool) -> Iterator[tuple[str, Result]]:
    """The results that any run would reach, whatever else it happened to prove on the way."""
    last_place = standings.last_place()
    are_places_filled = last_place < standings.ceiling()
    for opening in standings.openings:
        name = opening.name(standings.board)
        standing = standings.of[opening]
        if are_places_filled and standing.bound >= last_place:
            yield name, Result(bound=last_place)
        elif standing.best and standing.exact:
            yield name, standing.best
        elif standing.bound.lost:
            yield name, Result(bound=standings.no_loss())
            if standing.best:
                yield name, standing.best
        if fits and standing.bound.lost:
            yield name, Result(bound=standings.no_loss())
        elif fits and opening in standings.fitting:
            yield name, LossResult(bound=Cost(), cost=Cost())
