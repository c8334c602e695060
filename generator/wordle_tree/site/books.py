"""Opening books as small scripts, so that `advice/book.ts` fetches only its opener's."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from wordle_tree.book.finding import find_books
from wordle_tree.errors import InputError
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import Objective
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.site.files import File, delivering, mark_of
from wordle_tree.tree.format import Tree, puzzle_for_advice

if TYPE_CHECKING:
    from wordle_tree.book.format import Book

# A part is then some 15 kB on the wire, and a book of 15,000 openers is under 250 files.
_OPENERS_IN_PART = 64
_OPENERS_AT_ONCE = 2048  # which keeps the memory small
_BEST_SHOWN = 24  # which fills whole lines of two, three, four or six
_MOST_OBVIOUS = 2  # words left. The page works out the move for so few


class _PackedBook(NamedTuple):
    place: dict[str, Any]
    """The `BookPlace` of `game/packed.ts`, but for `isOwn`, which depends on the tree."""
    files: list[File]


class _Sheet(NamedTuple):
    """An opener's second moves, as the insides of the `moves` and `notes` of a `PackedOpener`."""

    moves: str = ""
    notes: str = ""


class Library:
    """The books that were named, each of which must suit a tree, and those beside the trees."""

    def __init__(
        self, trees: Sequence[Tree], named: Sequence[Path], beside: Sequence[Path]
    ) -> None:
        self.problems: list[str] = []
        """A sentence for each book beside the trees that could not be read."""
        self._books: dict[str, Book] = {}  # by the fingerprint of their puzzles
        self._packed: dict[str, _PackedBook] = {}
        for path in named:
            book = _read_suitable(path, trees)
            self._books[book.about.puzzle] = book
        for path in beside:
            found = find_books(path)
            self.problems += [problem for problem in found.problems if problem not in self.problems]
            for book in found.books:
                self._books.setdefault(book.about.puzzle, book)

    def places_for(self, tree: Tree) -> dict[str, dict[str, Any]]:
        """Return a `BookPlace` for each mode that has a book."""
        if not self._books:
            return {}
        places = {}
        for mode in Mode:
            own, plain = _puzzles(tree, mode)
            puzzle = own if own.fingerprint in self._books else plain
            if puzzle.fingerprint in self._books:
                places[mode.slug] = self._packed_for(puzzle).place | {"isOwn": puzzle == own}
        return places

    def files(self) -> Iterator[File]:
        """Yield the files of the books that `places_for` gave."""
        for packed in self._packed.values():
            yield from packed.files

    def _packed_for(self, puzzle: Puzzle) -> _PackedBook:
        key = puzzle.fingerprint
        if key not in self._packed:
            self._packed[key] = _pack(self._books[key], puzzle)
        return self._packed[key]


def _read_suitable(path: Path, trees: Sequence[Tree]) -> "Book":
    from wordle_tree.book.format import read_book

    book = read_book(path)
    puzzles = (puzzle for tree in trees for mode in Mode for puzzle in _puzzles(tree, mode))
    if not any(puzzle.fingerprint == book.about.puzzle for puzzle in puzzles):
        raise InputError(
            f"The book {path} is for other lists or rules ({book.about.description}) "
            "than any of these trees."
        )
    return book


def _puzzles(tree: Tree, mode: Mode) -> tuple[Puzzle, Puzzle]:
    """Return the tree's own, and the plain one of its lists, which still serves to rank openers."""
    own = puzzle_for_advice(tree, mode)
    return own, replace(own, objective=Objective(), vocabulary=None)


def _pack(book: "Book", puzzle: Puzzle) -> _PackedBook:
    numbers = {word: number for number, word in enumerate(puzzle.guesses)}
    listed = set(puzzle.answers)
    ranked = book.by_the_rule(listed)
    contents = _parts(book, puzzle, numbers)
    summary = _summary(book, puzzle, ranked, numbers)
    contents["summary.js"] = delivering(json.dumps(summary, separators=(",", ":")))

    folder = f"books/{puzzle.mode.slug}.{mark_of(b''.join(contents.values()))}/"
    place = {
        "folder": folder,
        "openersInPart": _OPENERS_IN_PART,
        "bestListed": next((numbers[word] for word in ranked if word in listed), None),
        "known": len(book.openers),
    }
    return _PackedBook(place, [(folder + name, content) for name, content in contents.items()])


def _summary(
    book: "Book", puzzle: Puzzle, ranked: Sequence[str], numbers: Mapping[str, int]
) -> dict[str, object]:
    """Return the `Summary` of `advice/book.ts`."""
    costs = {word: book.openers[word].cost for word in ranked}
    totals = Counter(cost.total for cost in costs.values() if not cost.lost)
    best = [(numbers[word], book.ranks[word], costs[word].total) for word in ranked[:_BEST_SHOWN]]
    losing = {entry.word for entry in book.openers.values() if entry.exact and entry.cost.lost}
    weights = puzzle.objective.weights
    return {
        "mass": sum(weights) if weights else len(puzzle.answers),
        "totals": sorted(totals.items()),
        "best": best,
        "cannotFit": len(losing.union(book.about.cannot_fit)),
    }


def _parts(book: "Book", puzzle: Puzzle, numbers: Mapping[str, int]) -> dict[str, bytes]:
    """Return each `Part` of `advice/book.ts`, by the name of its file."""
    entries = dict.fromkeys(book.about.fit, "true") | dict.fromkeys(book.about.cannot_fit, "false")
    entries |= _packed_openers(book, puzzle)
    parts = {}
    for part, start in enumerate(range(0, len(puzzle.guesses), _OPENERS_IN_PART)):
        words = puzzle.guesses[start : start + _OPENERS_IN_PART]
        members = ",".join(f"{numbers[word]}:{entries[word]}" for word in words if word in entries)
        parts[f"{part}.js"] = delivering(f"{{{members}}}")
    return parts


def _packed_openers(book: "Book", puzzle: Puzzle) -> dict[str, str]:
    """Return the source of a `PackedOpener` for each opener that has rows."""
    sheets: dict[str, _Sheet] = {}
    for start in range(0, len(puzzle.guesses), _OPENERS_AT_ONCE):
        sheets |= _sheets(book, puzzle, puzzle.guesses[start : start + _OPENERS_AT_ONCE])
    packed = {}
    for word, entry in book.openers.items():
        sheet = sheets.get(word, _Sheet())
        packed[word] = (
            f"{{lost:{entry.cost.lost},total:{entry.cost.total},worst:{entry.worst},"
            f"exact:{json.dumps(entry.exact)},rank:{json.dumps(book.ranks.get(word))},"
            f"moves:[{sheet.moves}],notes:{{{sheet.notes}}}}}"
        )
    return packed


def _sheets(book: "Book", puzzle: Puzzle, openers: Sequence[str]) -> dict[str, _Sheet]:
    """Return the sheets of a run of openers. The colours follow from the words, so none is kept."""
    from wordle_tree.frames import pl

    is_in_run = pl.col("opener").is_between(pl.lit(openers[0]), pl.lit(openers[-1]))
    greyest_first = pl.col("colours").str.replace_all("G", "Z", literal=True)  # B, then Y, then Z
    guess_number = pl.col("guess").cast(pl.Enum(puzzle.guesses)).to_physical()
    place_in_sheet = pl.int_range(pl.len()).over("opener")
    needs_note = ~pl.col("exact") | (pl.col("lost") > 0)
    note = pl.format("{}:[{},{}]", place_in_sheet, "lost", "exact")
    joined = (
        book.rows.filter(is_in_run, pl.col("left") > _MOST_OBVIOUS)
        .sort("opener", greyest_first)
        .select(
            "opener",
            move=pl.format("{},{}", guess_number, "total"),
            note=pl.when(needs_note).then(note),
        )
        .group_by("opener")
        .agg(pl.col("move", "note").str.join(","))
        .collect()
    )
    return {opener: _Sheet(moves, notes) for opener, moves, notes in joined.rows()}
