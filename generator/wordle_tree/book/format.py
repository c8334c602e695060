"""A book's file: one Parquet table, sealed by a hash of its own bytes."""

import hashlib
import io
import re
from collections.abc import Container
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import msgspec

from wordle_tree.errors import InputError
from wordle_tree.frames import pl
from wordle_tree.game.objective import Cost
from wordle_tree.game.puzzle import Puzzle

KEY, VERSION = "wordle-tree-book", 1
MAX_FILE_BYTES = 1 << 30
COLUMNS = pl.Schema(
    {
        "opener": pl.String,
        "colours": pl.String,
        "left": pl.Int32,
        "guess": pl.String,
        "total": pl.Int64,
        "lost": pl.Int64,
        "worst": pl.Int32,
        "exact": pl.Boolean,
    }
)
_UNSEALED = b"0" * 64
_SEAL = re.compile(rb'"sha256":"([0-9a-f]{64})"')
_ROWS_A_GROUP = 200_000  # a lookup reads one group, and each repeats the dictionary of words


class About(msgspec.Struct, kw_only=True):
    """The metadata. An opener with no exact rows costs at least `others`, as `[lost, total]`."""

    version: int = VERSION
    puzzle: str
    description: str
    others: tuple[int, int] = (0, 0)
    fit: list[str] = []  # known to win every game, though their rows do not show it
    cannot_fit: list[str] = []  # proven to lose one, likewise
    outside: list[str] = []  # of the vocabulary, so that they have rows but no rank
    sha256: str = _UNSEALED.decode()


class Entry(NamedTuple):
    """An opener's rows added up, or one row."""

    word: str
    cost: Cost
    worst: int
    exact: bool


class Book:
    def __init__(self, about: About, rows: pl.LazyFrame) -> None:
        self.about, self.rows = about, rows

    @classmethod
    def empty(cls, puzzle: Puzzle) -> "Book":
        about = About(puzzle=puzzle.fingerprint, description=puzzle.description)
        return cls(about, pl.LazyFrame(schema=COLUMNS))

    def sheet(self, opener: str) -> pl.DataFrame:
        return self.rows.filter(pl.col("opener") == opener).collect()

    def moves(self, opener: str) -> dict[str, Entry]:
        """The second guess for each row of colours."""
        rows = self.sheet(opener).select("colours", "guess", "lost", "total", "worst", "exact")
        return {row[0]: Entry(row[1], Cost(*row[2:4]), *row[4:]) for row in rows.iter_rows()}

    @cached_property
    def openers(self) -> dict[str, Entry]:
        """Best first."""
        sums = pl.col("lost", "total").sum(), pl.col("worst").max(), pl.col("exact").all()
        rows = self.rows.group_by("opener").agg(*sums).sort("lost", "total", "opener").collect()
        return {row[0]: Entry(row[0], Cost(*row[1:3]), *row[3:]) for row in rows.iter_rows()}

    @cached_property
    def ranks(self) -> dict[str, int]:
        """Of the openers that no unproven one can beat. Equal openers share a rank."""
        first: dict[Cost, int] = {}
        exact = [e for e in self.openers.values() if e.exact and e.word not in self.about.outside]
        return {
            entry.word: first.setdefault(entry.cost, rank)
            for rank, entry in enumerate(exact, 1)
            if entry.cost <= Cost(*self.about.others)
        }

    def by_the_rule(self, listed: Container[str]) -> list[str]:
        """The openers that have a rank, best first, with ties as in docs/search.md."""

        def key(entry: Entry) -> tuple[object, ...]:
            return entry.cost, entry.worst * (not entry.cost.lost), entry.word not in listed

        return [entry.word for entry in sorted(map(self.openers.__getitem__, self.ranks), key=key)]

    def to_bytes(self) -> bytes:
        about = msgspec.structs.replace(self.about, sha256=_UNSEALED.decode())
        file = io.BytesIO()
        self.rows.sort("opener", "colours").collect().write_parquet(
            file,
            compression_level=19,
            row_group_size=_ROWS_A_GROUP,
            metadata={KEY: msgspec.json.encode(about).decode()},
        )
        start, _, end = file.getvalue().rpartition(_UNSEALED)
        return start + hashlib.sha256(file.getvalue()).hexdigest().encode() + end


def is_other_table(path: Path) -> bool:
    """Whether it is sound Parquet that was never a book."""
    try:
        return KEY not in pl.read_parquet_metadata(path)
    except (OSError, pl.exceptions.PolarsError):
        return False


def read_book(path: Path, puzzle: Puzzle | None = None) -> Book:
    """Given a `puzzle`, refuse the book of another."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES)
    except OSError as error:
        raise InputError(f"Cannot read the book {path}: {error.strerror}.") from None
    seal = _SEAL.match(content, max(content.rfind(b'"sha256":"'), 0))
    unsealed = seal and content[: seal.start(1)] + _UNSEALED + content[seal.end(1) :]
    if not seal or not unsealed or hashlib.sha256(unsealed).hexdigest().encode() != seal[1]:
        raise InputError(
            f"{path} is not a book, or is damaged. It was left as it is. "
            "Move it away, and make it again with `openers --by optimal --book`."
        )
    metadata = pl.read_parquet_metadata(io.BytesIO(content))[KEY]
    if msgspec.json.decode(metadata)["version"] > VERSION:
        raise InputError(f"The book {path} is from a newer wordle-tree. Upgrade.")
    about = msgspec.json.decode(metadata, type=About)
    if puzzle and about.puzzle != puzzle.fingerprint:
        raise InputError(
            f"The book {path} is for other lists or rules ({about.description}). "
            f"This game has {puzzle.description}. Name another file."
        )
    return Book(about, pl.scan_parquet(content))
