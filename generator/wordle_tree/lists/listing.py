"""What a word file holds, whatever its layout."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wordle_tree.errors import InputError

MAX_ENTRIES = 1_000_000


@dataclass(frozen=True)
class Reading:
    encoding: str = "utf-8"
    columns: Sequence[str] = ()  # names or numbers; each file takes those that it has
    length: int | None = None
    weighs: bool = False
    longer: Mapping[str, str] = field(default_factory=dict)  # letters that count as several
    found: set[str] = field(default_factory=set)  # of the columns, in any file so far
    notes: list[str] = field(default_factory=list)  # for the summary

    def check_columns(self) -> None:
        if unused := sorted({*self.columns} - self.found):
            raise InputError(f"--column {unused[0]} names no column or key that has words.")


class Entry(NamedTuple):
    word: str
    place: int  # the line, or the position in a JSON file
    weight: str = ""
    cells: Sequence[str] = ()  # its whole row


@dataclass
class Listing:
    name: str
    reading: Reading = field(default_factory=Reading)
    unit: str = "line"
    entries: list[Entry] = field(default_factory=list)
    header: Sequence[str] = ()
    dot_may_group: bool = False  # as in the semicolon files of decimal-comma countries

    def note(self, text: str) -> None:
        self.reading.notes.append(f"{self.name}: {text}.")

    def error(self, text: str, place: int | None = None) -> InputError:
        where = self.name if place is None else f"{self.name}, {self.unit} {place}"
        return InputError(f"{where}: {text}")

    def check_size(self, entries: int) -> None:
        if entries > MAX_ENTRIES:
            raise self.error(f"more than {MAX_ENTRIES:,} entries, which is the limit.")

    def is_asked_for(self, name: str) -> bool:
        asked = {column for column in self.reading.columns if heading(column) == heading(name)}
        self.reading.found.update(asked)
        return bool(asked)


def heading(text: str) -> str:
    return text.strip().rstrip(":").casefold()
