"""The options that several commands share. Those of a build are in `settings_options`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from wordle_tree.text import check_is_text

OUTPUT = "Output"  # a panel of --help


def option(flag: str, metavar: str | None, panel: str | None, text: str, **more: Any) -> Any:
    """A Typer option. One with no `metavar` is a switch."""
    return typer.Option(flag, metavar=metavar or "", rich_help_panel=panel, help=text, **more)


def _checked_title(title: str | None) -> str | None:
    return check_is_text("--title", title)


Out = Annotated[Path, option("--out", "DIR", OUTPUT, "The folder to write into.")]
Title = Annotated[
    str | None, option("--title", "TEXT", OUTPUT, "The name of the site.", callback=_checked_title)
]
Csv = Annotated[Path | None, option("--csv", "FILE", OUTPUT, "Save the table as CSV.")]
Excel = Annotated[bool, option("--excel", None, OUTPUT, "Mark the CSV as UTF-8, for Excel.")]
AsJson = Annotated[bool, option("--json", None, None, "Print JSON.")]
Hard = Annotated[bool, option("--hard", None, None, "Obey hard mode, whatever the tree.")]
UltraHard = Annotated[bool, option("--ultra-hard", None, None, "Obey ultra-hard mode likewise.")]
Book = Annotated[
    Path | None, option("--book", "FILE", None, "An opening book; else any that suits the tree.")
]
_WHICH_TREE = "The tree file; else output/tree.json, or the shipped tree."
TreeOption = Annotated[Path | None, option("--tree", "TREE", None, _WHICH_TREE)]
TreeArgument = Annotated[Path | None, typer.Argument(metavar="TREE", help=_WHICH_TREE)]
