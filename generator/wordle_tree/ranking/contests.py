"""What a ranking asks for, and the races that settle it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from wordle_tree.book.format import Book
from wordle_tree.building.races import open_race
from wordle_tree.inputs.reading import ANY_WORD, Inputs
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.progress import Progress
from wordle_tree.race import schedules
from wordle_tree.race.opening import Opening
from wordle_tree.race.orders import unfit
from wordle_tree.race.pairs import PairStandings, rank_pairs
from wordle_tree.race.promise import by_promise
from wordle_tree.race.race import Race
from wordle_tree.race.stages import run_stages
from wordle_tree.race.standings import Standings
from wordle_tree.ranking.extending import enter_book
from wordle_tree.storage.files import naming_failures
from wordle_tree.text import count_of

_PLACES_FOR_A_STAR = 20  # unless `top` says otherwise: one screen of them


def contests_for(
    inputs: Inputs, named: Sequence[Played], top: int | None, known: Book | None
) -> list[Standings]:
    """Standings for each set of openings that compete, with what the `known` book has entered.

    An opening that has ANY_WORD asks for the `top` best words in its place. Otherwise `top`
    asks for the best openers. Other named openings are all wanted; and with none, so is every one.
    """
    board = inputs.board
    starred = [words for words in named if ANY_WORD in words]
    whole = [Opening(words) for words in named if ANY_WORD not in words]
    contests = [_contest_of_stars(board, words, top or _PLACES_FOR_A_STAR) for words in starred]
    if not named or (top and not starred):
        contests.append(Standings(board, by_promise(board), places=top))
    if whole:
        contests.append(Standings(board, whole, places=None))
    if known:
        for standings in contests:
            # A budget that was given asks for another try at the openers that are not proven.
            enter_book(standings, known, only_exact=inputs.settings.budget is not None)
    return contests


def _contest_of_stars(board: Board, words: Played, places: int) -> Standings:
    if words == (ANY_WORD, ANY_WORD):
        return PairStandings(board, places)
    star = words.index(ANY_WORD)
    return Standings(board, by_promise(board, before=words[:star], after=words[star + 1 :]), places)


def settle(race: Race, contests: Sequence[Standings], *, fits: bool) -> list[str]:
    """Fill the places of each contest. With `fits`, first see of every opening whether it can win.

    Return notes for the user.
    """
    stages = [*schedules.FILL_PLACES, schedules.RANK_BY_LOSSES]
    if fits:
        stages.insert(0, schedules.SEE_WHICH_FIT)
    notes = list(race.notes)
    for standings in contests:
        if isinstance(standings, PairStandings):
            notes += _settle_pairs(race, standings)
            continue
        race.recall(standings)
        run_stages(race, standings, stages)
        compared = len(unfit(standings))
        if 0 < compared < len(standings.openings) - len(standings.proven):
            notes.append(
                f"Of the openers that lose a game, only the {compared} most promising were "
                "compared. --allow-losses compares them all."
            )
    return notes


def _settle_pairs(race: Race, standings: PairStandings) -> list[str]:
    rank_pairs(race, standings)
    has_empty_places = standings.last_place() == standings.ceiling()
    if has_empty_places and not race.board.puzzle.objective.allow_losses:
        fitting = count_of(len(standings.proven), "pair")
        return [f"{fitting} can win every game. --allow-losses ranks the others too."]
    return []


@contextmanager
def open_race_for_book(inputs: Inputs, book: Path, progress: Progress) -> Iterator[Race]:
    """A race that always has a checkpoint, so that a kill loses no finished opener.

    Unless the settings name one, it is beside the book, and is removed if all ends well.
    """
    with naming_failures(book):
        book.parent.mkdir(parents=True, exist_ok=True)
    named_checkpoint = inputs.settings.checkpoint
    own_checkpoint = book.with_name(f"{book.name}.checkpoint")
    with open_race(inputs, progress, book_checkpoint=named_checkpoint or own_checkpoint) as race:
        yield race
    if not named_checkpoint:
        own_checkpoint.unlink(missing_ok=True)
        Path(f"{own_checkpoint}.lock").unlink(missing_ok=True)
