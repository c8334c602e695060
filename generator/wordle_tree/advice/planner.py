"""Plans for positions that are not in the tree. Importing this loads the search."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np

from wordle_tree.advice.outlook import Outlook, Situation, outlook_from
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.matrix.splits import Splits
from wordle_tree.race.evaluate import Call, evaluate, solve_group
from wordle_tree.race.field import promise_of
from wordle_tree.race.opening import Group, Opening
from wordle_tree.search.choices import best_choices, best_listed
from wordle_tree.search.context import SearchContext
from wordle_tree.search.effort import THOROUGH, Budget, Product, Result
from wordle_tree.search.ladder import solve_position
from wordle_tree.search.position import Position
from wordle_tree.search.searcher import Move, OutOfWork, Query
from wordle_tree.search.views import Targets
from wordle_tree.tree.format import Node

# A few seconds of one core at the very most; few positions need a tenth of it.
_FOR_A_MOVE = THOROUGH._replace(product=Product.PLAN, budget=Budget(6 * 10**8, 2 * 10**8))
_FOR_A_GUESS = THOROUGH._replace(product=Product.ANY_TREE, budget=Budget(30 * 10**8, 10**8))


class Planner:
    """Each answer depends only on the question."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._board = Board(puzzle)
        self._weights = dict(zip(puzzle.answers, puzzle.objective.weights or (), strict=False))
        self._context = SearchContext(self._board)
        self._pool = ThreadPoolExecutor(self._board.threads)

    def best(self, situation: Situation) -> Outlook:
        searcher = self._context.searcher
        searcher.start_afresh()
        result = solve_position(searcher, *self._place(situation), _FOR_A_MOVE)
        return self._outlook(situation, result.tree, result.exact)

    def after(self, situation: Situation, guess: str) -> Outlook:
        """With the best play after this guess."""
        targets, played = self._place(situation)
        opening = Opening((self._board.index[guess],), played, targets)
        result = evaluate(self._context, opening, _FOR_A_GUESS, spread=self._spread)
        return self._outlook(situation, result.tree, result.exact)

    def choices(self, situation: Situation, places: int, wanted: Sequence[str]) -> list[Outlook]:
        """The best moves, the best listed answer, and those `wanted`, in no order.

        Where they cannot be proven in time, the most promising moves stand in for the best.
        """
        searcher, (targets, played) = self._context.searcher, self._place(situation)
        searcher.start_afresh()
        found: list[Outlook] = []
        if len(targets.words) > 1:
            position = Position(searcher, targets, played, every_guess=True)
            until = searcher.spent + _FOR_A_MOVE.budget.work * bool(
                played or len(targets.words) < 1000
            )
            numbers = self._board.numbers(wanted).tolist()
            with suppress(OutOfWork):
                moves = best_choices(position, places, numbers, until)
                found = [self._of_move(situation, position, *choice) for choice in moves]
            if not found:
                wanted = [*self._promising(position, places), *wanted]
        else:
            wanted = [situation.words[0], *wanted]
        missing = dict.fromkeys(word for word in wanted if word not in {o.guess for o in found})
        return found + [self.after(situation, word) for word in missing]

    def best_listed(self, situation: Situation) -> Outlook | None:
        """None if it cannot be proven in time."""
        searcher = self._context.searcher
        searcher.start_afresh()
        position = Position(searcher, *self._place(situation))
        with suppress(OutOfWork):
            until = searcher.spent + _FOR_A_MOVE.budget.work
            return self._of_move(situation, position, *best_listed(position, until))
        return None

    def _of_move(
        self, situation: Situation, position: Position, move: Move, longest: int
    ) -> Outlook:
        if move.cost.lost:  # only a tree says which words
            return self._outlook(
                situation, position.tree(Query(move.cost.just_above), move.guess), True
            )
        expected = len(situation.rows) + move.cost.total / int(position.targets.weights.sum())
        return Outlook(self._board.puzzle.guesses[move.guess], 0.0, expected, 0, True, 0, longest)

    def _promising(self, position: Position, places: int) -> list[str]:
        board, words = self._board, position.words
        splits = Splits(board, board.patterns_against(words), board.all_guesses[: len(words)])
        promise, legal = promise_of(splits.groups, splits.entropy), np.sort(position.view.guess)
        order = legal[np.argsort(-promise[legal], kind="stable")].tolist()
        listed = [word for word in order if word in board.listed][:1]
        return [board.puzzle.guesses[word] for word in order[:places] + listed]

    def _spread(self, calls: Iterable[Call]) -> Iterator[tuple[Group, Result]]:
        return self._pool.map(lambda call: (call[0], solve_group(self._context, *call)), calls)

    def _place(self, situation: Situation) -> tuple[Targets, Played]:
        board = self._board
        never_lose = board.puzzle.objective.never_lose and situation.listed
        words = board.numbers(situation.accepted if never_lose else situation.words)
        words = words[np.argsort(-board.weight[words], kind="stable")]
        weights = board.weight[words] if situation.listed else np.ones(len(words), np.int32)
        played = tuple(board.index[row.guess] for row in situation.rows)
        return Targets(words, weights, never_lose), played

    def _outlook(self, situation: Situation, tree: Node | None, exact: bool) -> Outlook:
        assert tree is not None  # no search here has a limit
        puzzle = self._board.puzzle
        never_lose = puzzle.objective.never_lose
        return outlook_from(tree, situation, self._weights, puzzle.max_guesses, exact, never_lose)
