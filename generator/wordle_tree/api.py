"""The public functions. The heavy libraries load only when one that needs them is called."""

import inspect
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, ParamSpec

from wordle_tree.errors import InputError
from wordle_tree.game.rules import colour, normalise
from wordle_tree.greedy.strategies import ENTROPY
from wordle_tree.inputs.settings import (
    NOT_FOR_COMPARING,
    NOT_FOR_RANKING,
    AnyPath,
    Settings,
    comparison_settings,
    ranking_settings,
)
from wordle_tree.progress import silent
from wordle_tree.text import check_is_text
from wordle_tree.tree.format import Tree, check_is_tree, encode
from wordle_tree.tree.verify import verify as verify_tree

if TYPE_CHECKING:
    import polars as pl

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
    from wordle_tree.building.build import build_tree
    from wordle_tree.inputs.reading import read_inputs

    return build_tree(read_inputs(settings), silent)


def publish(
    tree: Tree, out: AnyPath = "output", *, site: bool = True, title: str | None = None
) -> None:
    """Verify a tree, then write `out/tree.json` and, unless told not to, `out/site/`."""
    check_is_text("The title", title)
    verify(tree)
    write_verified(tree, Path(out), site=site, title=title)


def write_verified(tree: Tree, out: Path, *, site: bool, title: str | None) -> None:
    from wordle_tree.storage.output import files_for_tree, write_output

    files = None
    if site:
        from wordle_tree.site.books import Library
        from wordle_tree.site.render import Site, render_site

        files = render_site(Site([tree], Library([tree], [], [out / "tree.json"]), title=title))
    write_output(out, files_for_tree(out / "tree.json", encode(tree)), files)


def verify(tree: Tree, *, optimality: bool = False) -> bool:
    """Raise `VerificationError` on any fault, and else return True.

    With `optimality`, also search again: a false claim is a fault, and the result is False if a
    tree that claims nothing is not the best from its opening.
    """
    check_is_tree(tree)
    verify_tree(tree)
    if not optimality:
        return True
    from wordle_tree.building.optimality import check_optimality

    return check_optimality(tree, silent)[0]


def colours(guess: str, answer: str) -> str:
    """What the game shows for a guess: B grey, Y yellow, G green."""
    guess, answer = normalise(guess), normalise(answer)
    if len(guess) != len(answer):
        raise InputError(f"{guess!r} and {answer!r} are of different lengths.")
    return colour(guess, answer)


def openers(
    *words: str,
    by: str = ENTROPY.name,
    top: int | None = None,
    book: AnyPath | None = None,
    fits: bool = False,
    **options: Any,
) -> "pl.DataFrame":
    """Rank the `top` first guesses and those named, or else all. `options` are as for `build`."""
    from wordle_tree.inputs.reading import read_inputs
    from wordle_tree.ranking.reports import ranking

    _refuse(options, NOT_FOR_RANKING)
    if not all(isinstance(word, str) for word in words):
        raise InputError('Give each word as an argument of its own: openers("crane", "slate").')
    inputs = read_inputs(ranking_settings(by, options))
    return ranking(inputs, words, top, silent, Path(book) if book else None, fits)


def compare(**options: Any) -> "pl.DataFrame":
    """Play every strategy on the same lists. `options` are as for `build`."""
    from wordle_tree.inputs.reading import read_inputs
    from wordle_tree.ranking.reports import comparison

    _refuse(options, NOT_FOR_COMPARING)
    return comparison(read_inputs(comparison_settings(options)), silent)


def _refuse(options: dict[str, Any], names: Iterable[str]) -> None:
    if given := sorted(options.keys() & names):
        raise TypeError(f"The option {given[0]!r} does not apply here.")
