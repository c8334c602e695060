"""The public functions that need the heavy libraries, which load only when these are called."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import ParamSpec

from wordle_tree.pipeline.settings import AnyPath, Settings
from wordle_tree.progress import silent
from wordle_tree.tree.format import Tree, encode
from wordle_tree.tree.verify import verify

Options = ParamSpec("Options")


def _taking(
    settings: Callable[Options, Settings],
) -> Callable[[Callable[[Settings], Tree]], Callable[Options, Tree]]:
    """Give a function of the settings their keywords, for callers, type checkers and `help`."""

    def decorate(function: Callable[[Settings], Tree]) -> Callable[Options, Tree]:
        @wraps(function)
        def call(*arguments: Options.args, **options: Options.kwargs) -> Tree:
            return function(settings(*arguments, **options))

        vars(call)["__signature__"] = inspect.signature(settings).replace(return_annotation=Tree)
        return call

    return decorate


@_taking(Settings)
def build(settings: Settings) -> Tree:
    """Build and verify a tree, writing nothing. The arguments are the options of `build`."""
    from wordle_tree.pipeline.build import build_tree
    from wordle_tree.pipeline.inputs import read_inputs

    return build_tree(read_inputs(settings), silent)


def publish(tree: Tree, out: AnyPath = "output", *, site: bool = True) -> None:
    """Verify a tree, then write `out/tree.json` and, unless told not to, `out/site/`."""
    from wordle_tree.pipeline.output import write_output
    from wordle_tree.site.render import render_site

    verify(tree)
    write_output(Path(out), encode(tree), render_site([tree]) if site else None)
