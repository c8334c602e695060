"""Which tree file a command reads: the one named, else output/tree.json, else a shipped one."""

from collections.abc import Sequence
from pathlib import Path

from wordle_tree import shipped
from wordle_tree.cli.console import say
from wordle_tree.tree.format import DEFAULT_PATH, has_default_tree, tree_file


def tree_or_shipped(named: Path | None, *, hard: bool = False) -> Path:
    """The file to read. If that is a shipped tree, say so; `hard` picks the one for hard mode."""
    if named is not None:
        return tree_file(named)
    if has_default_tree():
        return DEFAULT_PATH
    _say_shipped("hard-mode tree" if hard else "tree")
    return shipped.HARD_TREE if hard else shipped.NORMAL_TREE


def trees_or_shipped(named: Sequence[Path] | None) -> list[Path]:
    """The same for a command that takes several trees, and so gets both shipped ones."""
    if named:
        return [tree_file(path) for path in named]
    if has_default_tree():
        return [DEFAULT_PATH]
    _say_shipped("trees")
    return list(shipped.TREES)


def _say_shipped(what: str) -> None:
    say(f"Note: using the shipped {what} for the default lists, as there is no {DEFAULT_PATH}.")
