"""The command line. It parses and prints, and loads only the command that is run."""

import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from wordle_tree.cli.console import announcing_compile, say
from wordle_tree.errors import InputError, WordleTreeError
from wordle_tree.native.notice import compiles_announced_by

NO_RESULT = 1
BAD_INPUT = 2
INTERRUPTED = 130

COMMANDS = {
    "lookup": "playing.lookup",
    "play": "playing.play",
    "review": "reviewing.review",
    "grade": "grading.grade",
    "replay": "reviewing.replay",
    "build": "building.build",
    "init": "updating.init",
    "update": "updating.update",
    "render": "rendering.render",
    "openers": "comparing.openers",
    "compare": "comparing.compare",
    "verify": "reading.verify",
    "certify": "reading.certify",
    "diff": "reading.diff",
    "export": "reading.export",
    "import": "building.import_",
}
"""The module and function of each, in the order of --help."""

# A tree has tens of thousands of objects that live to the end, so sweeping often is wasted time.
_ALLOCATIONS_BETWEEN_SWEEPS = 200_000


class _PlainHelp:
    """Typer would show the type of --help, as <bool>."""

    def get_help_option(self, context: Any) -> Any:
        option = super().get_help_option(context)  # type: ignore[misc]
        option.metavar = ""
        return option


class _Group(_PlainHelp, TyperGroup):
    pass


class _Command(_PlainHelp, TyperCommand):
    pass


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"wordle-tree {version('wordle-tree')}")
        raise typer.Exit


def _global_options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", metavar="", callback=_show_version, is_eager=True, help="Show the version."
        ),
    ] = False,
) -> None:
    """Only declares --version."""


def _application(arguments: list[str]) -> typer.Typer:
    """With only the command that the arguments name. Without one, with all, for help or a hint."""
    app = typer.Typer(
        cls=_Group,
        callback=_global_options,
        help="Wordle, solved ahead of time: a verified decision tree, as JSON and a static site.",
        epilog="Start with: wordle-tree play\n\nFor your own lists: wordle-tree init",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    names_a_command = bool(arguments) and arguments[0] in COMMANDS
    for name in arguments[:1] if names_a_command else COMMANDS:
        module, function = COMMANDS[name].split(".")
        command = getattr(import_module(f"{__name__}.{module}"), function)
        # A row of colours may start with "-", which is grey.
        context = {"ignore_unknown_options": name == "lookup"}
        app.command(name, cls=_Command, context_settings=context)(command)
    return app


def run(arguments: list[str]) -> int:
    """Run a command and return its exit status."""
    try:
        with compiles_announced_by(announcing_compile):
            _application(arguments)(arguments, prog_name="wordle-tree")
    except SystemExit as done:
        return int(done.code or 0)
    except (InputError, OSError) as error:
        say(f"Error: {error}")
        return BAD_INPUT
    except WordleTreeError as error:
        say(f"Error: {error}")
        return NO_RESULT
    except MemoryError:
        say("Error: out of memory. Use shorter lists, fewer --threads or a smaller --table-mb.")
        return BAD_INPUT
    return 0


def _prepare_streams() -> None:
    """All three are UTF-8. One that is closed reads as empty, and swallows what is written."""
    for name, mode, encoding, errors in (
        ("stdin", "r", "utf-8-sig", "replace"),
        ("stdout", "w", "utf-8", "backslashreplace"),
        ("stderr", "w", "utf-8", "backslashreplace"),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors=errors)


def main() -> None:
    _prepare_streams()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's idle threads would only spin
    gc.set_threshold(_ALLOCATIONS_BETWEEN_SWEEPS)
    status = run(sys.argv[1:])
    gc.freeze()  # so that there is no sweep at exit either
    if status == INTERRUPTED:
        # A thread may be waiting for the compiler, which ends by itself once this process has.
        sys.stdout.flush()
        os._exit(status)
    sys.exit(status)
