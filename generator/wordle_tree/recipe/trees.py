"""A tree of a recipe: whether its file is current, and making one that is."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordle_tree import shipped
from wordle_tree.arguments import AnyPath
from wordle_tree.errors import WordleTreeError
from wordle_tree.game.modes import Mode
from wordle_tree.greedy.strategies import OPTIMAL
from wordle_tree.progress import Progress
from wordle_tree.recipe.parts import Part, Stale
from wordle_tree.recipe.state import State
from wordle_tree.storage.files import content_of, write_file
from wordle_tree.storage.output import check_output, previous_of
from wordle_tree.text import count_of
from wordle_tree.tree.format import Tree, encode, load, objective_of, puzzle_of
from wordle_tree.tree.verify import verify

# Rough times for the default lists on two cores.
_GREEDY_SECONDS = 2
_BUDGETED_SECONDS = 5
_NEVER_LOSE_SECONDS = 20
_PROOF_SECONDS = 20
_HARD_PROOF_SECONDS = 60
_LARGEST_SIZE_UNASKED = 2  # beyond which a budget caps the time, unless a proof is asked for


class MadeTree(NamedTuple):
    """A verified tree that has yet to be published."""

    tree: Tree
    notes: list[str]


@dataclass(frozen=True, kw_only=True)
class TreePart(Part):
    def request(self) -> object:
        return self.inputs.settings.second_words

    @property
    def files(self) -> list[Path]:
        return [self.file, previous_of(self.file)]

    def check_replaceable(self, inputs: Sequence[AnyPath]) -> None:
        check_output(self.file.parent, site=False, inputs=inputs)

    def staleness(self, state: State) -> Stale | None:
        if state.vouches_for(self.name, self.key, content_of(self.file)):
            return None
        old = readable_tree(self.file)
        if old and self._is_the_proven_one(old):
            return None
        reason = self._reason(old, state)
        if self._shipped():
            return Stale(f"{reason}; the shipped tree serves", seconds=0)
        if self._waiting_file(state).exists():
            return Stale(f"{reason}; an earlier run built it", seconds=0)
        return Stale(reason, self._seconds())

    def make(self, state: State, progress: Progress) -> MadeTree:
        """The tree waits in the work folder, so that a later failure changes no published file."""
        waiting = self._waiting_file(state)
        ready = self._shipped() or readable_tree(waiting)
        if ready and _is_sound(ready):
            return MadeTree(ready, list(self.inputs.notes))

        from wordle_tree.building.build import build_tree

        old = readable_tree(self.file)
        likely_opener = old.root.guess if old else None
        tree, notes = build_tree(self.inputs_for_search(state), progress, likely_opener)
        write_file(waiting, encode(tree))
        return MadeTree(tree, notes)

    def _waiting_file(self, state: State) -> Path:
        return state.work_file(self.key, ".json")

    def _shipped(self) -> Tree | None:
        is_hard = self.inputs.puzzle.mode is Mode.HARD
        tree = shipped_tree(shipped.HARD_TREE if is_hard else shipped.NORMAL_TREE)
        return tree if self._is_the_proven_one(tree) else None

    def _is_the_proven_one(self, tree: Tree) -> bool:
        """Whether this is the tree that a proof of the part would give, whoever made it.

        Ties are broken by a fixed rule, so a game has only one. Its fallback depends on the
        weights of unlisted words, though, which the file does not have.
        """
        inputs = self.inputs
        settings = inputs.settings
        wants_proof = not inputs.opening and (settings.prove or settings.proves_if_quick)
        if not wants_proof or tree.optimal != "proven" or settings.weights is not None:
            return False
        objective = objective_of(tree)
        return (
            puzzle_of(tree).fingerprint == inputs.puzzle.fingerprint
            and (settings.allow_losses or not objective.lost)
            and objective.history == (inputs.odds.source if inputs.odds else "")
            and tree.weights == inputs.answer_weights
            and tree.rules.fold == inputs.fold
            and (tree.spellings or {}) == inputs.spellings
            and (tree.fallback is not None) == settings.fallback
            and _is_sound(tree)
        )

    def _reason(self, old: Tree | None, state: State) -> str:
        if old is None:
            return "its file is damaged" if self.file.exists() else "it is not there yet"
        puzzle = self.inputs.puzzle
        changes = [
            *_list_changes(old.answers, puzzle.answers, "answer"),
            *_list_changes(old.guesses, puzzle.guesses, "accepted word"),
        ]
        return ", ".join(changes) or state.why_not(self.name, self.key)

    def _seconds(self) -> float:
        settings = self.inputs.settings
        puzzle = self.inputs.puzzle
        if settings.strategy != OPTIMAL:
            return _GREEDY_SECONDS * self.size
        size = self.size if settings.prove else min(self.size, _LARGEST_SIZE_UNASKED)
        if not self.inputs.opening and (settings.prove or settings.proves_if_quick):
            share_of_openers = len(puzzle.vocabulary or puzzle.guesses) / len(puzzle.guesses)
            usual = _PROOF_SECONDS if puzzle.mode is Mode.NORMAL else _HARD_PROOF_SECONDS
            return (_BUDGETED_SECONDS + usual * share_of_openers) * size
        return (_NEVER_LOSE_SECONDS if settings.never_lose else _BUDGETED_SECONDS) * size


@cache
def shipped_tree(path: Path) -> Tree:
    """Every part is compared with one, so each is read only once."""
    return load(path)


def readable_tree(path: Path) -> Tree | None:
    """The tree in a file, or None if it is missing or damaged."""
    try:
        return load(path)
    except WordleTreeError:
        return None


def _is_sound(tree: Tree) -> bool:
    try:
        verify(tree)
    except WordleTreeError:
        return False
    return True


def _list_changes(old: Sequence[str], new: Sequence[str], noun: str) -> list[str]:
    counts = {"added": len(set(new) - set(old)), "removed": len(set(old) - set(new))}
    return [f"{count_of(count, noun)} {verb}" for verb, count in counts.items() if count]
