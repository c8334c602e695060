"""Ranking openers by their exact cost."""

from bisect import insort
from collections.abc import Callable, Iterator

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.jobs.runners import as_finished
from wordle_tree.kernels.costs import LOSS, UNBOUNDED
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.matrix.splits import Splits
from wordle_tree.optimal.campaign import Campaign, describe
from wordle_tree.progress import Step
from wordle_tree.search.groups import name_of
from wordle_tree.search.verdicts import Verdict, judge_openings

_LARGEST_BATCH = 256


def by_promise(board: Board, words: Array | None = None) -> list[int]:
    """All openers, likely winners first: many groups matter most, then even ones.

    They are judged on the answers and their weights, or else on these words alike.
    """
    weights = None
    if words is None and board.puzzle.weights:
        weights = board.weight[board.answers].astype(float)
    words = board.answers if words is None else words
    patterns = board.patterns_against(words)
    splits = Splits(board, patterns, board.all_guesses[: len(words)], weights)
    promise = (np.log2(splits.groups.astype(float)) + 0.7 * splits.entropy).round(9)
    return [int(opener) for opener in np.argsort(-promise, kind="stable")]


class _Standings:
    def __init__(self, top: int | None, ceiling: int) -> None:
        self._top, self._ceiling = top, ceiling
        self.verdicts: dict[str, Verdict] = {}
        self.solved: list[tuple[int, str]] = []

    @property
    def is_full(self) -> bool:
        return self._top is not None and len(self.solved) >= self._top

    @property
    def limit(self) -> int:
        """A cost of this or more is outside the top, even after ties."""
        return self.solved[self._top - 1][0] + 1 if self._top and self.is_full else self._ceiling

    def settles(self, word: str) -> bool:
        verdict = self.verdicts.get(word)
        return verdict is not None and (verdict.worst is not None or verdict.cost >= self.limit)

    def add(self, verdict: Verdict) -> None:
        if verdict.cost >= self._ceiling:  # all that lose are alike, if losing is not allowed
            verdict = Verdict(verdict.word, 0, lost=1)
        known = self.verdicts.get(verdict.word)
        if known is None or (known.worst is None and verdict.cost >= known.cost):
            self.verdicts[verdict.word] = verdict
            if verdict.worst is not None:
                insort(self.solved, (verdict.cost, verdict.word))

    def ranking(self) -> list[Verdict]:
        if self.is_full:
            return [self.verdicts[word] for cost, word in self.solved if cost < self.limit]
        return sorted(self.verdicts.values(), key=lambda verdict: (verdict.cost, verdict.word))


def rank_openings(
    campaign: Campaign,
    openings: list[Played],
    top: int | None,
    on_leader: Callable[[str], None] | None = None,
) -> list[Verdict]:
    """Return the `top` best and any that tie with the last; if too few are allowed, all of them.

    Only openings that might be in the top are solved exactly. The rest fall to bounds.
    """
    names = [name_of(campaign.board, opening) for opening in openings]
    standings = _Standings(top, UNBOUNDED if campaign.allow_losses else LOSS)
    wanted = set(names)
    for record in campaign.checkpoint.records:
        if isinstance(record, Verdict) and record.word in wanted:
            standings.add(record)

    def batches() -> Iterator[tuple[list[Played], int]]:
        # Promising openers go one by one, as they take long and move the limit.
        batch: list[Played] = []
        for number, opening in enumerate(openings):
            if not standings.settles(names[number]):
                batch.append(opening)
            if len(batch) >= (min(1 + number // 16, _LARGEST_BATCH) if standings.is_full else 1):
                yield batch, standings.limit
                batch = []
        if batch:
            yield batch, standings.limit

    leader = None

    def report() -> None:
        nonlocal leader
        best = ""
        if standings.solved:
            cost, word = standings.solved[0]
            best = describe(word, cost)
            if on_leader and word != leader:
                on_leader(word)
            leader = word
        campaign.progress(Step("Proving openers", len(standings.verdicts), len(openings), best))

    report()
    for _, verdicts in as_finished(campaign.runner, judge_openings, batches()):
        campaign.checkpoint.add(verdicts)
        for verdict in verdicts:
            standings.add(verdict)
        report()
    return standings.ranking()
