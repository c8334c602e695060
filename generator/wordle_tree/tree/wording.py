"""Sentences about a tree that the terminal and the site share."""

from wordle_tree.game.rules import USUAL_CAP
from wordle_tree.text import count_of, name_some
from wordle_tree.tree.format import Plan, Tree, objective_of
from wordle_tree.tree.stats import game_lengths


def opening_of(tree: Tree) -> str:
    """The opener, or the fixed first words with commas between, in their proper spelling."""
    words = objective_of(tree).opening or [tree.root.guess]
    spellings = tree.spellings or {}
    return ", ".join(spellings.get(word, word) for word in words)


def what_is_proven(tree: Tree) -> str:
    """The tree's claim, spelt out."""
    if tree.plan:
        return _what_is_proven_of_plan(tree, tree.plan)
    objective = objective_of(tree)
    if tree.optimal == "unproven":
        better = f"a lower {_total(tree)}"
        if objective.lost:
            better = f"fewer losses or {better}"
        return f"Not proven best: a tree with {better} may exist."
    if tree.optimal == "proven":
        return f"Proven best: from any opener, no tree {_does_better(tree)}."
    start = "opening" if objective.opening else "opener"
    return (
        f"Proven best for its {start}: no tree from {opening_of(tree)} {_does_better(tree)}. "
        f"Other {start}s were not ruled out."
    )


def rivals_of_plan(tree: Tree, plan: Plan) -> str:
    """The trees that a plan's claim is about, to follow the words "no tree from"."""
    return f"{opening_of(tree)} with at most {count_of(plan.second_words, 'second word')}"


def minimised_total(tree: Tree) -> int:
    """The total that the tree's claim is about: weighted, if its objective is."""
    if not (objective_of(tree).weighted and tree.weights):
        return tree.stats.total
    lengths = game_lengths(tree.root)
    games = zip(tree.answers, tree.weights, strict=True)
    return round(sum(weight * lengths[word] for word, weight in games))


def _what_is_proven_of_plan(tree: Tree, plan: Plan) -> str:
    rivals = rivals_of_plan(tree, plan)
    if tree.optimal != "unproven":
        return f"Proven best of its kind: from {rivals}, no tree {_does_better(tree)}."
    if plan.lower_bound is None:
        return f"Not proven best: a tree from {rivals} may have a lower {_total(tree)}."
    gap = minimised_total(tree) - plan.lower_bound
    return (
        f"Not proven best, but within {gap:,}: no tree from {rivals} has a {_total(tree)} below "
        f"{plan.lower_bound:,}."
    )


def _total(tree: Tree) -> str:
    return "weighted total" if objective_of(tree).weighted else "total"


def _does_better(tree: Tree) -> str:
    """The end of a sentence that starts "no tree"."""
    objective = objective_of(tree)
    if objective.lost:
        losses_are_weighed = objective.weighted and not objective.never_lose
        fewer = "less weight" if losses_are_weighed else "fewer games"
        better = f"loses {fewer}, or as little with a lower {_total(tree)}"
    else:
        wins = "wins every accepted word" if objective.never_lose else "wins"
        cap = count_of(tree.rules.max_guesses, "guess", "guesses")
        better = f"that {wins} within {cap} has a lower {_total(tree)}"
    if tree.vocabulary:
        return f"of these {count_of(len(tree.vocabulary), 'word')} {better}"
    return better


def losses_of(tree: Tree) -> list[str]:
    """A sentence for the games that go over the cap, and one for those that only go over six."""
    objective = objective_of(tree)
    cap = tree.rules.max_guesses
    sentences = []
    if objective.lost:
        words = count_of(len(objective.lost), "accepted word" if objective.never_lose else "answer")
        guesses = count_of(cap, "guess", "guesses")
        sentences.append(f"{words} lost, in over {guesses}: {name_some(objective.lost)}.")
    over_six = sum(count for length, count in tree.stats.distribution.items() if length > USUAL_CAP)
    if cap > USUAL_CAP and over_six:
        answers = count_of(over_six, "answer")
        sentences.append(f"{answers} would be lost in a game of six; this tree's cap is {cap}.")
    return sentences
