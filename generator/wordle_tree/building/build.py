"""From inputs to a verified tree: search, add the fallback, assemble and verify."""

from typing import NamedTuple

from wordle_tree.building.assembly import assemble
from wordle_tree.building.fallback import add_fallback
from wordle_tree.building.searching import search_greedy, search_optimal
from wordle_tree.greedy.strategies import OPTIMAL
from wordle_tree.inputs.reading import Inputs, notes_on_weights
from wordle_tree.progress import Progress, Step
from wordle_tree.tree.format import Method, Node, Optimality, Plan, Tree


class Built(NamedTuple):
    """A verified tree, and what the user should know about how it was made."""

    tree: Tree
    notes: list[str]


def build_tree(inputs: Inputs, progress: Progress, likely_opener: str | None = None) -> Built:
    """Build the tree that the settings describe. `likely_opener` is a first bound for a proof."""
    is_optimal = inputs.settings.strategy == OPTIMAL
    if inputs.settings.second_words:
        from wordle_tree.building.plans import search_plan  # which loads the solver

        moves = search_plan(inputs, inputs.settings.second_words, progress)
    elif is_optimal:
        moves = search_optimal(inputs, progress, likely_opener)
    else:
        moves = search_greedy(inputs, progress)
    tree = complete(inputs, moves.root, moves.claim, progress, plan=moves.plan)

    notes = [*inputs.notes, *moves.notes, *notes_on_weights(inputs.settings)]
    if is_optimal and moves.claim == "unproven":
        notes.append("The budget ran out before a proof. Raise --budget, or use --prove.")
    return Built(tree, notes)


def complete(
    inputs: Inputs,
    root: Node,
    claim: Optimality,
    progress: Progress,
    method: Method | None = None,
    plan: Plan | None = None,
) -> Tree:
    """Make a verified tree of the moves for the listed answers, with branches for other words.

    `method` is how the moves were chosen, if not as the settings say. `plan` is their limit.
    """
    settings = inputs.settings
    reaches_every_word = settings.never_lose
    inputs.partial.tree = lambda: assemble(
        inputs, root, claim, has_fallback=reaches_every_word, method=method, plan=plan
    )
    whole = root
    if settings.fallback and not reaches_every_word:
        whole = add_fallback(inputs.board, root, inputs.weights, progress)
    progress(Step("Verifying"))
    tree = assemble(inputs, whole, claim, has_fallback=settings.fallback, method=method, plan=plan)
    inputs.partial.tree = lambda: tree
    return tree
