"""The `openers` and `compare` commands."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wordle_tree.cli import options as o
from wordle_tree.cli.console import print_table, progress_bar, say
from wordle_tree.cli.rescue import rescuing
from wordle_tree.errors import InputError
from wordle_tree.greedy.strategies import ALL_NAMES, ENTROPY, OPTIMAL, STRATEGIES, strategy_named
from wordle_tree.pipeline.settings import STRATEGY, Settings, comparison_settings, ranking_settings
from wordle_tree.spreadsheet import to_csv

if TYPE_CHECKING:
    import polars as pl

_SHOWN = 20


@o.with_settings(without=["strategy", "endgame", "prove", "budget", "fallback"])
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

    import polars as pl

    from wordle_tree.pipeline.build import note_on_weights
    from wordle_tree.pipeline.inputs import read_inputs
    from wordle_tree.pipeline.reports import exact_ranking, greedy_ranking

    _check_csv(csv, settings)
    inputs = read_inputs(settings)
    puzzle = inputs.board.puzzle
    openings = [puzzle.opening([text]) for text in words or []] + [puzzle.opening(settings.openers)]
    openings = [opening for opening in dict.fromkeys(openings) if opening]
    named = [",".join(opening) for opening in openings]
    if by != OPTIMAL and any(len(opening) > 1 for opening in openings):
        raise InputError(f"Only --by {OPTIMAL} ranks an opening of several words.")
    if top is None and not (named or every or csv):
        top = _SHOWN

    if by == OPTIMAL:
        with rescuing(inputs.salvage, settings, Path()), progress_bar() as progress:
            played = [tuple(inputs.board.index[word] for word in words) for words in openings]
            table = exact_ranking(inputs, played, top, progress)
        weighted = "weighted " * settings.weighted
        say(f"The score is the {weighted}total of guesses over all answers, with perfect play.")
        if table["score"].has_nulls():
            say("An opener with no score cannot win every game within the cap.")
            say("To rank it by its losses, add --allow-losses.")
    else:
        table = greedy_ranking(inputs, by)
        say(f"{table.height:,} openers, best first. The score is {strategy_named(by).meaning}.")
        if unranked := set(named) - set(table["word"]):
            raise InputError(
                f"--candidates-only ranks only answers, and {min(unranked)} is not one."
            )
        if top or named:
            table = table.filter((pl.col("rank") <= (top or 0)) | pl.col("word").is_in(named))
    _say_notes(inputs.notes + note_on_weights(inputs))
    _save(table, csv)
    print_table(table.columns, table.rows()[: _SHOWN if csv and not (top or named) else None])


@o.with_settings(
    without=["strategy", "prove", "checkpoint", "scheduler", "fallback", "weighted", "never_lose"]
)
def compare(
    options: dict[str, Any],
    csv: o.Csv = None,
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

    _check_csv(csv, settings)
    inputs = read_inputs(settings)
    with progress_bar() as progress:
        table = comparison(inputs, progress)
    if settings.candidates_only or settings.endgame:
        inputs.notes.append(f"--candidates-only and --endgame do not apply to {OPTIMAL}.")
    if settings.weights:
        users = ", ".join(name for name, strategy in STRATEGIES.items() if strategy.uses_weights)
        inputs.notes.append(f"The weights enter the scores of {users} only.")
    _say_notes(inputs.notes)
    _save(table, csv)
    # Two tables, so that each fits in 80 columns.
    spread = [column for column in table.columns if column.startswith("in_")]
    print_table(table.drop(spread).columns, table.drop(spread).rows())
    print()
    header = ["games won in", *(column.removeprefix("in_") for column in spread)]
    print_table(header, table.select("strategy", *spread).rows())


def _check_csv(path: Path | None, settings: Settings) -> None:
    from wordle_tree.pipeline.output import check_writable

    if path is not None:
        if path.is_dir():
            raise InputError(f"Cannot write {path}: it is a folder.")
        given = settings.answers, settings.guesses, settings.exclude, settings.weights
        for other in filter(None, (*given, settings.checkpoint)):
            if os.path.realpath(str(other)) == os.path.realpath(path):
                raise InputError(f"--csv would overwrite the input {other}. Name another file.")
        if not path.exists():
            check_writable(path.parent)


def _say_notes(notes: list[str]) -> None:
    for note in notes:
        say(f"Note: {note}")


def _save(table: "pl.DataFrame", csv: Path | None) -> None:
    from wordle_tree.pipeline.output import write_file

    if csv is not None:
        write_file(csv, to_csv(table.columns, table.iter_rows()).encode())
        say(f"Wrote {table.height:,} rows to {csv}")
