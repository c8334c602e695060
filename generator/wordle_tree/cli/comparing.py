"""The `openers` and `compare` commands."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordle_tree.cli import options as o
from wordle_tree.cli.console import print_table, progress_bar, say, say_notes
from wordle_tree.cli.rescue import rescuing
from wordle_tree.cli.saving import check_csv, save_csv
from wordle_tree.cli.settings_options import with_settings
from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.greedy.strategies import ALL_NAMES, ENTROPY, OPTIMAL, STRATEGIES
from wordle_tree.inputs.commands import (
    NOT_FOR_COMPARING,
    NOT_FOR_RANKING,
    Options,
    check_search_files,
    comparison_settings,
    ranking_settings,
)
from wordle_tree.inputs.reading import notes_on_weights, read_inputs
from wordle_tree.inputs.settings import STRATEGY, Settings
from wordle_tree.publishing.tables import about_table, describe_ranking
from wordle_tree.storage.guard import COMPARE_TABLE, OPENERS_TABLE

if TYPE_CHECKING:
    import polars as pl

    from wordle_tree.book.format import Book

_ROWS_SHOWN = 20


@with_settings(without=NOT_FOR_RANKING)
def openers(
    options: Options,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORD", help="Show where these words stand.")
    ] = None,
    by: Annotated[str, o.option("--by", "NAME", STRATEGY, f"One of {ALL_NAMES}.")] = ENTROPY.name,
    top: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="N", help=f"Only the N best. Default: {_ROWS_SHOWN}, or all in a CSV."
        ),
    ] = None,
    every: Annotated[bool, o.option("--all", None, None, "Rank every allowed guess.")] = False,
    book: Annotated[
        Path | None,
        o.option("--book", "FILE", None, "Answer from this opening book, and add to it."),
    ] = None,
    fits: Annotated[
        bool, o.option("--fits", None, None, "Note in the book whether every other opener fits.")
    ] = False,
    csv: o.Csv = None,
    excel: o.Excel = False,
) -> None:
    """Rank first guesses, by a greedy score or by their exact cost.

    \b
    Examples:
      wordle-tree openers --by expected-size --top 10
      wordle-tree openers adieu crane
      wordle-tree openers --by optimal crane slate
      wordle-tree openers --by optimal --top 5 --checkpoint top.checkpoint
      wordle-tree openers --by optimal --answers mine.txt --all --book mine.parquet
      wordle-tree openers --by optimal "crane,*" --top 5
      wordle-tree openers --by optimal "*,*" --vocabulary answers --top 3
    """
    settings = ranking_settings(by, options)
    if every and (top or words):
        raise InputError("--all cannot go with --top or with named words.")
    check_csv(csv, excel, [*settings.files, book], OPENERS_TABLE)
    check_search_files(settings, book)
    inputs = read_inputs(settings)
    has_names = bool(words or settings.openers)
    if top is None and not (has_names or every or csv):
        top = _ROWS_SHOWN

    from wordle_tree.ranking.reports import ranking

    with rescuing(inputs, Path()), progress_bar() as progress:
        table, notes, used_book = ranking(inputs, words or [], top, progress, book, fits)
    description = describe_ranking(inputs, table)
    say("Best first. " + "\n".join(description))
    say_notes([*inputs.notes, *notes, *notes_on_weights(settings)])
    save_csv(csv, table.columns, table.rows(), excel, about_table(inputs, description))
    saved_every_word = csv is not None and not (top or has_names)
    _print_ranking(table.head(_ROWS_SHOWN) if saved_every_word else table)
    if used_book and has_names and table.height == 1:
        _print_sheet(used_book, table["word"][0], inputs.lexicon)


def _print_ranking(table: "pl.DataFrame") -> None:
    rows = table.rows(named=True)
    for row in rows:
        if not row.get("exact", True):
            row["lost"] = f"at most {row['lost']:,}"
    print_table(table.columns, [list(row.values()) for row in rows])


def _print_sheet(book: "Book", opener: str, lexicon: Lexicon) -> None:
    """One opener's second guesses, with the commonest colours first."""
    sheet = book.sheet(lexicon.find(opener) or opener).drop("opener")
    sheet = sheet.sort("left", descending=True, maintain_order=True).rename({"guess": "then_play"})
    if sheet.is_empty():
        return
    rows = sheet.rows(named=True)
    for row in rows:
        row["then_play"] = lexicon.show(row["then_play"])
    print()
    print_table(sheet.columns, [list(row.values()) for row in rows])


@with_settings(without=NOT_FOR_COMPARING)
def compare(options: Options, csv: o.Csv = None, excel: o.Excel = False) -> None:
    """Play every strategy on the same lists, side by side.

    \b
    Examples:
      wordle-tree compare --lists original
      wordle-tree compare --hard --opener crane --csv compare.csv
    """
    settings = comparison_settings(options)
    check_csv(csv, excel, settings.files, COMPARE_TABLE)
    inputs = read_inputs(settings)

    from wordle_tree.ranking.reports import comparison

    with progress_bar() as progress:
        table, notes, _ = comparison(inputs, progress)
    say_notes([*inputs.notes, *notes, *_notes_on_comparing(settings)])
    save_csv(csv, table.columns, table.rows(), excel, about_table(inputs, [inputs.scope]))

    # Two tables, so that each fits in 80 columns.
    by_length = [column for column in table.columns if column.startswith("in_")]
    totals = table.drop(by_length)
    print_table(totals.columns, totals.rows())
    print()
    header = ["games won in", *(column.removeprefix("in_") for column in by_length)]
    print_table(header, table.select("strategy", *by_length).rows())


def _notes_on_comparing(settings: Settings) -> list[str]:
    """Which rows an option has left as they were."""
    notes = []
    if settings.candidates_only or settings.endgame:
        notes.append(f"--candidates-only and --endgame do not apply to {OPTIMAL}.")
    if settings.weights:
        weighing = [name for name, strategy in STRATEGIES.items() if strategy.uses_weights]
        notes.append(f"The weights enter the scores of {', '.join(weighing)} only.")
    return notes
