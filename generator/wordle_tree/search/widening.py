"""Solving one position by iterative widening: ever wider beams, and a proof if the budget reaches.

A beam tries only the most promising guesses on each set, so it finds a good tree quickly but proves
nothing. Its cost then serves as the limit for the next search, which lets that one prune more.
"""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from wordle_tree.game.objective import ANY_LOSS, UNREACHED, Cost, Objective
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played, grow
from wordle_tree.search.effort import LOSS_WIDTHS, Effort, Goal
from wordle_tree.search.position import SORT_FROM, Position, cost_of_tree
from wordle_tree.search.results import LossCounts, LossResult, MoveResult, Result, TreeResult
from wordle_tree.search.searcher import EXACT, UNLIMITED, Beam, Move, OutOfWork, Query, Searcher
from wordle_tree.search.ties import breaks_ties, by_the_rule
from wordle_tree.search.tree_ties import tree_with_ties_broken
from wordle_tree.search.views import Targets
from wordle_tree.tree.format import Node, height

# Each phase may take a budget's work divided by so much. They come to about one budget, and few
# positions need every phase.
_QUICK_PROOF_DIVISOR = 3
_LOSSES_DIVISOR = 4
_WIDER_BEAMS_DIVISOR = 2
# A quick proof that has ruled out one limit is likely in reach, so it may take this many budgets.
_MOST_BUDGETS_FOR_QUICK_PROOF = 2
# If the first beam's total is too low, it is because that beam loses games. Winning them seldom
# costs more than a 16th of a guess a game, and hardly ever more than a quarter.
_GUESSES_TO_WIN_ALL = (0, 1 / 16, 1 / 4)
# A beam that tries more than one guess in so many takes as long as a proof.
_WIDEST_BEAM_DIVISOR = 8
# The same for losses, where a proof is sure to follow: that strikes out most guesses untried.
_WIDEST_LOSS_BEAM_DIVISOR = 64
# Words of a group whose losses are reported. The rest would only slow the choice of an opener.
_MOST_LOSS_COUNTS = 200


def solve_position(
    searcher: Searcher,
    targets: Targets,
    played: Played,
    effort: Effort,
    *,
    limit: Cost = UNREACHED,
    until: int = UNLIMITED,
) -> Result:
    """The best that `effort` finds for these words, counting only the guesses after `played`.

    It may give up once nothing below `limit` is possible. Whatever the budget, it starts nothing
    but the first beam once the searcher's count of work has passed `until`.
    """
    if len(targets.words) <= 2:
        return solve_one_or_two(searcher.board, targets, played, effort.goal)

    # Dropping needless guesses takes longer than solving a few words, unless all ties are listed.
    keeps_every_guess = len(targets.words) < SORT_FROM and effort.goal is not Goal.MOVE
    is_one_beam = len(effort.beams) == 1 and not effort.loss_widths
    spent_before = searcher.spent
    position = Position(
        searcher, targets, played, every_guess=keeps_every_guess, is_brief=is_one_beam
    )
    widening = _Widening(position, effort, limit, until)
    result = widening.find_losses() if effort.goal is Goal.LOSSES else widening.find_cost()
    return replace(result, work=searcher.spent - spent_before)


def solve_one_or_two(board: Board, targets: Targets, played: Played, goal: Goal) -> Result:
    """One word or two need no search: it is best to guess them in turn, heaviest first."""
    count = len(targets.words)
    games = zip(targets.weights.tolist(), range(1, count + 1), strict=True)
    guesses_left = board.puzzle.max_guesses - len(played)
    cost = Objective(never_lose=targets.never_lose).cost_of(games, guesses_left)
    if goal is Goal.LOSSES:
        return LossResult(bound=cost.losses, cost=cost.losses)
    if goal is Goal.COST:
        return Result(bound=cost, cost=cost)
    if goal is Goal.MOVE:
        heaviest = board.puzzle.guesses[targets.words[0]]
        return MoveResult(bound=cost, cost=cost, longest=count, guess=heaviest)
    tree = grow(board, targets.words, lambda words, _: int(words[0]), played)
    return TreeResult(bound=cost, cost=cost, longest=count, tree=tree)


class _FewestLosses(NamedTuple):
    lost: Cost
    width: int
    """Of the beam that found so few; 0 if none did better than what was known before."""


class _Widening:
    """The searches of one position, with the best that they have found and proven so far."""

    def __init__(self, position: Position, effort: Effort, limit: Cost, until: int) -> None:
        self._position = position
        self._effort = effort
        self._limit = limit
        self._last_until = until
        self._bound = Cost()  # proven
        self._cost = UNREACHED  # the least found
        self._beam = EXACT  # that found it
        self._best_moves: list[Move] = []  # all of that cost, if a proof listed them

    def find_losses(self) -> LossResult:
        """Search for the fewest losses alone. If some remain, say which words they fall on."""
        lost = self._reduce_losses(self._after(self._effort.budget.loss_work)).lost
        loss_counts = (self._loss_counts(),) if lost >= ANY_LOSS else ()
        return LossResult(bound=self._bound, cost=lost, loss_counts=loss_counts)

    def find_cost(self) -> Result:
        """Search for the least cost, and return it in the form that the goal asks for."""
        budget = self._effort.budget
        first_beam, *wider_beams = self._effort.beams

        # Step 1. The first beam gives a tree, and so a limit.
        self._search(Query(beam=first_beam))

        # Step 2. Most positions lose nothing and are proven at once.
        if EXACT in wider_beams:
            self._try_quick_proof()

        # Step 3. Losses come before the total, and are quicker to settle by themselves.
        losses_until = self._after(budget.work // _LOSSES_DIVISOR + budget.loss_work)
        loss_width = self._reduce_losses(losses_until).width
        if loss_width:  # get the total of the tree that was just found
            self._search(Query(beam=Beam(width=1, retries=loss_width)))

        # Step 4. Lower the total. With the losses proven, the rest of a proof is likely in reach.
        until = self._after(budget.work // _WIDER_BEAMS_DIVISOR)
        if self._cost.lost and self._bound.lost == self._cost.lost:
            until = max(until, losses_until)
        self._widen(wider_beams, loss_width, until)

        if self._effort.goal is Goal.COST or self._cost >= self._limit:
            return Result(bound=self._bound, cost=self._cost)
        return self._read_move() if self._effort.goal is Goal.MOVE else self._read_tree()

    @property
    def _is_proven(self) -> bool:
        return self._beam == EXACT

    def _after(self, work: int) -> int:
        """The searcher's count at which a phase that starts now, with this much work, must end."""
        return min(self._position.searcher.spent + work, self._last_until)

    def _search(self, query: Query) -> None:
        """Run one search for the cost, and keep what it finds and, if it is exact, proves."""
        position = self._position
        is_proof = query.beam == EXACT
        if is_proof and self._effort.goal is Goal.MOVE and breaks_ties(position):
            cost, self._best_moves = position.best_moves(position.words, position.played, query)
        else:
            cost, _ = position.solve(position.words, position.played, query)
        if is_proof:
            self._bound = max(self._bound, cost)
        found_a_tree = cost < query.limit
        if found_a_tree and (is_proof or cost < self._cost):
            self._cost = cost
            self._beam = query.beam

    def _try_quick_proof(self) -> None:
        """Look for the best tree that loses nothing, under limits rising from the beam's total.

        A limit on the total prunes far more than none, so a few searches that fail cost little.
        """
        budget = self._effort.budget
        until = self._after(budget.work // _QUICK_PROOF_DIVISOR)
        extended = self._after(min(budget.loss_work, _MOST_BUDGETS_FOR_QUICK_PROOF * budget.work))
        weight = int(self._position.targets.weights.sum())
        beam_total = self._cost.total
        with suppress(OutOfWork):
            for extra_guesses in _GUESSES_TO_WIN_ALL:
                limit = Cost(total=beam_total + int(weight * extra_guesses)).just_above
                if not self._is_proven and self._bound < limit:
                    self._search(Query(limit=limit, beam=EXACT, until=until))
                    until = max(until, extended)

    def _reduce_losses(self, until: int) -> _FewestLosses:
        """Run ever wider beams for losses alone, until the fewest are proven or the work ends."""
        is_proof_sure = self._effort.budget.is_endless
        divisor = _WIDEST_LOSS_BEAM_DIVISOR if is_proof_sure else _WIDEST_BEAM_DIVISOR
        fewest = _FewestLosses(self._cost.losses, width=0)
        with suppress(OutOfWork):
            for width in self._effort.loss_widths:
                limit = min(fewest.lost, self._limit)
                if self._bound.losses >= limit or self._is_too_wide(width, divisor):
                    continue
                beam = EXACT if width == UNLIMITED else Beam(width=1, retries=width)
                query = Query(limit=limit, beam=beam, until=until)
                lost, guess = self._position.fewest_losses(query)
                if beam == EXACT:
                    self._bound = max(self._bound, lost)
                if guess is not None:
                    fewest = _FewestLosses(lost, width)
        return fewest

    def _widen(self, beams: list[Beam], loss_width: int, until: int) -> None:
        """Run these beams in turn, each for a lower cost, until it is proven or the work ends.

        Each retries at least `loss_width` guesses, as it took so many to find the fewest losses.
        """
        ends_in_proof = EXACT in beams
        with suppress(OutOfWork):
            for beam in beams:
                if self._is_proven or self._bound >= self._limit:
                    return
                if ends_in_proof and self._is_too_wide(beam.width, _WIDEST_BEAM_DIVISOR):
                    continue
                # A beam must beat the best cost, but a proof must also be able to confirm it.
                limit = self._cost.just_above if beam == EXACT else self._cost
                widened = Beam(width=beam.width, retries=max(beam.retries, loss_width))
                self._search(Query(limit=limit, beam=widened, until=until))

    def _is_too_wide(self, width: int, divisor: int) -> bool:
        """Whether this beam would try more than one guess in `divisor`, and so is best skipped.

        The narrowest beam for losses is never skipped, nor is a proof.
        """
        widest = max(len(self._position.view.guess) // divisor, LOSS_WIDTHS[0])
        return widest < width < UNLIMITED

    def _loss_counts(self) -> LossCounts:
        """The counts of the last search, for the words that were lost most often."""
        position = self._position
        counts = position.loss_counts().tolist()
        pairs = zip(position.words.tolist(), counts, strict=True)
        highest_first = sorted(pairs, key=lambda pair: -pair[1])
        return dict(highest_first[:_MOST_LOSS_COUNTS])

    def _read_move(self) -> MoveResult:
        """The first guess of the best play found, by the rule for ties if a proof listed them."""
        first_guess = None
        if self._is_proven and self._best_moves:
            first_guess = self._best_moves[0].guess
            with suppress(OutOfWork):
                ranked = by_the_rule(self._position, self._best_moves, self._last_until)
                move, longest = next(ranked)
                first_guess = move.guess
                if longest is not None:
                    guess = self._position.board.puzzle.guesses[first_guess]
                    return MoveResult(
                        bound=self._bound, cost=self._cost, longest=longest, guess=guess
                    )
        # Only a tree can now tell the longest game.
        found = self._result_with(self._tree_from_table(first_guess))
        return MoveResult(
            bound=found.bound, cost=found.cost, longest=found.longest, guess=found.tree.guess
        )

    def _read_tree(self) -> TreeResult:
        """The best tree found, with its ties broken if the goal asks and the work allows."""
        if self._is_proven and self._effort.goal is Goal.TREE and breaks_ties(self._position):
            until = self._after(self._effort.budget.work)
            with suppress(OutOfWork):
                return self._result_with(tree_with_ties_broken(self._position, self._cost, until))
        return self._result_with(self._tree_from_table(first_guess=None))

    def _tree_from_table(self, first_guess: int | None) -> Node:
        """Follow the moves of the search that found the best cost."""
        query = Query(limit=self._cost.just_above, beam=self._beam)
        return self._position.tree(query, first_guess)

    def _result_with(self, tree: Node) -> TreeResult:
        """A beam may not find the same moves again, so the cost of its tree is counted anew."""
        position = self._position
        cost = self._cost
        if not self._is_proven:
            cost = cost_of_tree(position.board, position.targets, tree, position.left)
        return TreeResult(bound=self._bound, cost=cost, longest=height(tree), tree=tree)
