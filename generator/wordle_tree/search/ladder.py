"""Spending an effort on one position: exactly if the budget reaches, else by wider beams."""

from contextlib import suppress

from wordle_tree.game.objective import UNREACHED, Cost
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played, grow
from wordle_tree.search.effort import RETRIES, Effort, Product, Result
from wordle_tree.search.position import SORT_FROM, Position, cost_of_tree
from wordle_tree.search.searcher import EXACT, UNLIMITED, Beam, Move, OutOfWork, Query, Searcher
from wordle_tree.search.shapes import Shapes
from wordle_tree.search.ties import preferred
from wordle_tree.search.views import Targets
from wordle_tree.tree.format import Node, height

_BY_THE_RULE = Product.MOVE, Product.PLAN
_MOST_BLAMED = 200  # words of a group; the rest would only slow the choice of the next opener


def likeliest_first(board: Board, targets: Targets, played: Played) -> Node:
    """The best tree for one word or two."""
    return grow(board, targets.words, lambda words, _: int(words[0]), played)


def solve_position(
    searcher: Searcher, targets: Targets, played: Played, effort: Effort, limit: Cost = UNREACHED
) -> Result:
    """The best that the effort finds. It may stop once nothing below `limit` is possible."""
    board, start = searcher.board, searcher.spent
    left = board.puzzle.max_guesses - len(played)
    if len(targets.words) <= 2:
        tree = likeliest_first(board, targets, played)
        cost = cost_of_tree(board, targets, tree, left)
        cost = cost if effort.beams else cost.losses
        return Result(cost, cost, 0, tree, len(targets.words))
    # A few words are solved at once, unless each guess that ties has to be looked at.
    every_guess = len(targets.words) < SORT_FROM and effort.product not in _BY_THE_RULE
    is_brief = len(effort.beams) == 1 and not effort.retries  # too brief for a sorted view to pay
    position = Position(searcher, targets, played, every_guess=every_guess, is_brief=is_brief)
    return _Ladder(position, effort, limit).climb()._replace(work=searcher.spent - start)


class _Ladder:
    def __init__(self, position: Position, effort: Effort, limit: Cost) -> None:
        self._position, self._searcher = position, position.searcher
        self._effort, self._limit = effort, limit
        self._bound, self._cost, self._beam = Cost(), UNREACHED, EXACT
        # Where words have no weight nearly every guess ties, so ties are left unbroken.
        self._breaks_ties = bool(position.targets.weights[-1])
        self._ties: list[Move] = []

    def _is_worth_trying(self, tries: int, one_in: int = 8) -> bool:
        """A beam that tries many of the guesses takes as long as a proof."""
        most = max(len(self._position.view.guess) // one_in, RETRIES[0])
        return tries == UNLIMITED or tries <= most

    def _until(self, work: int) -> int:
        return min(self._searcher.spent + work, UNLIMITED)

    def climb(self) -> Result:
        (work, overtime), (first, *wider) = self._effort.budget, self._effort.beams or [None]
        if first is None:
            lost, _ = self._lose_fewer(self._until(overtime))
            return Result(self._bound, lost, blame=(self._blame(),) * (lost > Cost()))
        self._try(Query(beam=first))
        if EXACT in wider:
            self._prove(self._until(work // 3), self._until(min(overtime, 2 * work)))
        end_of_overtime = self._until(work // 4 + overtime)
        _, retries = self._lose_fewer(end_of_overtime)
        if retries:
            self._try(Query(beam=Beam(1, retries)))
        until = self._until(work // 2)
        if self._bound.lost == self._cost.lost > 0:  # so the rest of a proof is likely in reach
            until = max(until, end_of_overtime)
        with suppress(OutOfWork):
            for beam in filter(None, wider):
                is_open = self._beam != EXACT and self._bound < self._limit
                if is_open and (EXACT not in wider or self._is_worth_trying(beam.width)):
                    limit = self._cost.just_above if beam == EXACT else self._cost
                    self._try(Query(limit, Beam(beam.width, max(beam.retries, retries)), until))
        if self._effort.product is Product.COST or self._cost >= self._limit:
            return Result(self._bound, self._cost)
        return self._read_back(self._until(work))

    def _try(self, query: Query) -> None:
        position, product = self._position, self._effort.product
        if query.beam == EXACT and self._breaks_ties and product in _BY_THE_RULE:
            cost, self._ties = position.best_moves(position.words, position.played, query)
        else:
            cost, _ = position.solve(position.words, position.played, query)
        if query.beam == EXACT:
            self._bound = max(self._bound, cost)
        if cost < query.limit and (cost < self._cost or query.beam == EXACT):
            self._cost, self._beam = cost, query.beam

    def _prove(self, until: int, last: int) -> None:
        """A limit on the total prunes far more than none, so raise one by steps from the beam's.

        Once a step has ended in time the proof is likely in reach, so it may go on to `last`.
        """
        total, mass = self._cost.total + 1, int(self._position.targets.weights.sum())
        with suppress(OutOfWork):
            for more in (0, mass // 16, mass // 4):
                if self._beam != EXACT and self._bound < Cost(0, total + more):
                    self._try(Query(Cost(0, total + more), EXACT, until))
                    until = max(until, last)

    def _lose_fewer(self, until: int) -> tuple[Cost, int]:
        """Return the fewest losses found, and the retries that found them, or 0."""
        fewest, best = self._cost.losses, 0
        one_in = 64 if self._effort.budget.is_endless else 8  # a proof strikes most guesses untried
        with suppress(OutOfWork):
            for retries in self._effort.retries:
                limit = min(fewest, self._limit)
                if self._bound.losses < limit and self._is_worth_trying(retries, one_in):
                    beam = EXACT if retries == UNLIMITED else Beam(1, retries)
                    lost, guess = self._position.fewest_losses(Query(limit, beam, until))
                    self._bound = max(self._bound, lost) if beam == EXACT else self._bound
                    fewest, best = (fewest, best) if guess is None else (lost, retries)
        return fewest, best

    def _blame(self) -> dict[int, int]:
        words = self._position.words
        failures = self._searcher.work.blame[len(self._position.played), words].tolist()
        blamed = sorted(zip(words.tolist(), failures, strict=True), key=lambda pair: -pair[1])
        return dict(blamed[:_MOST_BLAMED])

    def _read_back(self, until: int) -> Result:
        position, product, tree, first = self._position, self._effort.product, None, None
        is_exact = self._beam == EXACT
        if is_exact and self._breaks_ties and product is Product.TREE:
            with suppress(OutOfWork):
                tree = Shapes(position, self._cost, until).tree()
        if is_exact and self._ties:
            move, longest = preferred(position, self._ties)
            first = move.guess
            if longest and product is Product.MOVE:
                root = Node(position.board.puzzle.guesses[first], 0)
                return Result(self._cost, self._cost, 0, root, longest)
        tree = tree or position.tree(Query(self._cost.just_above, self._beam), first)
        if not is_exact:
            self._cost = cost_of_tree(position.board, position.targets, tree, position.left)
        return Result(self._bound, self._cost, 0, tree, height(tree))
