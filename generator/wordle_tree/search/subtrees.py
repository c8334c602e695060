"""The jobs that work on an opening's groups, each within its own allowance of work.

Every job starts with an empty table, so its result never depends on which thread ran it.
"""

from contextlib import suppress
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from wordle_tree.arrays import Array
from wordle_tree.kernels.costs import LOSS, UNBOUNDED, cost_of, lost_in
from wordle_tree.matrix.grow import Played
from wordle_tree.search.engine import Engine
from wordle_tree.search.groups import Group, groups_after
from wordle_tree.search.ladder import PATIENCES, Ladder
from wordle_tree.search.question import Question
from wordle_tree.search.solver import EXACT, Beam, OutOfWork
from wordle_tree.search.views import targets_among
from wordle_tree.tree.format import Node

_QUICK_TO_FIT = 60  # words; fewer seldom need the search that would pay for a narrow view
_MOST_BLAMED = 200


class Subtree(Struct, tag="group"):
    """The best found for a group. If `exact`, nothing is better, and no `node` means none fits."""

    opener: str
    colours: str
    node: Node | None
    exact: bool


class Solved(NamedTuple):
    node: Node
    cost: int
    exact: bool
    cannot_fit: bool
    work: int = 0


def _ask(engine: Engine, group: Group, *, every_guess: bool = False) -> Question:
    engine.solver.check_stop()
    engine.solver.start_afresh()
    targets = targets_among(engine.board, group.words)
    return Question(engine.solver, targets, group.played, every_guess=every_guess)


def solve_group(
    engine: Engine, group: Group, allowance: int, overtime: int, allow_losses: bool
) -> Solved:
    solver, start = engine.solver, engine.solver.spent
    question = _ask(engine, group)
    ladder = Ladder(question).climb(allowance, overtime, allow_losses=allow_losses)
    bystanders = engine.bystanders(group)
    node = ladder.tree(bystanders, solver.spent + allowance)
    cost = ladder.cost if ladder.exact else question.cost_of(node)
    return Solved(node, cost, ladder.exact, ladder.cannot_fit, solver.spent - start)


def beam_cost(engine: Engine, opener: int, beam: Beam, allowance: int) -> tuple[int, int]:
    """Return an opener's cost by a beam search, or UNBOUNDED if the work runs out, and the work."""
    solver, start = engine.solver, engine.solver.spent
    groups, cost = groups_after(engine.board, (opener,))
    try:
        for group in groups:
            cost += _ask(engine, group).solve(UNBOUNDED, beam, start + allowance).cost
    except OutOfWork:
        cost = UNBOUNDED
    return cost, solver.spent - start


class Trial(NamedTuple):
    """`lost` is None if the opening was given up. `trouble` is for each group that still loses."""

    lost: int | None
    trouble: list[tuple[Array, Array]]  # the words most to blame, and shares that add up to 1
    cannot_fit: bool
    work: int


def count_losses(
    engine: Engine, opening: Played, too_many: int, patience: int, allowance: int, trouble: Array
) -> Trial:
    """Look for a tree that loses less than `too_many`, trying the hardest groups first.

    Those are the groups with the most `trouble`, which has a number for each word.
    """
    solver, start, cap = engine.solver, engine.solver.spent, engine.board.puzzle.max_guesses
    groups, cost = groups_after(engine.board, opening)
    lost, blamed, cannot_fit = lost_in(cost), [], cost >= LOSS
    beams = [Beam(1, step) for step in PATIENCES if step <= patience]
    if patience >= len(engine.board.spelling):
        beams[-1] = EXACT
    for group in sorted(groups, key=lambda group: -trouble[group.words].sum()):
        if lost >= too_many or len(group.words) + len(group.played) <= cap:
            continue
        question = _ask(engine, group, every_guess=len(group.words) < _QUICK_TO_FIT)
        blame = solver.work.blame[cap - len(group.played), : len(group.words)]
        least, blame[:] = too_many - lost, 0
        with suppress(OutOfWork):
            for beam in beams:
                if least:
                    outcome = question.fewest_losses(cost_of(least, 0), beam, start + allowance)
                    least = min(least, lost_in(outcome.cost))
                    cannot_fit |= beam == EXACT and least > 0
        if least:
            worst = np.argsort(-blame, kind="stable")[:_MOST_BLAMED]
            shares = (blame[worst] + 0.001) ** 2
            blamed.append((group.words[worst], shares / shares.sum()))
        lost += least
    return Trial(lost if lost < too_many else None, blamed, cannot_fit, solver.spent - start)
