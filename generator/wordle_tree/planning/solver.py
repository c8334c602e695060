"""Choosing a few columns of a table of costs, so that the rows' least costs add up to least.

This is the p-median problem, and HiGHS solves it. The model has a variable for each column, which
is 1 if it is chosen. A row has few distinct costs, which are its *levels*. Each has a variable,
which is 1 if no chosen column is that cheap, and which costs the step to the next level.
"""

import math
from typing import NamedTuple

import highspy
import numpy as np

from wordle_tree.arrays import Array

_TOLERANCE = 1e-4  # well above the solver's rounding errors, and well below the least step of 1
_WAIT_SECONDS = 0.1  # waking this often lets Ctrl-C through


class Relaxation(NamedTuple):
    """The best choice if columns may be chosen in part."""

    shares: Array
    """For each column, from 0 to 1."""
    prices: Array
    """For each row, its dual value: what it would pay to be served."""


class Choice(NamedTuple):
    columns: Array | None
    """The best that were found; None if none were below the limit."""
    bound: int
    """No choice costs less. It is at most the limit."""


class _Constraint(NamedTuple):
    """The variables, each times its factor, add up to at least `floor`."""

    variables: list[int]
    factors: list[int]
    floor: int


def relax(costs: Array, most: int, unusable: int) -> Relaxation:
    """Choose parts of columns that add up to `most`. A row that none serves costs `unusable`."""
    model = _Model(costs, most, unusable, must_serve_all=False)
    solution = model.solve().getSolution()
    shares = np.array(solution.col_value[: costs.shape[1]])
    shares[shares < _TOLERANCE] = 0
    return Relaxation(shares, model.least + np.array(solution.row_dual)[model.first_levels])


def choose(costs: Array, most: int, unusable: int, *, limit: int, most_nodes: int | None) -> Choice:
    """The best `most` columns that cost less than `limit`, using no cost that is `unusable`.

    The solver gives up after `most_nodes` branches, so that the result does not depend on time.
    """
    if costs.min(axis=1).sum() >= limit:
        return Choice(None, limit)
    count = costs.shape[1]
    model = _Model(costs, most, unusable, must_serve_all=True)
    highs = model.highs
    whole = np.full(count, highspy.HighsVarType.kInteger.value, np.uint8)
    highs.changeColsIntegrality(count, np.arange(count, dtype=np.int32), whole)
    highs.setOptionValue("mip_rel_gap", 0.0)
    cutoff = limit - 0.5  # costs are whole numbers, so this parts them safely
    highs.setOptionValue("objective_bound", cutoff)
    if most_nodes is not None:
        highs.setOptionValue("mip_max_nodes", most_nodes)
    model.solve()

    info = highs.getInfo()
    columns = None
    bound = limit
    if info.objective_function_value < cutoff and highs.getSolution().value_valid:
        columns = np.flatnonzero(np.round(highs.getSolution().col_value[:count]))
        bound = int(costs[:, columns].min(axis=1).sum())
    status = highspy.HighsModelStatus
    if highs.getModelStatus() not in (status.kOptimal, status.kInfeasible):
        bound = min(bound, math.ceil(max(info.mip_dual_bound, 0) - _TOLERANCE))
    return Choice(columns, bound)


class _Model:
    """The variables are the columns and then the levels. Each level has one constraint.

    It says that the level's variable is at least the one before, less the columns at this level.
    """

    def __init__(self, costs: Array, most: int, unusable: int, *, must_serve_all: bool) -> None:
        column_count = costs.shape[1]
        self.least = costs.min(axis=1)
        self.first_levels: list[int] = []  # the constraint of each row's lowest level
        self.highs = highspy.Highs()
        self.highs.silent()
        self.highs.setOptionValue("threads", 1)  # so that ties fall alike on any machine
        self.highs.changeObjectiveOffset(float(self.least.sum()))

        steps: list[int] = []
        ceilings: list[int] = []
        constraints: list[_Constraint] = []
        for row in costs:
            self.first_levels.append(len(constraints))
            levels = np.unique(row[row < unusable]).tolist() or [unusable]
            for number, level in enumerate(levels):
                columns = np.flatnonzero(row == level).tolist()
                constraints.append(_for_level(column_count + len(steps), columns, number == 0))
                is_last = number == len(levels) - 1
                steps.append((unusable if is_last else levels[number + 1]) - level)
                ceilings.append(0 if is_last and must_serve_all else 1)
        few_columns = _Constraint(list(range(column_count)), [-1] * column_count, floor=-most)
        constraints.append(few_columns)
        self._load([0] * column_count + steps, [1] * column_count + ceilings, constraints)

    def _load(self, costs: list[int], ceilings: list[int], constraints: list[_Constraint]) -> None:
        count = len(costs)
        self.highs.addVars(count, np.zeros(count), np.array(ceilings, float))
        self.highs.changeColsCost(count, np.arange(count, dtype=np.int32), np.array(costs, float))
        lengths = [len(each.variables) for each in constraints]
        self.highs.addRows(
            len(constraints),
            np.array([each.floor for each in constraints], float),
            np.full(len(constraints), highspy.kHighsInf),
            sum(lengths),
            np.cumsum([0, *lengths[:-1]]).astype(np.int32),
            np.concatenate([each.variables for each in constraints]).astype(np.int32),
            np.concatenate([each.factors for each in constraints]).astype(float),
        )

    def solve(self) -> highspy.Highs:
        """Run the solver on a thread of its own, so that this one can be interrupted."""
        highs = self.highs
        highs.HandleUserInterrupt = True
        highs.startSolve()
        try:
            while not highs.wait(_WAIT_SECONDS)[0]:
                pass
        except KeyboardInterrupt:
            highs.cancelSolve()
            highs.wait()
            raise
        return highs


def _for_level(variable: int, columns: list[int], is_first: bool) -> _Constraint:
    """Before a row's first level nothing serves it, so a 1 stands for the variable before."""
    ones = [1] * (len(columns) + 1)
    if is_first:
        return _Constraint([*columns, variable], ones, floor=1)
    return _Constraint([*columns, variable, variable - 1], [*ones, -1], floor=0)
