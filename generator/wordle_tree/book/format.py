"""A book's file: one Parquet table, sealed by a hash of its own bytes."""

import hashlib
import io
import re
from collections.abc import Container, Iterable
from functools import cached_property
from pathlib import Path

import msgspec

from wordle_tree.book.rows import BookRow, OpenerSummary
from wordle_tree.errors import InputError
from wordle_tree.frames import pl
from wordle_tree.game.objective import UNREACHED, Cost
from wordle_tree.game.puzzle import Puzzle

KEY = "wordle-tree-book"  # of our entry in the Parquet metadata
VERSION = 1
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
_SEAL_START = b'"sha256":"'
_SEAL = re.compile(_SEAL_START + rb'([0-9a-f]{64})"')
_ROWS_A_GROUP = 200_000  # a lookup reads one group, and each repeats the dictionary of words
_ZSTD_LEVEL = 19  # a book is written seldom and shipped, so its size matters more than the time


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


class Book:
    """The second guesses after some openers, and what is known of the other openers."""

    def __init__(self, about: About, rows: pl.LazyFrame) -> None:
        self.about = about
        self.rows = rows

    @classmethod
    def empty(cls, puzzle: Puzzle) -> "Book":
        about = About(puzzle=puzzle.fingerprint, description=puzzle.description)
        return cls(about, pl.LazyFrame(schema=COLUMNS))

    def sheet(self, opener: str) -> pl.DataFrame:
        """One opener's rows. It is empty if the book lacks that opener."""
        return self.rows.filter(pl.col("opener") == opener).collect()

    def moves(self, opener: str) -> dict[str, BookRow]:
        """One opener's rows, by their colours."""
        return rows_by_colours(self.sheet(opener))

    @cached_property
    def openers(self) -> dict[str, OpenerSummary]:
        """Every opener that has rows, best first."""
        sums = pl.col("lost", "total").sum(), pl.col("worst").max(), pl.col("exact").all()
        table = self.rows.group_by("opener").agg(*sums).sort("lost", "total", "opener").collect()
        return {
            word: OpenerSummary(word, Cost(lost, total), worst, exact)
            for word, lost, total, worst, exact in table.iter_rows()
        }

    @cached_property
    def ranks(self) -> dict[str, int]:
        """Of the openers that no unproven one can beat, best first. Equal openers share a rank."""
        outside = set(self.about.outside)
        least_of_others = Cost(*self.about.others)
        ranked = [
            opener
            for opener in self.openers.values()
            if opener.exact and opener.word not in outside and opener.cost <= least_of_others
        ]
        rank_of_cost: dict[Cost, int] = {}
        for rank, opener in enumerate(ranked, 1):
            rank_of_cost.setdefault(opener.cost, rank)
        return {opener.word: rank_of_cost[opener.cost] for opener in ranked}

    def by_the_rule(self, listed: Container[str]) -> list[str]:
        """The openers that have a rank, best first, with ties broken as for any move."""

        def key(word: str) -> tuple[Cost, int, bool, str]:
            opener = self.openers[word]
            longest = 0 if opener.cost.lost else opener.worst
            return opener.cost, longest, word not in listed, word

        return sorted(self.ranks, key=key)

    def best(self, places: int) -> list[OpenerSummary] | None:
        """The best openers, with ties by the alphabet; or None if the book does not prove them."""
        least_of_others = Cost(*self.about.others)
        ranked = [self.openers[word] for word in self.ranks]
        # An opener with no rows may cost just `others`, and so might win a tie at that cost.
        sure = [opener for opener in ranked if opener.cost < least_of_others]
        has_every_opener = least_of_others == UNREACHED
        return sure[:places] if len(sure) >= places or has_every_opener else None

    def covers(
        self,
        puzzle: Puzzle,
        words: Iterable[str] = (),
        top: int | None = None,
        every: bool = False,
    ) -> bool:
        """Whether it is for this puzzle, and has these openers, the `top` best, or `every` one.

        An opener that is not proven counts only if it is proven to lose a game and losses are not
        allowed: a search within a budget is then all that it would get.
        """
        if self.about.puzzle != puzzle.fingerprint:
            return False
        wanted = [*words, *(puzzle.vocabulary or puzzle.guesses)] if every else words
        settled = set() if puzzle.objective.allow_losses else set(self.about.cannot_fit)
        has_wanted = all(
            word in self.openers and (self.openers[word].exact or word in settled)
            for word in wanted
        )
        return has_wanted and (top is None or self.best(top) is not None)

    def to_bytes(self) -> bytes:
        """The file. Equal books give equal bytes, however their rows were put together."""
        about = msgspec.structs.replace(self.about, sha256=_UNSEALED.decode())
        file = io.BytesIO()
        self.rows.sort("opener", "colours").collect().rechunk().write_parquet(
            file,
            compression_level=_ZSTD_LEVEL,
            row_group_size=_ROWS_A_GROUP,
            metadata={KEY: msgspec.json.encode(about).decode()},
        )
        unsealed = file.getvalue()
        before_seal, _, after_seal = unsealed.rpartition(_UNSEALED)
        return before_seal + _hash_of(unsealed) + after_seal


def rows_by_colours(sheet: pl.DataFrame) -> dict[str, BookRow]:
    """Turn one opener's part of a book's table into records."""
    rows = (BookRow(*cells) for cells in sheet.drop("opener").iter_rows())
    return {row.colours: row for row in rows}


def table_of(sheets: Iterable[tuple[str, Iterable[BookRow]]]) -> pl.DataFrame:
    """Turn the rows of some openers into a book's table."""
    tables = [
        pl.DataFrame(
            [(opener, *msgspec.structs.astuple(row)) for row in rows], COLUMNS, orient="row"
        )
        for opener, rows in sheets
    ]
    return pl.concat(tables) if tables else pl.DataFrame(schema=COLUMNS)


def read_book(path: Path, puzzle: Puzzle | None = None) -> Book:
    """Read a book, and check its seal. Given a `puzzle`, refuse the book of another."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES)
    except OSError as error:
        raise InputError(f"Cannot read the book {path}: {error.strerror}.") from None
    if not _is_sealed(content):
        raise InputError(
            f"{path} {_fault_of(path)}. It was left as it is. "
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


def is_other_table(path: Path) -> bool:
    """Whether it is sound Parquet that was never a book, with neither our metadata nor columns."""
    return _columns_if_no_metadata(path) not in (None, COLUMNS.names())


def _columns_if_no_metadata(path: Path) -> list[str] | None:
    """None if the file has a book's metadata, or cannot be read as Parquet at all."""
    try:
        if KEY in pl.read_parquet_metadata(path):
            return None
        return pl.scan_parquet(path, glob=False).collect_schema().names()
    except (OSError, pl.exceptions.PolarsError):
        return None


def _fault_of(path: Path) -> str:
    """Say, after its name, what is wrong with a file that has no sound seal."""
    if _columns_if_no_metadata(path) == COLUMNS.names():
        return (
            "has a book's columns, but not the metadata that says which lists it is for. "
            "A program such as Polars drops that when it saves the table again"
        )
    return "is not a book, or is damaged"


def _is_sealed(content: bytes) -> bool:
    """Whether the last seal in a file is the hash of that file with zeros in the seal's place."""
    seal = _SEAL.match(content, max(content.rfind(_SEAL_START), 0))
    if seal is None:
        return False
    return _hash_of(content[: seal.start(1)] + _UNSEALED + content[seal.end(1) :]) == seal[1]


def _hash_of(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()
