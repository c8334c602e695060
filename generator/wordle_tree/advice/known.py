"""What needs no search: the moves that a tree or its book has proven."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from wordle_tree.advice.outlook import Outlook, Scoring
from wordle_tree.advice.situations import Situation
from wordle_tree.book.rows import BookRow
from wordle_tree.game.objective import Cost
from wordle_tree.tree.format import Node, Tree, objective_of

if TYPE_CHECKING:
    from wordle_tree.book.format import Book

_MOST_SHEETS = 128  # enough for the longest list of first moves


class TreeMoves:
    """Reads moves off a tree, where its claim proves them under the objective of advice."""

    def __init__(self, tree: Tree, scoring: Scoring) -> None:
        self._tree = tree
        self._scoring = scoring
        objective = objective_of(tree)
        # Advice always counts by the tree's weights, but the search for the tree may not have.
        has_same_objective = objective.weighted == bool(tree.weights)
        self._is_proven = has_same_objective and tree.optimal != "unproven"
        # A plan limits its second words, so they are no more proven best than a fixed one is.
        self._followed_by_fixed_word = [tree.root.guess] if tree.plan else objective.opening[:-1]

    def own_move(self, situation: Situation) -> Outlook | None:
        """The tree's move with the tree's play after it, best or not; None off the tree."""
        if situation.node is None:
            return None
        return self._scoring.of_tree(situation, situation.node, exact=self.is_best(situation))

    def price(self, situation: Situation, guess: str) -> Outlook | None:
        """The figures of a guess, if it is the last word left or the tree's, played perfectly."""
        if self._has_one_word(situation) and guess == situation.words[0]:
            return self._scoring.of_tree(situation, Node(guess, 0), exact=True)
        if situation.node and situation.node.guess == guess and self._is_solved(situation):
            return self._scoring.of_tree(situation, situation.node, exact=True)
        return None

    def best(self, situation: Situation) -> Outlook | None:
        """The best move, if one word is left or the tree's is proven best."""
        if self._has_one_word(situation):
            return self.price(situation, situation.words[0])
        return self.own_move(situation) if self.is_best(situation) else None

    def is_best(self, situation: Situation) -> bool:
        """Whether the play is perfect and the search chose the move too, among all others."""
        if not self._is_solved(situation):
            return False
        if not situation.rows:
            return self._tree.optimal == "proven"
        is_fixed_word = situation.rows[-1].guess in self._followed_by_fixed_word
        return not is_fixed_word or self._has_one_word(situation)

    def _is_solved(self, situation: Situation) -> bool:
        """Whether the tree is proven to play perfectly after its move here."""
        node = situation.node
        if node is None or node.guess in self._followed_by_fixed_word:
            return False
        return (situation.listed and self._is_proven) or not node.next

    def _has_one_word(self, situation: Situation) -> bool:
        return len(self._scoring.words_to_win(situation)) == 1


class BookMoves:
    """Reads first and second moves off a book, which `find` is asked for when first needed."""

    def __init__(self, find: Callable[[], "Book | None"], scoring: Scoring) -> None:
        self._find = find
        self._scoring = scoring
        self._sheet = lru_cache(_MOST_SHEETS)(self._read_sheet)

    @cached_property
    def ranked_openers(self) -> list[str]:
        """Those that are proven to be the best, best first."""
        return self._book.by_the_rule(self._scoring.weights) if self._book else []

    def price(self, situation: Situation, guess: str) -> Outlook | None:
        """The figures of an opener that the book has, or of the book's own second move."""
        if not situation.rows:
            return self._outlook(situation, guess, list(self._sheet(guess).values()))
        best = self.best(situation)
        return best if best and best.guess == guess else None

    def best(self, situation: Situation) -> Outlook | None:
        """The second move, after an opener that the book has."""
        if len(situation.rows) != 1 or not situation.listed:
            return None
        (first_row,) = situation.rows
        row = self._sheet(first_row.guess).get(first_row.colours)
        return self._outlook(situation, row.guess, [row]) if row else None

    def _outlook(self, situation: Situation, guess: str, rows: list[BookRow]) -> Outlook | None:
        """Add up rows of the book. They count whole games, so the guesses so far come off."""
        if not rows:
            return None
        played = len(situation.rows)
        total = sum(row.total for row in rows) - situation.weight * played
        return self._scoring.of_cost(
            situation,
            guess,
            Cost(lost=sum(row.lost for row in rows), total=total),
            exact=all(row.exact for row in rows),
            longest=max(row.worst for row in rows) - played,
        )

    def _read_sheet(self, opener: str) -> dict[str, BookRow]:
        return self._book.moves(opener) if self._book else {}

    @cached_property
    def _book(self) -> "Book | None":
        return self._find()
