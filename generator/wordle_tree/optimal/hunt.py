"""Looking for openers that lose no game, when the promising ones all seem to.

The same few words, such as those like _ills, defeat most openers. So each failure says which
words were to blame, and the openers that best part such words are tried next.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.jobs.runners import as_finished
from wordle_tree.kernels.costs import UNBOUNDED, lost_in
from wordle_tree.matrix.grow import Played
from wordle_tree.matrix.splits import Splits
from wordle_tree.optimal.campaign import Campaign
from wordle_tree.progress import Step
from wordle_tree.search.groups import name_of
from wordle_tree.search.ladder import PATIENCES
from wordle_tree.search.solver import UNLIMITED
from wordle_tree.search.subtrees import count_losses
from wordle_tree.search.views import narrowing_work

_BATCH = 4  # fixed, so that the result does not depend on the threads
_LEAST_WORK = 10**7
_CHALLENGERS, _CHALLENGE_PATIENCE = 3, 2048


class _Pass(NamedTuple):
    pool: int  # the most promising openers
    patience: int
    work: int  # for each trial, as a multiple of what its views cost


_PASSES = (
    _Pass(1024, 128, 10),
    _Pass(4096, 512, 60),
    _Pass(UNLIMITED, UNLIMITED, UNLIMITED),
)


class Hunt:
    """`fitting` are the openings found to lose nothing, and `hopeful` those not proven to lose."""

    def __init__(self, campaign: Campaign, openings: list[Played]) -> None:
        """`openings` are in order of promise."""
        self._campaign, self._granted, self._openings = campaign, campaign.overtime, openings
        self.hopeful = set(openings)
        self.fitting: list[Played] = []
        self.best, self.lost, self.patience = openings[0], lost_in(UNBOUNDED), PATIENCES[0]
        self.work = 0  # the most that a success took
        self._views = narrowing_work(campaign.board, len(campaign.board.targets)) + _LEAST_WORK
        self._trouble = np.zeros(len(campaign.board.spelling))  # by word, as an answer
        self._risk = np.zeros(len(campaign.board.spelling))  # by word, as an opener

    def run(self, reserve: int, wanted: int, allowance: int) -> None:
        """Go on until `reserve` is left of the overtime, or for `allowance` once a tree fits."""
        campaign = self._campaign
        self._try(self._openings[:1], PATIENCES[0], UNLIMITED)
        for batch, stage in self._batches():
            if self.fitting and allowance:
                reserve, allowance = max(reserve, campaign.overtime - allowance), 0
            if campaign.overtime <= reserve or len(self.fitting) >= wanted:
                return
            work = min(stage.work * self._views, (campaign.overtime - reserve) // _BATCH)
            self._try(batch, stage.patience, work)

    def challenge(self, openings: list[Played]) -> None:
        """Try these with far more patience, until a few fit. Low totals tend to fit only so."""
        enough = len(self.fitting) + _CHALLENGERS
        waiting = [opening for opening in openings if opening in self.hopeful]
        waiting = [opening for opening in waiting if opening not in self.fitting]
        for start in range(0, len(waiting), _BATCH):
            if len(self.fitting) < enough and self._campaign.overtime > self._granted // 4:
                batch = waiting[start : start + _BATCH]
                self._try(batch, _CHALLENGE_PATIENCE, _PASSES[0].work * self._views)

    def count_once(self) -> None:
        """Only count the losses of the first opening, with as much patience as is cheap."""
        self._try(self._openings[:1], PATIENCES[0], UNLIMITED)
        self._try(self._openings[:1], PATIENCES[1], self._granted // 200)

    def _batches(self) -> Iterator[tuple[list[Played], _Pass]]:
        """Each has the most promising opener that is left, and those with the least risk."""
        for stage in _PASSES:
            waiting = [
                opening
                for opening in self._openings[: stage.pool]
                if opening not in self.fitting
                and (self._campaign.allow_losses or opening in self.hopeful)
            ]
            for _ in range(0, len(waiting), _BATCH):
                first = waiting.pop(0)
                risks = self._risk[[opening[0] for opening in waiting]]
                safest = np.argsort(risks, kind="stable")[: _BATCH - 1].tolist()
                yield [first, *(waiting.pop(place) for place in sorted(safest)[::-1])], stage
            if self.fitting:
                return

    def _try(self, batch: list[Played], patience: int, allowance: int) -> None:
        campaign, too_many = self._campaign, max(self.lost, 1)
        calls = [(opening, too_many, patience, allowance, self._trouble) for opening in batch]
        trials = dict(as_finished(campaign.runner, count_losses, calls))
        for number, opening in enumerate(batch):
            trial = trials[number]
            campaign.overtime -= trial.work
            for words, shares in trial.trouble:
                self._blame(words, shares)
            if trial.cannot_fit:
                self.hopeful.discard(opening)
            if trial.lost is not None:
                self.work = max(self.work, trial.work)
            if trial.lost == 0:
                self.fitting.append(opening)
            if trial.lost is not None and trial.lost < self.lost:
                self.best, self.lost, self.patience = opening, trial.lost, patience
        best = f"{name_of(campaign.board, self.best)}, {self.lost:,} lost"
        spent = 100 * (self._granted - campaign.overtime) // max(self._granted, 1)
        campaign.progress(Step("Looking for a tree that fits", min(spent, 100), 100, best))

    def _blame(self, words: Array, shares: Array) -> None:
        board = self._campaign.board
        splits = Splits(
            board, board.patterns_against(words), board.all_guesses[: len(words)], shares
        )
        self._trouble[words] += shares
        self._risk += splits.expected_size.round(9) ** 3
        self._campaign.overtime -= 4 * narrowing_work(board, len(words))
