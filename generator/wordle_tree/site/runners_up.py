"""The best few moves at a tree's large positions, which the page's own search cannot prove.

They are those of `lookup --top 5`, and need the search, which a new installation must first
compile. So they are kept in files named after the tree's content, and those of the shipped trees
come with the package. Running this module writes the shipped files again.
"""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from wordle_tree import shipped
from wordle_tree.advice.advisor import Advisor
from wordle_tree.progress import Progress, Step, silent
from wordle_tree.site.files import mark_of
from wordle_tree.storage.files import write_file
from wordle_tree.tree.format import Tree, encode, load, walk
from wordle_tree.tree.games import Rows

SHIPPED_FOLDER = shipped.FOLDER / "runners-up"
_MOVES_SHOWN = 5
_LARGEST_FOR_THE_PAGE = 20  # answers left, up to which its search proves the moves in a moment
_MOST_POSITIONS = 64  # the default lists have about 50; this bounds the wait on longer ones
_VERSION = b"1"  # raise it when the moves or their form change, so that no kept file is used


class PricedWord(msgspec.Struct, array_like=True):
    """As `why/runners-up.ts` reads it."""

    guess: str
    expected: float
    """The mean length of the whole game."""
    risk: float
    """The chance of losing it."""


RunnersUp = dict[str, list[PricedWord]]
"""Proven moves, best first, by the colours that lead to a position, as in `BBBBB-BYBBG`."""


def runners_up_of(trees: Sequence[Tree], cache: Path | None, progress: Progress) -> list[RunnersUp]:
    """Those of each tree. Afterwards the `cache` folder has the files of just these trees."""
    names = [_file_name(tree) for tree in trees]
    found = []
    for tree, name in zip(trees, names, strict=True):
        moves = _read(SHIPPED_FOLDER / name)
        if moves is None and cache:
            moves = _read(cache / name)
        if moves is None:
            moves = search_runners_up(tree, progress)
            if cache:
                write_file(cache / name, msgspec.json.encode(moves))
        found.append(moves)
    if cache:
        _remove_all_but(names, cache)
    return found


def search_runners_up(tree: Tree, progress: Progress) -> RunnersUp:
    """Search the large positions, from the smallest up, until one cannot be proven.

    The larger ones would each use a whole budget, and give no more than the page's estimates.
    """
    positions = _large_positions(tree)
    advisor = Advisor(tree)
    found: RunnersUp = {}
    for rows in positions:
        progress(Step("Finding the runners-up", len(found), len(positions)))
        choices = advisor.top_choices(rows, _MOVES_SHOWN)
        if not all(choice.exact for choice in choices):
            break
        path = "-".join(row.colours for row in rows)
        found[path] = [PricedWord(move.guess, move.expected, move.risk) for move in choices]
    return found


def _large_positions(tree: Tree) -> list[Rows]:
    """Smallest first. The first position is left out, as the page has a book for it."""
    large = [
        (node.left, rows)
        for rows, node in walk(tree.root)
        if rows and node.left > _LARGEST_FOR_THE_PAGE
    ]
    return [rows for _, rows in sorted(large)[-_MOST_POSITIONS:]]


def _file_name(tree: Tree) -> str:
    return f"runners-up.{mark_of(_VERSION + encode(tree))}.json"


def _read(path: Path) -> RunnersUp | None:
    """None if the file is missing or damaged, either of which only means searching again."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=RunnersUp)
    except (OSError, msgspec.DecodeError):
        return None


def _remove_all_but(names: Sequence[str], folder: Path) -> None:
    for path in folder.glob("runners-up.*.json"):
        if path.name not in names:
            path.unlink(missing_ok=True)


def _write_shipped_files() -> None:
    trees = [load(path) for path in shipped.TREES]
    for tree in trees:
        moves = search_runners_up(tree, silent)
        write_file(SHIPPED_FOLDER / _file_name(tree), msgspec.json.encode(moves) + b"\n")
    _remove_all_but([_file_name(tree) for tree in trees], SHIPPED_FOLDER)


if __name__ == "__main__":
    _write_shipped_files()
