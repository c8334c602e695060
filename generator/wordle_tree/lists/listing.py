"""The records that the readers of word files share: how to read, what was found, what to tell."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from wordle_tree.errors import InputError

MAX_ENTRIES = 1_000_000  # lines or words of a file, before those of other lengths are dropped


@dataclass(frozen=True)
class Reading:
    """The options that say how to read a file."""

    encoding: str = "utf-8"
    columns: Sequence[str] = ()
    """The names or numbers given with --column. Each file takes those that it has."""
    length: int | None = None
    weighs: bool = False
    """Whether a weight is wanted beside each word."""
    longer: Mapping[str, str] = field(default_factory=dict)
    """The letters that count as several, such as ß for ss."""


@dataclass(frozen=True)
class Report:
    """What a reader returns beside its result. Reports on several files are added up."""

    notes: tuple[str, ...] = ()
    """Whole sentences for the summary."""
    columns: frozenset[str] = frozenset()
    """The headings, of those asked for, that picked some words or weights."""

    def __add__(self, other: "Report") -> "Report":
        return Report(self.notes + other.notes, self.columns | other.columns)

    def with_note(self, sentence: str) -> "Report":
        return replace(self, notes=(*self.notes, sentence))


def check_columns(reading: Reading, report: Report) -> None:
    """Once all the files are read, refuse a --column that none of them had."""
    for column in reading.columns:
        if heading(column) not in report.columns:
            raise InputError(f"--column {column} names no column or key that has words.")


def heading(text: str) -> str:
    """The form in which the names of columns are compared."""
    return text.strip().rstrip(":").casefold()


@dataclass(frozen=True)
class WordFile:
    """A file that is being read."""

    name: str
    reading: Reading = field(default_factory=Reading)
    unit: str = "line"
    """What a place in the file counts."""

    def error(self, text: str, place: int | None = None) -> InputError:
        where = self.name if place is None else f"{self.name}, {self.unit} {place}"
        return InputError(f"{where}: {text}")

    def check_size(self, entries: int) -> None:
        if entries > MAX_ENTRIES:
            raise self.error(f"more than {MAX_ENTRIES:,} entries, which is the limit.")

    def is_asked_for(self, name: str) -> bool:
        """Whether --column names this heading, key or variable."""
        return any(heading(column) == heading(name) for column in self.reading.columns)


class Entry(NamedTuple):
    word: str
    place: int
    """The line, or the position in a JSON file."""
    weight: str = ""
    cells: Sequence[str] = ()
    """Its whole row, if it is from a table."""


@dataclass(frozen=True)
class Listing:
    """What a file holds, whatever its layout."""

    file: WordFile
    entries: Sequence[Entry] = ()
    notes: tuple[str, ...] = ()
    """Clauses such as "skipped the title", which `report` puts after the file's name."""
    picked_by: frozenset[str] = frozenset()
    """The headings given with --column that were used."""
    header: Sequence[str] = ()
    dot_may_group: bool = False
    """Whether 1.500 may be 1500, as in the semicolon files of countries with a decimal comma."""

    @property
    def words(self) -> list[str]:
        return [entry.word for entry in self.entries]

    @property
    def report(self) -> Report:
        return Report(tuple(f"{self.file.name}: {note}." for note in self.notes), self.picked_by)

    def with_note(self, note: str) -> "Listing":
        return replace(self, notes=(*self.notes, note))

    def after_notes(self, earlier: Sequence[str]) -> "Listing":
        """Put in front the notes on the steps that led to this listing."""
        return replace(self, notes=(*earlier, *self.notes))
