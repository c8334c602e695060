"""Opening books as small scripts, so that `advice/book.ts` fetches only its opener's."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from wordle_tree.book.finding import books_beside
from wordle_tree.errors import InputError
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import Objective
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.site.files import File, delivering, mark_of
from wordle_tree.tree.format import Tree, puzzle_for_advice

if TYPE_CHECKING:
    from wordle_tree.book.format import Book

_OPENERS_IN_PART = 32  # about 20 kB
_OPENERS_AT_ONCE = 2048  # which keeps the memory small
_BEST_SHOWN = 24


class _Packed(NamedTuple):
    place: dict[str, Any]
    files: list[File]


class Library:
    """The books that were named, each of which must suit a tree, and those beside the trees."""

    def __init__(
        self, trees: Sequence[Tree], named: Sequence[Path], beside: Sequence[Path]
    ) -> None:
        self._books = {book.about.puzzle: book for path in beside for book in books_beside(path)}
        self._packed: dict[str, _Packed] = {}
        for path in named:
            from wordle_tree.book.format import read_book

            book = read_book(path)
            puzzles = (p for tree in trees for mode in Mode for p in _puzzles(tree, mode))
            if not any(puzzle.fingerprint == book.about.puzzle for puzzle in puzzles):
                raise InputError(
                    f"The book {path} is for other lists or rules ({book.about.description}) "
                    "than any of these trees."
                )
            self._books[book.about.puzzle] = book

    def places_for(self, tree: Tree) -> dict[str, dict[str, Any]]:
        """A `BookPlace` for each mode that has a book."""
        places = {}
        for mode in Mode if self._books else ():
            own, plain = _puzzles(tree, mode)
            puzzle = own if own.fingerprint in self._books else plain
            if (key := puzzle.fingerprint) in self._books:
                if key not in self._packed:
                    self._packed[key] = _pack(self._books[key], puzzle)
                places[mode.slug] = self._packed[key].place | {"isOwn": puzzle == own}
        return places

    def files(self) -> Iterator[File]:
        """Of the books that `places_for` gave."""
        return (file for packed in self._packed.values() for file in packed.files)


def _puzzles(tree: Tree, mode: Mode) -> tuple[Puzzle, Puzzle]:
    """The tree's own, and the plain one of its lists, which still serves to rank openers."""
    own = puzzle_for_advice(tree, mode)
    return own, replace(own, objective=Objective(), vocabulary=None)


def _pack(book: "Book", puzzle: Puzzle) -> _Packed:
    number = {word: n for n, word in enumerate(puzzle.guesses)}
    known = dict.fromkeys(book.about.fit, "true") | dict.fromkeys(book.about.cannot_fit, "false")
    known |= _openers(book, puzzle, number)
    contents = {}
    for part, start in enumerate(range(0, len(number), _OPENERS_IN_PART)):
        words = [w for w in puzzle.guesses[start : start + _OPENERS_IN_PART] if w in known]
        members = ",".join(f"{number[word]}:{known[word]}" for word in words)
        contents[f"{part}.js"] = delivering(f"{{{members}}}")

    listed = set(puzzle.answers)
    ranked = book.by_the_rule(listed)
    costs = (book.openers[word].cost for word in ranked)
    totals = Counter(cost.total for cost in costs if not cost.lost)
    losing = {e.word for e in book.openers.values() if e.exact and e.cost.lost}
    summary = {
        "mass": sum(puzzle.objective.weights or [len(listed)]),
        "totals": sorted(totals.items()),
        "best": [
            (number[w], book.ranks[w], book.openers[w].cost.total) for w in ranked[:_BEST_SHOWN]
        ],
        "cannotFit": len(losing.union(book.about.cannot_fit)),
    }
    contents["summary.js"] = delivering(json.dumps(summary, separators=(",", ":")))
    folder = f"books/{puzzle.mode.slug}.{mark_of(b''.join(contents.values()))}/"
    best_listed = next((number[word] for word in ranked if word in listed), None)
    place = {"folder": folder, "openersInPart": _OPENERS_IN_PART, "bestListed": best_listed}
    return _Packed(place, [(folder + name, content) for name, content in contents.items()])


def _openers(book: "Book", puzzle: Puzzle, number: dict[str, int]) -> dict[str, str]:
    """Each as a `PackedOpener`. Colours follow from the words, and so does play on two or fewer."""
    from wordle_tree.frames import pl

    move = pl.format("{},{}", pl.col("guess").cast(pl.Enum(puzzle.guesses)).to_physical(), "total")
    note = pl.format("{}:[{},{}]", pl.int_range(pl.len()).over("opener"), "lost", "exact")
    is_plain = pl.col("exact") & (pl.col("lost") == 0)
    sheets: dict[str, tuple[str, str]] = {}
    for start in range(0, len(number), _OPENERS_AT_ONCE):
        some = [pl.lit(word) for word in puzzle.guesses[start : start + _OPENERS_AT_ONCE]]
        rows = book.rows.filter(pl.col("opener").is_between(some[0], some[-1]), pl.col("left") > 2)
        rows = rows.sort("opener", pl.col("colours").str.replace_all("G", "Z", literal=True))
        rows = rows.select("opener", move=move, note=pl.when(~is_plain).then(note))
        joined = rows.group_by("opener").agg(pl.col("move", "note").str.join(",")).collect()
        sheets |= {opener: (moves, notes) for opener, moves, notes in joined.rows()}
    return {
        word: "{{lost:{},total:{},worst:{},exact:{},rank:{},moves:[{}],notes:{{{}}}}}".format(
            entry.cost.lost,
            entry.cost.total,
            entry.worst,
            *map(json.dumps, (entry.exact, book.ranks.get(word))),
            *sheets.get(word, ("", "")),
        )
        for word, entry in book.openers.items()
    }
