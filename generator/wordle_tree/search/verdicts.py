"""The job of judging openings: an exact cost, or proof that it is no lower than a limit."""

from dataclasses import dataclass

from msgspec import Struct

from wordle_tree.arrays import Array
from wordle_tree.kernels.costs import ANY_TOTAL, LOSS, cost_of, lost_in, slack, total_in
from wordle_tree.kernels.openers import bound_opener
from wordle_tree.matrix.grow import Played
from wordle_tree.search.engine import Engine
from wordle_tree.search.groups import graft, groups_after, name_of
from wordle_tree.search.ladder import Ladder
from wordle_tree.search.question import Question
from wordle_tree.search.solver import EXACT, UNLIMITED, Outcome, OutOfWork
from wordle_tree.search.views import narrowing_work, targets_among
from wordle_tree.tree.format import Node, height

_PATIENCE = 1.0  # how long to put off narrowing, as a multiple of what it costs
_SHALLOW = 4  # up to this cap, an exact search is quicker than a beam to start from
_OVERSHOOT = 3  # asked of each group beyond its share, so that one round mostly does


class Verdict(Struct, tag="opener", omit_defaults=True):
    """`lost` and `total` are exact if there is a `worst`. Otherwise they are a lower bound."""

    word: str
    total: int
    worst: int | None = None
    lost: int = 0

    @property
    def cost(self) -> int:
        return cost_of(self.lost, self.total)


def judge_openings(engine: Engine, openings: list[Played], limit: int) -> list[Verdict]:
    return [_judge(engine, opening, limit) for opening in openings]


def _judge(engine: Engine, opening: Played, limit: int) -> Verdict:
    engine.solver.continue_proofs()
    cost, worst, cap = 0, None, engine.board.puzzle.max_guesses
    if len(opening) == 1 and cap > 2:
        if total_in(limit):
            cost = _bound_in_shared_view(engine, opening[0], limit)
        elif limit == LOSS and cap <= _SHALLOW and not _can_fit(engine, opening[0]):
            cost = LOSS
    if cost < limit:
        cost, worst = _solve_in_full(engine, opening, limit)
    return Verdict(name_of(engine.board, opening), total_in(cost), worst, lost_in(cost))


def _solve_in_full(engine: Engine, opening: Played, limit: int) -> tuple[int, int | None]:
    """Return the exact cost and the longest game, or a bound of at least `limit`."""
    board = engine.board
    groups, cost = groups_after(board, opening)
    stumps, longest = {}, 0
    for group in reversed(groups):  # a small group is quickest to show that the opening cannot fit
        if cost >= limit:
            return cost, None
        question = Question(engine.solver, targets_among(board, group.words), group.played)
        ladder = Ladder(question).climb(UNLIMITED, allow_losses=limit > LOSS)
        if not ladder.exact:
            return LOSS, None
        ties = ladder.ties(UNLIMITED)
        longest = max(
            longest, len(group.played) + (ties.longest if ties else height(ladder.tree()))
        )
        cost, stumps[group.colours] = cost + ladder.cost, Node("", 0)
    return cost, max(longest, height(graft(board, opening, stumps))) if cost < limit else None


@dataclass
class _Open:
    """A group whose exact cost is not known."""

    rows: Array
    bound: int
    mass: int
    question: Question | None = None


def _open_groups(engine: Engine, opener: int, limit: int) -> tuple[int, list[_Open]]:
    """Bound an opener as far as `limit` (0 for no scans). List its open groups, smallest first."""
    solver, cap = engine.solver, engine.board.puzzle.max_guesses
    view, column_of, pairs = engine.for_openers()
    rows, column = engine.board.all_guesses[: len(view.members)], int(column_of[opener])
    cost, count = bound_opener(view, solver.work, solver.table, rows, cap, column, pairs, limit)
    solver.check_stop()
    if cost >= limit > 0:
        return cost, []

    found, weights, groups = solver.work.groups[cap, :count], view.members["weight"], []
    for start, end, bound in found[found["exact"] == 0][["start", "end", "bound"]].tolist()[::-1]:
        rows = solver.work.rows[cap, start:end]
        groups.append(_Open(rows, bound, int(weights[rows].sum()) or 1))
    return cost, groups


def _can_fit(engine: Engine, opener: int) -> bool:
    _, groups = _open_groups(engine, opener, 0)
    return all(_solve_group(engine, opener, group, ANY_TOTAL).has_guess for group in groups)


def _bound_in_shared_view(engine: Engine, opener: int, limit: int) -> int:
    """Raise the bounds on an opener's groups until they reach `limit`, or are exact.

    The last steps to a group's exact cost are by far the dearest, so each group is asked only
    for its share of what is missing.
    """
    cost, groups = _open_groups(engine, opener, limit)
    heaviest = int(engine.board.weight[engine.board.targets[0]])
    while groups and cost < limit:
        mass, still_open = sum(group.mass for group in groups), []
        for group in groups:
            share = slack(limit, cost - group.bound)
            if lost_in(share) == lost_in(group.bound):
                part = _OVERSHOOT * heaviest + (limit - cost) * group.mass // mass
                share = min(share, group.bound + part)
            mass -= group.mass
            if cost < limit and share > group.bound:
                outcome = _solve_group(engine, opener, group, share)
                cost, group.bound = cost + outcome.cost - group.bound, outcome.cost
                if outcome.has_guess:
                    continue
            still_open.append(group)
        groups = still_open
    return cost


def _solve_group(engine: Engine, opener: int, group: _Open, limit: int) -> Outcome:
    """Search the shared view until that has cost about as much as narrowing would."""
    board, solver = engine.board, engine.solver
    if group.question is None:
        until = solver.spent + int(_PATIENCE * narrowing_work(board, len(group.rows)))
        view, left = engine.for_openers().view, board.puzzle.max_guesses - 1
        try:
            return solver.solve(view, group.rows, left, opener, limit, EXACT, until)
        except OutOfWork:
            targets = targets_among(board, board.targets[group.rows])
            group.question = Question(solver, targets, (opener,))
    return group.question.solve(limit)
