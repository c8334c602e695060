"""The best of all ordered pairs of words.

They are far too many for a standing each. So a job sifts the pairs of one word by bounds, and
only the few that are left enter the race.
"""

from wordle_tree.game.objective import Cost
from wordle_tree.jobs.runners import as_finished
from wordle_tree.matrix.board import Board
from wordle_tree.progress import Step
from wordle_tree.race import schedules
from wordle_tree.race.opening import Opening
from wordle_tree.race.promise import by_promise
from wordle_tree.race.race import Race
from wordle_tree.race.sifting import sift_pairs
from wordle_tree.race.standings import Standings
from wordle_tree.search.results import Result

# Words that are sifted under one limit, and saved together: a few seconds of work.
_LARGEST_ROUND = 256
# The limit falls fastest at the start, so a round has one word for so many that are done.
_DONE_FOR_EACH_IN_A_ROUND = 4


class PairStandings(Standings):
    """Standings whose `openings` are only those of all pairs that have entered the race so far."""

    def __init__(self, board: Board, places: int) -> None:
        super().__init__(board, [], places)

    def enter(self, pair: Opening, result: Result) -> None:
        if pair not in self.of:
            self.openings.append(pair)
        self.add(pair, result)


def rank_pairs(race: Race, standings: PairStandings) -> None:
    """Fill the places with the best pairs of the vocabulary, as far as pairs may be published."""
    board = race.board
    for pair, result in race.saved.verdicts_on_pairs():
        standings.enter(pair, result)
    sifted_under = race.saved.sifted_openers()
    openers = [opening.words[0] for opening in by_promise(board)]

    done = 0
    while done < len(openers):
        limit = standings.last_place()
        size = min(1 + done // _DONE_FOR_EACH_IN_A_ROUND, _LARGEST_ROUND)
        if not limit.total:  # then no bound dismisses a pair that fits
            size = 1
        batch = openers[done : done + size]
        to_sift = [opener for opener in batch if sifted_under.get(opener, Cost()) < limit]
        _race_partners(race, standings, to_sift, limit)
        for opener in to_sift:
            race.saved.add_sifted_opener(opener, standings.last_place())

        done += len(batch)
        leader = "".join(f"{best.name} {best.cost}" for best in standings.proven[:1])
        race.progress(Step("Proving pairs", done, len(openers), leader))


def _race_partners(race: Race, standings: PairStandings, openers: list[int], limit: Cost) -> None:
    """Settle the pairs of these words."""
    sifted = as_finished(race.runner, sift_pairs, [(opener, limit) for opener in openers])
    survivors = sorted(survivor for _, found in sifted for survivor in found)
    for bound, pair in survivors:
        standings.enter(pair, Result(bound=bound))
    pairs = [pair for _, pair in survivors]
    stage = schedules.RANK
    for pair, result in race.evaluate_openings(standings, pairs, stage.effort, stage.limit):
        standings.add(pair, result)
