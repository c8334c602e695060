"""The jobs that work on one opener's groups, each within its own allowance of work.

Every job starts with an empty table, so its result never depends on which thread ran it.
"""

from contextlib import suppress
from dataclasses import dataclass, replace

from msgspec import Struct

from wordle_tree.arrays import Array
from wordle_tree.kernels.bounds import IMPOSSIBLE
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import grow
from wordle_tree.search.engine import Engine
from wordle_tree.search.solver import UNLIMITED, OutOfWork
from wordle_tree.search.ties import break_ties
from wordle_tree.search.views import narrow_view, narrowing_work
from wordle_tree.tree.format import Node, height, total_guesses

UNDECIDED = IMPOSSIBLE - 1  # in place of a total, when the work ran out
_NARROW_FROM = 32  # answers; fewer are solved before a view of their own would pay
_BEAM_WIDTHS = (1, 4, 16, 64, 256)
_SETUP_WORK = 20_000  # what a group costs outside the kernel


class Subtree(Struct, tag="group"):
    """The best found for a group. If `exact`, nothing is better, and no `node` means none fits."""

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
    words: Array  # every allowed word with these colours, listed or not
    allowance: int = 0


def groups_of(board: Board, opener: int) -> list[Group]:
    """Largest first."""
    split = board.split(board.all_rows, board.matrix[:, opener])
    words = board.split(board.all_guesses, board.patterns_of(opener, board.all_guesses))
    groups = [Group(opener, colours, rows, words[colours]) for colours, rows in split.items()]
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

    @property
    def spent(self) -> int:
        setup = narrowing_work(self.board, len(self.group.rows)) if self._is_narrow else 0
        return setup + self.solver.spent - self._start

    def _in_view(self, rows: Array) -> Array:
        return self.group.rows.searchsorted(rows).astype(rows.dtype) if self._is_narrow else rows

    def cost(self, width: int, left: int, limit: int, share: float = 1) -> int:
        """Search until this share of the group's allowance is gone."""
        self.solver.start_afresh(width)
        until = self._start + int(self.group.allowance * share)
        return self._solve(self.group.rows, left, self.group.opener, limit, until)[0]

    def tree(self, width: int, left: int, rival: Node | None, share: float = 1) -> Node | None:
        """Return a tree that costs no more than `rival`, if the search finds one."""
        limit = total_guesses(rival) + 1 if rival else IMPOSSIBLE
        if self.cost(width, left, limit, share) >= limit:
            return None

        tree = self._grow(self.group.rows, 1, self.group.opener, left + 1)
        return tree if total_guesses(tree) < limit else None  # a beam may not find its way again

    def _solve(
        self, rows: Array, left: int, previous: int, limit: int = IMPOSSIBLE, until: int = UNLIMITED
    ) -> tuple[int, int]:
        return self.solver.solve(self._view, self._in_view(rows), left, previous, limit, until)

    def _grow(self, rows: Array, played: int, previous: int, cap: int) -> Node:
        """The table still holds most moves; any that it lost are searched again."""

        def choose(rows: Array, played: int, previous: int | None) -> int:
            assert previous is not None
            return self._solve(rows, cap - played, previous)[1]

        return grow(self.board, rows, choose, played, previous)

    def with_ties_broken(self, best: Node) -> Node:
        """Keep the total and the longest game of an optimal tree, and help the unlisted words."""
        board, group, cap = self.board, self.group, height(best) + 1
        until = self._start + group.allowance
        self.solver.start_afresh()

        def regrow(rows: Array, played: int, guess: int, total: int) -> Node | None:
            split = board.split(rows, board.matrix[rows, guess])
            slack = total - len(rows) - sum(2 * len(part) - 1 for part in split.values())
            for part in split.values():
                least = 2 * len(part) - 1
                try:
                    cost, _ = self._solve(part, cap - played - 1, guess, least + slack + 1, until)
                except OutOfWork:
                    return None
                slack -= cost - least
                if slack < 0:
                    return None
            branches = {
                key: self._grow(part, played + 1, guess, cap) for key, part in split.items()
            }
            return Node(board.puzzle.guesses[guess], len(rows), next=branches)

        return break_ties(board, regrow, best, group.rows, group.words, 1, group.opener)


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
                if best is None:  # even a beam tries everything before it gives up
                    exact = True
                    break
    if exact and best:
        best = search.with_ties_broken(best)
    opener = engine.board.puzzle.guesses[group.opener]
    return Subtree(opener, group.colours, best, exact), search.spent


def beam_total(engine: Engine, opener: int, width: int, allowance: int) -> tuple[int, int]:
    """Return an opener's total by a beam search, or UNDECIDED or IMPOSSIBLE, and the work."""
    groups = groups_of(engine.board, opener)
    total, spent = len(engine.board.answers), _SETUP_WORK * len(groups)
    for group in reversed(groups):  # a small group is quickest to show that the opener cannot fit
        search = _GroupSearch(engine, replace(group, allowance=allowance - spent))
        try:
            total += search.cost(width, search.left, IMPOSSIBLE)
        except OutOfWork:
            return UNDECIDED, spent + search.spent
        spent += search.spent
        if total >= IMPOSSIBLE:
            return IMPOSSIBLE, spent
    return total, spent
