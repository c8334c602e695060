"""The moves of a plan: an opener, one of a few second words, and then the best play."""

from typing import NamedTuple

from wordle_tree.building.races import open_race
from wordle_tree.building.searching import Moves
from wordle_tree.errors import NoTreeError
from wordle_tree.game.objective import UNREACHED
from wordle_tree.inputs.reading import Inputs
from wordle_tree.inputs.settings import USUAL_BUDGET, Settings
from wordle_tree.jobs.runners import as_finished
from wordle_tree.planning.choosing import Allowance, assign_words, choose_words
from wordle_tree.planning.costs import CostTable
from wordle_tree.progress import Progress, Step
from wordle_tree.race.evaluate import evaluate, solve_group
from wordle_tree.race.opening import Group, Opening
from wordle_tree.race.race import Race
from wordle_tree.search.context import SearchContext
from wordle_tree.search.effort import Goal, thorough
from wordle_tree.search.results import Result, TreeResult
from wordle_tree.text import count_of
from wordle_tree.tree.format import Node, Plan

# With these, the usual budget proves a plan of five words on the default lists.
_CANDIDATES_PER_BUDGET = 256
_NODES_PER_BUDGET = 128


class BestPlan(NamedTuple):
    """A plan, and totals for whole games."""

    second_words: dict[str, int]
    """For the colours of each group that needs one."""
    total: int
    bound: int
    """No plan has a lower total."""


def search_plan(inputs: Inputs, most: int, progress: Progress) -> Moves:
    """The best moves from the settings' opener with `most` second words. Or a `NoTreeError`."""
    (opener,) = inputs.opening
    with open_race(inputs, progress) as race:
        best = best_plan(race, opener, most, _allowance(inputs.settings))
        root = _tree_of(race, opener, best)
    if best.bound == best.total:
        return Moves(root, "for-opener", plan=Plan(most))
    return Moves(root, "unproven", plan=Plan(most, lower_bound=best.bound))


def best_plan(race: Race, opener: int, most: int, allowance: Allowance) -> BestPlan:
    """Choose the second words. A `NoTreeError` if none are found that win every game."""
    board = race.board
    race.progress(Step("Bounding second words"))
    table = CostTable(board, race.runner, opener)
    groups = Opening((opener,)).groups(board)
    last_answers = [group for group in groups if group.size == 1 and not group.is_won]
    if last_answers and board.puzzle.max_guesses == 1:
        raise _refusal(race, opener, most, is_proven=True)
    settled = sum(group.weight for group in (*groups, *last_answers))
    if not table.groups:
        return BestPlan({}, settled, settled)

    chosen = choose_words(table, most, allowance, race.progress)
    if chosen.cost >= table.unusable:
        raise _refusal(race, opener, most, is_proven=chosen.bound >= table.unusable)
    assigned = zip(table.groups, assign_words(table, chosen.words), strict=True)
    second_words = {group.colours: word for group, word in assigned}
    return BestPlan(second_words, settled + chosen.cost, settled + chosen.bound)


def _allowance(settings: Settings) -> Allowance:
    if settings.prove:
        return Allowance()
    budget = USUAL_BUDGET if settings.budget is None else settings.budget
    return Allowance(int(budget * _CANDIDATES_PER_BUDGET), int(budget * _NODES_PER_BUDGET) + 1)


def _refusal(race: Race, opener: int, most: int, *, is_proven: bool) -> NoTreeError:
    puzzle = race.board.puzzle
    plan = f"plan from {puzzle.guesses[opener]} with at most {count_of(most, 'second word')}"
    wins = f"wins every game within {count_of(puzzle.max_guesses, 'guess', 'guesses')}"
    advice = "Raise --second-words or --max-guesses"
    if is_proven:
        return NoTreeError(
            f"Proven: no {plan} {wins}, in {puzzle.mode}. {advice}, or try another --opener."
        )
    return NoTreeError(
        f"The budget ran out before a {plan} was found that {wins}. {advice}, or use --prove."
    )


def _tree_of(race: Race, opener: int, best: BestPlan) -> Node:
    """Solve each group with its second word, and join their trees."""
    opening = Opening((opener,))
    groups = [group for group in opening.groups(race.board) if not group.is_won]
    groups.sort(key=lambda group: -group.size)  # threads balance best if the large ones go first
    calls = [(group, best.second_words.get(group.colours)) for group in groups]
    subtrees = {}
    for number, result in as_finished(race.runner, _solve_with, calls):
        assert isinstance(result, TreeResult)  # the search had no limit
        subtrees[int(groups[number].targets.words[0])] = result.tree
        race.progress(Step(f"Solving {opening.name(race.board)}", len(subtrees), len(groups)))
    return opening.tree(race.board, subtrees)


def _solve_with(context: SearchContext, group: Group, second_word: int | None) -> Result:
    """The job for one group. A single answer has no second word but itself."""
    effort = thorough(Goal.TREE)
    if second_word is None:
        return solve_group(context, group, effort, UNREACHED)
    return evaluate(context, Opening((second_word,), group.played, group.targets), effort)
