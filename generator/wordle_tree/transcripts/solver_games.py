"""What the readers of other solvers' trees share."""

from typing import NamedTuple

from wordle_tree.errors import InputError
from wordle_tree.lists.listing import WordFile

LAYOUTS = (
    "import reads a line for each game (salet,courd,nymph), Alex Selby's lines (salet BBBBB1 courd "
    "GGGGG2), and JSON that nests a guess and a map from colours. A tree.json needs no import."
)


class SolverGames(NamedTuple):
    file: WordFile
    games: dict[str, list[str]]
    """For each answer, the guesses up to and including it."""
    notes: list[str]
    """Clauses such as "skipped the title"."""


def unknown_layout(file: WordFile, line: int | None = None) -> InputError:
    return file.error(f"this is not a layout that import reads. {LAYOUTS}", line)
