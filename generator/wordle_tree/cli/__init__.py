"""The command line. It parses and prints; commands import the heavy libraries only when run."""

import gc
import io
import os
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from wordle_tree.cli import building, comparing, playing, reading, rendering, reviewing
from wordle_tree.cli.console import say
from wordle_tree.errors import InputError, WordleTreeError

INTERRUPTED = 130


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


app = typer.Typer(
    cls=_Group,
    help="Wordle, solved ahead of time: a verified decision tree, as JSON and a static site.",
    epilog="Start with: wordle-tree build\n\nThen: wordle-tree play",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"wordle-tree {version('wordle-tree')}")
        raise typer.Exit


@app.callback()
def _global_options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", metavar="", callback=_show_version, is_eager=True, help="Show the version."
        ),
    ] = False,
) -> None:
    """Only declares --version."""


for command in (
    building.build,
    reading.verify,
    reading.certify,
    rendering.render,
    playing.lookup,
    playing.play,
    reviewing.review,
    reviewing.replay,
    comparing.openers,
    comparing.compare,
    reading.diff,
    reading.export,
    building.import_,
):
    # A row of colours may start with "-", which is grey.
    lenient = {"ignore_unknown_options": command is playing.lookup}
    app.command(command.__name__.rstrip("_"), cls=_Command, context_settings=lenient)(command)


def run(arguments: list[str] | None = None) -> int:
    """Run a command and return its exit status."""
    try:
        app(arguments, prog_name="wordle-tree")
    except SystemExit as done:
        return int(done.code or 0)
    except WordleTreeError as error:
        say(f"Error: {error}")
        return 2 if isinstance(error, InputError) else 1
    except MemoryError:
        say("Error: out of memory. Use shorter lists, fewer --threads or a smaller --table-mb.")
        return 2
    except OSError as error:
        say(f"Error: {error}")
        return 2
    return 0


def _prepare_streams() -> None:
    """All three are UTF-8. One that is closed reads as empty, and swallows what is written."""
    for name, mode, errors in (
        ("stdin", "r", "replace"),
        ("stdout", "w", "backslashreplace"),
        ("stderr", "w", "backslashreplace"),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8-sig" if mode == "r" else "utf-8", errors=errors)


def main() -> None:
    _prepare_streams()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's idle threads would only spin
    # Numba's many objects live to the end, so sweeping them often, or at exit, is wasted time.
    gc.set_threshold(200_000)
    status = run()
    gc.freeze()
    if status == INTERRUPTED:
        # A thread that is still compiling a kernel cannot be stopped, so do not wait for it.
        sys.stdout.flush()
        os._exit(status)
    sys.exit(status)
