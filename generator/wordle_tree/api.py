"""The public functions that need the heavy libraries, which load only when these are called."""

import os
from pathlib import Path

from wordle_tree.progress import silent
from wordle_tree.settings import DEFAULT_BUDGET, OPTIMAL, Settings
from wordle_tree.tree import Tree, encode
from wordle_tree.verify import verify

AnyPath = str | os.PathLike[str]


def build(
    *,
    lists: str | None = None,
    answers: AnyPath | None = None,
    guesses: AnyPath | None = None,
    exclude: AnyPath | None = None,
    weights: AnyPath | None = None,
    length: int | None = None,
    encoding: str = "utf-8",
    hard: bool = False,
    max_guesses: int = 6,
    strategy: str = OPTIMAL,
    opener: str | None = None,
    candidates_only: bool = False,
    endgame: int = 0,
    prove: bool = False,
    budget: float = DEFAULT_BUDGET,
    threads: int | None = None,
    fallback: bool = True,
) -> Tree:
    """Build and verify a tree, writing nothing. The arguments are the options of `build`."""
    from wordle_tree.inputs import read_inputs
    from wordle_tree.pipeline import build_tree

    settings = Settings(
        lists=lists,
        answers=None if answers is None else Path(answers),
        guesses=None if guesses is None else Path(guesses),
        exclude=None if exclude is None else Path(exclude),
        weights=None if weights is None else os.fspath(weights),
        length=length,
        encoding=encoding,
        hard=hard,
        max_guesses=max_guesses,
        strategy=strategy,
        opener=opener,
        candidates_only=candidates_only,
        endgame=endgame,
        prove=prove,
        budget=budget,
        threads=threads,
        fallback=fallback,
    )
    return build_tree(read_inputs(settings), silent)


def publish(tree: Tree, out: AnyPath = "output", *, site: bool = True) -> None:
    """Verify a tree, then write `out/tree.json` and, unless told not to, `out/site/`."""
    from wordle_tree.output import write_output
    from wordle_tree.site.render import render_site

    verify(tree)
    write_output(Path(out), encode(tree), render_site([tree]) if site else None)
