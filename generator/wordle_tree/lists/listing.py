"""What a word file holds, whatever its layout."""

from dataclasses import dataclass, field
from typing import NamedTuple

from wordle_tree.errors import InputError

MAX_ENTRIES = 1_000_000

WORD_HEADINGS = {
    *("word", "words", "answer", "answers", "solution", "solutions", "guess", "guesses"),
    *("target", "targets", "term", "lemma", "token", "entry", "equation", "equations", "wordlist"),
    *("wort", "wörter", "palabra", "palabras", "mot", "mots", "parola", "palavra", "woord"),
    *("kelime", "слово", "слова"),
}
WEIGHT_HEADINGS = {
    *("weight", "weights", "count", "counts", "frequency", "freq"),
    *("occurrence", "occurrences", "probability", "prior"),
}


class Entry(NamedTuple):
    word: str
    place: int  # the line, or the position in a JSON file
    weight: str = ""


@dataclass
class Listing:
    name: str
    unit: str = "line"
    entries: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # whatever was skipped, for the summary
    dot_may_group: bool = False  # as in the semicolon files of decimal-comma countries

    def note(self, text: str) -> None:
        self.notes.append(f"{self.name}: {text}.")

    def error(self, text: str, place: int | None = None) -> InputError:
        where = self.name if place is None else f"{self.name}, {self.unit} {place}"
        return InputError(f"{where}: {text}")

    def check_size(self, entries: int) -> None:
        if entries > MAX_ENTRIES:
            raise self.error(f"more than {MAX_ENTRIES:,} entries, which is the limit.")


def heading(text: str) -> str:
    return text.strip().rstrip(":").casefold()
