"""Rendering every file of the site. Links are relative, so it works from any folder or URL."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any

import msgspec

from wordle_tree.progress import Progress, Step, silent
from wordle_tree.site import pages
from wordle_tree.site.books import Library
from wordle_tree.site.catalogue import Catalogue
from wordle_tree.site.editions import Edition, editions_of
from wordle_tree.site.files import File, by_content, delivering
from wordle_tree.site.language import has_plain_capitals, language_of
from wordle_tree.site.offline import KEPT_PAGES, manifest, service_worker
from wordle_tree.site.packing import data_script, file_script
from wordle_tree.site.pages import Page
from wordle_tree.site.plans import comparisons_of, plan_choices
from wordle_tree.site.positions import Positions, TreePosition
from wordle_tree.site.runners_up import RunnersUp, runners_up_of
from wordle_tree.site.tables import SavedTable
from wordle_tree.site.templates import PACKAGE, environment_for
from wordle_tree.tree.diff import Diff
from wordle_tree.tree.format import Tree, encode, objective_of

# Links to the plain pages of these trees have been published, so each of those addresses has a
# file. Later trees would add hundreds of files each, and 404.html forwards their addresses.
_FORWARDED_FOLDERS = "tree-2/", "tree-3/", "tree-4/", "tree-5/"
_LAST_DAY = re.compile(r"up to (\d{4}-\d\d-\d\d)")  # in a tree's description of its history


@dataclass(frozen=True)
class Site:
    """What a site is made from. The trees must have been verified, and the first leads."""

    trees: Sequence[Tree]
    library: Library
    plans: Sequence[Tree] = ()
    """Verified too. Each is for the settings of one of the `trees`."""
    tables: Sequence[SavedTable] = ()
    title: str | None = None
    text: Catalogue = field(default_factory=Catalogue)
    game: str | None = None
    """Its name, if it is not Wordle."""
    game_url: str | None = None
    changes: Diff | None = None
    """What the last update changed."""
    cache: Path | None = None
    """A folder in which to keep the runners-up for the next time."""
    progress: Progress = silent


def render_site(site: Site) -> Iterator[File]:
    """Each file in turn. Any search is over before this returns."""
    runners_up = runners_up_of(site.trees, site.cache, site.progress)
    # The plans are many, and so are left to the page's own search.
    return _Renderer(site).files([*runners_up, *({} for _ in site.plans)])


class _Renderer:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._title = site.title or "wordle-tree"
        self._trees = [*site.trees, *site.plans]
        self._editions = editions_of(site.trees, site.plans, site.text)
        self._comparisons = comparisons_of(self._trees, self._editions)
        self._tables = pages.table_pages(site.tables)
        self._books = {
            edition.folder: site.library.places_for(tree)
            for edition, tree in zip(self._editions, self._trees, strict=True)
        }
        self._assets = _assets(site.text)
        self._kept: dict[str, bytes] = {}  # the files that are kept for use with no signal
        # The trees have the same words, and so the same language.
        self._environment = environment_for(
            site.text,
            language_of(site.trees[0], site.text.code),
            {
                "title": self._title,
                "game": site.game or "Wordle",
                "game_url": site.game_url,
                "assets": {name: path for name, (path, _) in self._assets.items()},
                "editions": self._editions,
                "comparisons": self._comparisons,
                "plan_choices": plan_choices(self._comparisons),
                "table_pages": self._tables,
                "changes": site.changes,
                "last_days": _last_days(site.trees),
            },
        )

    def files(self, runners_up: Sequence[RunnersUp]) -> Iterator[File]:
        site = self._site
        yield from map(self._keep, self._assets.values())
        for number, tree in enumerate(self._trees):
            site.progress(Step("Writing the site", number, len(self._trees)))
            yield from self._files_of(tree, self._editions[number], runners_up[number])
        yield from site.library.files()
        yield "404.html", self._render("404.html").encode()
        # The worker comes last, since it lists the kept files.
        worker = (files(PACKAGE) / "offline.js").read_bytes()
        yield "offline.js", service_worker(worker, self._kept, self._render("no-signal.html"))

    def _files_of(self, tree: Tree, edition: Edition, runners_up: RunnersUp) -> Iterator[File]:
        """One tree's data, and its pages."""
        folder = edition.folder
        books = self._books[folder]
        tree_json = encode(tree)
        data = by_content(f"{folder}data.js", data_script(tree, books))
        moves = by_content(f"{folder}runners-up.js", delivering(_json(runners_up)))
        download = by_content(f"{folder}tree-file.js", file_script(tree_json))
        app = manifest(self._title, _way_up(folder), self._site.text.code)
        yield from map(self._keep, [data, moves, (f"{folder}app.webmanifest", app)])
        yield download
        yield f"{folder}tree.json", tree_json

        positions = Positions(tree)
        index = pages.index_pages(tree)
        tables = self._tables if self._has_tables(edition) else {}
        has_plain_pages = edition == self._editions[0]
        tree_values = {
            "tree": tree,
            "objective": objective_of(tree),
            "root": positions.root,
            "edition": edition,
            "index": index,
            "books": books,
            "data_script": data[0],
            "runners_up": moves[0],
            "file_script": download[0],
            "first_table": pages.table_for(tables, edition.mode),
            "capitals": has_plain_capitals(tree),
            "has_plain_pages": has_plain_pages,
            "address_of": partial(_address_of, is_plain=has_plain_pages),
        }
        wanted = list(pages.main_pages(tree, positions, tables, has_books=bool(books)))
        if self._comparisons:
            wanted.append(Page("plans.html", "plans.html"))
        if has_plain_pages:
            wanted += pages.plain_pages(positions, index)
        elif folder in _FORWARDED_FOLDERS:
            wanted += pages.forwarding_pages(positions, index)
        for page in wanted:
            html = self._render(
                page.template,
                **tree_values,
                **page.values,
                home=_way_up(page.name),
                top=_way_up(folder + page.name),
                same_page=partial(self._same_page, page),
            )
            file = folder + page.name, html.encode()
            yield self._keep(file) if page.name in KEPT_PAGES else file

    def _has_tables(self, edition: Edition) -> bool:
        """The site's `plans` have none, which spares files."""
        return edition in self._editions[: len(self._site.trees)]

    def _same_page(self, page: Page, other: Edition) -> str:
        """The page of another tree that is most like this one."""
        if page.template == "browse.html":
            return "browse/index.html"
        if page.template == "words.html":
            return "find.html"
        if page.template == "opener.html" and not self._books[other.folder]:
            return "sheet.html"
        if page.template == "table.html" and not self._has_tables(other):
            return "about.html"
        if page.template == "table.html":
            return pages.table_for(self._tables, other.mode, like=page.name) or page.name
        return page.name

    def _render(self, template: str, /, **values: Any) -> str:
        return self._environment.get_template(template).render(values)

    def _keep(self, file: File) -> File:
        path, content = file
        self._kept[path] = content
        return file


def _assets(text: Catalogue) -> dict[str, File]:
    """The scripts, styles and icons, by the names that the templates know them by."""
    sources = sorted((files(PACKAGE) / "assets").iterdir(), key=lambda source: source.name)
    contents = {source.name: source.read_bytes() for source in sources}
    if text.script:
        contents["text.js"] = text.script
    assets = {}
    for name, content in contents.items():
        path = f"assets/{name}"
        is_code = name.endswith((".js", ".css"))
        assets[name] = by_content(path, content) if is_code else (path, content)
    return assets


def _last_days(trees: Sequence[Tree]) -> list[date]:
    """The last day of each history that gave a tree its odds."""
    found = (_LAST_DAY.search(objective_of(tree).history) for tree in trees)
    days = set()
    for match in filter(None, found):
        try:
            days.add(date.fromisoformat(match[1]))
        except ValueError:  # the description is free text, which another program may have written
            continue
    return sorted(days)


def _address_of(position: TreePosition, *, is_plain: bool) -> str:
    """From its tree's folder. A plain page works with no JavaScript, and leads to the map with."""
    return f"browse/{position.address if is_plain else position.map_address}"


def _way_up(path: str) -> str:
    """The relative address of the folder that this path starts from."""
    return "../" * path.count("/")


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
