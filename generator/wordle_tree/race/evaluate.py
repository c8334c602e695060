"""The cost of one opening: the one place where its groups are added up."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from wordle_tree.game.objective import ANY_LOSS, UNREACHED, Cost, Objective
from wordle_tree.matrix.board import Board
from wordle_tree.race.opening import Group, Opening
from wordle_tree.race.screen import screen
from wordle_tree.search.context import SearchContext
from wordle_tree.search.effort import Effort, Product, Result
from wordle_tree.search.ladder import solve_position

_MOST_REMEMBERED = 200_000  # positions; about 100 MB

Call = tuple[Group, Effort, Cost]
Spread = Callable[[Iterable[Call]], Iterator[tuple[Group, Result]]]
"""Runs `solve_group` on each call, and yields the results in any order."""


def evaluate(
    context: SearchContext,
    opening: Opening,
    effort: Effort,
    limit: Cost = UNREACHED,
    suspects: Mapping[int, float] | None = None,
    spread: Spread | None = None,
) -> Result:
    """A proven lower bound, and the best found. It gives up once that is not below `limit`.

    Groups with `suspects`, the words that other openings lost, are searched first.
    """
    board, is_proof = context.board, effort.budget.is_endless
    if is_proof and spread is None and (limit.total or (limit == ANY_LOSS and not effort.beams)):
        bound = screen(context, opening.words, limit)
        if bound >= limit:
            return Result(bound)

    # A small group is quickest to show that the limit is out of reach. Threads balance best if the
    # large ones go first.
    groups = sorted(opening.groups(board), key=lambda group: len(group.targets.words))
    if suspects:
        groups.sort(key=lambda g: -sum(suspects.get(word, 0) for word in g.targets.words.tolist()))
    groups = groups[::-1] if spread else groups
    budgets = effort.budget.among([len(group.targets.words) for group in groups])
    results: list[tuple[Group, Result]] = []
    bound = cost = Cost()

    def calls() -> Iterator[Call]:
        for group, budget in zip(groups, budgets, strict=True):
            so_far = Cost() if spread else cost  # which, on threads, depends on their timing
            yield group, effort._replace(budget=budget), limit.left_after(so_far)

    for group, result in (spread or partial(_in_turn, context))(calls()):
        fixed = _cost_so_far(opening, group) if effort.beams else Cost()
        results.append((group, result))
        bound, cost = bound + fixed + result.bound, cost + fixed + result.cost
        if cost >= limit:
            cost = UNREACHED
            break
    blame = tuple(blame for _, result in results for blame in result.blame)
    found = Result(bound, cost, sum(result.work for _, result in results), blame=blame)
    if cost == UNREACHED or effort.product is Product.COST:
        return found
    found = found._replace(worst=max(len(group.played) + result.worst for group, result in results))
    if effort.product is Product.MOVE:
        return found._replace(sheet=_sheet(board, opening, results))
    subtrees = {
        int(group.targets.words[0]): result.tree for group, result in results if result.tree
    }
    return found._replace(tree=opening.graft(board, subtrees))


def evaluate_each(
    context: SearchContext,
    openings: list[Opening],
    effort: Effort,
    limit: Cost,
    suspects: Mapping[int, float],
) -> list[Result]:
    return [evaluate(context, opening, effort, limit, suspects) for opening in openings]


def _in_turn(context: SearchContext, calls: Iterable[Call]) -> Iterator[tuple[Group, Result]]:
    return ((call[0], solve_group(context, *call)) for call in calls)


def solve_group(context: SearchContext, group: Group, effort: Effort, limit: Cost) -> Result:
    """Within a budget it starts with an empty table, so the result never depends on the threads."""
    board, searcher, (targets, played, _, is_won) = context.board, context.searcher, group
    if is_won:
        games = [(int(targets.weights[0]), 0)]
        left = board.puzzle.max_guesses - len(played)
        cost = Objective(never_lose=targets.never_lose).cost_of(games, left)
        return Result(cost, cost)
    if not effort.budget.is_endless:
        searcher.start_afresh()
        return solve_position(searcher, targets, played, effort, limit)
    searcher.share_proofs()
    if effort.product is not Product.MOVE or len(targets.words) <= 2:
        return solve_position(searcher, targets, played, effort, limit)
    rules = board.legality(played, targets.words[0]) + bytes(len(played))
    key = hashlib.blake2b(targets.words.tobytes() + rules, digest_size=16).digest()
    result = context.proven.get(key) or solve_position(searcher, targets, played, effort, limit)
    if len(context.proven) >= _MOST_REMEMBERED:
        context.proven.clear()
    if result.tree:
        context.proven[key] = result
    return result


def _cost_so_far(opening: Opening, group: Group) -> Cost:
    return Cost(0, int(group.targets.weights.sum()) * (len(group.played) - len(opening.played)))


def _sheet(board: Board, opening: Opening, results: list[tuple[Group, Result]]) -> str:
    """A line for each group, with the columns of a book after the first."""
    lines = []
    for group, result in results:
        cost, worst = _cost_so_far(opening, group) + result.cost, len(group.played) + result.worst
        left = len(board.listed.intersection(group.targets.words.tolist()))
        guess = result.tree.guess if result.tree else board.puzzle.guesses[group.played[-1]]
        cells = group.colours, left, guess, cost.total, cost.lost, worst, str(result.exact).lower()
        lines.append("\t".join(map(str, cells)))
    return "\n".join(lines)
