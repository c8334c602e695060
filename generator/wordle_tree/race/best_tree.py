"""The race for one tree: the best that it finds, or the reason that there is none."""

from wordle_tree.errors import NoTreeError, VerificationError
from wordle_tree.game.objective import UNREACHED, Cost
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.race import schedules
from wordle_tree.race.opening import Opening
from wordle_tree.race.orders import leaders
from wordle_tree.race.promise import by_promise
from wordle_tree.race.race import Race
from wordle_tree.race.stages import run_stages
from wordle_tree.race.standings import Standings
from wordle_tree.search.results import TreeResult
from wordle_tree.text import count_of
from wordle_tree.tree.format import Node, Optimality


class TreeRace:
    """Finds the best tree from a fixed `opening` or, if that is empty, from any opener.

    If it `proves`, it has no budget. It then solves `likely_opener` first, whose cost bounds all
    the others: a good one saves time, and none changes the tree.
    """

    def __init__(
        self, race: Race, opening: Played, *, proves: bool, likely_opener: str | None = None
    ) -> None:
        self._race = race
        self._is_fixed = bool(opening)
        self._proves = proves
        if opening:
            openings = [Opening(opening)]
        else:
            openings = _openers(race.board, first=likely_opener if proves else None)
        self._standings = Standings(race.board, openings)

    def run(self) -> tuple[Node, Optimality]:
        """Return the tree and what may be claimed for it, or raise NoTreeError."""
        self._run_stages()
        winner = leaders(self._standings)[0]
        standing = self._standings.of[winner]
        if isinstance(standing.best, TreeResult):
            if self._proves and not self._is_fixed:
                return standing.best.tree, "proven"
            return standing.best.tree, "for-opener" if standing.exact else "unproven"
        if self._standings.proven:
            raise VerificationError(
                f"The tree from {winner.name(self._race.board)} does not have the total that was "
                "proven. If a checkpoint was edited or damaged, start again without it."
            )
        raise self._refusal()

    @property
    def work(self) -> int:
        """The counted work of the tree that `run` returned, less that of any recalled groups."""
        best = self._standings.of[leaders(self._standings)[0]].best
        return best.work if best else 0

    def best_so_far(self) -> tuple[Node, Optimality] | None:
        """The best tree found yet, for a run that was interrupted."""
        found: list[tuple[TreeResult, bool]] = [
            (standing.best, standing.exact)
            for standing in self._standings.of.values()
            if isinstance(standing.best, TreeResult)
        ]
        if not found:
            return None
        best, is_exact = min(found, key=lambda pair: pair[0].cost)
        return best.tree, "for-opener" if is_exact else "unproven"

    def _run_stages(self) -> None:
        race = self._race
        standings = self._standings
        if self._is_fixed:
            race.recall(standings)
            run_stages(
                race, standings, [schedules.SOLVE_EXACTLY if self._proves else schedules.SOLVE]
            )
        elif self._proves:
            race.recall(standings)
            run_stages(race, standings, schedules.PROVE)
        else:
            run_stages(race, standings, schedules.CHOOSE)
            self._recall_all_but_worse_openers()
            run_stages(race, standings, [schedules.SOLVE])

    def _recall_all_but_worse_openers(self) -> None:
        """Enter the checkpoint's proofs, except the costs that are above the leader's estimate.

        A proven opener leads all unproven ones. So a poor one, which another command happened to
        solve, would otherwise displace the opener that was just chosen.
        """
        standings = self._standings
        leader = leaders(standings)[0]
        standing = standings.of[leader]
        to_match = Cost()
        if standing.estimate:
            to_match = Cost(standing.fewest_lost.lost, standing.estimate.total)
        for opening, result in self._race.saved.verdicts_on(standings.openings):
            is_worse = result.exact and opening != leader and result.cost > to_match
            if not is_worse:
                standings.add(opening, result)

    def _refusal(self) -> NoTreeError:
        """The error for when no tree wins every game. It says whether that is proven."""
        standings = self._standings
        leader, losses = self._count_losses()
        found = f"The best tree from {leader} loses {losses}."
        no_tree = f"no tree from {leader}" if self._is_fixed else "no tree"
        a_tree = f"a tree from {leader}" if self._is_fixed else "a tree"
        cap = count_of(standings.board.puzzle.max_guesses, "guess", "guesses")
        if all(standings.of[opening].bound.lost for opening in standings.openings):
            return NoTreeError(
                f"Proven: {no_tree} wins every game within {cap}. {found} "
                "Publish the one that loses fewest with --allow-losses, or raise --max-guesses."
            )
        return NoTreeError(
            f"The budget ran out before {a_tree} was found that wins every game within {cap}. "
            f"{found} Publish that with --allow-losses, or raise --budget or --max-guesses, or use "
            "--prove."
        )

    def _count_losses(self) -> tuple[str, str]:
        """Return the leader's name and its fewest losses in words, such as "at most 3 games"."""
        standings = self._standings
        run_stages(self._race, standings, [schedules.COUNT_LOSSES])
        if standings.fewest_lost == UNREACHED:  # the work ran out before any number was found
            run_stages(self._race, standings, [schedules.ESTIMATE_LOSSES])
        leader = leaders(standings)[0]
        standing = standings.of[leader]
        # A search for losses alone may have seen a tree with none, which was not found again.
        lost = max(standing.fewest_lost.lost, 1)
        if standings.board.puzzle.objective.weighs_losses:
            losses = f"games of weight {lost:,}"
        else:
            losses = count_of(lost, "game")
        is_proven = standing.bound.lost == lost
        return leader.name(standings.board), losses if is_proven else f"at most {losses}"


def _openers(board: Board, first: str | None) -> list[Opening]:
    """Every word of the vocabulary in order of promise, but with `first` in front if it is one."""
    openings = by_promise(board)
    if first in board.index:
        likely = Opening((board.index[first],))
        openings.sort(key=lambda opening: opening != likely)
    return openings
