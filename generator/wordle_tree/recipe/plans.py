"""A plan of a recipe: a tree that a person can remember, made after the site is first published."""

from dataclasses import dataclass
from pathlib import Path

from wordle_tree.progress import Progress
from wordle_tree.recipe.state import State
from wordle_tree.recipe.trees import TreePart
from wordle_tree.storage.files import content_of, write_file
from wordle_tree.tree.format import encode

PLANS_FOLDER = "plans"

# Rough times for the default lists on two cores.
_FIXED_WORDS_SECONDS = 2
_SECONDS_FOR_A_SECOND_WORD = 6


@dataclass(frozen=True, kw_only=True)
class PlanPart(TreePart):
    @property
    def files(self) -> list[Path]:
        return [self.file]

    def is_finished(self, state: State) -> bool:
        return state.vouches_for(self.name, self.key, content_of(self.file))

    def write(self, state: State, progress: Progress) -> list[str]:
        """Make the plan and put it in its place. Return notes."""
        tree, notes = self.make(state, progress)
        content = encode(tree)
        write_file(self.file, content)
        state.stamp(self.name, self.key, content)
        state.save()
        return notes

    def _seconds(self) -> float:
        second_words = self.inputs.settings.second_words or 0
        return (_FIXED_WORDS_SECONDS + _SECONDS_FOR_A_SECOND_WORD * second_words) * self.size
