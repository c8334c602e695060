"""The best tree that a race finds, or the reason that there is none."""

from wordle_tree.errors import NoTreeError, VerificationError
from wordle_tree.race import plans
from wordle_tree.race.field import by_promise
from wordle_tree.race.opening import Opening
from wordle_tree.race.race import Race
from wordle_tree.race.standings import Standings
from wordle_tree.text import count_of
from wordle_tree.tree.format import Node, Optimality


def race_for_tree(
    race: Race, standings: Standings, *, is_fixed: bool, proves: bool
) -> tuple[Node, Optimality]:
    if is_fixed:
        race(standings, [plans.SOLVE_EXACTLY if proves else plans.SOLVE])
    else:
        race(standings, plans.PROVE if proves else plans.CHOOSE)
    winner = standings.leaders()[0]
    standing = standings.of[winner]
    if standing.best.tree is None and standings.proven:
        raise VerificationError(
            f"The tree from {winner.name(race.board)} does not have the total that was proven. "
            "If a checkpoint was edited or damaged, start again without it."
        )
    if standing.best.tree is None:
        raise _refusal(race, standings, is_fixed)
    if proves and not is_fixed:
        return standing.best.tree, "proven"
    return standing.best.tree, "for-opener" if standing.exact else "unproven"


def best_so_far(standings: Standings) -> tuple[Node, Optimality] | None:
    solved = [standing for standing in standings.of.values() if standing.best.tree]
    best = min(solved, key=lambda standing: standing.best.cost, default=None)
    if best is None or best.best.tree is None:
        return None
    return best.best.tree, "for-opener" if best.exact else "unproven"


def _refusal(race: Race, standings: Standings, is_fixed: bool) -> NoTreeError:
    puzzle = race.board.puzzle
    race(standings, [plans.COUNT_LOSSES])
    leader = standings.leaders()[0]
    name, standing = leader.name(race.board), standings.of[leader]
    lost = max(standing.lost.lost, 1)  # a tree that loses none was not found again
    losses = (
        f"games of weight {lost:,}" if puzzle.objective.weighs_losses else count_of(lost, "game")
    )
    at_most = "" if standing.bound.lost == lost else "at most "
    found = f"The best tree from {name} loses {at_most}{losses}."
    scope = f" from {name}" * is_fixed
    goal = f"every game within {count_of(puzzle.max_guesses, 'guess', 'guesses')}"
    if all(standings.of[opening].bound.lost for opening in standings.openings):
        return NoTreeError(
            f"Proven: no tree{scope} wins {goal}. {found} "
            "Publish the one that loses fewest with --allow-losses, or raise --max-guesses."
        )
    return NoTreeError(
        f"The budget ran out before a tree{scope} was found that wins {goal}. {found} "
        "Publish that with --allow-losses, or raise --budget or --max-guesses, or use --prove."
    )


class TreeRace:
    def __init__(
        self,
        race: Race,
        opening: tuple[int, ...],
        *,
        proves: bool,
        likely_opener: str | None = None,
    ) -> None:
        openings = [Opening(opening)] if opening else by_promise(race.board)
        self._race, self._standings = race, Standings(race.board, openings)
        self._is_fixed, self._proves = bool(opening), proves

    def run(self) -> tuple[Node, Optimality]:
        return race_for_tree(
            self._race, self._standings, is_fixed=self._is_fixed, proves=self._proves
        )

    def best_so_far(self) -> tuple[Node, Optimality] | None:
        return best_so_far(self._standings)
