"""Pricing a move: what an opening costs, with the best play after it.

Races, books and advice all use `evaluate`; for advice, the opening is one word in mid-game.
"""

import hashlib
from collections.abc import Mapping
from typing import NamedTuple

from wordle_tree.game.objective import ANY_LOSS, UNREACHED, Cost, Objective
from wordle_tree.race.carrying import EarlierSheet, rows_still_best
from wordle_tree.race.opening import Group, Opening
from wordle_tree.race.screen import screen
from wordle_tree.race.tally import Tally
from wordle_tree.search.context import SearchContext
from wordle_tree.search.effort import Effort, Goal
from wordle_tree.search.results import MoveResult, Result
from wordle_tree.search.searcher import UNLIMITED
from wordle_tree.search.widening import solve_position

_MOST_REMEMBERED = 200_000  # proven moves; about 100 MB
_KEY_BYTES = 16  # so that no two positions will ever share a key


class Hints(NamedTuple):
    """What a race already knows that may spare an evaluation some work."""

    word_risks: Mapping[int, float] = {}
    """High for the words that other openings lost."""
    expects_losses: bool = False
    """Whether other openings have been proven to lose a game."""
    earlier_sheet: EarlierSheet | None = None
    """The opener's rows in a book for other answers."""


NO_HINTS = Hints()


def evaluate(
    context: SearchContext,
    opening: Opening,
    effort: Effort,
    *,
    limit: Cost = UNREACHED,
    hints: Hints = NO_HINTS,
    until: int = UNLIMITED,
) -> Result:
    """Solve an opening's groups in turn on this thread, and add them up.

    It gives up, with only a lower bound, once no cost below `limit` can be found. `until` is as for
    `solve_position`.
    """
    if _is_worth_screening(effort, limit, hints):
        bound = screen(context, opening.words, limit)
        if bound >= limit:
            return Result(bound=bound)

    tally = Tally(context.board, opening, effort.goal, limit)
    groups = opening.groups(context.board)
    if hints.earlier_sheet:
        carried = rows_still_best(context, groups, hints.earlier_sheet)
        for group in groups:
            if group.colours in carried:
                tally.add(group, carried[group.colours])
        groups = [group for group in groups if group.colours not in carried]

    groups = _likeliest_to_fail_first(groups, hints.word_risks)
    budgets = effort.budget.divided_by_size([group.size for group in groups])
    for group, budget in zip(groups, budgets, strict=True):
        if tally.has_reached_limit:
            break
        result = solve_group(context, group, effort.within(budget), tally.limit_left, until)
        tally.add(group, result)
    return tally.result()


def _is_worth_screening(effort: Effort, limit: Cost, hints: Hints) -> bool:
    """Whether to try to rule the opening out as a whole, before its groups are solved one by one.

    That search has no budget, so only a proof may use it. It pays if the opening is likely to fail.
    """
    if not effort.budget.is_endless or hints.earlier_sheet:
        return False
    if limit == ANY_LOSS:
        return effort.goal is Goal.LOSSES or hints.expects_losses
    return limit.total > 0


def _likeliest_to_fail_first(groups: list[Group], word_risks: Mapping[int, float]) -> list[Group]:
    """Order groups so that a limit out of reach shows soon: risky words first, then small sets."""

    def risk_of(group: Group) -> float:
        return sum(word_risks.get(word, 0) for word in group.targets.words.tolist())

    smallest_first = sorted(groups, key=lambda group: group.size)
    return sorted(smallest_first, key=risk_of, reverse=True) if word_risks else smallest_first


def solve_group(
    context: SearchContext, group: Group, effort: Effort, limit: Cost, until: int = UNLIMITED
) -> Result:
    """The result for one group, counting only the guesses still to come."""
    if group.is_won:
        guesses_left = context.board.puzzle.max_guesses - len(group.played)
        objective = Objective(never_lose=group.targets.never_lose)
        cost = objective.cost_of([(group.weight, 0)], guesses_left)
        return Result(bound=cost, cost=cost)

    searcher = context.searcher
    if effort.budget.is_endless:
        searcher.share_proofs()
        if effort.goal is Goal.MOVE and group.size > 2:
            return _proven_move(context, group, effort, limit)
    else:  # what a budget reaches must not depend on the jobs that this thread ran before
        searcher.start_afresh()
    return solve_position(searcher, group.targets, group.played, effort, limit=limit, until=until)


def _proven_move(context: SearchContext, group: Group, effort: Effort, limit: Cost) -> Result:
    """Prove a group's best move, or recall it: many openers leave the very same groups."""
    words = group.targets.words
    legal_guesses = context.board.legality(group.played, any_answer=words[0])
    position = words.tobytes() + legal_guesses + bytes([len(group.played)])
    key = hashlib.blake2b(position, digest_size=_KEY_BYTES).digest()
    if known := context.proven.get(key):
        return known

    result = solve_position(context.searcher, group.targets, group.played, effort, limit=limit)
    if isinstance(result, MoveResult):
        if len(context.proven) >= _MOST_REMEMBERED:
            context.proven.clear()
        context.proven[key] = result
    return result
