"""From the sources of a site to its files."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wordle_tree.errors import InputError
from wordle_tree.progress import Progress
from wordle_tree.publishing.sources import SiteSources
from wordle_tree.site.books import Library
from wordle_tree.site.catalogue import Catalogue
from wordle_tree.site.editions import free_tree_for
from wordle_tree.site.render import Site, render_site
from wordle_tree.site.same_lists import check_same_lists
from wordle_tree.site.tables import read_table
from wordle_tree.storage.site_folder import Files
from wordle_tree.text import check_is_text, quoted
from wordle_tree.tree.format import Tree
from wordle_tree.tree.verify import load_verified


class Assembled(NamedTuple):
    """`files` are rendered as they are read. `notes` are whole once they all have been."""

    files: Files
    notes: list[str]


def check_options(sources: SiteSources) -> None:
    """Refuse a title, game, address or language that no site can have, before any work."""
    check_is_text("--title", sources.title)
    check_is_text("--game", sources.game)
    address = check_is_text("--game-url", sources.game_url)
    if address and not re.match(r"(?i)https?://\S|/", address):
        raise InputError(
            f"--game-url must start with https://, http:// or /, unlike {quoted(address)}."
        )
    Catalogue(sources.language)


def site_files(
    sources: SiteSources, trees: Sequence[Tree], cache: Path, progress: Progress
) -> Assembled:
    """Render a site. `trees` are those of the sources, verified; they may not be on disk yet.

    `cache` is a folder for results that are slow to compute.
    """
    text = Catalogue(sources.language)
    tables = [read_table(path, "openers") for path in sources.openers]
    tables += [read_table(path, "compare") for path in sources.comparisons]
    plans = {path: load_verified(path) for path in sources.plans}
    check_same_lists(dict(zip(sources.trees, trees, strict=True)) | plans, tables)
    unmatched = [path for path, plan in plans.items() if free_tree_for(plan, trees) is None]
    library = Library(trees, sources.books, sources.trees)
    site = Site(
        trees=trees,
        plans=[plan for path, plan in plans.items() if path not in unmatched],
        library=library,
        tables=tables,
        title=sources.title,
        text=text,
        game=sources.game,
        game_url=sources.game_url,
        changes=sources.changes,
        cache=cache,
        progress=progress,
    )
    left_off = [
        f"The plan {path} is left off the site, which has no tree without a plan for the same "
        "rules, vocabulary and answers."
        for path in unmatched
    ]
    return Assembled(render_site(site), [*text.notes, *library.problems, *left_off])
