"""The stages of each race, as data.

The widths, counts and shares here trade time for the chance of finding the best opener. No proven
result depends on them.
"""

from dataclasses import replace
from functools import partial

from wordle_tree.race import orders
from wordle_tree.race.stages import EvaluateEach, FindFitting, Share, SolveLeader
from wordle_tree.race.standings import Standings
from wordle_tree.search.effort import Effort, Goal, losses_only, thorough
from wordle_tree.search.searcher import Beam

_COMPARING = "Comparing openers"
_LOOKING_FOR_FIT = "Looking for a tree that fits"
_NARROW = Beam(width=3, retries=8)  # enough to tell good openers from poor ones
_WIDE = Beam(width=48, retries=48)  # comes within a few guesses of an opener's best total

# Solving one opening. The stages of CHOOSE have had most of the work for losses by then.

SOLVE_EXACTLY = SolveLeader(label="Solving", effort=thorough(Goal.TREE), limit=Standings.ceiling)
SOLVE = replace(SOLVE_EXACTLY, share=Share(work=1, loss_work=1 / 8))

# Choosing an opener within a budget.

CHOOSE = (
    # On the bundled lists, the best opener is among these.
    EvaluateEach(
        label=_COMPARING,
        effort=Effort(Goal.COST, beams=(_NARROW,)),
        order=orders.by_promise,
        most=32,
        share=Share(work=1 / 2),
    ),
    # A narrow beam loses games that can be won, so see which of the lowest totals fit.
    FindFitting(
        label=_LOOKING_FOR_FIT,
        effort=losses_only(widest=512),
        order=orders.by_total,
        limit=Standings.fewer_losses,
        enough=2,
        least_tries=48,
        share=Share(loss_work=1 / 16),
    ),
    # On long lists few do. Short tries on many more find some to choose from.
    FindFitting(
        label=_LOOKING_FOR_FIT,
        effort=losses_only(widest=128),
        order=partial(orders.by_risk, pool=1024),
        limit=Standings.fewer_losses,
        enough=2,
        least_tries=96,
        share=Share(loss_work=1 / 8),
    ),
    # Failing that, any one will do, so the tries get longer and the pool wider.
    FindFitting(
        label=_LOOKING_FOR_FIT,
        effort=losses_only(widest=512),
        order=partial(orders.by_risk, pool=4096),
        limit=Standings.fewer_losses,
        enough=1,
        least_tries=16,
        share=Share(loss_work=1 / 4),
    ),
    # The last tries are exact and take in every opener, so they may prove that none fits.
    FindFitting(
        label=_LOOKING_FOR_FIT,
        effort=losses_only(),
        order=partial(orders.by_risk, pool=None),
        limit=Standings.fewer_losses,
        enough=1,
        least_tries=4,
        share=Share(loss_work=1 / 4),
    ),
    # The narrow beam's order is rough, so its best few are compared again.
    EvaluateEach(
        label=_COMPARING,
        effort=Effort(Goal.COST, beams=(_NARROW, _WIDE)),
        order=orders.leaders,
        most=6,
        share=Share(work=1 / 4),
    ),
)

# Proving which openers are best.

RANK = EvaluateEach(
    label="Proving openers",
    effort=thorough(Goal.MOVE),
    order=orders.for_proof,
    limit=Standings.last_place,
)
# The first tree gives every other opener a limit. The last stage is for a winner that beat it.
PROVE = (SOLVE_EXACTLY, RANK, SOLVE_EXACTLY)
# Until the places are filled there is no limit, which is slow. So a forecast stands in for it, and
# the last stage takes up again any opener that too low a forecast has ruled out.
FILL_PLACES = (
    replace(RANK, order=orders.sample, limit=Standings.forecast_last_place),
    replace(RANK, limit=Standings.forecast_last_place),
    RANK,
)
# Each group of each opener may take all of its opener's work for losses, so that share is small.
RANK_BY_LOSSES = EvaluateEach(
    label="Counting losses",
    effort=thorough(Goal.MOVE),
    order=orders.unfit,
    share=Share(work=1, loss_work=1 / 100),
)
SEE_WHICH_FIT = EvaluateEach(
    label="Seeing which fit",
    effort=losses_only(),
    order=orders.by_promise,
    limit=Standings.no_loss,
)

# For the message of a refusal, which should not take as long as a tree.

COUNT_LOSSES = SolveLeader(
    label="Counting the losses of", effort=losses_only(), share=Share(loss_work=1 / 400)
)
# With no share at all, only the first beam runs. That always gives a number.
ESTIMATE_LOSSES = replace(COUNT_LOSSES, effort=thorough(Goal.COST), share=Share())
