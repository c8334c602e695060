"""What stays on a site when it is written again. Nothing is taken down in silence."""

import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import msgspec

from wordle_tree.errors import WordleTreeError
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import Objective
from wordle_tree.publishing.sources import (
    SiteRecord,
    SiteSources,
    hash_of,
    is_language_file,
    read_record,
)
from wordle_tree.publishing.tables import is_table_for
from wordle_tree.site.catalogue import Catalogue
from wordle_tree.site.tables import Kind, read_table
from wordle_tree.storage.output import SITE_NAME
from wordle_tree.storage.site_folder import generated_files
from wordle_tree.text import name_some
from wordle_tree.tree.format import TREE_NAME, Tree, encode, lists_mark, puzzle_for_advice
from wordle_tree.tree.verify import load_verified

_MOST_NAMED = 100


class Kept(NamedTuple):
    """The sources of the new site, their trees, and notes that name what was taken down."""

    sources: SiteSources
    trees: list[Tree]
    notes: list[str]


def sources_with_new_tree(out: Path, tree: Tree, title: str | None) -> Kept:
    """The site in `out`, led by `tree`. A `title` replaces the one that it had."""
    alone = SiteSources(trees=[out / TREE_NAME], title=title)
    record = read_record(out)
    if record is None:
        in_site = generated_files(out / SITE_NAME)
        others = [out / SITE_NAME / name for name in in_site if name.endswith(f"/{TREE_NAME}")]
        return Kept(alone, [tree], _taken_down(others, "there is no record of their sources"))
    if record.lists[0] != lists_mark(tree.answers, tree.guesses):
        others = _other_files(out, record.sources)
        return Kept(alone, [tree], _taken_down(others, "they are for other lists"))

    old = record.sources
    trees = {out / TREE_NAME: tree, **_other_trees(out, record)}
    is_same_tree = record.first_tree == hash_of(encode(tree))
    sources = msgspec.structs.replace(
        old,
        trees=list(trees),
        openers=[path for path in old.openers if _table_stays(path, "openers", record)],
        comparisons=[path for path in old.comparisons if _table_stays(path, "compare", record)],
        books=[path for path in old.books if _book_stays(path, list(trees.values()))],
        plans=[path for path in old.plans if _plan_stays(path, record)],
        title=old.title if title is None else title,
        language=old.language if _language_stays(old) else alone.language,
        changes=old.changes if is_same_tree else None,
    )
    staying = _other_files(out, sources)
    gone = [path for path in _other_files(out, old) if path not in staying]
    notes = _taken_down(gone, "they are missing, damaged, or no longer for this game")

    # A tree that is the new one over again would only be a second copy of it.
    distinct = {path: other for path, other in trees.items() if other is tree or other != tree}
    sources = msgspec.structs.replace(sources, trees=list(distinct))
    return Kept(sources, list(distinct.values()), notes)


def notes_on_leaving_out(out: Path, sources: SiteSources) -> list[str]:
    """A note that names what the site in `out` has now, and a site of these sources would lack."""
    record = read_record(out)
    if record is None:
        return []
    staying = {path.resolve() for path in _other_files(out, sources)}
    gone = [path for path in _other_files(out, record.sources) if path.resolve() not in staying]
    return _taken_down(gone, "they were not named this time")


def _other_files(out: Path, sources: SiteSources) -> list[Path]:
    """All of a site's sources but `out/tree.json`."""
    files = [*sources.trees, *sources.plans, *sources.openers, *sources.comparisons, *sources.books]
    if is_language_file(sources.language):
        files.append(Path(sources.language))
    return [path for path in files if path != out / TREE_NAME]


def _other_trees(out: Path, record: SiteRecord) -> dict[Path, Tree]:
    """Those that are still sound, and still for the lists that they were published with."""
    trees = {}
    for path, published_lists in zip(record.sources.trees, record.lists, strict=True):
        if path == out / TREE_NAME:
            continue
        try:
            tree = load_verified(path)
        except WordleTreeError:
            continue
        if lists_mark(tree.answers, tree.guesses) == published_lists:
            trees[path] = tree
    return trees


def _plan_stays(path: Path, record: SiteRecord) -> bool:
    try:
        plan = load_verified(path)
    except WordleTreeError:
        return False
    return lists_mark(plan.answers, plan.guesses) in record.lists


def _table_stays(path: Path, kind: Kind, record: SiteRecord) -> bool:
    try:
        read_table(path, kind)
    except WordleTreeError:
        return False
    return is_table_for(path, record.lists)


def _language_stays(sources: SiteSources) -> bool:
    try:
        Catalogue(sources.language)
    except WordleTreeError:
        return False
    return True


def _book_stays(path: Path, trees: list[Tree]) -> bool:
    """A book serves a tree if it is for the tree's own game, or the plain one of its lists."""
    try:
        from wordle_tree.book.format import read_book

        book = read_book(path)
    except WordleTreeError:
        return False
    own = [puzzle_for_advice(tree, mode) for tree in trees for mode in Mode]
    plain = [replace(puzzle, objective=Objective(), vocabulary=None) for puzzle in own]
    return any(puzzle.fingerprint == book.about.puzzle for puzzle in (*own, *plain))


def _taken_down(paths: list[Path], reason: str) -> list[str]:
    if not paths:
        return []
    names = name_some([os.path.normpath(path) for path in paths], _MOST_NAMED)
    return [f"These are no longer on the site, as {reason}: {names}."]
