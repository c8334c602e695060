"""Which pages one tree has, and what each template is given."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from wordle_tree.game.modes import Mode
from wordle_tree.game.rules import USUAL_CAP
from wordle_tree.site.language import in_order
from wordle_tree.site.letters import letter_shares
from wordle_tree.site.positions import Positions
from wordle_tree.site.sheets import after_fixed_words, branches_by_colour, shown_card
from wordle_tree.site.tables import SavedTable
from wordle_tree.site.traps import traps_of
from wordle_tree.tree.format import Tree, lexicon_of, objective_of
from wordle_tree.tree.wording import opening_of

_MOST_INDEX_PAGES = 60  # as many first letters as a phone can show as buttons


class Page(NamedTuple):
    name: str
    """Its path from the tree's folder."""
    template: str
    values: Mapping[str, Any] = {}


class IndexPage(NamedTuple):
    """The words from one first letter."""

    label: str
    words: list[str]


def main_pages(
    tree: Tree, positions: Positions, tables: Mapping[str, SavedTable], *, has_books: bool
) -> Iterator[Page]:
    """The pages that every tree has."""
    yield Page("index.html", "play.html")
    yield Page("review.html", "review.html")
    yield Page("games.html", "games.html")
    if has_books:
        yield Page("opener.html", "opener.html")
    # The long games are those that need the last guess of an ordinary game, or the one before.
    long_turn = max(min(tree.rules.max_guesses, USUAL_CAP) - 1, 1)
    yield Page("browse/index.html", "tree.html", {"long_turn": long_turn})
    yield Page("find.html", "find.html")
    yield Page("hardest.html", "hardest.html", {"traps": traps_of(positions)})
    yield _sheet_page(tree, positions)
    games_by_length = tree.stats.distribution
    about = {
        "opening": opening_of(tree),
        "over_six": sum(games for length, games in games_by_length.items() if length > USUAL_CAP),
        "letters": letter_shares(tree.answers),
    }
    yield Page("about.html", "about.html", about)
    for name, table in tables.items():
        yield Page(name, "table.html", {"table": table, "name": name})


def _sheet_page(tree: Tree, positions: Positions) -> Page:
    if tree.plan:
        return Page("sheet.html", "card.html", {"card": shown_card(tree)})
    if objective_of(tree).opening:
        values = {"opening": opening_of(tree), "sheet_parts": after_fixed_words(tree, positions)}
        return Page("sheet.html", "fixed-words.html", values)
    return Page("sheet.html", "sheet.html", {"branches": branches_by_colour(positions.root)})


def plain_pages(positions: Positions, index: Sequence[IndexPage]) -> Iterator[Page]:
    """Every position and word, for browsing with no JavaScript. They are most of a site's size."""
    for branch in branches_by_colour(positions.root):
        yield Page(f"browse/{branch.page}", "browse.html", {"first": branch})
    for number, page in enumerate(index, 1):
        values = {"page": page, "where_found": positions.where_found}
        yield Page(f"words/{number}.html", "words.html", values)


def forwarding_pages(positions: Positions, index: Sequence[IndexPage]) -> Iterator[Page]:
    """In place of the `plain_pages`: a few bytes each, that lead to the pages drawn by script."""
    for branch in branches_by_colour(positions.root):
        yield Page(f"browse/{branch.page}", "forward.html", {"first": branch})
    for number, page in enumerate(index, 1):
        yield Page(f"words/{number}.html", "forward.html", {"page": page})


def table_pages(tables: Sequence[SavedTable]) -> dict[str, SavedTable]:
    """Each table by its page: `compare.html`, then `compare-2.html`, and so on."""
    seen: Counter[str] = Counter()
    pages = {}
    for table in tables:
        seen[table.kind] += 1
        suffix = f"-{seen[table.kind]}" if seen[table.kind] > 1 else ""
        pages[f"{table.kind}{suffix}.html"] = table
    return pages


def table_for(tables: Mapping[str, SavedTable], mode: Mode, like: str | None = None) -> str | None:
    """The page of a table, for this mode if there is one. Given a page, it is of the same kind."""
    names = [name for name in tables if like is None or tables[name].kind == tables[like].kind]
    suited = [name for name in names if tables[name].mode is mode] or names
    if like in suited:
        return like
    return suited[0] if suited else None


def index_pages(tree: Tree) -> list[IndexPage]:
    """A page for each first letter or, in a very large alphabet, for each run of them."""
    reached = tree.guesses if tree.fallback else tree.answers
    words = sorted(map(lexicon_of(tree).show, reached), key=in_order)
    by_letter = [list(run) for _, run in groupby(words, key=lambda word: word[0])]
    letters_a_page = math.ceil(len(by_letter) / _MOST_INDEX_PAGES)
    pages = []
    for start in range(0, len(by_letter), letters_a_page):
        page_words = [word for run in by_letter[start : start + letters_a_page] for word in run]
        pages.append(IndexPage(label=page_words[0][0], words=page_words))
    return pages
