"""Sentences about a tree that the terminal and the site share."""

from wordle_tree.text import count_of
from wordle_tree.tree.format import Tree


def what_is_proven(tree: Tree) -> str:
    within = f"within {count_of(tree.rules.max_guesses, 'guess', 'guesses')}"
    if tree.optimal == "proven":
        return f"Proven best: no tree that wins {within}, from any opener, has a lower total."
    if tree.optimal == "for-opener":
        return (
            f"Proven best for its opener: no tree from {tree.root.guess} that wins {within} has "
            "a lower total. Other openers were not ruled out."
        )
    return "Not proven best: a tree with a lower total may exist."


def mode_name(tree: Tree) -> str:
    return "hard mode" if tree.rules.hard else "normal mode"
