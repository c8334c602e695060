"""Ranking openings by a race. Importing this loads the search."""

from collections.abc import Sequence
from pathlib import Path

from wordle_tree.book.format import Book
from wordle_tree.book.rows import OpenerSummary
from wordle_tree.building.races import open_race
from wordle_tree.inputs.reading import Inputs
from wordle_tree.matrix.grow import Played
from wordle_tree.progress import Progress, Step
from wordle_tree.race.pairs import PairStandings
from wordle_tree.race.standings import Standings
from wordle_tree.ranking.contests import contests_for, open_race_for_book, settle
from wordle_tree.ranking.extending import add_to_file


def rank_by_race(
    inputs: Inputs,
    named: Sequence[Played],
    top: int | None,
    progress: Progress,
    known: Book | None,
    *,
    book: Path | None,
    fits: bool,
) -> tuple[list[OpenerSummary], list[str]]:
    """Search for what the `known` book lacks. Return the openings asked for, and notes.

    However the race ends, the file `book` gets all that the checkpoint has, even from other runs.
    """
    contests = contests_for(inputs, named, top, known)
    if book is None:
        with open_race(inputs, progress) as race:
            notes = settle(race, contests, fits=fits)
    else:
        with open_race_for_book(inputs, book, progress) as race:
            try:
                notes = settle(race, contests, fits=fits)
            finally:
                results = race.saved.everything()
                if results or not book.exists():
                    progress(Step("Writing the book"))
                    add_to_file(book, inputs.puzzle, known or Book.empty(inputs.puzzle), results)
    return [opener for standings in contests for opener in _winners(standings)], notes


def _winners(standings: Standings) -> list[OpenerSummary]:
    """The openings that take the places, with ties by the alphabet."""
    openings = standings.openings
    if isinstance(standings, PairStandings):  # those that may not be published were not compared
        openings = [placing.opening for placing in standings.proven]
    solved = []
    for opening in openings:
        standing = standings.of[opening]
        if best := standing.best:
            name = opening.name(standings.board)
            solved.append(OpenerSummary(name, best.cost, best.longest, best.exact))
    return sorted(solved, key=lambda opener: (opener.cost, opener.word))[: standings.places]
