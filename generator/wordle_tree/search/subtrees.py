"""The jobs that work on one opener's groups, each within its own allowance of work.

Every job starts with an empty table, so its result never depends on which thread ran it.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from msgspec import Struct

from wordle_tree.board import Board
from wordle_tree.grow import grow
from wordle_tree.kernels.bounds import IMPOSSIBLE
from wordle_tree.kernels.compiler import Array
from wordle_tree.search.engine import Engine
from wordle_tree.search.solver import UNLIMITED, OutOfWork
from wordle_tree.search.views import narrow_view, narrowing_work
from wordle_tree.tree import Node, height, total_guesses

_NARROW_FROM = 32  # answers; fewer are solved before a view of their own would pay
_BEAM_WIDTHS = (1, 4, 16, 64, 256, 1024)


class Subtree(Struct, tag="group"):
    """The best found for one group. If `exact`, nothing is better; then no `node` means none fits."""

    opener: str
    colours: str
    node: Node | None
    exact: bool


@dataclass(frozen=True)
class Group:
    """The answers that give the opener these colours."""

    opener: int
    colours: str
    rows: Array
    allowance: int = 0


class Estimate(NamedTuple):
    unsolved: int  # answers in groups for which the beam found no tree
    total: int  # for the others


def groups_of(board: Board, opener: int) -> list[Group]:
    """Largest first."""
    split = board.split(board.all_rows, board.matrix[:, opener])
    groups = [Group(opener, colours, rows) for colours, rows in split.items()]
    return sorted(groups, key=lambda group: -len(group.rows))


def share_out(groups: list[Group], allowance: int) -> list[Group]:
    """Work grows about as the square of a group's size."""
    claims = [len(group.rows) * (len(group.rows) + 100) for group in groups]
    claimed = sum(claims)
    return [
        replace(group, allowance=allowance * claim // claimed)
        for group, claim in zip(groups, claims, strict=True)
    ]


class _GroupSearch:
    def __init__(self, engine: Engine, group: Group) -> None:
        self.board, self.solver, self.group = engine.board, engine.solver, group
        self.left = self.board.puzzle.max_guesses - 1
        self.solver.check_stop()
        self._start = self.solver.spent
        self._is_narrow = len(group.rows) >= _NARROW_FROM
        self._view = engine.plain_view
        if self._is_narrow:
            self._view = narrow_view(self.board, group.rows, group.opener)
            self.solver.charge(narrowing_work(self.board, len(group.rows)))

    @property
    def spent(self) -> int:
        return self.solver.spent - self._start

    def _in_view(self, rows: Array) -> Array:
        return self.group.rows.searchsorted(rows).astype(rows.dtype) if self._is_narrow else rows

    def cost(self, width: int, left: int, limit: int, share: float = 1) -> int:
        """Search until this share of the group's allowance is gone."""
        self.solver.start_afresh(width)
        until = self._start + int(self.group.allowance * share)
        rows = self._in_view(self.group.rows)
        return self.solver.solve(self._view, rows, left, self.group.opener, limit, until)[0]

    def tree(self, width: int, left: int, rival: Node | None, share: float = 1) -> Node | None:
        """Return a tree that costs no more than `rival`, if the search finds one."""
        limit = total_guesses(rival) + 1 if rival else IMPOSSIBLE
        if self.cost(width, left, limit, share) >= limit:
            return None

        # The table still holds most moves; any that it lost are searched again.
        def choose(rows: Array, played: int, previous: int | None) -> int:
            assert previous is not None
            return self.solver.solve(self._view, self._in_view(rows), left + 1 - played, previous)[1]

        return grow(self.board, self.group.rows, choose, 1, self.group.opener)


def best_subtree(engine: Engine, group: Group, known: Node | None) -> tuple[Subtree, int]:
    """Solve a group exactly on half its allowance, or else by ever wider beams. Return the work."""
    search = _GroupSearch(engine, group)
    try:
        best, exact = search.tree(UNLIMITED, search.left, known, share=0.5), True
    except OutOfWork:
        best, exact = known, False
    with suppress(OutOfWork):
        if exact:  # among equal totals, prefer the shorter longest game
            while best and (shorter := search.tree(UNLIMITED, height(best) - 1, best)):
                best = shorter
        else:
            for width in _BEAM_WIDTHS:
                best = search.tree(width, search.left, best) or best
    opener = engine.board.puzzle.guesses[group.opener]
    return Subtree(opener, group.colours, best, exact), search.spent


def beam_total(engine: Engine, opener: int, width: int, allowance: int) -> tuple[Estimate, int]:
    """Estimate an opener, widening the beam only where it breaks the cap. Return the work too."""
    unsolved, total, spent = 0, len(engine.board.answers), 0
    for group in share_out(groups_of(engine.board, opener), allowance):
        search, cost = _GroupSearch(engine, group), IMPOSSIBLE
        with suppress(OutOfWork):
            for tried in _BEAM_WIDTHS:
                if tried <= width or cost >= IMPOSSIBLE:
                    cost = min(cost, search.cost(tried, search.left, cost))
        spent += search.spent
        if cost >= IMPOSSIBLE:
            unsolved += len(group.rows)
        else:
            total += cost
    return Estimate(unsolved, total), spent


def try_opener(engine: Engine, opener: int, allowance: int) -> tuple[list[Subtree], int]:
    """Solve groups until one has no tree. Return the work too."""
    subtrees, spent = [], 100 * len(engine.board.answers)  # splitting is work as well
    for group in share_out(groups_of(engine.board, opener), allowance):
        subtree, work = best_subtree(engine, group, None)
        subtrees.append(subtree)
        spent += work
        if subtree.node is None:
            break
    return subtrees, spent
