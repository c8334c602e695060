"""Picking an opener within a budget, by two rounds of beam search."""

from dataclasses import replace

from wordle_tree.jobs.runners import as_finished
from wordle_tree.kernels.costs import UNBOUNDED, lost_in, total_in
from wordle_tree.optimal.campaign import Campaign, describe
from wordle_tree.progress import Step
from wordle_tree.search.solver import Beam
from wordle_tree.search.subtrees import beam_cost
from wordle_tree.search.views import narrowing_work

_FIRST_ROUND, _NARROW_BEAM = 32, Beam(3, 8)
_FINALISTS, _WIDE_BEAM = 6, Beam(48, 48)


def compare_openers(campaign: Campaign, openers: list[int]) -> dict[int, int]:
    """Return the cost of a tree from each of the first few, best first. There may be none."""
    board, reserve = campaign.board, campaign.budget // 4  # for the winner
    work_per_opener = 12 * narrowing_work(board, len(board.targets))  # about
    size = min(_FIRST_ROUND, campaign.budget // 4 // work_per_opener)
    costs = _beam_costs(campaign, openers[:size], _NARROW_BEAM, campaign.budget) if size > 1 else {}
    finalists = sorted(costs, key=costs.__getitem__)[:_FINALISTS]
    if len(finalists) > 1 and campaign.budget > reserve and not lost_in(costs[finalists[0]]):
        closer = _beam_costs(campaign, finalists, _WIDE_BEAM, campaign.budget - reserve)
        costs |= {opener: min(cost, costs[opener]) for opener, cost in closer.items()}
    return dict(sorted(costs.items(), key=lambda item: item[1]))


def by_narrow_total(campaign: Campaign, openers: list[int]) -> list[int]:
    """Lowest first, whatever they lose. The work comes out of the overtime."""
    allowance = campaign.overtime // 2
    trial = replace(campaign, budget=allowance)
    costs = _beam_costs(trial, openers, _NARROW_BEAM, allowance)
    campaign.overtime -= allowance - trial.budget
    return sorted(costs, key=lambda opener: total_in(costs[opener]))


def best_of_fitting(campaign: Campaign, openers: list[int], patience: int) -> int:
    """Compare openers for which a search this patient finds trees that lose nothing."""
    if len(openers) == 1:
        return openers[0]
    beam = Beam(2, patience)
    allowance = campaign.overtime // 4
    costs = _beam_costs(replace(campaign, budget=allowance), openers, beam, allowance)
    # Any loss here is only this beam's, so the totals decide.
    return min(costs, key=lambda opener: total_in(costs[opener]), default=openers[0])


def _beam_costs(
    campaign: Campaign, openers: list[int], beam: Beam, allowance: int
) -> dict[int, int]:
    calls = [(opener, beam, allowance // len(openers)) for opener in openers]
    costs: dict[int, int] = {}
    for number, (cost, work) in as_finished(campaign.runner, beam_cost, calls):
        campaign.budget -= work
        costs[openers[number]] = cost
        leader = min(costs, key=costs.__getitem__)
        best = describe(campaign.board.puzzle.guesses[leader], costs[leader])
        campaign.progress(
            Step("Comparing openers", len(costs), len(openers), best * (costs[leader] < UNBOUNDED))
        )
    return {opener: costs[opener] for opener in openers if costs[opener] < UNBOUNDED}
