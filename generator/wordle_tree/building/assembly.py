"""From the moves that a search chose to a whole, verified tree file."""

from wordle_tree.game.modes import Mode
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.inputs.reading import Inputs
from wordle_tree.tree.format import (
    FORMAT,
    Method,
    Node,
    Optimality,
    Plan,
    Rules,
    StatedObjective,
    Tree,
    Version,
)
from wordle_tree.tree.stats import game_lengths, stats_of
from wordle_tree.tree.verify import verify


def assemble(
    inputs: Inputs,
    root: Node,
    claim: Optimality,
    *,
    has_fallback: bool,
    method: Method | None = None,
    plan: Plan | None = None,
) -> Tree:
    """Add the lists, rules and statistics to the moves from `root`, and verify the whole.

    `has_fallback` says that the moves reach every accepted word. `method` is how they were
    chosen, if not as the settings say. `plan` is the limit that their second words keep to.
    """
    settings = inputs.settings
    puzzle = inputs.puzzle
    lengths = game_lengths(root)
    weights = inputs.answer_weights
    unlisted = sorted(set(puzzle.guesses) - set(puzzle.answers))
    objective = _stated_objective(inputs, lengths)
    hard, ultra_hard = puzzle.mode.flags
    tree = Tree(
        format=FORMAT,
        version=_oldest_version(inputs, objective, plan),
        optimal=claim,
        rules=Rules(
            word_length=puzzle.length,
            hard=hard,
            max_guesses=puzzle.max_guesses,
            fold=inputs.fold,
            ultra_hard=ultra_hard,
        ),
        strategy=method or Method(settings.strategy, settings.candidates_only, settings.endgame),
        objective=objective,
        plan=plan,
        stats=stats_of(lengths, puzzle.answers, puzzle.max_guesses, weights),
        fallback=stats_of(lengths, unlisted, puzzle.max_guesses) if has_fallback else None,
        root=root,
        answers=list(puzzle.answers),
        guesses=list(puzzle.guesses),
        vocabulary=list(puzzle.vocabulary) if puzzle.vocabulary else None,
        weights=weights,
        spellings=inputs.spellings or None,
    )
    verify(tree)
    return tree


def _oldest_version(
    inputs: Inputs, objective: StatedObjective | None, plan: Plan | None
) -> Version:
    """The oldest format that has all of the tree's fields, so that older programs can read it."""
    if plan:
        return 4
    if inputs.puzzle.mode is Mode.ULTRA_HARD or inputs.puzzle.vocabulary:
        return 3
    return 2 if objective or inputs.fold else 1


def _stated_objective(inputs: Inputs, lengths: dict[str, int]) -> StatedObjective | None:
    """None for the plain total, which the file leaves unsaid."""
    puzzle = inputs.puzzle
    opening = [puzzle.guesses[word] for word in inputs.opening]
    objective = StatedObjective(
        weighted=puzzle.objective.weights is not None,
        never_lose=puzzle.objective.never_lose,
        opening=opening if len(opening) > 1 else [],
        lost=_lost_words(puzzle, lengths),
        history=inputs.odds.source if inputs.odds else "",
    )
    return None if objective == StatedObjective() else objective


def _lost_words(puzzle: Puzzle, lengths: dict[str, int]) -> list[str]:
    """Where no loss is allowed none is declared, so that the verifier refuses any."""
    if not puzzle.objective.allow_losses:
        return []
    to_be_won = puzzle.guesses if puzzle.objective.never_lose else puzzle.answers
    return [word for word in to_be_won if lengths.get(word, 0) > puzzle.max_guesses]
