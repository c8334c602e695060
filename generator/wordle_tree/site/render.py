"""Rendering every file of the site. Links are relative, so it works from any folder or URL."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from importlib.resources import files
from itertools import groupby
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from wordle_tree.errors import InputError
from wordle_tree.game.modes import Mode
from wordle_tree.site.charts import icicle, letter_shares
from wordle_tree.site.editions import Edition, editions_of
from wordle_tree.site.language import in_order, language_of
from wordle_tree.site.offline import KEPT_PAGES, manifest, service_worker
from wordle_tree.site.packing import data_script
from wordle_tree.site.positions import Spot, positions_of
from wordle_tree.site.tables import Report
from wordle_tree.text import count_of
from wordle_tree.tree.format import Objective, Tree, encode, lexicon_of, mode_of
from wordle_tree.tree.wording import losses_of, opening_of, what_is_proven

_TEMPLATES = "wordle_tree.site_templates"
_FEWEST_HARDEST, _MOST_HARDEST = 30, 150
_MOST_INDEX_PAGES = 60
_MEANINGS = {"B": "absent", "Y": "elsewhere", "G": "correct"}

File = tuple[str, bytes]


class IndexPage(NamedTuple):
    label: str
    words: list[str]


def render_site(
    trees: Sequence[Tree], tables: Sequence[Report] = (), title: str | None = None
) -> Iterator[File]:
    """Yield each file's path and content. The trees must have been verified."""
    check_modes(map(mode_of, trees))
    assets = sorted((files(_TEMPLATES) / "assets").iterdir(), key=str)
    kept = {f"assets/{asset.name}": asset.read_bytes() for asset in assets}
    yield from kept.items()
    editions = editions_of(trees)
    indexes = {e: _index_pages(tree) for tree, e in zip(trees, editions, strict=True)}
    for tree, edition in zip(trees, editions, strict=True):
        for name, content in _files(
            tree, edition, indexes, _table_pages(tables), title or "wordle-tree"
        ):
            if name in KEPT_PAGES:
                kept[edition.folder + name] = content
            yield edition.folder + name, content
    yield "offline.js", service_worker((files(_TEMPLATES) / "offline.js").read_bytes(), kept)


def check_modes(modes: Iterable[Mode]) -> None:
    if Mode.ULTRA_HARD in modes:
        raise InputError(f"The site cannot play {Mode.ULTRA_HARD}. Use `lookup` or `play`.")


def _files(
    tree: Tree,
    edition: Edition,
    indexes: dict[Edition, list[IndexPage]],
    tables: dict[str, Report],
    title: str,
) -> Iterator[File]:
    def same_page(name: str, page: IndexPage | None, other: Edition) -> str:
        if page:
            number = next((n for n, p in enumerate(indexes[other], 1) if p.label == page.label), 0)
            return f"words/{number}.html" if number else "find.html"
        return "browse/index.html" if name.startswith("browse/") else name

    encoded = encode(tree)
    yield "tree.json", encoded
    yield "tree-file.js", _file_script(encoded)
    yield "data.js", data_script(tree).encode()
    yield "app.webmanifest", manifest(title, "../" * bool(edition.folder))
    environment, (root, found) = _environment(tree), positions_of(tree)
    shared = {
        "tree": tree,
        "root": root,
        "title": title,
        "edition": edition,
        "editions": [*indexes],
        "index": indexes[edition],
        "table_pages": tables,
        "mode": str(mode_of(tree)),
        "capitals": _has_plain_capitals(tree),
    }
    for name, template, content in _pages(tree, root, found, indexes[edition], tables):
        place = {
            "home": "../" * name.count("/"),
            "top": "../" * (edition.folder + name).count("/"),
            "same_page": partial(same_page, name, content.get("page")),
        }
        yield name, environment.get_template(template).render(shared | place | content).encode()


def _file_script(encoded: bytes) -> bytes:
    """tree.json as a script, for `download.js`. Single quotes spare escaping its double ones."""
    text = json.dumps(encoded.decode()).replace("'", r"\'").replace(r"\"", '"')
    return f"window.treeFile = '{text[1:-1]}';\n".encode()


def _pages(
    tree: Tree,
    root: Spot,
    found: dict[str, Spot],
    index: list[IndexPage],
    tables: dict[str, Report],
) -> Iterator[tuple[str, str, dict[str, Any]]]:
    yield "index.html", "play.html", {}
    for name in ("review.html", "find.html", "sheet.html"):
        yield name, name, {}
    longest = root.lengths[root.worst]
    hardest = sorted(root.words, key=lambda word: -found[word].turn)
    about = {
        "opening": opening_of(tree),
        "objective": tree.objective or Objective(),
        "proven": what_is_proven(tree),
        "losses": losses_of(tree),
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


def _environment(tree: Tree) -> Environment:
    environment = Environment(
        loader=PackageLoader(_TEMPLATES, "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
    )
    language = language_of([*tree.guesses, *(tree.spellings or {}).values()])
    voice = Markup(" lang={} dir={}").format(*language) if language else ""
    environment.globals.update(count_of=count_of, zip=zip, language=language, voice=voice)
    environment.filters.update(
        commas="{:,}".format,
        percent=lambda share: f"{share:.1%}" if share >= 0.0005 else "under 0.1%",
        spoken=lambda colours: ", ".join(_MEANINGS[tile] for tile in colours),
    )
    return environment


def _table_pages(tables: Sequence[Report]) -> dict[str, Report]:
    seen: Counter[str] = Counter()
    pages = {}
    for table in tables:
        seen[table.kind] += 1
        suffix = f"-{seen[table.kind]}" if seen[table.kind] > 1 else ""
        pages[f"{table.kind}{suffix}.html"] = table
    return pages


def _index_pages(tree: Tree) -> list[IndexPage]:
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


def _has_plain_capitals(tree: Tree) -> bool:
    """Capitals would turn ß into two letters, and make ı and i look alike."""
    return all(
        letter.upper().lower() == letter
        for letter in set("".join([*tree.guesses, *(tree.spellings or {}).values()]))
    )
