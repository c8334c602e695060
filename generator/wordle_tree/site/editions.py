"""The trees of one site, with names that a player understands."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from wordle_tree.game.modes import Mode
from wordle_tree.site.catalogue import Catalogue
from wordle_tree.site.names import mode_name, strategy_name
from wordle_tree.tree.format import Objective, Tree, mode_of
from wordle_tree.tree.wording import opening_of


class Edition(NamedTuple):
    """One tree's part of the site. The first stands at the top; the others have folders."""

    folder: str
    label: Markup
    mode: Mode
    family: str  # the folder of the first tree for the same game, in this mode or another


def editions_of(trees: Sequence[Tree], text: Catalogue) -> list[Edition]:
    numbers = range(1, len(trees) + 1)
    labels = [_kind(tree, text) for tree in trees]
    for details in (
        [text.t("from {opening}", opening=opening_of(tree)) for tree in trees],
        [strategy_name(tree.strategy.name, text) for tree in trees],
        [text.plural("{count} answer", "{count} answers", tree.stats.words) for tree in trees],
        [text.t("tree {number}", number=number) for number in numbers],
    ):
        labels = _told_apart(labels, details)
    editions: list[Edition] = []
    for number, tree, label in zip(numbers, trees, labels, strict=True):
        folder, mode = f"tree-{number}/" * (number > 1), mode_of(tree)
        taken = {edition.family for edition in editions if edition.mode is mode}
        alike = (
            e.family
            for e, other in zip(editions, trees, strict=False)
            if _game(other) == _game(tree)
        )
        family = next((family for family in alike if family not in taken), folder)
        editions.append(Edition(folder, label, mode, family))
    return editions


def _kind(tree: Tree, text: Catalogue) -> Markup:
    objective, mode = tree.objective or Objective(), mode_of(tree)
    traits = [
        mode_name(mode, text) * (mode is not Mode.NORMAL),
        text.t("Common words") * bool(tree.vocabulary),
        (text.t("Real odds") if objective.history else text.t("Weighted")) * objective.weighted,
        (text.t("Fewest late") if objective.lost else text.t("Never lose")) * objective.never_lose,
    ]
    first, *more = [trait for trait in traits if trait] or [text.t("Normal")]
    return Markup(", ").join([first, *(trait[:1].lower() + trait[1:] for trait in more)])


def _told_apart(labels: list[Markup], details: list[Markup]) -> list[Markup]:
    """Add a detail only where it differs between equal labels."""
    pairs = list(zip(labels, details, strict=True))
    return [
        label + ", " + more if labels.count(label) > pairs.count((label, more)) else label
        for label, more in pairs
    ]


def _game(tree: Tree) -> object:
    never_lose = bool(tree.objective and tree.objective.never_lose)
    lists = tree.answers, tree.guesses, tree.vocabulary
    return *lists, tree.weights, tree.rules.max_guesses, never_lose
