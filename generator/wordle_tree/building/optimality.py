"""Checking a tree's claim by running the search again."""

from wordle_tree.building.races import open_race
from wordle_tree.errors import VerificationError
from wordle_tree.game.objective import Cost
from wordle_tree.inputs.reading import Inputs
from wordle_tree.inputs.settings import Settings
from wordle_tree.matrix.board import Board
from wordle_tree.progress import Progress
from wordle_tree.race import plans
from wordle_tree.race.opening import Opening
from wordle_tree.race.promise import by_promise
from wordle_tree.race.stages import run_stages
from wordle_tree.race.standings import Placing, Standings
from wordle_tree.search.position import cost_of_tree
from wordle_tree.search.views import all_targets
from wordle_tree.tree.format import Tree, objective_of, puzzle_of
from wordle_tree.tree.wording import opening_of


def check_optimality(tree: Tree, progress: Progress) -> tuple[bool, str]:
    """Return whether a verified tree is best, and the finding. Raise if it wrongly says that it is.

    A tree that says "proven" is set against every opener, and any other against its own opening.
    """
    inputs = Inputs(settings=Settings(), puzzle=puzzle_of(tree))
    board = inputs.board
    targets = all_targets(board)
    cost = cost_of_tree(board, targets, tree.root, tree.rules.max_guesses)
    standings = Standings(board, _rivals(board, tree))
    with open_race(inputs, progress) as race:
        run_stages(race, standings, [plans.RANK])

    scope = "any opener" if tree.optimal == "proven" else opening_of(tree)
    if not standings.proven or standings.proven[0].cost > cost:
        raise VerificationError(
            f"The search finds no tree from {scope} as good as this one ({cost}), which was "
            "replayed. So the search has a fault, and confirms nothing."
        )
    best = standings.proven[0]
    if best.cost == cost:
        return True, f"Confirmed: no tree from {scope} is better."
    finding = _shortfall(cost, best, scope, names_opener=tree.optimal == "proven")
    if tree.optimal != "unproven":
        raise VerificationError(f'The claim "{tree.optimal}" is refuted. {finding}')
    return False, finding


def _rivals(board: Board, tree: Tree) -> list[Opening]:
    """The openings that the tree's claim is about. Its own comes first, as a limit for the rest."""
    words = objective_of(tree).opening or [tree.root.guess]
    own = Opening(tuple(board.index[word] for word in words))
    if tree.optimal != "proven":
        return [own]
    return [own, *(opening for opening in by_promise(board) if opening != own)]


def _shortfall(cost: Cost, best: Placing, scope: str, *, names_opener: bool) -> str:
    """Two sentences on how far a tree of this cost is from the best."""
    finding = f"The best tree from {scope} has a total of {best.cost.total:,}"
    if names_opener:
        finding += f", from {best.name}"
    finding += f". This one misses it by {cost.total - best.cost.total:,}"
    if cost.lost != best.cost.lost:
        finding += f", and by {cost.lost - best.cost.lost:,} in losses"
    return f"{finding}."
