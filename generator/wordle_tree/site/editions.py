"""The trees of one site, with names that a player understands."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_tree.text import count_of
from wordle_tree.tree.format import Objective, Tree
from wordle_tree.tree.wording import opening_of


class Edition(NamedTuple):
    """One tree's part of the site. The first stands at the top; the others have folders."""

    folder: str
    label: str
    twin: str | None  # the folder of a tree for the same game in the other mode


def editions_of(trees: Sequence[Tree]) -> list[Edition]:
    numbers = range(1, len(trees) + 1)
    labels = [_kind(tree) for tree in trees]
    for details in (
        [f"from {opening_of(tree)}" for tree in trees],
        [tree.strategy.name for tree in trees],
        [count_of(tree.stats.words, "answer") for tree in trees],
        [f"tree {number}" for number in numbers],
    ):
        labels = _told_apart(labels, details)
    folders = [f"tree-{number}/" * (number > 1) for number in numbers]
    return [
        Edition(
            folder,
            label,
            next((folders[n] for n, t in enumerate(trees) if _are_twins(tree, t)), None),
        )
        for tree, folder, label in zip(trees, folders, labels, strict=True)
    ]


def _kind(tree: Tree) -> str:
    objective = tree.objective or Objective()
    traits = [
        "hard mode" * tree.rules.hard,
        "common words" * bool(tree.vocabulary),
        ("real odds" if objective.history else "weighted") * objective.weighted,
        ("fewest late" if objective.lost else "never lose") * objective.never_lose,
    ]
    return ", ".join(filter(None, traits)).capitalize() or "Normal"


def _told_apart(labels: list[str], details: list[str]) -> list[str]:
    """Add a detail only where it differs between equal labels."""
    pairs = list(zip(labels, details, strict=True))
    return [
        f"{label}, {more}" if labels.count(label) > pairs.count((label, more)) else label
        for label, more in pairs
    ]


def _are_twins(one: Tree, other: Tree) -> bool:
    def game(tree: Tree) -> object:
        never_lose = bool(tree.objective and tree.objective.never_lose)
        return (
            tree.answers,
            tree.guesses,
            tree.vocabulary,
            tree.weights,
            tree.rules.max_guesses,
            never_lose,
        )

    return one.rules.hard != other.rules.hard and game(one) == game(other)
