"""What a ranking asks for, and the races that settle it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from wordle_tree.book.format import Book
from wordle_tree.building.races import open_race
from wordle_tree.inputs.reading import ANY_WORD, Inputs
from wordle_tree.matrix.grow import Played
from wordle_tree.progress import Progress
from wordle_tree.race import plans
from wordle_tree.race.opening import Opening
from wordle_tree.race.orders import unfit
from wordle_tree.race.promise import by_promise
from wordle_tree.race.race import Race
from wordle_tree.race.stages import run_stages
from wordle_tree.race.standings import Standings
from wordle_tree.ranking.extending import enter_book
from wordle_tree.storage.files import naming_failures

_PARTNERS = 20  # of an opener that are ranked, unless `top` says otherwise: one screen of them


def contests_for(
    inputs: Inputs, named: Sequence[Played], top: int | None, known: Book | None
) -> list[Standings]:
    """Standings for each set of openings that compete, with what the `known` book has entered.

    An opening that ends in ANY_WORD asks for the `top` best words in that place. Otherwise `top`
    asks for the best openers. Other named openings are all wanted; and with none, so is every one.
    """
    board = inputs.board
    starts = [words[:-1] for words in named if words[-1] == ANY_WORD]
    whole = [Opening(words) for words in named if words[-1] != ANY_WORD]
    contests = [Standings(board, by_promise(board, start), top or _PARTNERS) for start in starts]
    if not named or (top and not starts):
        contests.append(Standings(board, by_promise(board), places=top))
    if whole:
        contests.append(Standings(board, whole, places=None))
    if known:
        for standings in contests:
            # A budget that was given asks for another try at the openers that are not proven.
            enter_book(standings, known, only_exact=inputs.settings.budget is not None)
    return contests


def settle(race: Race, contests: Sequence[Standings], *, fits: bool) -> list[str]:
    """Fill the places of each contest. With `fits`, first see of every opening whether it can win.

    Return notes for the user.
    """
    stages = [*plans.FILL_PLACES, plans.RANK_BY_LOSSES]
    if fits:
        stages.insert(0, plans.SEE_WHICH_FIT)
    notes = list(race.notes)
    for standings in contests:
        race.recall(standings)
        run_stages(race, standings, stages)
        compared = len(unfit(standings))
        if 0 < compared < len(standings.openings) - len(standings.proven):
            notes.append(
                f"Of the openers that lose a game, only the {compared} most promising were "
                "compared. --allow-losses compares them all."
            )
    return notes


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
