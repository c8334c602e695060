"""The `grade` command."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from wordle_tree.cli import options as o
from wordle_tree.cli.console import (
    print_fields,
    print_json,
    print_table,
    progress_bar,
    say,
    say_notes,
)
from wordle_tree.cli.saving import check_csv, save_csv
from wordle_tree.cli.summary import distribution_of
from wordle_tree.cli.sums import par_skill_and_luck
from wordle_tree.cli.trees import tree_or_shipped
from wordle_tree.game.modes import Mode
from wordle_tree.grading.api import read_log_file
from wordle_tree.grading.decisions import Change, CostlyDecision
from wordle_tree.grading.report import Figures, GameRow, Options, Problem, grade_log, rules_of
from wordle_tree.lists.listing import Reading, WordFile
from wordle_tree.lists.reader import text_from
from wordle_tree.storage.guard import GRADE_TABLE
from wordle_tree.text import count_of
from wordle_tree.transcripts.logs.games import GameRules, Log
from wordle_tree.transcripts.logs.reader import read_log
from wordle_tree.tree.format import load

_STANDARD_INPUT = Path("-")
_PROBLEMS_SHOWN = 10  # more would push the grade off the screen
_DECIMALS = 3


def grade(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A log of games, a tree, or - to read stdin.")
    ],
    path: o.TreeOption = None,
    hard: o.Hard = False,
    ultra_hard: o.UltraHard = False,
    with_advice: Annotated[
        bool, o.option("--with-advice", None, None, "Count games in which advice was seen.")
    ] = False,
    book: o.Book = None,
    encoding: Annotated[
        str, o.option("--encoding", "NAME", None, "The file's encoding.")
    ] = "utf-8",
    as_json: o.AsJson = False,
    csv: o.Csv = None,
    excel: o.Excel = False,
) -> None:
    """Measure many games, or a whole solver, against perfect play, and say what to change.

    \b
    Examples:
      wordle-tree grade my-games.txt
      wordle-tree grade season.csv --csv graded.csv
      my-solver | wordle-tree grade - --hard --json
    """
    path = tree_or_shipped(path, hard=hard or ultra_hard)
    tree = load(path)
    check_csv(csv, excel, [file, path, book], GRADE_TABLE)
    name, log = _read(rules_of(tree), file, encoding)
    options = Options(Mode.of(hard, ultra_hard), book, with_advice)
    with progress_bar() as progress:
        figures, rows = grade_log(tree, log, name, options, progress)

    say_notes(figures.notes)
    _say_problems(figures.problems)
    save_csv(csv, GameRow._fields, rows, excel)
    if as_json:
        print_json(figures)
    else:
        _print_figures(figures)
        _print_costliest(figures.costliest)
        _print_changes(figures.changes)


def _read(rules: GameRules, file: Path, encoding: str) -> tuple[str, Log]:
    if file != _STANDARD_INPUT:
        return read_log_file(rules, file, encoding)
    source = WordFile("Standard input", Reading(encoding))
    return source.name, read_log(source, rules, text_from(sys.stdin.buffer, source.name, encoding))


def _say_problems(problems: list[Problem]) -> None:
    for problem in problems[:_PROBLEMS_SHOWN]:
        say(f"Skipped {problem.place}: {problem.reason}")
    if len(problems) > _PROBLEMS_SHOWN:
        say(f"Skipped {len(problems) - _PROBLEMS_SHOWN:,} more. --json and --csv name them all.")


def _print_figures(figures: Figures) -> None:
    fields = [("Games", f"{figures.games:,}"), ("Lost", f"{figures.lost:,}")]
    if figures.skipped:
        fields.append(("Skipped", f"{figures.skipped:,}, which cannot be graded"))
    if figures.assisted:
        fields.append(("With advice", f"{figures.assisted:,}, left out; --with-advice counts them"))
    if figures.distribution:
        fields.append(("Won in", distribution_of(figures.distribution)))
    print_fields(fields)

    terms = par_skill_and_luck(figures.par, figures.given_away, figures.mean)
    print(f"\n{terms} = {figures.mean:.3f} guesses a game.")
    if not figures.exact:
        print("Not every figure is proven: some words are measured against the best known.")
    print()
    turns = enumerate(zip(figures.by_turn, figures.luck_by_turn, strict=True), 1)
    cells = [(turn, _shown(given_away), _shown(luck)) for turn, (given_away, luck) in turns]
    print_table(["turn", "given away", "luck"], cells)


def _shown(figure: float) -> float:
    """Round a figure, so that what is nearly nothing does not print as -0.000."""
    return round(figure, _DECIMALS) or 0.0


def _print_costliest(decisions: list[CostlyDecision]) -> None:
    if not decisions:
        return
    print("\nThe costliest decisions, with the guesses that each gave away in all:\n")
    cells = []
    for one in decisions:
        best = one.best if one.exact else f"{one.best}*"
        cells.append((_position_of(one), one.left, one.guess, best, one.games, one.given_away))
    print_table(["after", "words left", "guess", "best", "games", "given away"], cells)
    if not all(one.exact for one in decisions):
        print("* The best known.")


def _position_of(decision: CostlyDecision) -> str:
    """The rows as `lookup` takes them."""
    rows = " ".join(f"{guess}:{colours}" for guess, colours in decision.rows) or "the start"
    return rows if decision.mode == Mode.NORMAL.slug else f"{rows} ({decision.mode})"


def _print_changes(changes: list[Change]) -> None:
    if not changes:
        print("\nThere is no habit to change.")
        return
    print("\nWhat to change, and the guesses a game that each would gain:\n")
    for change in changes:
        print(f"{change.gain:.3f}  {_advice_for(change)}")


def _advice_for(change: Change) -> str:
    example = change.example
    swap = f"{example.best}, not {example.guess}"
    times = count_of(change.times, "time")
    match change.kind:
        case "opener":
            others = " or another word" if change.times > example.games else ""
            return f"Open with {swap}{others} ({times})."
        case "second-word":
            return f"After {_position_of(example)}, play {swap} ({times})."
        case "probe":
            habit = "Probe with a word that cannot win, where it tells more"
        case "possible-word":
            habit = "Guess a word that can win, where a probe is not worth it"
    return f"{habit} ({times}). After {_position_of(example)}: {swap}."
