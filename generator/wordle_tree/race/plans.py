"""The stages of each race, as data. A share is of the whole budget's work, and of its overtime."""

from functools import partial

from wordle_tree.game.objective import ANY_LOSS
from wordle_tree.race.race import Order, Stage
from wordle_tree.race.standings import Standings
from wordle_tree.search.effort import RETRIES, THOROUGH, Effort, Product
from wordle_tree.search.searcher import UNLIMITED, Beam

_TREE = THOROUGH._replace(product=Product.TREE)
_MOVES = THOROUGH._replace(product=Product.MOVE)
_COMPARING, _HUNTING = "Comparing openers", "Looking for a tree that fits"


def _losses(most_retries: int) -> Effort:
    return Effort((), tuple(retries for retries in RETRIES if retries <= most_retries))


def _hunt(order: Order, retries: int, overtime: float, enough: int, tries: int) -> Stage:
    limit = Standings.fewer_losses
    return Stage(_HUNTING, _losses(retries), order, limit, UNLIMITED, (0, overtime), enough, tries)


SOLVE = Stage("Solving", _TREE, Standings.leaders, Standings.ceiling, 1, (1, 1 / 8))
SOLVE_EXACTLY = SOLVE._replace(share=None)

_NARROW, _WIDE = Beam(3, 8), Beam(48, 48)  # the wide one comes within a few guesses of the best
CHOOSE = (
    # On the bundled lists, the best opener is among these.
    Stage(_COMPARING, Effort((_NARROW,), ()), Standings.by_promise, entrants=32, share=(1 / 2, 0)),
    # A narrow beam loses games that can be won, so see which of the lowest totals fit.
    _hunt(Standings.by_total, 512, overtime=1 / 16, enough=2, tries=48),
    # On long lists few do. Short tries on many more find some to choose from.
    _hunt(partial(Standings.by_risk, pool=1024), 128, overtime=1 / 8, enough=2, tries=96),
    # Failing that, any one will do. The last hunt is exact, so it may prove that there is none.
    _hunt(partial(Standings.by_risk, pool=4096), 512, overtime=1 / 4, enough=1, tries=16),
    _hunt(partial(Standings.by_risk, pool=UNLIMITED), UNLIMITED, 1 / 4, enough=1, tries=4),
    Stage(_COMPARING, Effort((_NARROW, _WIDE), ()), Standings.leaders, entrants=6, share=(0.25, 0)),
    SOLVE,
)

RANK = Stage("Proving openers", _MOVES, Standings.for_proof, Standings.last_place)
# An opener with no limit is slow, so start with a likely one. The last stage mends one too low.
_TRIAL = RANK._replace(limit=Standings.likely_last_place)
FILL_PLACES = _TRIAL._replace(order=lambda standings: standings.sample), _TRIAL, RANK
# The first tree gives every other opener a limit.
PROVE = SOLVE_EXACTLY, RANK, SOLVE_EXACTLY
RANK_BY_LOSSES = Stage("Counting losses", _MOVES, Standings.unfit, share=(1, 1 / 100))
SIFT = Stage("Seeing which fit", _losses(UNLIMITED), Standings.by_promise, lambda _: ANY_LOSS)
# For the message of a refusal, which should not take as long as a tree.
COUNT_LOSSES = Stage(
    "Counting the losses of", _losses(UNLIMITED), Standings.leaders, entrants=1, share=(0, 1 / 400)
)
