"""An update: find what is out of date, make it, and publish."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wordle_tree.errors import InputError
from wordle_tree.inputs.settings import Settings
from wordle_tree.progress import Progress, Step
from wordle_tree.recipe import site
from wordle_tree.recipe.books import BookPart
from wordle_tree.recipe.file import Recipe, read_recipe
from wordle_tree.recipe.parts import Part, Stale
from wordle_tree.recipe.plans import PlanPart
from wordle_tree.recipe.sections import naming
from wordle_tree.recipe.state import State
from wordle_tree.recipe.trees import readable_tree
from wordle_tree.storage.files import hidden_beside, naming_failures
from wordle_tree.storage.output import SITE_NAME, staged_output
from wordle_tree.storage.site_folder import remove_leftovers
from wordle_tree.tree.diff import Diff, diff_trees
from wordle_tree.tree.format import Tree


@dataclass(frozen=True)
class Update:
    """What an update found and did. Names are such as `trees.hard`, `books.normal` and `site`."""

    stale: list[str]
    """What was out of date, and so was made unless this was a dry run."""
    current: list[str]
    """What was left as it was."""
    reasons: dict[str, str]
    """Why each of `stale` was out of date."""
    changes: Diff | None = None
    """From the first tree that was replaced to the new one, with the fields of `diff --json`."""
    notes: list[str] = field(default_factory=list)
    """What was skipped, added or assumed on the way."""


class Survey(NamedTuple):
    """A recipe, and what of it is out of date."""

    recipe: Recipe
    state: State
    stale: dict[str, Stale]

    def as_update(self, changes: Diff | None = None, notes: list[str] | None = None) -> Update:
        names = [*(part.name for part in self.recipe.parts), site.NAME]
        return Update(
            stale=list(self.stale),
            current=[name for name in names if name not in self.stale],
            reasons={name: stale.reason for name, stale in self.stale.items()},
            changes=changes,
            notes=notes or [],
        )


def survey_recipe(path: Path, *, threads: int | None, scheduler: str | None) -> Survey:
    """Read and check a recipe, and compare it with its output folder. Nothing is written.

    `threads` and `scheduler` are for every search, in place of any that the recipe names.
    """
    where = Settings(threads=threads, scheduler=scheduler)
    recipe = read_recipe(path, overrides={name: getattr(where, name) for name in where.given})
    state = State(recipe.out)
    stale = {}
    for part in recipe.parts:
        with naming(part.name):
            if found := part.staleness(state):
                stale[part.name] = found
    if found := site.site_staleness(recipe, parts_are_stale=bool(stale)):
        from wordle_tree.publishing.assembly import check_options

        with naming(str(path)):
            check_options(recipe.site)
        stale[site.NAME] = found
    return Survey(recipe, state, stale)


def carry_out(survey: Survey, progress: Progress) -> Update:
    """Make all that is out of date. However this ends, the output folder has a whole site.

    The site is published as soon as the trees and the books' named openers are ready; again once
    the plans are made, which takes minutes; and once the books are full, which may take hours.
    """
    recipe, state, stale = survey
    first = recipe.trees[0]
    work = _Work(survey, progress)
    with _only_update_in(state):
        replaced = readable_tree(first.file) if first.name in stale else None
        new_trees = work.make_trees()
        work.make_tables()
        work.start_books()
        work.publish(new_trees)
        if plans := [plan for plan in recipe.plans if plan.name in stale]:
            work.make_plans(plans)
            work.publish(new_trees={})
        if unfinished := [book for book in recipe.books if not book.is_finished(state)]:
            work.fill_books(unfinished)
            work.publish(new_trees={})
        _tidy(recipe, state)
    changes = diff_trees(replaced, new_trees[first.name]) if replaced else None
    return survey.as_update(changes, list(dict.fromkeys(work.notes)))


class _Work:
    """The steps of an update, and the `notes` that they have given so far."""

    def __init__(self, survey: Survey, progress: Progress) -> None:
        self._recipe, self._state, self._stale = survey
        self._progress = progress
        self.notes: list[str] = []

    def make_trees(self) -> dict[str, Tree]:
        """Return the new trees by their parts' names. They are not yet in their places."""
        new_trees = {}
        for part in self._recipe.trees:
            if part.name in self._stale:
                with self._working_on(part) as progress:
                    made = part.make(self._state, progress)
                new_trees[part.name] = made.tree
                self._add_notes(part, made.notes)
        return new_trees

    def make_tables(self) -> None:
        for part in self._recipe.tables:
            if part.name in self._stale:
                with self._working_on(part) as progress:
                    self._add_notes(part, part.make(self._state, progress))

    def make_plans(self, parts: list[PlanPart]) -> None:
        for part in parts:
            with self._working_on(part) as progress:
                self._add_notes(part, part.write(self._state, progress))

    def start_books(self) -> None:
        for part in self._recipe.books:
            if part.name in self._stale:
                with self._working_on(part) as progress:
                    self._add_notes(part, part.start(self._state, progress))
            else:
                part.stamp(self._state)  # another command may have made it

    def fill_books(self, parts: list[BookPart]) -> None:
        for part in parts:
            with self._working_on(part) as progress:
                self._add_notes(part, part.fill(self._state, progress))

    def publish(self, new_trees: dict[str, Tree]) -> None:
        self.notes += site.publish_recipe(self._recipe, new_trees, self._state, self._progress)

    @contextmanager
    def _working_on(self, part: Part) -> Iterator[Progress]:
        """Put the part's name on each step of its progress, and on any error."""

        def progress(step: Step) -> None:
            self._progress(step._replace(stage=f"{part.name}: {step.stage}"))

        with naming(part.name):
            yield progress

    def _add_notes(self, part: Part, notes: list[str]) -> None:
        """Notes on the lists are shared by all parts. Any other says which part it is about."""
        for note in notes:
            self.notes.append(note if note in part.inputs.notes else f"{part.name}: {note}")


@contextmanager
def _only_update_in(state: State) -> Iterator[None]:
    from filelock import FileLock, Timeout

    state.start_work()
    lock = FileLock(state.folder / "update.lock", timeout=0)
    with naming_failures(state.folder):
        try:
            lock.acquire()
        except Timeout:
            raise InputError(f"Another update is at work in {state.out}.") from None
    try:
        yield
    finally:
        lock.release()


def _tidy(recipe: Recipe, state: State) -> None:
    """Remove the unfinished work, and whatever a killed run was in the middle of writing."""
    state.finish_work([part.name for part in recipe.parts])
    with staged_output(recipe.out):  # whose lock keeps out a build that is writing its own
        remove_leftovers(recipe.out / SITE_NAME)
        files = [file for part in recipe.parts for file in part.files]
        for file in (*files, *state.folder.glob("*.json")):
            for purpose in ("new", "lock"):
                hidden_beside(file, purpose).unlink(missing_ok=True)
