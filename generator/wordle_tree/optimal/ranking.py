"""Ranking openers by their exact cost."""

from bisect import insort
from collections.abc import Callable, Iterator

import numpy as np

from wordle_tree.jobs.checkpoint import Checkpoint
from wordle_tree.jobs.runners import Runner, as_finished
from wordle_tree.kernels.bounds import IMPOSSIBLE
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.splits import Splits
from wordle_tree.progress import Progress, Step
from wordle_tree.search.verdicts import Verdict, judge_openers

_LARGEST_BATCH = 256


def by_promise(board: Board) -> list[int]:
    """All openers, likely winners first: many groups matter most, then even ones."""
    splits = Splits(board, board.matrix, board.all_rows)
    promise = (np.log2(splits.groups.astype(float)) + 0.7 * splits.entropy).round(9)
    return [int(opener) for opener in np.argsort(-promise, kind="stable")]


class _Standings:
    def __init__(self, top: int | None) -> None:
        self._top = top
        self.verdicts: dict[str, Verdict] = {}
        self.solved: list[tuple[int, str]] = []

    @property
    def limit(self) -> int:
        """A total of this or more is outside the top, even after ties."""
        if self._top is None or len(self.solved) < self._top:
            return IMPOSSIBLE
        return self.solved[self._top - 1][0] + 1

    def settles(self, word: str) -> bool:
        verdict = self.verdicts.get(word)
        return verdict is not None and (verdict.worst is not None or verdict.total >= self.limit)

    def add(self, verdict: Verdict) -> None:
        known = self.verdicts.get(verdict.word)
        if known is None or (known.worst is None and verdict.total >= known.total):
            self.verdicts[verdict.word] = verdict
            if verdict.worst is not None:
                insort(self.solved, (verdict.total, verdict.word))

    def ranking(self) -> list[Verdict]:
        if self.limit < IMPOSSIBLE:
            return [self.verdicts[word] for total, word in self.solved if total < self.limit]
        return sorted(self.verdicts.values(), key=lambda verdict: (verdict.total, verdict.word))


def rank_openers(
    board: Board,
    runner: Runner,
    openers: list[int],
    top: int | None,
    checkpoint: Checkpoint,
    progress: Progress,
    on_leader: Callable[[str], None] | None = None,
) -> list[Verdict]:
    """Return the `top` best and any that tie with the last; if too few fit the cap, all of them.

    Only openers that might be in the top are solved exactly. The rest fall to bounds.
    """
    words = board.puzzle.guesses
    wanted = {words[opener] for opener in openers}
    standings = _Standings(top)
    for record in checkpoint.records:
        if isinstance(record, Verdict) and record.word in wanted:
            standings.add(record)

    def batches() -> Iterator[tuple[list[int], int]]:
        # Promising openers go one by one, as they take long and move the limit.
        batch: list[int] = []
        for number, opener in enumerate(openers):
            if not standings.settles(words[opener]):
                batch.append(opener)
            size = min(1 + number // 16, _LARGEST_BATCH) if standings.limit < IMPOSSIBLE else 1
            if len(batch) >= size:
                yield batch, standings.limit
                batch = []
        if batch:
            yield batch, standings.limit

    leader = None

    def report() -> None:
        nonlocal leader
        best = ""
        if standings.solved:
            total, word = standings.solved[0]
            best = f"{word} {total:,}"
            if on_leader and word != leader:
                on_leader(word)
            leader = word
        progress(Step("Proving openers", len(standings.verdicts), len(openers), best))

    report()
    for _, verdicts in as_finished(runner, judge_openers, batches()):
        checkpoint.add(verdicts)
        for verdict in verdicts:
            standings.add(verdict)
        report()
    return standings.ranking()
