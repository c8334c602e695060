"""The `openers` and `compare` commands."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wordle_tree.cli import options as o
from wordle_tree.cli.console import print_table, progress_bar, say, say_notes
from wordle_tree.cli.rescue import rescuing
from wordle_tree.cli.saving import check_csv, save_csv
from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.greedy.strategies import ALL_NAMES, ENTROPY, OPTIMAL, STRATEGIES, strategy_named
from wordle_tree.inputs.settings import (
    NOT_FOR_COMPARING,
    NOT_FOR_RANKING,
    STRATEGY,
    comparison_settings,
    ranking_settings,
)
from wordle_tree.storage.guard import COMPARE_TABLE, OPENERS_TABLE

if TYPE_CHECKING:
    import polars as pl

_SHOWN = 20


@o.with_settings(without=NOT_FOR_RANKING)
def openers(
    options: dict[str, Any],
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORD", help="Show where these words stand.")
    ] = None,
    by: Annotated[str, o.option("--by", "NAME", STRATEGY, f"One of {ALL_NAMES}.")] = ENTROPY.name,
    top: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="N", help=f"Only the N best. Default: {_SHOWN}, or all in a CSV."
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
      wordle-tree openers --by optimal crane --book output/books/normal.parquet
      wordle-tree openers --by optimal "crane,*" --top 5
    """
    settings = ranking_settings(by, options)
    if every and (top or words):
        raise InputError("--all cannot go with --top or with named words.")

    from wordle_tree.building.build import note_on_weights
    from wordle_tree.inputs.reading import read_inputs
    from wordle_tree.ranking.reports import ranking

    check_csv(csv, excel, [*settings.files, book], OPENERS_TABLE)
    inputs, named = read_inputs(settings), bool(words or settings.openers)
    if top is None and not (named or every or csv):
        top = _SHOWN
    with rescuing(inputs.salvage, settings, Path()), progress_bar() as progress:
        table = ranking(inputs, words or [], top, progress, book, fits)
    meaning = "the weighted " * settings.is_weighted or "the "
    meaning += "total of guesses over all answers, with perfect play"
    about = (
        f"The score is {meaning if by == OPTIMAL else strategy_named(by).meaning}. {inputs.scope}"
    )
    say(f"Best first. {about}")
    for remark in _remarks(table):
        about += f" {remark}"
        say(remark)
    say_notes(inputs.notes + note_on_weights(inputs))
    save_csv(csv, table.columns, table.rows(), excel, about)
    _print_ranking(table.head(_SHOWN) if csv and not (top or named) else table)
    if book and named and table.height == 1:
        _print_sheet(book, table["word"][0], inputs.lexicon)


def _print_sheet(book: Path, opener: str, known: Lexicon) -> None:
    from wordle_tree.book.format import read_book

    sheet = read_book(book).sheet(known.find(opener) or opener).drop("opener")
    sheet = sheet.sort("left", descending=True, maintain_order=True).rename({"guess": "then_play"})
    if sheet.height:
        print()
        rows = [
            (colours, left, known.show(guess), *more)
            for colours, left, guess, *more in sheet.rows()
        ]
        print_table(sheet.columns, rows)


def _remarks(table: "pl.DataFrame") -> Iterator[str]:
    if "fits" in table.columns and not table["fits"].all():
        yield "An opener that cannot win every game within the cap is ranked by its losses."
    if "rank" in table.columns and table["rank"].has_nulls():
        yield "A row has no rank if an opener that the book has not proven may beat it."
    if "exact" in table.columns:
        yield "A row that is not exact is the best found: it loses at most that many."


def _print_ranking(table: "pl.DataFrame") -> None:
    rows = table.rows(named=True)
    for row in rows:
        if not row.get("exact", True):
            row["lost"] = f"at most {row['lost']:,}"
    print_table(table.columns, [[*row.values()] for row in rows])


@o.with_settings(without=NOT_FOR_COMPARING)
def compare(
    options: dict[str, Any],
    csv: o.Csv = None,
    excel: o.Excel = False,
) -> None:
    """Play every strategy on the same lists, side by side.

    \b
    Examples:
      wordle-tree compare --lists original
      wordle-tree compare --hard --opener crane --csv compare.csv
    """
    settings = comparison_settings(options)

    from wordle_tree.inputs.reading import read_inputs
    from wordle_tree.ranking.reports import comparison

    check_csv(csv, excel, settings.files, COMPARE_TABLE)
    inputs = read_inputs(settings)
    with progress_bar() as progress:
        table = comparison(inputs, progress)
    if settings.candidates_only or settings.endgame:
        inputs.notes.append(f"--candidates-only and --endgame do not apply to {OPTIMAL}.")
    if settings.weights:
        users = ", ".join(name for name, strategy in STRATEGIES.items() if strategy.uses_weights)
        inputs.notes.append(f"The weights enter the scores of {users} only.")
    say_notes(inputs.notes)
    save_csv(csv, table.columns, table.rows(), excel, inputs.scope)
    # Two tables, so that each fits in 80 columns.
    spread = [column for column in table.columns if column.startswith("in_")]
    print_table(table.drop(spread).columns, table.drop(spread).rows())
    print()
    header = ["games won in", *(column.removeprefix("in_") for column in spread)]
    print_table(header, table.select("strategy", *spread).rows())
