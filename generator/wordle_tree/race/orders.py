"""Which openings a stage takes, and in what order. Each order is a function of the standings."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from wordle_tree.race.opening import Opening
from wordle_tree.race.promise import by_letters
from wordle_tree.race.standings import Standings

Order = Callable[[Standings], Iterable[Opening]]

# Openers that are searched side by side when looking for one that fits. What one batch finds steers
# the next, so its size is fixed: the number of threads must not change the result.
RISK_BATCH = 4
# On the bundled lists, in every mode, the best opener is among so many of the most promising.
_LIKELY_WINNERS = 100
# Promise is only a rough guide, so each further place adds this many likely winners.
_LIKELY_FOR_EACH_PLACE = 2


def by_promise(standings: Standings) -> list[Opening]:
    """All of them, as they were given."""
    return standings.openings


def sample(standings: Standings) -> list[Opening]:
    """Those from which the last place is forecast. There are none unless the places are many."""
    return standings.sample


def for_proof(standings: Standings) -> list[Opening]:
    """Likely winners first, to lower the limit soon; then the rest, with similar ones together."""
    likely = 0  # if all need their cost, there is no limit to lower
    if standings.places is not None:
        likely = _LIKELY_WINNERS + _LIKELY_FOR_EACH_PLACE * standings.places
    openings = standings.openings
    return openings[:likely] + by_letters(standings.board, openings[likely:])


def by_total(standings: Standings) -> list[Opening]:
    """Those that have a total, whatever they lose: a narrow beam loses games that can be won."""
    estimated = [opening for opening in standings.openings if standings.of[opening].estimate]
    return _by_estimate(standings, estimated)


def leaders(standings: Standings) -> list[Opening]:
    """The proven openings, best first. If there are none, those that lose fewest, by total."""
    if standings.proven:
        return [placing.opening for placing in standings.proven]
    losing_fewest = [
        opening
        for opening in standings.openings
        if standings.of[opening].fewest_lost == standings.fewest_lost
    ]
    return _by_estimate(standings, losing_fewest)


def _by_estimate(standings: Standings, openings: list[Opening]) -> list[Opening]:
    """Those that reached a later stage first, and then by total. Those with no total come last."""

    def key(opening: Opening) -> tuple[int, int]:
        estimate = standings.of[opening].estimate
        return (-estimate.stage, estimate.total) if estimate else (1, 0)

    return sorted(openings, key=key)


def unfit(standings: Standings) -> list[Opening]:
    """Those that are proven to lose a game, where losses are not allowed.

    If only some places are wanted: the likeliest to take those that no fitting opening has.
    """
    ceiling = standings.ceiling()
    losing = [opening for opening in standings.openings if standings.of[opening].bound >= ceiling]
    if standings.places is None:
        return losing
    empty_places = standings.places - len(standings.proven)
    return losing[: empty_places + _LIKELY_WINNERS] if empty_places > 0 else []


def by_risk(standings: Standings, *, pool: int | None) -> Iterator[Opening]:
    """Those known to fit; then batches from the `pool` most promising, or all, chosen as needed.

    A batch has the most promising opener that is left, and those that best part the words which
    have defeated the openers so far. The caller adds each batch's results to the standings before
    it takes the next, so the risks are read anew each time. Those that fit are sorted only to make
    the order repeatable; they may shift the batches, which then merely learn a little later.
    """
    waiting = [opening for opening in standings.openings[:pool] if opening not in standings.fitting]
    yield from sorted(standings.fitting)
    while waiting:
        yield waiting.pop(0)
        risks = standings.risks.of_opener[[opening.words[0] for opening in waiting]]
        safest = np.argsort(risks, kind="stable")[: RISK_BATCH - 1].tolist()
        # Taking them from the back keeps the other indexes valid.
        yield from [waiting.pop(index) for index in sorted(safest, reverse=True)]
