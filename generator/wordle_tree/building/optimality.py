"""Checking a tree's claim by running the search again."""

from wordle_tree.building.races import open_race
from wordle_tree.errors import InputError, VerificationError
from wordle_tree.game.objective import Cost
from wordle_tree.inputs.reading import Inputs
from wordle_tree.inputs.settings import Settings
from wordle_tree.matrix.board import Board
from wordle_tree.progress import Progress
from wordle_tree.race import schedules
from wordle_tree.race.opening import Opening
from wordle_tree.race.promise import by_promise
from wordle_tree.race.stages import run_stages
from wordle_tree.race.standings import Placing, Standings
from wordle_tree.search.position import cost_of_tree
from wordle_tree.search.views import all_targets
from wordle_tree.tree.format import Plan, Tree, objective_of, puzzle_of
from wordle_tree.tree.wording import opening_of, rivals_of_plan


def check_optimality(tree: Tree, progress: Progress) -> tuple[bool, str]:
    """Return whether a verified tree is best, and the finding. Raise if it wrongly says that it is.

    A tree that says "proven" is set against every opener, and any other against its own opening.
    """
    inputs = Inputs(settings=Settings(), puzzle=puzzle_of(tree))
    board = inputs.board
    targets = all_targets(board)
    cost = cost_of_tree(board, targets, tree.root, tree.rules.max_guesses)
    if tree.plan:
        return _check_plan(inputs, tree, tree.plan, cost, progress)
    standings = Standings(board, _rivals(board, tree))
    with open_race(inputs, progress) as race:
        run_stages(race, standings, [schedules.RANK])

    scope = "any opener" if tree.optimal == "proven" else opening_of(tree)
    if not standings.proven or standings.proven[0].cost > cost:
        raise _fault_of_search(scope, cost)
    best = standings.proven[0]
    finding = _shortfall(cost, best, scope, names_opener=tree.optimal == "proven")
    return _verdict(tree, scope, shortfall=finding if best.cost < cost else None)


def _check_plan(
    inputs: Inputs, tree: Tree, plan: Plan, cost: Cost, progress: Progress
) -> tuple[bool, str]:
    """Set a plan against all with its opener and its limit, and test any bound that it states."""
    from wordle_tree.building.plans import best_plan
    from wordle_tree.planning.choosing import Allowance

    objective = inputs.puzzle.objective
    if objective.never_lose or objective.allow_losses:
        raise InputError("A plan can only be checked if it is about winning every listed answer.")
    with open_race(inputs, progress) as race:
        opener = inputs.board.index[tree.root.guess]
        least = best_plan(race, opener, plan.second_words, Allowance()).total
    scope = rivals_of_plan(tree, plan)
    if least > cost.total:
        raise _fault_of_search(scope, cost)
    finding = (
        f"The best tree from {scope} has a total of {least:,}. "
        f"This one misses it by {cost.total - least:,}."
    )
    if plan.lower_bound is not None and plan.lower_bound > least:
        raise VerificationError(f"The lower bound of {plan.lower_bound:,} is refuted. {finding}")
    return _verdict(tree, scope, shortfall=finding if least < cost.total else None)


def _fault_of_search(scope: str, cost: Cost) -> VerificationError:
    return VerificationError(
        f"The search finds no tree from {scope} as good as this one ({cost}), which was "
        "replayed. So the search has a fault, and confirms nothing."
    )


def _verdict(tree: Tree, scope: str, shortfall: str | None) -> tuple[bool, str]:
    """The result of a check, given the sentences on a better tree if one was found."""
    if shortfall is None:
        return True, f"Confirmed: no tree from {scope} is better."
    if tree.optimal != "unproven":
        raise VerificationError(f'The claim "{tree.optimal}" is refuted. {shortfall}')
    return False, shortfall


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
