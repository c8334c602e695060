"""Choosing the moves for the listed answers: by the race, or by a greedy strategy."""

from contextlib import suppress
from typing import NamedTuple

from wordle_tree.building.assembly import assemble
from wordle_tree.building.races import open_race
from wordle_tree.errors import NoTreeError
from wordle_tree.greedy.strategies import MOST_PARTS, OPTIMAL
from wordle_tree.inputs.reading import Inputs
from wordle_tree.progress import Progress, Step
from wordle_tree.race.best_tree import TreeRace
from wordle_tree.text import count_of, name_some
from wordle_tree.tree.format import Method, Node, Optimality, Tree, height
from wordle_tree.tree.stats import game_lengths

_LOST_WORDS_NAMED = 40


class Moves(NamedTuple):
    """What a search chose, how good that is proven to be, and what the user should know of it."""

    root: Node
    claim: Optimality
    notes: tuple[str, ...] = ()


def search_optimal(inputs: Inputs, progress: Progress, likely_opener: str | None = None) -> Moves:
    """The best moves that the settings' budget finds, or a proof. A `NoTreeError` if none fit.

    `likely_opener`, such as that of the tree for last week's lists, only speeds a proof up.
    """
    with open_race(inputs, progress) as race:
        contest = TreeRace(
            race, inputs.opening, proves=inputs.settings.proves, likely_opener=likely_opener
        )
        inputs.partial.tree = lambda: _best_so_far(inputs, contest)
        root, claim = contest.run()
        return Moves(root, claim, tuple(race.notes))


def search_greedy(inputs: Inputs, progress: Progress) -> Moves:
    """The moves of the settings' greedy strategy. A `NoTreeError` if they lose a game."""
    name = inputs.settings.strategy
    cap = inputs.settings.max_guesses
    progress(Step(f"Building the {name} tree"))
    root = inputs.greedy(name).tree(inputs.opening)
    if not _may_be_published(inputs, root):
        lengths = game_lengths(root)
        lost = [word for word in inputs.puzzle.answers if lengths[word] > cap]
        raise NoTreeError(
            f"{name} from {root.guess} loses {count_of(len(lost), 'game')} with a cap of {cap}: "
            f"{name_some(lost, _LOST_WORDS_NAMED)}.\nTry --strategy {OPTIMAL}, another --opener, "
            f"--allow-losses, or --max-guesses {height(root)}."
        )
    return Moves(root, "unproven")


def _may_be_published(inputs: Inputs, root: Node) -> bool:
    return inputs.settings.allow_losses or height(root) <= inputs.settings.max_guesses


def _best_so_far(inputs: Inputs, contest: TreeRace) -> Tree | None:
    """The race's tree or, before it has one, a greedy tree if that meets the rules."""
    never_lose = inputs.settings.never_lose
    if best := contest.best_so_far():
        root, claim = best
        return assemble(inputs, root, claim, has_fallback=never_lose)
    if never_lose:  # a greedy tree reaches only the listed answers
        return None
    with suppress(NoTreeError):
        root = inputs.greedy(MOST_PARTS.name).tree(inputs.opening)
        if _may_be_published(inputs, root):
            method = Method(MOST_PARTS.name)
            return assemble(inputs, root, "unproven", has_fallback=False, method=method)
    return None
