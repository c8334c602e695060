"""Checking a tree's claim by running the search again."""

from wordle_tree.errors import VerificationError
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.game.scaling import whole_weights
from wordle_tree.kernels.costs import lost_in, total_in
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.optimal.ranking import by_promise, rank_openings
from wordle_tree.pipeline.campaigns import open_campaign
from wordle_tree.pipeline.inputs import Inputs
from wordle_tree.pipeline.settings import Settings
from wordle_tree.progress import Progress
from wordle_tree.search.question import cost_of_tree
from wordle_tree.search.views import targets_among
from wordle_tree.tree.format import Objective, Tree
from wordle_tree.tree.wording import opening_of


def check_optimality(tree: Tree, progress: Progress) -> tuple[bool, str]:
    """Return whether a verified tree is best, and the finding. Raise if it wrongly says that it is.

    A tree that says "proven" is set against every opener, and any other against its own opening.
    """
    objective, rules = tree.objective or Objective(), tree.rules
    weights = whole_weights(tree.weights) if objective.weighted and tree.weights else None
    lists = (*tree.answers,), (*tree.guesses,)
    board = Board(Puzzle(*lists, rules.hard, rules.max_guesses, weights, objective.never_lose))
    cost = cost_of_tree(board, targets_among(board, board.targets), tree.root, rules.max_guesses)

    openings: list[Played] = [
        tuple(map(board.index.__getitem__, objective.opening or [tree.root.guess]))
    ]
    scope = opening_of(tree)
    if tree.optimal == "proven":
        openings, scope = [(opener,) for opener in by_promise(board)], "any opener"
    settings = Settings(prove=True, allow_losses=lost_in(cost) > 0)
    with open_campaign(Inputs(settings, board, None, []), progress) as campaign:
        best = rank_openings(campaign, openings, 1)[0]
    if best.cost >= cost:
        return True, f"Confirmed: no tree from {scope} is better."

    finding = (
        f"The best tree from {scope} has a total of {best.total:,}"
        + f", from {best.word}" * (tree.optimal == "proven")
        + f". This one misses it by {total_in(cost) - best.total:,}"
        + f", and by {lost_in(cost) - best.lost:,} in losses" * (lost_in(cost) != best.lost)
    )
    if tree.optimal != "unproven":
        raise VerificationError(f'The claim "{tree.optimal}" is refuted. {finding}.')
    return False, f"{finding}."
