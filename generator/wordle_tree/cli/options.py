"""The options that several commands share. Those of a build come from `Settings`."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import Field, fields
from pathlib import Path
from typing import Annotated, Any

import typer

from wordle_tree.inputs.settings import OUTPUT, AnyPath, Settings, Words
from wordle_tree.text import check_is_text

Command = Callable[..., None]
_TYPER_TYPES: dict[Any, Any] = {
    AnyPath | None: str | None,
    Words | None: str | None,
    str | Sequence[str] | None: list[str] | None,
    int | str | Sequence[str] | None: list[str] | None,
}


def option(name: str, metavar: str | None, panel: str | None, text: str, **more: Any) -> Any:
    return typer.Option(name, metavar=metavar or "", rich_help_panel=panel, help=text, **more)


def _checked_title(title: str | None) -> str | None:
    return check_is_text("--title", title)


def _parameter(field: Field[Any]) -> inspect.Parameter:
    panel, metavar, text = field.metadata["help"]
    negated = field.default is True
    flag = ("--no-" if negated else "--") + field.name.replace("_", "-")
    kind = _TYPER_TYPES.get(field.type, field.type)
    return inspect.Parameter(
        field.name,
        inspect.Parameter.KEYWORD_ONLY,
        default=False if negated else field.default,
        annotation=Annotated[kind, option(flag, metavar, panel, text)],
    )


def with_settings(*, without: Sequence[str] = ()) -> Callable[[Command], Command]:
    """Add the settings to a command's options. It gets them as a dictionary, `options`."""
    taken = [field for field in fields(Settings) if field.name not in without]

    def decorate(command: Command) -> Command:
        def call(**given: Any) -> None:
            options = {field.name: given.pop(field.name) for field in taken}
            options |= {f.name: not options[f.name] for f in taken if f.default is True}
            command(options, **given)

        _, *own = inspect.signature(command).parameters.values()
        own = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in own]
        parameters = [*map(_parameter, taken), *own]
        call.__name__, call.__doc__ = command.__name__, command.__doc__
        call.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        vars(call)["__signature__"] = inspect.Signature(parameters)
        return call

    return decorate


Out = Annotated[Path, option("--out", "DIR", OUTPUT, "The folder to write into.")]
Title = Annotated[
    str | None, option("--title", "TEXT", OUTPUT, "The name of the site.", callback=_checked_title)
]
Csv = Annotated[Path | None, option("--csv", "FILE", OUTPUT, "Save the table as CSV.")]
Excel = Annotated[bool, option("--excel", None, OUTPUT, "Mark the CSV as UTF-8, for Excel.")]
AsJson = Annotated[bool, option("--json", None, None, "Print JSON.")]
UltraHard = Annotated[bool, option("--ultra-hard", None, None, "Obey ultra-hard mode likewise.")]
Hard = Annotated[bool, option("--hard", None, None, "Obey hard mode, whatever the tree.")]
Book = Annotated[
    Path | None, option("--book", "FILE", None, "An opening book; else any in books/.")
]
_WHICH_TREE = "The tree file; else output/tree.json, or the shipped tree."
TreeOption = Annotated[Path | None, option("--tree", "TREE", None, _WHICH_TREE)]
TreeArgument = Annotated[Path | None, typer.Argument(metavar="TREE", help=_WHICH_TREE)]
