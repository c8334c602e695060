"""Checking a tree's claim by running the search again."""

from wordle_tree.building.races import open_race
from wordle_tree.errors import VerificationError
from wordle_tree.inputs.reading import Inputs
from wordle_tree.inputs.settings import Settings
from wordle_tree.progress import Progress
from wordle_tree.race import plans
from wordle_tree.race.field import by_promise
from wordle_tree.race.opening import Opening
from wordle_tree.race.standings import Standings
from wordle_tree.search.position import cost_of_tree
from wordle_tree.search.views import targets_among
from wordle_tree.tree.format import Tree, puzzle_of
from wordle_tree.tree.wording import opening_of


def check_optimality(tree: Tree, progress: Progress) -> tuple[bool, str]:
    """Return whether a verified tree is best, and the finding. Raise if it wrongly says that it is.

    A tree that says "proven" is set against every opener, and any other against its own opening.
    """
    inputs = Inputs(settings=Settings(), puzzle=puzzle_of(tree))
    board = inputs.board
    targets = targets_among(board, board.targets)
    cost = cost_of_tree(board, targets, tree.root, tree.rules.max_guesses)
    words = (tree.objective and tree.objective.opening) or [tree.root.guess]
    openings, scope = [Opening((*board.numbers(words).tolist(),))], opening_of(tree)
    if tree.optimal == "proven":
        openings, scope = list(dict.fromkeys([*openings, *by_promise(board)])), "any opener"
    standings = Standings(board, openings)
    with open_race(inputs, progress) as race:
        race(standings, [plans.RANK])
    if not standings.proven or standings.proven[0][0] > cost:
        raise VerificationError(
            f"The search finds no tree from {scope} as good as this one ({cost}), which was "
            "replayed. So the search has a fault, and confirms nothing."
        )
    best, _, name, _ = standings.proven[0]
    if best == cost:
        return True, f"Confirmed: no tree from {scope} is better."

    finding = (
        f"The best tree from {scope} has a total of {best.total:,}"
        + f", from {name}" * (tree.optimal == "proven")
        + f". This one misses it by {cost.total - best.total:,}"
        + f", and by {cost.lost - best.lost:,} in losses" * (cost.lost != best.lost)
    )
    if tree.optimal != "unproven":
        raise VerificationError(f'The claim "{tree.optimal}" is refuted. {finding}.')
    return False, f"{finding}."
