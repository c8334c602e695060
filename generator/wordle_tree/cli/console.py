"""Printing: results to stdout, progress and messages to stderr. Words are never read as markup."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import msgspec

from wordle_tree.game.rules import Row
from wordle_tree.progress import Progress, Step, silent

_TILE_STYLES = {
    "B": "bold white on grey35",
    "Y": "bold black on gold3",
    "G": "bold white on green4",
}
_NAME_WIDTH = 14
_ANY_WIDTH = 1000  # a narrow terminal may wrap a table's lines, but must not cut its numbers
_BAR_WIDTH = 20

_open_bars: list[Progress] = []


def say(message: str) -> None:
    print(message, file=sys.stderr)


def say_notes(notes: Iterable[str]) -> None:
    for note in notes:
        say(f"Note: {note}")


def print_json(value: object) -> None:
    print(msgspec.json.encode(value).decode())


def print_row(row: Row) -> None:
    """Print a guess as coloured tiles, and its colours as letters."""
    from rich.console import Console
    from rich.text import Text

    tiles = Text(row.guess)
    for place, shown in enumerate(row.colours):
        tiles.stylize(_TILE_STYLES[shown], place, place + 1)
    Console().print(tiles + Text(f" {row.colours}"))


def print_fields(fields: Iterable[tuple[str, str]]) -> None:
    """Print names and values in two columns."""
    for name, value in fields:
        print(f"{name:<{_NAME_WIDTH}}{value}".rstrip())


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    from rich.box import SIMPLE_HEAD
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for place, name in enumerate(header):
        is_text = bool(rows) and isinstance(rows[0][place], str)
        table.add_column(name.replace("_", " "), justify="left" if is_text else "right")
    for row in rows:
        table.add_row(*(Text(_cell(value)) for value in row))
    Console(width=_ANY_WIDTH).print(table)


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:,.3f}"
    if isinstance(value, int):
        return f"{value:,}"
    return "-" if value is None else str(value)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Yield a callback that shows the latest step on a terminal, and nothing anywhere else."""
    if not sys.stderr.isatty():
        yield silent
    elif _open_bars:  # a terminal has room for one
        yield _open_bars[0]
    else:
        with _rich_progress_bar() as show:
            _open_bars.append(show)
            try:
                yield show
            finally:
                _open_bars.clear()


@contextmanager
def announcing_compile() -> Iterator[Progress]:
    """Say why the command waits, and show how far the compile has come."""
    say(
        "Compiling the search for this processor. That takes some seconds, and is done only once: "
        "later runs start at once, for any lists."
    )
    with progress_bar() as progress:
        yield progress


@contextmanager
def _rich_progress_bar() -> Iterator[Progress]:
    from rich import progress as rich
    from rich.console import Console

    columns = (
        rich.SpinnerColumn(),
        rich.TextColumn("{task.description}", markup=False),
        rich.BarColumn(bar_width=_BAR_WIDTH),
        rich.TextColumn("{task.fields[detail]}", markup=False),
        rich.TimeRemainingColumn(),
    )
    with rich.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        tasks = {"Starting": bar.add_task("Starting", total=None, detail="")}

        def show(step: Step) -> None:
            if step.stage not in tasks:
                tasks[step.stage] = bar.add_task(step.stage, total=step.total, detail="")
            count = f"{step.done:,}/{step.total:,}" if step.total else ""
            detail = f"{count}, best so far {step.best}" if step.best else count
            for stage, task in tasks.items():
                bar.update(task, visible=stage == step.stage)
            bar.update(tasks[step.stage], completed=step.done, total=step.total, detail=detail)

        yield show
