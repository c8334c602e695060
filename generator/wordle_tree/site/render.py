"""Rendering every file of the site. Links are relative, so it works from any folder or URL."""

from collections import Counter
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import groupby
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from wordle_tree.site.charts import icicle, letter_shares
from wordle_tree.site.packing import data_script
from wordle_tree.site.positions import Spot, positions_of
from wordle_tree.site.tables import Report
from wordle_tree.text import count_of
from wordle_tree.tree.format import Tree, encode
from wordle_tree.tree.wording import losses_of, mode_name, what_is_proven

_TEMPLATES = "wordle_tree.site_templates"
_HARDEST_SHOWN = 30
_MOST_INDEX_PAGES = 60
_MEANINGS = {"B": "absent", "Y": "elsewhere", "G": "correct"}


class Edition(NamedTuple):
    """One tree's part of the site. The first stands at the top; the others have folders."""

    folder: str
    label: str


class IndexPage(NamedTuple):
    label: str
    words: list[str]


def render_site(
    trees: Sequence[Tree], tables: Sequence[Report] = (), title: str | None = None
) -> Iterator[tuple[str, bytes]]:
    """Yield each file's path and content. The trees must have been verified."""
    for asset in sorted((files(_TEMPLATES) / "assets").iterdir(), key=str):
        yield f"assets/{asset.name}", asset.read_bytes()
    environment = _environment()
    editions = _editions(trees)
    table_pages = _table_pages(tables)
    for tree, edition in zip(trees, editions, strict=True):
        shared = {
            "tree": tree,
            "edition": edition,
            "editions": editions,
            "table_pages": table_pages,
            "mode": mode_name(tree),
            "capitals": _has_plain_capitals(tree),
        }
        yield f"{edition.folder}tree.json", encode(tree)
        yield f"{edition.folder}data.js", data_script(tree).encode()
        for name, template, content in _pages(tree, {} if edition.folder else table_pages):
            path = edition.folder + name
            up = {"home": "../" * name.count("/"), "top": "../" * path.count("/")}
            yield path, environment.get_template(template).render(shared | up | content).encode()


def _pages(tree: Tree, tables: dict[str, Report]) -> Iterator[tuple[str, str, dict[str, Any]]]:
    root, found = positions_of(tree)
    index = _index_pages(sorted(found))
    hardest = sorted(root.words, key=lambda word: -found[word].turn)[:_HARDEST_SHOWN]
    yield "index.html", "play.html", {"root": root}
    yield "find.html", "find.html", {"index": index}
    yield "sheet.html", "sheet.html", {"root": root}
    about = {
        "proven": what_is_proven(tree),
        "losses": losses_of(tree),
        "hardest": [found[word] for word in hardest],
        "letters": letter_shares(tree.answers),
    }
    yield "about.html", "about.html", about
    for position in (root, *root.branches, *root.fallback_branches):
        yield f"browse/{position.page}", "browse.html", _browse_content(root, position)
    for number, page in enumerate(index, 1):
        yield f"words/{number}.html", "words.html", {"index": index, "page": page, "found": found}
    for name, table in tables.items():
        yield name, "table.html", {"table": table, "name": name}


def _browse_content(root: Spot, position: Spot) -> dict[str, Any]:
    cells = icicle(position) if len(position.words) > 5 else []
    return {"root": root, "first": position, "cells": cells}


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(_TEMPLATES, "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
    )
    environment.globals.update(count_of=count_of, zip=zip)
    environment.filters.update(
        commas="{:,}".format,
        percent=lambda share: f"{share:.1%}" if share >= 0.0005 else "under 0.1%",
        spoken=lambda colours: ", ".join(_MEANINGS[tile] for tile in colours),
    )
    return environment


def _editions(trees: Sequence[Tree]) -> list[Edition]:
    def told_apart(labels: list[str], details: list[str]) -> list[str]:
        """Add a detail only where it differs between equal labels."""
        pairs = list(zip(labels, details, strict=True))
        return [
            f"{label}, {more}" if labels.count(label) > pairs.count((label, more)) else label
            for label, more in pairs
        ]

    numbers = range(1, len(trees) + 1)
    one_mode = len({tree.rules.hard for tree in trees}) == 1
    labels = [tree.root.guess + ("" if one_mode else f", {mode_name(tree)}") for tree in trees]
    labels = told_apart(labels, [tree.strategy.name for tree in trees])
    labels = told_apart(labels, [count_of(tree.stats.words, "answer") for tree in trees])
    labels = told_apart(labels, ["weighted" if tree.weights else "unweighted" for tree in trees])
    labels = told_apart(labels, [f"tree {number}" for number in numbers])
    return [Edition(f"tree-{n}/" if n > 1 else "", labels[n - 1]) for n in numbers]


def _table_pages(tables: Sequence[Report]) -> dict[str, Report]:
    seen: Counter[str] = Counter()
    pages = {}
    for table in tables:
        seen[table.kind] += 1
        suffix = f"-{seen[table.kind]}" if seen[table.kind] > 1 else ""
        pages[f"{table.kind}{suffix}.html"] = table
    return pages


def _index_pages(words: list[str]) -> list[IndexPage]:
    """A page for each first letter or, in a very large alphabet, for each run of them."""
    pages = [IndexPage(letter, list(run)) for letter, run in groupby(words, lambda word: word[0])]
    step = -(-len(pages) // _MOST_INDEX_PAGES)
    return [
        IndexPage(
            pages[start].label, [w for page in pages[start : start + step] for w in page.words]
        )
        for start in range(0, len(pages), step)
    ]


def _has_plain_capitals(tree: Tree) -> bool:
    """Capitals would turn ß into two letters, and make ı and i look alike."""
    return all(letter.upper().lower() == letter for letter in set("".join(tree.guesses)))
