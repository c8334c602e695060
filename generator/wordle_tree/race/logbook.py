"""A race's results as the records of a checkpoint, and back."""

import hashlib
from collections.abc import Iterator
from dataclasses import astuple

from wordle_tree.game.objective import ANY_LOSS, UNREACHED, Cost
from wordle_tree.jobs.checkpoint import Checkpoint
from wordle_tree.jobs.records import Subtree, Trial, Verdict
from wordle_tree.matrix.board import Board
from wordle_tree.race.opening import Group
from wordle_tree.search.effort import Effort, Product, Result
from wordle_tree.search.position import cost_of_tree
from wordle_tree.tree.format import height


class Logbook:
    def __init__(self, board: Board, checkpoint: Checkpoint, for_book: bool = False) -> None:
        self._for_book = for_book
        self._board, self._checkpoint, records = board, checkpoint, checkpoint.records
        self._trials = {(r.word, r.search): r for r in records if isinstance(r, Trial)}
        self._subtrees = {(r.opener, r.colours): r for r in records if isinstance(r, Subtree)}

    def verdicts(self) -> Iterator[tuple[str, Result]]:
        for record in self._checkpoint.records:
            if isinstance(record, Verdict):
                bound = Cost(record.lost, record.total)
                worst = record.worst if record.worst and (record.sheet or not self._for_book) else 0
                cost = bound if worst else UNREACHED
                yield record.word, Result(bound, cost, worst=worst, sheet=record.sheet)

    def trial(self, name: str, effort: Effort, limit: Cost) -> Result | None:
        saved = self._trials.get((name, _search(effort, limit))) if self._trials else None
        return _result_of(saved) if saved else None

    def everything(self) -> Iterator[tuple[str, Result]]:
        yield from self.verdicts()
        yield from ((trial.word, _result_of(trial)) for trial in self._trials.values())

    def save(self, name: str, result: Result, effort: Effort, limit: Cost) -> None:
        bound, cost, work, _, worst, blame, sheet = result
        if effort.product is Product.TREE or (effort.budget.is_endless and effort.beams):
            exact_worst = worst if result.exact else None
            self._checkpoint.add([Verdict(name, bound.total, exact_worst, bound.lost, sheet)])
        else:
            search = _search(effort, limit)
            trial = Trial(name, search, astuple(bound), astuple(cost), work, worst, blame, sheet)
            self._checkpoint.add([trial])

    def subtree(self, name: str, group: Group, limit: Cost) -> Result | None:
        saved = self._subtrees.get((name, group.colours))
        if saved is None or saved.node is None:
            return Result(ANY_LOSS) if saved and limit <= ANY_LOSS else None
        left = self._board.puzzle.max_guesses - len(group.played)
        cost = cost_of_tree(self._board, group.targets, saved.node, left)
        return Result(cost, cost, 0, saved.node, height(saved.node))

    def save_subtree(self, name: str, group: Group, result: Result) -> None:
        node = result.tree if result.exact else None
        if len(group.targets.words) > 1 and (node or result.bound.lost):
            self._checkpoint.add([Subtree(name, group.colours, node, exact=True)])


def _result_of(saved: Trial) -> Result:
    costs = Cost(*saved.bound), Cost(*saved.cost)
    return Result(*costs, saved.work, None, saved.worst, saved.blame, saved.sheet)


def _search(effort: Effort, limit: Cost) -> str:
    return hashlib.sha256(repr((effort, limit)).encode()).hexdigest()[:12]
