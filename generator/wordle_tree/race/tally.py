"""Adding up the groups of an opening."""

import numpy as np

from wordle_tree.book.rows import BookRow
from wordle_tree.game.objective import UNREACHED, Cost
from wordle_tree.matrix.board import Board
from wordle_tree.race.opening import Group, Opening
from wordle_tree.search.effort import Goal
from wordle_tree.search.results import (
    LossResult,
    MoveResult,
    PlayResult,
    Result,
    SheetResult,
    TreeResult,
)


class Tally:
    """The sum of the groups solved so far. Its costs count the opening's own guesses too."""

    def __init__(self, board: Board, opening: Opening, goal: Goal, limit: Cost) -> None:
        self._board = board
        self._opening = opening
        self._goal = goal
        self._limit = limit
        self._solved: list[tuple[Group, Result]] = []
        self._bound = Cost()
        self._cost = Cost()

    @property
    def has_reached_limit(self) -> bool:
        """If so, the other groups need no search."""
        return self._cost >= self._limit

    @property
    def limit_left(self) -> Cost:
        """What the next group must cost less than, if the opening is to stay below its limit."""
        return self._limit.left_after(self._cost)

    def add(self, group: Group, result: Result) -> None:
        fixed_words = self._cost_of_fixed_words(group)
        self._bound += fixed_words + result.bound
        self._cost += fixed_words + result.cost
        self._solved.append((group, result))

    def result(self) -> Result:
        """The opening's result, once every group is in or the limit is reached."""
        bound = self._bound
        cost = UNREACHED if self.has_reached_limit else self._cost
        results = [result for _, result in self._solved]
        work = sum(result.work for result in results)
        if self._goal is Goal.LOSSES:
            losing = [result for result in results if isinstance(result, LossResult)]
            counts = tuple(counts for result in losing for counts in result.loss_counts)
            return LossResult(bound=bound, cost=cost, work=work, loss_counts=counts)
        if self._goal is Goal.COST or self.has_reached_limit:
            return Result(bound=bound, cost=cost, work=work)

        longest = max(_longest_game(group, result) for group, result in self._solved)
        if self._goal is Goal.MOVE:
            rows = tuple(self._book_row(group, result) for group, result in self._solved)
            return SheetResult(bound=bound, cost=cost, work=work, longest=longest, rows=rows)
        subtrees = {
            int(group.targets.words[0]): result.tree
            for group, result in self._solved
            if isinstance(result, TreeResult)
        }
        tree = self._opening.tree(self._board, subtrees)
        return TreeResult(bound=bound, cost=cost, work=work, longest=longest, tree=tree)

    def _cost_of_fixed_words(self, group: Group) -> Cost:
        """What the opening's own guesses add to the total of a group's games."""
        if self._goal is Goal.LOSSES:
            return Cost()
        guesses = len(group.played) - len(self._opening.played)
        return Cost(total=group.weight * guesses)

    def _book_row(self, group: Group, result: Result) -> BookRow:
        """A group that is already won has no move, so its row names the word that won."""
        if isinstance(result, MoveResult):
            guess = result.guess
        else:
            guess = self._board.puzzle.guesses[group.played[-1]]
        return BookRow(
            colours=group.colours,
            left=int(np.count_nonzero(group.targets.weights)),
            guess=guess,
            total=self._cost_of_fixed_words(group).total + result.cost.total,
            lost=result.cost.lost,
            worst=_longest_game(group, result),
            exact=result.exact,
        )


def _longest_game(group: Group, result: Result) -> int:
    """From the start of the game. A group that is already won has no play to add."""
    guesses_to_come = result.longest if isinstance(result, PlayResult) else 0
    return len(group.played) + guesses_to_come
