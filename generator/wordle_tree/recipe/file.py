"""Reading and checking a recipe file, with every list that it names. Nothing is written."""

import re
import tomllib
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from wordle_tree.arguments import FLAG, PATH, TEXT, TEXTS, WHOLE_NUMBER
from wordle_tree.errors import InputError
from wordle_tree.greedy.strategies import ENTROPY, OPTIMAL
from wordle_tree.inputs.commands import (
    NOT_FOR_COMPARING,
    NOT_FOR_RANKING,
    Options,
    build_settings,
    check_search_files,
    comparison_settings,
    ranking_settings,
)
from wordle_tree.inputs.reading import Inputs, read_inputs
from wordle_tree.publishing.sources import SiteSources, is_language_file
from wordle_tree.recipe.books import BookPart
from wordle_tree.recipe.parts import Part
from wordle_tree.recipe.sections import SETTING_OF_KEY, Section, naming
from wordle_tree.recipe.tables import TablePart
from wordle_tree.recipe.trees import TreePart
from wordle_tree.storage.files import content_of
from wordle_tree.storage.output import SITE_NAME, check_site
from wordle_tree.tree.format import DEFAULT_PATH, TREE_NAME

RECIPE_NAME = "wordle-tree.toml"
_BOOKS_FOLDER = "books"
_SITE_KEYS = "out", "title", "language", "game", "game-url"
_TABLE_NAMES = "lists", "trees", "books", "tables"
_HINTS_IN_A_TABLE = dict.fromkeys(_SITE_KEYS, "belongs at the top, before the first table")
_HINTS_AT_THE_TOP = dict.fromkeys(SETTING_OF_KEY, "belongs in [lists], or with a tree or book")
_NOT_FOR_BOOKS = *NOT_FOR_RANKING, "opener", "candidates_only"


class Recipe(NamedTuple):
    """A checked recipe. Each part has its lists, read from the disk."""

    out: Path
    site: SiteSources
    trees: list[TreePart]
    books: list[BookPart]
    tables: list[TablePart]

    @property
    def parts(self) -> list[Part]:
        return [*self.trees, *self.books, *self.tables]


def recipe_file(path: Path) -> Path:
    """The file that `path` names. A folder stands for the recipe in it."""
    return path / RECIPE_NAME if path.is_dir() else path


def read_recipe(path: Path, overrides: Options) -> Recipe:
    """Any fault is an `InputError` that names the file and the table.

    `overrides` are settings for every search, such as the threads, that come before the recipe's.
    """
    path = recipe_file(path)
    content = content_of(path)
    if content is None:
        raise InputError(f"There is no recipe at {path}. Write one with `wordle-tree init`.")
    with naming(str(path)):
        try:
            document = tomllib.loads(content.decode("utf-8-sig"))
        except (tomllib.TOMLDecodeError, UnicodeDecodeError, RecursionError) as error:
            raise InputError(f"this is not TOML: {error}.") from None
        recipe = _Reader(document, path.parent, overrides).recipe()
        _check_one_pair_of_lists(recipe)
        _check_books_differ(recipe.books)
        _check_outputs(recipe, path)
    return recipe


class _Reader:
    def __init__(self, document: dict[str, Any], folder: Path, overrides: Options) -> None:
        self._document = document
        self._folder = folder
        self._overrides = overrides
        self._top = Section(document, folder)
        self._top.check_keys([*_SITE_KEYS, *_TABLE_NAMES], _HINTS_AT_THE_TOP)
        self._out = self._top.path(self._top.get("out", PATH, DEFAULT_PATH.parent))
        with naming("[lists]"):
            shared = Section(document.get("lists", {}), folder)
            shared.check_keys(SETTING_OF_KEY, _HINTS_IN_A_TABLE)
            self._shared = shared.options()

    def recipe(self) -> Recipe:
        trees: list[TreePart] = []
        for name, values in self._named("trees") or [("normal", {})]:
            with naming(f"[trees.{name}]"):
                trees.append(self._tree(name, Section(values, self._folder), is_first=not trees))
        books = []
        for name, values in self._named("books"):
            with naming(f"[books.{name}]"):
                books.append(self._book(name, Section(values, self._folder)))
        tables = []
        for name, values in self._named("tables"):
            with naming(f"[tables.{name}]"):
                tables.append(self._table(name, Section(values, self._folder)))
        return Recipe(self._out, self._site(trees, tables), trees, books, tables)

    def _named(self, kind: str) -> list[tuple[str, object]]:
        """The tables such as [trees.NAME]. Each name becomes that of a file or folder."""
        tables = self._document.get(kind, {})
        if not isinstance(tables, dict) or not all(isinstance(v, dict) for v in tables.values()):
            raise InputError(f"each of the {kind} needs a table of its own, as in [{kind}.normal].")
        folded = [name.casefold() for name in tables]
        for name in tables:
            if not re.fullmatch(r"[\w-]{1,100}", name):
                raise InputError(f'[{kind}."{name}"]: a name can have letters, digits, - and _.')
            if folded.count(name.casefold()) > 1:
                raise InputError(f"two of the {kind} are called {name}, but for capitals.")
        return list(tables.items())

    def _options(
        self, section: Section, own_keys: Collection[str] = (), without: Collection[str] = ()
    ) -> dict[str, Any]:
        """The shared settings that apply to a part, and then its own."""
        keys = [key for key, name in SETTING_OF_KEY.items() if name not in without]
        hints = _HINTS_IN_A_TABLE | dict.fromkeys(SETTING_OF_KEY, "has no effect here")
        section.check_keys([*own_keys, *keys], hints)
        options = self._shared | section.options() | dict(self._overrides)
        return {name: value for name, value in options.items() if name not in without}

    def _tree(self, name: str, section: Section, *, is_first: bool) -> TreePart:
        if not is_first and name.casefold() in (SITE_NAME, _BOOKS_FOLDER):
            raise InputError(f"the folder {name} has another use. Give the tree another name.")
        options = self._options(section)
        inputs = read_inputs(build_settings(self._for_strategy(options, options.get("strategy"))))
        inputs.read_opening(inputs.settings.openers)
        folder = self._out if is_first else self._out / name
        return TreePart(name=f"trees.{name}", file=folder / TREE_NAME, inputs=inputs)

    def _book(self, name: str, section: Section) -> BookPart:
        options = self._options(section, ["openers", "top", "all", "fits"], _NOT_FOR_BOOKS)
        inputs = read_inputs(ranking_settings(OPTIMAL, options))
        book = BookPart(
            name=f"books.{name}",
            file=self._out / _BOOKS_FOLDER / f"{name}.parquet",
            inputs=inputs,
            openers=_openers(section, inputs),
            top=_top(section),
            every=section.get("all", FLAG, False),
            fits=section.get("fits", FLAG, False),
        )
        if book.every and book.top:
            raise InputError("all cannot go with top.")
        if not (book.openers or book.top or book.every):
            raise InputError("say which openers the book is to have, with openers, top or all.")
        return book

    def _table(self, name: str, section: Section) -> TablePart:
        command = section.get("command", TEXT, "compare")
        file = self._out / f"{name}.csv"
        if command == "compare":
            options = self._options(section, ["command"], NOT_FOR_COMPARING)
            inputs = read_inputs(comparison_settings(options))
            inputs.read_opening(inputs.settings.openers)
            return TablePart(name=f"tables.{name}", file=file, inputs=inputs, command="compare")
        if command != "openers":
            raise InputError(f'command must be "compare" or "openers", not "{command}".')
        own_keys = ["command", "by", "top", "openers"]
        options = self._options(section, own_keys, [*NOT_FOR_RANKING, "opener"])
        by = section.get("by", TEXT, ENTROPY.name)
        inputs = read_inputs(ranking_settings(by, self._for_strategy(options, by)))
        return TablePart(
            name=f"tables.{name}",
            file=file,
            inputs=inputs,
            command="openers",
            openers=_openers(section, inputs),
            top=_top(section),
        )

    def _for_strategy(self, options: dict[str, Any], strategy: str | None) -> dict[str, Any]:
        """A cluster that was named for the whole update is for the parts that can use one."""
        is_greedy = strategy is not None and strategy.lower() != OPTIMAL
        if is_greedy and "scheduler" in self._overrides:
            return {name: value for name, value in options.items() if name != "scheduler"}
        return options

    def _site(self, trees: list[TreePart], tables: list[TablePart]) -> SiteSources:
        language = self._top.get("language", TEXT, "en")
        return SiteSources(
            trees=[tree.file for tree in trees],
            openers=[table.file for table in tables if table.command == "openers"],
            comparisons=[table.file for table in tables if table.command == "compare"],
            title=self._top.get("title", TEXT),
            language=str(self._top.path(language)) if is_language_file(language) else language,
            game=self._top.get("game", TEXT),
            game_url=self._top.get("game-url", TEXT),
        )


def _openers(section: Section, inputs: Inputs) -> tuple[str, ...]:
    """The words of the key `openers`, as the lists have them."""
    typed = section.get("openers", TEXTS, [])
    words = [typed] if isinstance(typed, str) else typed
    return tuple(sorted({inputs.lexicon.read(word, "The opener ") for word in words}))


def _top(section: Section) -> int | None:
    top: int | None = section.get("top", WHOLE_NUMBER)
    if top is not None and top < 1:
        raise InputError("top must be at least 1.")
    return top


def _check_one_pair_of_lists(recipe: Recipe) -> None:
    """A site never mixes lists. Only a history may add words: the answers of past days."""
    first, *others = sorted(recipe.parts, key=lambda part: part.inputs.odds is not None)
    wanted = first.inputs.puzzle
    for part in others:
        found = part.inputs.puzzle
        if (found.answers, found.guesses) == (wanted.answers, wanted.guesses):
            continue
        only_adds = {*found.answers} >= {*wanted.answers} and {*found.guesses} >= {*wanted.guesses}
        if not (part.inputs.odds and only_adds):
            raise InputError(
                f"[{part.name}] is for other lists than [{first.name}], and a site has only one "
                "pair. Name the lists once, in [lists], or write a second recipe."
            )


def _check_books_differ(books: list[BookPart]) -> None:
    first_for: dict[str, BookPart] = {}
    for book in books:
        first = first_for.setdefault(book.inputs.puzzle.fingerprint, book)
        if first is not book:
            raise InputError(f"[{first.name}] and [{book.name}] are for the same game. Join them.")


def _check_outputs(recipe: Recipe, path: Path) -> None:
    inputs = [str(path), *_input_files(recipe)]
    for part in recipe.parts:
        with naming(f"[{part.name}]"):
            part.check_replaceable(inputs)
            check_search_files(part.inputs.settings)
    check_site(recipe.out)


def _input_files(recipe: Recipe) -> Iterator[str]:
    for part in recipe.parts:
        yield from part.inputs.settings.files
