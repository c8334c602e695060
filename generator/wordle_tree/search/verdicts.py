"""The job of judging openers: an exact total, or proof that it is no lower than a limit."""

import numpy as np
from msgspec import Struct

from wordle_tree.arrays import Array
from wordle_tree.kernels.bounds import IMPOSSIBLE, bound_opener
from wordle_tree.search.engine import Engine
from wordle_tree.search.solver import OutOfWork
from wordle_tree.search.views import narrow_view, narrowing_work

_PATIENCE = 1.5  # how long to put off narrowing, as a multiple of what it costs


class Verdict(Struct, tag="opener", omit_defaults=True):
    """`total` is exact if there is a `worst`. Otherwise it is a lower bound, or IMPOSSIBLE."""

    word: str
    total: int
    worst: int | None = None


def judge_openers(engine: Engine, openers: list[int], limit: int) -> list[Verdict]:
    engine.solver.continue_proofs()
    return [_judge(engine, opener, limit) for opener in openers]


def _judge(engine: Engine, opener: int, limit: int) -> Verdict:
    puzzle = engine.board.puzzle
    total = _opener_cost(engine, opener, puzzle.max_guesses, limit)
    if total >= limit:
        return Verdict(puzzle.guesses[opener], min(total, IMPOSSIBLE))
    worst = 1
    while worst < puzzle.max_guesses and _opener_cost(engine, opener, worst, total + 1) > total:
        worst += 1
    return Verdict(puzzle.guesses[opener], total, worst)


def _opener_cost(engine: Engine, opener: int, cap: int, limit: int) -> int:
    """Steps 5 and 7 of `solve` for the first guess, where a group may earn a view of its own."""
    board, solver = engine.board, engine.solver
    if cap < 3:
        return _cost_without_choice(board.matrix[:, opener], opener in board.answers, cap)
    view, pair_bounds = engine.for_openers()
    column = int((view.guess == opener).argmax())
    parts = pair_bounds.parts_by_row(solver, opener)
    total, count = bound_opener(
        view, solver.work, solver.table, board.all_rows, cap, column, parts, limit
    )
    solver.check_stop()
    if total >= limit:
        return total

    groups = solver.work.groups[cap, :count]
    unsolved = groups[groups["exact"] == 0][["start", "end", "bound"]].tolist()
    for start, end, bound in reversed(unsolved):
        others = total - bound
        share = IMPOSSIBLE if limit == IMPOSSIBLE else limit - others
        total = others + _group_cost(
            engine, opener, solver.work.rows[cap, start:end], cap - 1, share
        )
        if total >= limit:
            break
    return total


def _cost_without_choice(patterns: Array, is_answer: bool, cap: int) -> int:
    size = len(patterns)
    fits = len(np.unique(patterns)) == size if cap == 2 else size == 1 and is_answer
    return 2 * size - is_answer if fits else IMPOSSIBLE


def _group_cost(engine: Engine, opener: int, rows: Array, left: int, limit: int) -> int:
    """Search the shared view until that has cost about as much as narrowing would."""
    board, solver = engine.board, engine.solver
    patience = int(_PATIENCE * narrowing_work(board, len(rows)))
    try:
        view, _ = engine.for_openers()
        return solver.solve(view, rows, left, opener, limit, solver.spent + patience)[0]
    except OutOfWork:
        view = narrow_view(board, rows, opener)
        return solver.solve(view, board.all_rows[: len(rows)], left, opener, limit)[0]
