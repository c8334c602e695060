"""Searching for moves that no tree or book has. Importing this loads the search."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import numpy as np

from wordle_tree.advice.allowance import Allowance, overhead_of
from wordle_tree.advice.outlook import Outlook, Scoring
from wordle_tree.advice.situations import Situation
from wordle_tree.game.objective import Cost, Objective
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.matrix.splits import Splits
from wordle_tree.race.evaluate import evaluate
from wordle_tree.race.opening import Opening
from wordle_tree.race.promise import most_promising_first
from wordle_tree.search.choices import best_choices, best_listed
from wordle_tree.search.context import SearchContext
from wordle_tree.search.effort import GREEDY, Budget, Effort, Goal, thorough
from wordle_tree.search.position import Position
from wordle_tree.search.results import MoveResult, PlayResult, TreeResult
from wordle_tree.search.searcher import OutOfWork, Query
from wordle_tree.search.ties import RankedMove
from wordle_tree.search.views import Targets, guesses_for
from wordle_tree.search.widening import solve_position
from wordle_tree.tree.games import Rows

_SORTED_VIEW_FROM = 4  # estimates; for fewer, sorting takes longer than it saves
# A search is planned for more work than its allowance, at which it is stopped, as most of its
# phases and groups use little of their shares. But no one group should spend it all on its losses.
_PLANNED_WORK = 2
_PLANNED_LOSS_WORK = 1 / 4
# Where a move that loses has to be searched again for its tree, the first search leaves the rest.
_SHARE_BEFORE_TREE = 2 / 3
# A proof with no beams before it is quick or hopeless, so it leaves most work to the full search.
_SHARE_OF_A_SHORT_PROOF = 1 / 8


class Planner:
    """Each search starts with an empty table, so an answer depends only on what was asked."""

    def __init__(self, puzzle: Puzzle, scoring: Scoring) -> None:
        self._board = Board(puzzle)
        self._scoring = scoring
        self._context = SearchContext(self._board)
        # Where every accepted word counts, most sets lose, and retries would double the work.
        beam = GREEDY._replace(retries=1) if scoring.never_lose else GREEDY
        self._greedy_play = Query(beam=beam)
        self._kept: tuple[Rows, Position] | None = None

    def prices(
        self,
        situation: Situation,
        guesses: Sequence[str],
        allowance: Allowance,
        *,
        for_ranking: bool,
    ) -> Iterator[Outlook]:
        """The figures of each guess in turn, with the best play that its share of the work finds.

        Where the shares are too small for a search, these are quick estimates. Only moves that
        are `for_ranking` get their `longest` game, which takes a search of all their ties.
        """
        if guesses and allowance.left < len(guesses) * self._overhead(situation):
            yield from self._estimates(situation, guesses, allowance)
            return
        for number, guess in enumerate(guesses):
            share = allowance.part(1 / (len(guesses) - number))
            yield self._price(situation, guess, share, Goal.MOVE if for_ranking else Goal.COST)

    def _price(self, situation: Situation, guess: str, allowance: Allowance, goal: Goal) -> Outlook:
        """Evaluate the guess as an opening, just as a book's openers are."""
        if goal is Goal.COST and (proven := self._proven_in_one_view(situation, guess, allowance)):
            return proven
        targets, played = self._place(situation)
        opening = Opening((self._board.index[guess],), played, targets)

        # Ties are not broken where every word counts, so there a tree is all that is needed.
        if not self._scoring.counts_every_word(situation):
            share = self._share_before_tree(situation, allowance)
            with self._searching(situation, share) as until:
                result = evaluate(self._context, opening, _effort(goal, share), until=until)
            longest = result.longest - len(played) if isinstance(result, PlayResult) else 0
            if outlook := self._scoring.of_cost(
                situation, guess, result.cost, exact=result.exact, longest=longest
            ):
                return outlook

        with self._searching(situation, allowance) as until:
            effort = _effort(Goal.ANY_TREE, allowance)
            result = evaluate(self._context, opening, effort, until=until)
        assert isinstance(result, TreeResult)
        return self._scoring.of_tree(situation, result.tree, exact=result.exact)

    def _proven_in_one_view(
        self, situation: Situation, guess: str, allowance: Allowance
    ) -> Outlook | None:
        """The figures of a guess, if a short search proves them.

        Most of its groups are small, and are solved sooner than a view of their own is made.
        """
        position = self._position_kept(situation)
        share = allowance.part(_SHARE_OF_A_SHORT_PROOF)
        with self._searching(situation, share) as until, suppress(OutOfWork):
            query = Query(until=until)
            cost = self._cost_after(situation, position, self._board.index[guess], query)
            return self._scoring.of_cost(situation, guess, cost, exact=True, longest=0)
        return None

    def _position_kept(self, situation: Situation) -> Position:
        """The view of the last situation is kept, as a log has many guesses at one position."""
        if self._kept is None or self._kept[0] != situation.rows:
            position = Position(self._context.searcher, *self._place(situation), is_brief=True)
            self._kept = situation.rows, position
        return self._kept[1]

    def best(self, situation: Situation, allowance: Allowance) -> Outlook:
        """The best move that the work finds. It is exact if it is proven best."""
        searcher = self._context.searcher
        targets, played = self._place(situation)
        if allowance.left < self._overhead(situation):
            position = self._position_for_estimates(situation, allowance, is_brief=True)
            spent_before = searcher.spent
            _, guess = position.solve(targets.words, played, self._greedy_play)
            assert guess is not None  # the search had no limit
            estimate = self._estimate(situation, position, guess)
            allowance.spend(searcher.spent - spent_before)
            return estimate

        share = self._share_before_tree(situation, allowance)
        with self._searching(situation, share) as until:
            effort = _effort(Goal.MOVE, share)
            move = solve_position(searcher, targets, played, effort, until=until)
        assert isinstance(move, MoveResult)
        if outlook := self._scoring.of_cost(
            situation, move.guess, move.cost, exact=move.exact, longest=move.longest
        ):
            return outlook
        (priced,) = self.prices(situation, [move.guess], allowance, for_ranking=True)
        return priced._replace(exact=priced.exact and move.exact)

    def proven_best(
        self, situation: Situation, places: int, allowance: Allowance
    ) -> dict[str, Outlook | None] | None:
        """The `places` best guesses and the best listed answer; None if they are not proven.

        The proof gives their costs too. A guess has None if its figures need more than that.
        """
        targets, played = self._place(situation)
        if len(targets.words) == 1:
            return {situation.words[0]: None}
        if allowance.left < self._overhead(situation):
            return None
        with self._searching(situation, allowance) as until, suppress(OutOfWork):
            position = Position(self._context.searcher, targets, played, every_guess=True)
            return dict(self._figures(situation, m) for m in best_choices(position, places, until))
        return None

    def proven_best_listed(
        self, situation: Situation, allowance: Allowance
    ) -> tuple[str, Outlook | None] | None:
        """As `proven_best`, for only the best move that is a listed answer."""
        if allowance.left < self._overhead(situation):
            return None
        with self._searching(situation, allowance) as until, suppress(OutOfWork):
            position = Position(self._context.searcher, *self._place(situation))
            return self._figures(situation, best_listed(position, until))
        return None

    def promising(self, situation: Situation, places: int) -> list[str]:
        """With no search: the most promising listed answer, and then the `places` of all words."""
        board = self._board
        targets, played = self._place(situation)
        words = board.numbers(situation.words)
        splits = Splits(
            board, board.patterns_against(words), np.arange(len(words), dtype=np.uint32)
        )
        legal = guesses_for(board, targets, played)
        ordered = most_promising_first(legal, splits.groups, splits.entropy)
        first_listed = [word for word in ordered if word in board.listed][:1]
        chosen = dict.fromkeys([*first_listed, *ordered[:places]])
        return [board.puzzle.guesses[word] for word in chosen]

    def _figures(self, situation: Situation, ranked: RankedMove) -> tuple[str, Outlook | None]:
        """A move of proven cost as its word, with its figures if that cost gives them."""
        guess = self._board.puzzle.guesses[ranked.move.guess]
        longest = ranked.longest or 0
        cost = ranked.move.cost
        return guess, self._scoring.of_cost(situation, guess, cost, exact=True, longest=longest)

    def _estimates(
        self, situation: Situation, guesses: Sequence[str], allowance: Allowance
    ) -> Iterator[Outlook]:
        """The figures of each guess with greedy play after it. They share one view."""
        searcher = self._context.searcher
        is_brief = len(guesses) < _SORTED_VIEW_FROM
        position = self._position_for_estimates(situation, allowance, is_brief=is_brief)
        for guess in guesses:
            spent_before = searcher.spent
            outlook = self._estimate(situation, position, self._board.index[guess])
            allowance.spend(searcher.spent - spent_before)
            yield outlook

    def _position_for_estimates(
        self, situation: Situation, allowance: Allowance, *, is_brief: bool
    ) -> Position:
        with self._searching(situation, allowance):
            return Position(self._context.searcher, *self._place(situation), is_brief=is_brief)

    def _estimate(self, situation: Situation, position: Position, guess: int) -> Outlook:
        """The figures of one guess with greedy play after it."""
        cost = self._cost_after(situation, position, guess, self._greedy_play)
        word = self._board.puzzle.guesses[guess]
        outlook = self._scoring.of_cost(situation, word, cost, exact=False, longest=0)
        if outlook is None:
            tree = position.tree(self._greedy_play, guess)
            return self._scoring.of_tree(situation, tree, exact=False)
        return outlook

    def _cost_after(
        self, situation: Situation, position: Position, guess: int, query: Query
    ) -> Cost:
        """The cost of a guess, with each of its groups solved by this query."""
        targets = position.targets
        objective = Objective(never_lose=targets.never_lose)
        won_at_once = [(weight, 1) for weight in targets.weights[targets.words == guess].tolist()]
        lost_at_once = objective.cost_of(won_at_once, position.left).lost
        cost = Cost(lost=lost_at_once, total=situation.weight)
        for group in self._board.split(targets.words, guess).values():
            cost += position.solve(group, (*position.played, guess), query)[0]
        return cost

    @contextmanager
    def _searching(self, situation: Situation, allowance: Allowance) -> Iterator[int]:
        """Empty the table, and yield the searcher's count at which the allowance is used up.

        At the end, the allowance is charged for all that was done.
        """
        searcher = self._context.searcher
        searcher.start_afresh()
        spent_before = searcher.spent
        yield spent_before + allowance.left
        allowance.spend(searcher.spent - spent_before + self._overhead(situation))

    def _overhead(self, situation: Situation) -> int:
        return overhead_of(situation, self._scoring)

    def _share_before_tree(self, situation: Situation, allowance: Allowance) -> Allowance:
        """The work for a search that gives no tree: all of it, if no tree can be needed."""
        if self._scoring.counts_losses_alike(situation):
            return allowance
        return allowance.part(_SHARE_BEFORE_TREE)

    def _place(self, situation: Situation) -> tuple[Targets, Played]:
        """A situation in the search's terms."""
        board = self._board
        words = board.numbers(self._scoring.words_to_win(situation))
        words = words[np.argsort(-board.weight[words], kind="stable")]
        weights = board.weight[words] if situation.listed else np.ones(len(words), np.int32)
        played = tuple(board.index[row.guess] for row in situation.rows)
        return Targets(words, weights, self._scoring.counts_every_word(situation)), played


def _effort(goal: Goal, allowance: Allowance) -> Effort:
    work = allowance.left * _PLANNED_WORK
    return thorough(goal, Budget(work, loss_work=int(allowance.left * _PLANNED_LOSS_WORK)))
