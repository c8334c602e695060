"""Sentences about a tree that the terminal and the site share."""

from wordle_tree.game.rules import USUAL_CAP
from wordle_tree.text import count_of, name_some
from wordle_tree.tree.format import Objective, Tree


def opening_of(tree: Tree) -> str:
    words = (tree.objective and tree.objective.opening) or [tree.root.guess]
    return ", ".join((tree.spellings or {}).get(word, word) for word in words)


def what_is_proven(tree: Tree) -> str:
    objective = tree.objective or Objective()
    total = "weighted total" if objective.weighted else "total"
    if tree.optimal == "unproven":
        fewer = "fewer losses or " * bool(objective.lost)
        return f"Not proven best: a tree with {fewer}a lower {total} may exist."
    within = f"within {count_of(tree.rules.max_guesses, 'guess', 'guesses')}"
    beaten = (
        f"that wins {'every accepted word ' * objective.never_lose}{within} has a lower {total}"
    )
    if objective.lost:
        fewer = "less weight" if objective.weighted and not objective.never_lose else "fewer games"
        beaten = f"loses {fewer}, or as little with a lower {total}"
    if tree.vocabulary:
        beaten = f"of these {count_of(len(tree.vocabulary), 'word')} {beaten}"
    if tree.optimal == "proven":
        return f"Proven best: from any opener, no tree {beaten}."
    start = "opening" if objective.opening else "opener"
    return (
        f"Proven best for its {start}: no tree from {opening_of(tree)} {beaten}. "
        f"Other {start}s were not ruled out."
    )


def losses_of(tree: Tree) -> list[str]:
    """A sentence for the games that go over the cap, and one for those that only go over six."""
    cap, sentences = tree.rules.max_guesses, []
    if tree.objective and (lost := tree.objective.lost):
        kind = "accepted word" if tree.objective.never_lose else "answer"
        over = count_of(cap, "guess", "guesses")
        sentences.append(f"{count_of(len(lost), kind)} lost, in over {over}: {name_some(lost)}.")
    over_six = sum(count for length, count in tree.stats.distribution.items() if length > USUAL_CAP)
    if cap > USUAL_CAP and over_six:
        answers = count_of(over_six, "answer")
        sentences.append(f"{answers} would be lost in a game of six; this tree's cap is {cap}.")
    return sentences
