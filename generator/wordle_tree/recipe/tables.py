"""A table of a recipe: the CSV of `compare` or `openers`, which the site shows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from wordle_tree.arguments import AnyPath
from wordle_tree.progress import Progress
from wordle_tree.publishing.tables import about_table, describe_ranking, is_table_for
from wordle_tree.recipe.parts import Part, Stale
from wordle_tree.recipe.state import State
from wordle_tree.spreadsheet import about_file, to_csv
from wordle_tree.storage.files import content_of, write_file
from wordle_tree.storage.guard import COMPARE_TABLE, OPENERS_TABLE, check_replaceable
from wordle_tree.tree.format import lists_mark

_SECONDS = 8  # roughly, for the default lists on two cores


@dataclass(frozen=True, kw_only=True)
class TablePart(Part):
    command: Literal["compare", "openers"]
    openers: tuple[str, ...] = ()
    top: int | None = None

    def request(self) -> object:
        return self.command, self.openers, self.top

    @property
    def files(self) -> list[Path]:
        return [self.file, about_file(self.file)]

    def check_replaceable(self, inputs: Sequence[AnyPath]) -> None:
        kind = COMPARE_TABLE if self.command == "compare" else OPENERS_TABLE
        check_replaceable(self.file, kind, inputs)

    def content(self) -> bytes:
        """The table and its description, as they are on the disk."""
        return b"".join(content_of(path) or b"" for path in self.files)

    def staleness(self, state: State) -> Stale | None:
        if state.vouches_for(self.name, self.key, self.content()):
            return None
        puzzle = self.inputs.puzzle
        if not self.file.exists():
            reason = "it is not there yet"
        elif not is_table_for(self.file, [lists_mark(puzzle.answers, puzzle.guesses)]):
            reason = "it is for other lists"
        else:
            reason = state.why_not(self.name, self.key)
        return Stale(reason, _SECONDS * self.size)

    def make(self, state: State, progress: Progress) -> list[str]:
        """Write the table. Return notes."""
        from wordle_tree.ranking.reports import comparison, ranking

        if self.command == "compare":
            inputs = replace(self.inputs)  # a copy, whose matrix is freed afterwards
            ranked = comparison(inputs, progress)
            description = [inputs.scope]
        else:
            inputs = self.inputs_for_search(state)
            ranked = ranking(inputs, self.openers, self.top, progress)
            description = describe_ranking(inputs, ranked.table)
        write_file(self.file, to_csv(ranked.table.columns, ranked.table.rows()).encode())
        write_file(about_file(self.file), f"{about_table(inputs, description)}\n".encode())
        state.stamp(self.name, self.key, self.content())
        state.save()
        return [*inputs.notes, *ranked.notes]
