"""Rendering every file of the site. Links are relative, so it works from any folder or URL."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from wordle_tree.game.modes import Mode
from wordle_tree.site import names
from wordle_tree.site.books import Library
from wordle_tree.site.catalogue import Catalogue
from wordle_tree.site.editions import Edition, editions_of
from wordle_tree.site.files import File, by_content
from wordle_tree.site.language import has_plain_capitals, language_of
from wordle_tree.site.offline import KEPT_PAGES, manifest, service_worker
from wordle_tree.site.packing import data_script, file_script
from wordle_tree.site.pages import IndexPage, index_pages, pages_of, table_for, table_pages
from wordle_tree.site.positions import positions_of
from wordle_tree.site.tables import Report
from wordle_tree.tree.format import Tree, encode

_TEMPLATES = "wordle_tree.site_templates"


@dataclass(frozen=True)
class Site:
    """The trees must have been verified."""

    trees: Sequence[Tree]
    library: Library
    tables: Sequence[Report] = ()
    title: str | None = None
    text: Catalogue = field(default_factory=Catalogue)
    game: str | None = None  # its name, if it is not Wordle
    game_url: str | None = None


def render_site(site: Site) -> Iterator[File]:
    return _Renderer(site).files()


class _Renderer:
    def __init__(self, site: Site) -> None:
        self._site, self._title = site, site.title or "wordle-tree"
        self._editions = editions_of(site.trees, site.text)
        self._indexes = dict(zip(self._editions, map(index_pages, site.trees), strict=True))
        self._books = dict(
            zip(self._editions, map(site.library.places_for, site.trees), strict=True)
        )
        self._tables = table_pages(site.tables)
        self._kept: dict[str, bytes] = {}  # for use with no signal
        self._assets: dict[str, str] = {}  # the address of each

    def files(self) -> Iterator[File]:
        folder, text = files(_TEMPLATES), self._site.text
        assets = {f.name: f.read_bytes() for f in sorted((folder / "assets").iterdir(), key=str)}
        for name, content in (assets | ({"text.js": text.script} if text.script else {})).items():
            path = f"assets/{name}"
            self._assets[name] = (
                by_content(path, content)[0] if name.endswith(("js", "css")) else path
            )
            yield self._keep((self._assets[name], content))
        for tree, edition in zip(self._site.trees, self._editions, strict=True):
            yield from self._of_tree(tree, edition)
        yield from self._site.library.files()
        no_signal = self._environment(self._site.trees[0]).get_template("no-signal.html").render()
        yield (
            "offline.js",
            service_worker((folder / "offline.js").read_bytes(), self._kept, no_signal),
        )

    def _keep(self, file: File) -> File:
        self._kept[file[0]] = file[1]
        return file

    def _of_tree(self, tree: Tree, edition: Edition) -> Iterator[File]:
        folder, books, encoded = edition.folder, self._books[edition], encode(tree)
        data = self._keep(by_content(f"{folder}data.js", data_script(tree, books)))
        whole = by_content(f"{folder}tree-file.js", file_script(encoded))
        described = manifest(self._title, "../" * bool(folder), self._site.text.code)
        yield from (data, whole, (f"{folder}tree.json", encoded))
        yield self._keep((f"{folder}app.webmanifest", described))
        environment, (root, found) = self._environment(tree), positions_of(tree)
        shared: dict[str, Any] = {
            "tree": tree,
            "root": root,
            "edition": edition,
            "index": self._indexes[edition],
            "books": books,
            "data_script": data[0],
            "file_script": whole[0],
            "first_table": table_for(self._tables, edition.mode),
            "capitals": has_plain_capitals(tree),
        }
        pages = pages_of(tree, root, found, shared["index"], self._tables, bool(books))
        for name, template, content in pages:
            place = {
                "home": "../" * name.count("/"),
                "top": "../" * (folder + name).count("/"),
                "same_page": partial(self._same_page, name, template, content.get("page")),
            }
            page = environment.get_template(template).render(shared | place | content).encode()
            yield self._keep((folder + name, page)) if name in KEPT_PAGES else (folder + name, page)

    def _same_page(self, name: str, template: str, page: IndexPage | None, other: Edition) -> str:
        """Where the switcher leads in another tree."""
        if page:
            labels = [page.label for page in self._indexes[other]]
            return (
                f"words/{labels.index(page.label) + 1}.html"
                if page.label in labels
                else "find.html"
            )
        if template == "opener.html" and not self._books[other]:
            return "sheet.html"
        if template == "table.html":
            return table_for(self._tables, other.mode, name) or name
        return "browse/index.html" if name.startswith("browse/") else name

    def _environment(self, tree: Tree) -> Environment:
        environment = Environment(
            loader=PackageLoader(_TEMPLATES, "."),
            autoescape=True,
            trim_blocks=True,
            lstrip_blocks=True,
            undefined=StrictUndefined,
        )
        site, text = self._site, self._site.text
        language = language_of([*tree.guesses, *(tree.spellings or {}).values()], text.code)
        meanings = {"B": text.t("absent"), "Y": text.t("elsewhere"), "G": text.t("correct")}
        environment.globals.update(
            t=text.t,
            plural=text.plural,
            text=text,
            title=self._title,
            game=site.game or "Wordle",
            game_url=site.game_url,
            assets=self._assets,
            editions=self._editions,
            table_pages=self._tables,
            modes=[*Mode],
            language=language,
            voice=Markup(" lang={} dir={}").format(*language) if language else "",
            zip=zip,
        )
        environment.filters.update(
            decimal=text.decimal,
            percent=text.percent,
            spoken=cache(lambda colours: Markup(", ").join(map(meanings.__getitem__, colours))),
            mode_name=partial(names.mode_name, text=text),
            strategy_name=partial(names.strategy_name, text=text),
            column_name=cache(partial(names.column_name, text=text)),
            cell_text=partial(names.cell_text, text=text),
        )
        return environment
