"""The `openers` and `compare` commands."""

from pathlib import Path
from typing import Annotated, Any

import typer

from wordle_tree.cli import options as o
from wordle_tree.cli.console import print_table, progress_bar, say, say_notes
from wordle_tree.cli.rescue import rescuing
from wordle_tree.cli.saving import check_csv, save_csv
from wordle_tree.errors import InputError
from wordle_tree.greedy.strategies import ALL_NAMES, ENTROPY, OPTIMAL, STRATEGIES, strategy_named
from wordle_tree.pipeline.settings import (
    NOT_FOR_COMPARING,
    NOT_FOR_RANKING,
    STRATEGY,
    comparison_settings,
    ranking_settings,
)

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
    """
    settings = ranking_settings(by, options)
    if every and (top or words):
        raise InputError("--all cannot go with --top or with named words.")

    from wordle_tree.pipeline.build import note_on_weights
    from wordle_tree.pipeline.inputs import read_inputs
    from wordle_tree.pipeline.reports import ranking

    check_csv(csv, excel, settings.files)
    inputs, named = read_inputs(settings), bool(words or settings.openers)
    if top is None and not (named or every or csv):
        top = _SHOWN
    with rescuing(inputs.salvage, settings, Path()), progress_bar() as progress:
        table = ranking(inputs, words or [], top, progress)
    meaning = "the weighted " * settings.is_weighted or "the "
    meaning += "total of guesses over all answers, with perfect play"
    about = (
        f"The score is {meaning if by == OPTIMAL else strategy_named(by).meaning}. {inputs.scope}"
    )
    say(f"Best first. {about}")
    if table["score"].has_nulls():
        about += " An opener with no score cannot win every game within the cap."
        say("An opener with no score cannot win every game within the cap.")
        say("To rank it by its losses, add --allow-losses.")
    say_notes(inputs.notes + note_on_weights(inputs))
    save_csv(csv, table.columns, table.rows(), excel, about)
    print_table(table.columns, table.rows()[: _SHOWN if csv and not (top or named) else None])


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

    from wordle_tree.pipeline.inputs import read_inputs
    from wordle_tree.pipeline.reports import comparison

    check_csv(csv, excel, settings.files)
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
