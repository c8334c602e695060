"""The description that is kept beside the CSV of `openers` or `compare`, for the site."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from wordle_tree.greedy.strategies import OPTIMAL, strategy_named
from wordle_tree.inputs.reading import Inputs
from wordle_tree.spreadsheet import about_file
from wordle_tree.storage.files import content_of
from wordle_tree.tree.format import lists_mark

if TYPE_CHECKING:
    import polars as pl

_LISTS_LABEL = "Lists: "


def describe_ranking(inputs: Inputs, table: "pl.DataFrame") -> list[str]:
    """Sentences on what a ranking's score is, for which game, and how to read its odd rows."""
    settings = inputs.settings
    if settings.strategy == OPTIMAL:
        total = "weighted total" if settings.is_weighted else "total"
        meaning = f"the {total} of guesses over all answers, with perfect play"
    else:
        meaning = strategy_named(settings.strategy).meaning
    sentences = [f"The score is {meaning}. {inputs.scope}"]
    if "fits" in table.columns and not table["fits"].all():
        sentences.append(
            "An opener that cannot win every game within the cap is ranked by its losses."
        )
    if "rank" in table.columns and table["rank"].has_nulls():
        sentences.append("A row has no rank if an opener that the book has not proven may beat it.")
    if "exact" in table.columns:
        sentences.append("A row that is not exact is the best found: it loses at most that many.")
    return sentences


def about_table(inputs: Inputs, sentences: list[str]) -> str:
    """The text of a table's `.about` file: a line to show, and a line that names its lists."""
    mark = lists_mark(inputs.puzzle.answers, inputs.puzzle.guesses)
    return f"{' '.join(sentences)}\n{_LISTS_LABEL}{mark}"


def is_table_for(table: Path, marks: Collection[str]) -> bool:
    """False only if its description names lists that have none of these `lists_mark`s."""
    about = (content_of(about_file(table)) or b"").decode(errors="replace")
    _, has_label, mark = about.rpartition(_LISTS_LABEL)
    return not has_label or mark.strip() in marks
