"""Choosing the moves for the listed answers: by the race, or by a greedy strategy."""

from contextlib import suppress
from typing import NamedTuple

from wordle_tree.building.assembly import assemble
from wordle_tree.building.quick_proofs import is_proof_quick
from wordle_tree.building.races import open_race
from wordle_tree.errors import NoTreeError
from wordle_tree.greedy.strategies import MOST_PARTS, OPTIMAL
from wordle_tree.inputs.reading import Inputs
from wordle_tree.matrix.grow import Played
from wordle_tree.progress import Progress, Step
from wordle_tree.race.best_tree import TreeRace
from wordle_tree.race.race import Race
from wordle_tree.text import count_of, name_some
from wordle_tree.tree.format import Method, Node, Optimality, Plan, Tree, height
from wordle_tree.tree.stats import game_lengths

_LOST_WORDS_NAMED = 40


class Moves(NamedTuple):
    """What a search chose, how good that is proven to be, and what the user should know of it."""

    root: Node
    claim: Optimality
    notes: tuple[str, ...] = ()
    plan: Plan | None = None


def search_optimal(inputs: Inputs, progress: Progress, likely_opener: str | None = None) -> Moves:
    """The best moves that the settings' budget finds, or a proof. A `NoTreeError` if none fit.

    `likely_opener`, such as that of the tree for last week's lists, only speeds a proof up.
    """
    settings = inputs.settings
    with open_race(inputs, progress) as race:
        search = _Search(inputs, race)
        if settings.proves:
            moves = search.run(inputs.opening, proves=True, likely_opener=likely_opener)
        elif settings.proves_if_quick:
            moves = search.prove_if_quick(likely_opener)
        else:
            moves = search.run(inputs.opening, proves=False)
        return moves._replace(notes=tuple(race.notes))


class _Search:
    """Runs contests on one race, so that each reuses what the last has solved."""

    def __init__(self, inputs: Inputs, race: Race) -> None:
        self._inputs = inputs
        self._race = race
        self._contests: list[TreeRace] = []
        inputs.partial.tree = self._best_so_far

    def run(self, opening: Played, *, proves: bool, likely_opener: str | None = None) -> Moves:
        contest = TreeRace(self._race, opening, proves=proves, likely_opener=likely_opener)
        self._contests.append(contest)
        return Moves(*contest.run())

    def prove_if_quick(self, likely_opener: str | None) -> Moves:
        """Find a good tree within the budget, which shows how long a proof would take."""
        moves = self._from_likely_opener(likely_opener)
        if moves is None or not self._promises_quick_proof(moves):
            moves = self.run((), proves=False)
        if self._promises_quick_proof(moves):
            return self.run((), proves=True, likely_opener=moves.root.guess)
        return moves

    def _from_likely_opener(self, word: str | None) -> Moves | None:
        """One opener is solved sooner than the best of many is chosen."""
        puzzle = self._inputs.puzzle
        if word is None or word not in (puzzle.vocabulary or puzzle.guesses):
            return None
        try:
            return self.run((puzzle.guesses.index(word),), proves=False)
        except NoTreeError:
            return None

    def _promises_quick_proof(self, moves: Moves) -> bool:
        return moves.claim == "for-opener" and is_proof_quick(self._inputs.puzzle, moves.root)

    def _best_so_far(self) -> Tree | None:
        """The latest tree or, before there is one, a greedy tree if that meets the rules."""
        inputs = self._inputs
        never_lose = inputs.settings.never_lose
        for contest in reversed(self._contests):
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
