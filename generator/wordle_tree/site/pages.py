"""Which pages one tree has, and what each template is given."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from wordle_tree.game.modes import Mode
from wordle_tree.game.rules import USUAL_CAP
from wordle_tree.site.charts import icicle, letter_shares
from wordle_tree.site.language import in_order
from wordle_tree.site.positions import Spot
from wordle_tree.site.tables import Report
from wordle_tree.tree.format import Objective, Tree, lexicon_of
from wordle_tree.tree.wording import opening_of

_FEWEST_HARDEST, _MOST_HARDEST = 30, 150
_MOST_INDEX_PAGES = 60
_OPENER_PAGES = "opener.html", "openers.html", "openers-2.html"  # the last two are also tables'


class IndexPage(NamedTuple):
    label: str
    words: list[str]


def pages_of(
    tree: Tree,
    root: Spot,
    found: dict[str, Spot],
    index: list[IndexPage],
    tables: dict[str, Report],
    has_books: bool,
) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each page's name, its template, and its own values."""
    yield "index.html", "play.html", {}
    for name in ("review.html", "find.html", "sheet.html"):
        yield name, name, {}
    yield from (
        (name, "opener.html", {}) for name in _OPENER_PAGES * has_books if name not in tables
    )
    longest = root.lengths[root.worst]
    hardest = sorted(root.words, key=lambda word: -found[word].turn)
    about = {
        "opening": opening_of(tree),
        "objective": tree.objective or Objective(),
        "over_six": sum(n for length, n in root.lengths.items() if length > USUAL_CAP),
        "longest": longest,
        "hardest": [found[w] for w in hardest[: min(max(longest, _FEWEST_HARDEST), _MOST_HARDEST)]],
        "letters": letter_shares(tree.answers),
    }
    yield "about.html", "about.html", about
    for position in (root, *root.branches, *root.fallback_branches):
        cells = icicle(position) if len(position.words) > 5 else []
        yield f"browse/{position.page}", "browse.html", {"first": position, "cells": cells}
    for number, page in enumerate(index, 1):
        yield f"words/{number}.html", "words.html", {"page": page, "found": found}
    for name, table in tables.items():
        yield name, "table.html", {"table": table, "name": name}


def table_pages(tables: Sequence[Report]) -> dict[str, Report]:
    seen: Counter[str] = Counter()
    pages = {}
    for table in tables:
        seen[table.kind] += 1
        suffix = f"-{seen[table.kind]}" if seen[table.kind] > 1 else ""
        pages[f"{table.kind}{suffix}.html"] = table
    return pages


def table_for(tables: dict[str, Report], mode: Mode, like: str | None = None) -> str | None:
    """The page of a table for this mode if there is one, and as far as may be `like` that page."""
    names = [name for name in tables if like is None or tables[name].kind == tables[like].kind]
    return min(names, key=lambda name: (tables[name].mode is not mode, name != like), default=None)


def index_pages(tree: Tree) -> list[IndexPage]:
    """A page for each first letter or, in a very large alphabet, for each run of them."""
    reached = map(lexicon_of(tree).show, tree.guesses if tree.fallback else tree.answers)
    words = sorted(reached, key=in_order)
    pages = [IndexPage(letter, list(run)) for letter, run in groupby(words, lambda word: word[0])]
    step = -(-len(pages) // _MOST_INDEX_PAGES)
    return [
        IndexPage(
            pages[start].label, [w for page in pages[start : start + step] for w in page.words]
        )
        for start in range(0, len(pages), step)
    ]
