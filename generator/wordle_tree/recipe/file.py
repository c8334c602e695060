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
    NOT_FOR_A_PLAN,
    NOT_FOR_A_SCORE,
    NOT_FOR_COMPARING,
    NOT_FOR_RANKING,
    OF_THE_SEARCH,
    ONLY_GREEDY,
    Options,
    build_settings,
    check_search_files,
    comparison_settings,
    ranking_settings,
)
from wordle_tree.inputs.reading import Inputs, read_inputs
from wordle_tree.inputs.settings import Settings
from wordle_tree.publishing.sources import SiteSources, is_language_file
from wordle_tree.recipe.books import BOOKS_FOLDER, BookPart
from wordle_tree.recipe.parts import Part
from wordle_tree.recipe.plans import PLANS_FOLDER, PlanPart
from wordle_tree.recipe.sections import SETTING_OF_KEY, Section, naming
from wordle_tree.recipe.tables import TablePart
from wordle_tree.recipe.trees import TreePart
from wordle_tree.storage.files import content_of
from wordle_tree.storage.output import SITE_NAME, check_site
from wordle_tree.tree.format import DEFAULT_PATH, TREE_NAME

RECIPE_NAME = "wordle-tree.toml"
_SITE_KEYS = "out", "title", "language", "game", "game-url"
_TABLE_NAMES = "lists", "trees", "plans", "books", "tables"
_HINTS_IN_A_TABLE = dict.fromkeys(_SITE_KEYS, "belongs at the top, before the first table")
_HINTS_AT_THE_TOP = dict.fromkeys(SETTING_OF_KEY, "belongs in [lists], or with a tree or book")
_NOT_FOR_BOOKS = *NOT_FOR_RANKING, "opener", "candidates_only"
_HOW_TO_WRITE_VALUES = " Put text in quotes, and write true and false in lower case."


class Recipe(NamedTuple):
    """A checked recipe. Each part has its lists, read from the disk."""

    out: Path
    site: SiteSources
    trees: list[TreePart]
    plans: list[PlanPart]
    books: list[BookPart]
    tables: list[TablePart]

    @property
    def parts(self) -> list[Part]:
        return [*self.trees, *self.plans, *self.books, *self.tables]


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
            hint = _HOW_TO_WRITE_VALUES if "Invalid value" in str(error) else ""
            raise InputError(f"this is not TOML: {error}.{hint}") from None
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
        plans = []
        for name, values in self._named("plans"):
            with naming(f"[plans.{name}]"):
                plans.append(self._plan(name, Section(values, self._folder)))
        books = []
        for name, values in self._named("books"):
            with naming(f"[books.{name}]"):
                books.append(self._book(name, Section(values, self._folder)))
        tables = []
        for name, values in self._named("tables"):
            with naming(f"[tables.{name}]"):
                tables.append(self._table(name, Section(values, self._folder)))
        return Recipe(self._out, self._site(trees, plans, tables), trees, plans, books, tables)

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
        self,
        section: Section,
        own_keys: Collection[str] = (),
        *,
        without: Collection[str] = (),
        not_shared: Collection[str] = (),
    ) -> dict[str, Any]:
        """A part's settings: those of [lists] that apply to it, its own, and the overrides.

        It cannot have those named in `without`, and has those in `not_shared` only as its own.
        """
        keys = [key for key, name in SETTING_OF_KEY.items() if name not in without]
        hints = _HINTS_IN_A_TABLE | dict.fromkeys(SETTING_OF_KEY, "has no effect here")
        section.check_keys([*own_keys, *keys], hints)

        def applying(options: Options) -> dict[str, Any]:
            left_out = {*without, *not_shared}
            return {name: value for name, value in options.items() if name not in left_out}

        return applying(self._shared) | section.options() | applying(self._overrides)

    def _tree(self, name: str, section: Section, *, is_first: bool) -> TreePart:
        if not is_first and name.casefold() in (SITE_NAME, BOOKS_FOLDER, PLANS_FOLDER):
            raise InputError(f"the folder {name} has another use. Give the tree another name.")
        strategy = section.get("strategy", TEXT, self._shared.get("strategy", OPTIMAL))
        is_optimal = strategy.lower() == OPTIMAL
        options = self._options(section, not_shared=ONLY_GREEDY if is_optimal else OF_THE_SEARCH)
        inputs = _read_inputs(build_settings(options))
        folder = self._out if is_first else self._out / name
        return TreePart(name=f"trees.{name}", file=folder / TREE_NAME, inputs=inputs)

    def _plan(self, name: str, section: Section) -> PlanPart:
        """Off its plan, the site advises by its search, so a plan has no fallback by default."""
        options = self._options(
            section, without=["strategy", *ONLY_GREEDY], not_shared=NOT_FOR_A_PLAN
        )
        inputs = _read_inputs(build_settings({"fallback": False} | options))
        if len(inputs.opening) < 2 and not inputs.settings.second_words:
            raise InputError('a plan needs second-words, or an opener such as "crane,sloth".')
        file = self._out / PLANS_FOLDER / name / TREE_NAME
        return PlanPart(name=f"plans.{name}", file=file, inputs=inputs)

    def _book(self, name: str, section: Section) -> BookPart:
        options = self._options(section, ["openers", "top", "all", "fits"], without=_NOT_FOR_BOOKS)
        inputs = read_inputs(ranking_settings(OPTIMAL, options))
        book = BookPart(
            name=f"books.{name}",
            file=self._out / BOOKS_FOLDER / f"{name}.parquet",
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
            options = self._options(section, ["command"], without=NOT_FOR_COMPARING)
            inputs = _read_inputs(comparison_settings(options))
            return TablePart(name=f"tables.{name}", file=file, inputs=inputs, command="compare")
        if command != "openers":
            raise InputError(f'command must be "compare" or "openers", not "{command}".')
        by = section.get("by", TEXT, ENTROPY.name)
        is_optimal = by.lower() == OPTIMAL
        options = self._options(
            section,
            ["command", "by", "top", "openers"],
            without=[*NOT_FOR_RANKING, "opener"],
            not_shared=ONLY_GREEDY if is_optimal else [*OF_THE_SEARCH, *NOT_FOR_A_SCORE],
        )
        inputs = read_inputs(ranking_settings(by, options))
        return TablePart(
            name=f"tables.{name}",
            file=file,
            inputs=inputs,
            command="openers",
            openers=_openers(section, inputs),
            top=_top(section),
        )

    def _site(
        self, trees: list[TreePart], plans: list[PlanPart], tables: list[TablePart]
    ) -> SiteSources:
        language = self._top.get("language", TEXT, "en")
        return SiteSources(
            trees=[tree.file for tree in trees],
            plans=[plan.file for plan in plans],
            openers=[table.file for table in tables if table.command == "openers"],
            comparisons=[table.file for table in tables if table.command == "compare"],
            title=self._top.get("title", TEXT),
            language=str(self._top.path(language)) if is_language_file(language) else language,
            game=self._top.get("game", TEXT),
            game_url=self._top.get("game-url", TEXT),
        )


def _read_inputs(settings: Settings) -> Inputs:
    """Also check any opener now, which a search would only do once it starts."""
    inputs = read_inputs(settings)
    _ = inputs.opening
    return inputs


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
    """Refuse now what the renderer would refuse after the searches: a site of mixed lists."""
    plainest = min(
        recipe.trees,
        key=lambda tree: (tree.inputs.odds is not None, len(tree.inputs.puzzle.answers)),
    )
    mixing: list[Part] = [
        tree for tree in recipe.trees if not _has_lists_of(plainest.inputs, tree.inputs)
    ]
    lists_of_trees = [_lists_of(tree.inputs) for tree in recipe.trees]
    mixing += [
        part
        for part in (*recipe.plans, *recipe.books, *recipe.tables)
        if _lists_of(part.inputs) not in lists_of_trees
    ]
    if mixing:
        advice = "Name the lists once, in [lists], or write a second recipe."
        if plainest.inputs.odds:
            advice = "A history adds its past answers, so add those to the list of answers."
        raise InputError(
            f"[{mixing[0].name}] is for other lists than [{plainest.name}], and a site has only "
            f"one pair. {advice}"
        )


def _lists_of(inputs: Inputs) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return inputs.puzzle.answers, inputs.puzzle.guesses


def _has_lists_of(plain: Inputs, inputs: Inputs) -> bool:
    """Whether `inputs` has the lists of `plain`, apart from the past answers of its history."""
    if inputs.odds is None:
        return _lists_of(inputs) == _lists_of(plain)
    answers = set(inputs.puzzle.answers)
    has_every_answer = answers.issuperset(plain.puzzle.answers)
    return has_every_answer and set(inputs.puzzle.guesses) == answers.union(plain.puzzle.guesses)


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
