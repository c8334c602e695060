"""The site of a recipe: whether it is current, and publishing it together with new trees."""

from collections.abc import Iterator, Mapping
from importlib.resources import files as package_folder
from pathlib import Path

import msgspec

from wordle_tree import shipped
from wordle_tree.errors import InputError
from wordle_tree.progress import Progress, Step
from wordle_tree.publishing.sources import (
    SiteRecord,
    hash_of,
    is_language_file,
    is_site_intact,
    read_record,
)
from wordle_tree.recipe.books import BOOKS_FOLDER
from wordle_tree.recipe.file import Recipe
from wordle_tree.recipe.parts import Stale
from wordle_tree.recipe.state import State
from wordle_tree.recipe.trees import readable_tree
from wordle_tree.storage.files import content_of
from wordle_tree.storage.output import files_for_tree, previous_of, staged_output
from wordle_tree.tree.diff import Diff, diff_trees
from wordle_tree.tree.format import Tree, encode
from wordle_tree.tree.verify import load_verified

NAME = "site"
_SECONDS_FOR_A_TREE = 5  # roughly, for the default lists


def site_staleness(recipe: Recipe, *, parts_are_stale: bool) -> Stale | None:
    """None if the published site is just what the files on the disk would give."""
    record = read_record(recipe.out)
    if record is None:
        reason = "it is not there yet"
    elif parts_are_stale:
        reason = "what it shows is out of date"
    elif not record.key:
        reason = "this recipe did not make it"
    elif record.key != _key(recipe, _tree_contents(recipe, {}), recipe.site.plans):
        reason = "its options, its sources or wordle-tree changed"
    elif not is_site_intact(recipe.out, record):
        reason = "its files changed since the last update"
    else:
        return None
    return Stale(reason, sum(_SECONDS_FOR_A_TREE * min(tree.size, 1) for tree in recipe.trees))


def publish_recipe(
    recipe: Recipe, new_trees: Mapping[str, Tree], state: State, progress: Progress
) -> list[str]:
    """Put the new trees, by their parts' names, in place together with a site that shows them.

    It has the plans that are finished. A site that is current is not rendered again. Return notes.
    """
    for part in recipe.trees:
        # Filling a book may take hours, in which someone may have built another tree.
        if part.name not in new_trees and part.staleness(state):
            raise InputError(f"{part.file} changed during the update. Run it again.")
    contents = _tree_contents(recipe, new_trees)
    tree_files: dict[Path, bytes] = {}
    for part, content in zip(recipe.trees, contents, strict=True):
        state.stamp(part.name, part.key, content)
        tree_files |= files_for_tree(part.file, content)
    # The stamps go first. After a kill they then name the new trees, which still wait in the work
    # folder; the other way round, a new tree could be left with no stamp.
    files = {state.stamps_file: state.encoded_stamps(), **tree_files}

    plans = [plan.file for plan in recipe.plans if plan.is_finished(state)]
    key = _key(recipe, contents, plans)
    record = read_record(recipe.out)
    if record and record.key == key and is_site_intact(recipe.out, record):
        with staged_output(recipe.out) as output:
            output.add_files(files)
        return []

    from wordle_tree.publishing.keeping import notes_on_leaving_out
    from wordle_tree.publishing.publish import NO_BOOK_LEFT, publish

    progress(Step("Verifying"))
    trees = [new_trees.get(part.name) or load_verified(part.file) for part in recipe.trees]
    changes = _changes(recipe.trees[0].file, trees[0], record)
    notes = notes_on_leaving_out(recipe.out, recipe.site)  # an unfinished plan will be back
    sources = msgspec.structs.replace(recipe.site, plans=plans, changes=changes)
    notes += publish(recipe.out, sources, trees, progress, files=files, key=key)
    if recipe.books and NO_BOOK_LEFT in notes:  # the page is back once they are filled
        notes.remove(NO_BOOK_LEFT)
    return notes


def _tree_contents(recipe: Recipe, new_trees: Mapping[str, Tree]) -> list[bytes]:
    return [
        encode(new_trees[part.name]) if part.name in new_trees else content_of(part.file) or b""
        for part in recipe.trees
    ]


def _changes(file: Path, tree: Tree, record: SiteRecord | None) -> Diff | None:
    """What changed since the site last showed another first tree, if that tree is still known.

    A tree that was only tried out, and never was on the site, does not count.
    """
    if record and record.first_tree == hash_of(encode(tree)):
        return record.sources.changes
    candidates = [file, previous_of(file)] if record else [file]
    for old in filter(None, map(readable_tree, candidates)):
        was_shown = record is None or record.first_tree == hash_of(encode(old))
        if was_shown and old != tree:
            return diff_trees(old, tree)
    return None


def _key(recipe: Recipe, tree_contents: list[bytes], plans: list[Path]) -> str:
    """A hash of all that goes into the site. It has no path, so the folder can be moved."""
    site = recipe.site
    language = site.language.encode()
    if is_language_file(site.language):
        language = content_of(Path(site.language)) or b""
    books = (recipe.out / BOOKS_FOLDER).glob("*.parquet")
    ingredients = {
        "trees": [hash_of(content) for content in tree_contents],
        "plans": [(file.parent.name, hash_of(content_of(file) or b"")) for file in plans],
        "tables": [(table.name, hash_of(table.content())) for table in recipe.tables],
        "books": sorted(hash_of(content_of(path) or b"") for path in books),
        "options": [site.title, hash_of(language), site.game, site.game_url],
        "program": [hash_of(path.read_bytes()) for path in _files_of_program()],
    }
    return hash_of(msgspec.json.encode(ingredients))


def _files_of_program() -> Iterator[Path]:
    """The code, templates and shipped books. A version number would miss an edit in a checkout."""
    yield from sorted(Path(str(package_folder("wordle_tree"))).glob("*/*.py"))
    yield from sorted(shipped.BOOKS.glob("*.parquet"))
    for path in sorted(Path(str(package_folder("wordle_tree.site_templates"))).rglob("*")):
        if path.is_file() and path.suffix != ".pyc":
            yield path
