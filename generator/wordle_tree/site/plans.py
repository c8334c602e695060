"""What the Plans page compares: each plan, beside the tree that has no such limit."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_tree.site.editions import Edition, PlanChoice
from wordle_tree.site.sheets import fixed_words, shown_card
from wordle_tree.tree.format import Tree, objective_of, weights_of
from wordle_tree.tree.games import all_games


class Priced(NamedTuple):
    """A tree, with what a player has to remember of it and what it costs."""

    edition: Edition
    tree: Tree
    fixed_words: list[str]
    second_words: list[str]
    mean: float
    """The guesses of a game, by the tree's weights if it minimises those."""


class Comparison(NamedTuple):
    """The plans for one choice of the other settings."""

    free: Priced
    """The tree with no plan."""
    plans: list[Priced]
    """Those with least to remember come first."""


def comparisons_of(trees: Sequence[Tree], editions: Sequence[Edition]) -> list[Comparison]:
    """One for each tree that has plans, in the order of those trees."""
    pairs = list(zip(editions, trees, strict=True))
    comparisons = []
    for free, free_tree in pairs:
        plans = [
            _priced(edition, tree)
            for edition, tree in pairs
            if edition.plan and edition.plan.free_folder == free.folder
        ]
        if plans:
            plans.sort(key=lambda plan: (len(plan.second_words), len(plan.fixed_words)))
            comparisons.append(Comparison(_priced(free, free_tree), plans))
    return comparisons


def plan_choices(comparisons: Sequence[Comparison]) -> list[PlanChoice]:
    """Each value of the setting once, in the order of the page."""
    choices: dict[str, PlanChoice] = {}
    for comparison in comparisons:
        for choice in filter(None, (plan.edition.plan for plan in comparison.plans)):
            choices.setdefault(choice.key, choice)
    return list(choices.values())


def _priced(edition: Edition, tree: Tree) -> Priced:
    return Priced(edition, tree, fixed_words(tree), shown_card(tree).words, _mean(tree))


def _mean(tree: Tree) -> float:
    """Unrounded, since the page shows small differences."""
    if not objective_of(tree).weighted:
        return tree.stats.total / tree.stats.words
    weights = weights_of(tree)
    games = all_games(tree.root)
    total = sum(weight * len(games[word]) for word, weight in weights.items())
    return total / sum(weights.values())
