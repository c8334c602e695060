"""Plans for positions that are not in the tree. Importing this loads the search."""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from wordle_tree.advice.outlook import Situation
from wordle_tree.arrays import Array
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played, grow
from wordle_tree.search.engine import Engine
from wordle_tree.search.ladder import Ladder, share_out
from wordle_tree.search.question import Question
from wordle_tree.search.views import Targets
from wordle_tree.tree.format import Node

_WORK_FOR_A_MOVE = 25 * 10**7
_WORK_FOR_A_GUESS = 24 * 10**8  # shared out among its groups
_TABLE_BYTES = 16 << 20


class Planner:
    """Each plan is a subtree, and whether it is proven best. It depends only on the question."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._board = Board(puzzle)
        self._engine = Engine(self._board, _TABLE_BYTES)

    def best(self, situation: Situation) -> tuple[Node, bool]:
        words, played, legal = self._place(situation)
        ladder = self._climb(words, played, legal, _WORK_FOR_A_MOVE)
        until = self._engine.solver.spent + _WORK_FOR_A_MOVE // 4
        return ladder.tree(self._numbers(situation.accepted), until), ladder.exact

    def after(self, situation: Situation, guess: str) -> tuple[Node, bool]:
        """The best plan that starts with this guess."""
        board, first = self._board, self._board.index[guess]
        words, played, legal = self._place(situation)
        groups = sorted(board.split(words, first).values(), key=len, reverse=True)
        shares = share_out(_WORK_FOR_A_GUESS, groups)
        plans: dict[int, tuple[Node, bool]] = {}

        def solve(part: slice) -> None:
            for group, share in zip(groups[part], shares[part], strict=True):
                work = min(share, 2 * _WORK_FOR_A_MOVE)
                ladder = self._climb(group, (*played, first), legal, work)
                plans[int(group[0])] = ladder.tree(), ladder.exact

        def choose(group: Array, so_far: Played) -> int | Node:
            return first if so_far == played else plans[int(group[0])][0]

        board.in_parallel(solve, len(groups), 1)
        node = grow(board, words, choose, played, ask_for_singles=True)
        return node, all(exact for _, exact in plans.values())

    def _numbers(self, words: Sequence[str]) -> Array:
        return np.array([self._board.index[word] for word in words], np.uint32)

    def _place(self, situation: Situation) -> tuple[Array, Played, Array]:
        board, words = self._board, self._numbers(situation.words)
        words = words[np.argsort(-board.weight[words], kind="stable")]
        played = tuple(board.index[row.guess] for row in situation.rows)
        # A row may have broken hard mode, so the last one need not hold all the hints.
        hinted = [board.legal_after(guess, words[0]) for guess in played if board.puzzle.hard]
        return words, played, reduce(np.intersect1d, hinted, board.all_guesses)

    def _climb(self, words: Array, played: Played, legal: Array, work: int) -> Ladder:
        solver = self._engine.solver
        solver.start_afresh()
        targets = Targets(words, np.maximum(self._board.weight[words], 1))
        return Ladder(Question(solver, targets, played, legal)).climb(work, work * 2 // 5)
