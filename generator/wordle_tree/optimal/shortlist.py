"""Picking an opener within a budget, by two rounds of beam search."""

from dataclasses import dataclass

from wordle_tree.jobs.runners import Runner, as_finished
from wordle_tree.kernels.bounds import IMPOSSIBLE
from wordle_tree.matrix.board import Board
from wordle_tree.progress import Progress, Step
from wordle_tree.search.subtrees import UNDECIDED, beam_total
from wordle_tree.search.views import narrowing_work

_FIRST_ROUND, _NARROW_BEAM = 32, 4
_FINALISTS, _WIDE_BEAM = 6, 64


@dataclass
class Budget:
    left: int


class Shortlist:
    def __init__(
        self, board: Board, runner: Runner, openers: list[int], budget: Budget, progress: Progress
    ) -> None:
        self._words, self._runner = board.puzzle.guesses, runner
        self._budget, self._progress = budget, progress
        self._work_per_opener = 3 * narrowing_work(board, len(board.answers))  # at the least
        self.hopeful = list(openers)  # by promise; none is proven not to fit the cap

    def rule_out(self, opener: int) -> None:
        self.hopeful.remove(opener)
        self._budget.left -= self._work_per_opener

    def pick(self) -> int | None:
        """Return None if no opener can meet the cap."""
        reserve = self._budget.left // 4  # for the winner
        totals = self._first_round(reserve)
        fitting = [opener for opener in totals if totals[opener] < UNDECIDED]
        undecided = [opener for opener in totals if totals[opener] == UNDECIDED]
        finalists = sorted(fitting, key=totals.__getitem__)[:_FINALISTS]
        finalists += undecided[: _FINALISTS // 2]
        if len(finalists) > 1 and self._budget.left > reserve:
            closer = self._beam_totals(finalists, _WIDE_BEAM, self._budget.left - reserve)
            totals |= {opener: total for opener, total in closer.items() if total != UNDECIDED}
        finalists = [opener for opener in finalists if totals[opener] != IMPOSSIBLE]
        return min(finalists, key=totals.__getitem__, default=next(iter(self.hopeful), None))

    def _first_round(self, reserve: int) -> dict[int, int]:
        """Under a tight cap, go on down the list until an opener fits."""
        size = min(_FIRST_ROUND, self._budget.left // 2 // self._work_per_opener)
        openers = list(self.hopeful)
        totals: dict[int, int] = {}
        for start in range(0, len(openers), size) if size > 1 else ():
            batch = openers[start : start + size]
            totals |= self._beam_totals(batch, _NARROW_BEAM, self._budget.left // 2)
            if self._budget.left <= 2 * reserve or min(totals.values()) < UNDECIDED:
                break
        return totals

    def _beam_totals(self, openers: list[int], width: int, allowance: int) -> dict[int, int]:
        calls = [(opener, width, allowance // len(openers)) for opener in openers]
        totals: dict[int, int] = {}
        for number, (total, work) in as_finished(self._runner, beam_total, calls):
            self._budget.left -= work
            totals[openers[number]] = total
            if total == IMPOSSIBLE:
                self.hopeful.remove(openers[number])
            leader = min(totals, key=totals.__getitem__)
            best = f"{self._words[leader]} {totals[leader]:,}" if totals[leader] < UNDECIDED else ""
            self._progress(Step("Comparing openers", len(totals), len(openers), best))
        return {opener: totals[opener] for opener in openers}  # not in order of finishing
