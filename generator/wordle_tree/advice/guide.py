"""What is known about the positions of one tree: read off it or its book, or else searched for."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from wordle_tree.advice.outlook import Outlook, Situation, outlook_from
from wordle_tree.book.finding import book_for
from wordle_tree.errors import InputError
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import Objective
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.game.rules import Row, colour
from wordle_tree.text import name_some
from wordle_tree.tree.format import (
    Node,
    Tree,
    check_is_tree,
    file_of,
    is_proven_under_its_weights,
    lexicon_of,
    mode_of,
    puzzle_for_advice,
    weights_of,
)

if TYPE_CHECKING:
    from wordle_tree.advice.planner import Planner
    from wordle_tree.book.format import Book, Entry

Rows = tuple[Row, ...]
_REMEMBERED = 1 << 15  # positions


class Guide:
    """The `rejected` words are neither answers nor guesses, whatever the tree's lists say."""

    def __init__(
        self, tree: Tree, mode: Mode, book: Path | None, rejected: frozenset[str] = frozenset()
    ) -> None:
        self.tree, self.mode, self.cap = tree, mode, tree.rules.max_guesses
        self.lexicon, self.rejected, self._book_file = lexicon_of(tree), rejected, book
        self.weights = weights_of(tree)
        self.never_lose = bool(tree.objective and tree.objective.never_lose)
        self._fixed = tree.objective.opening[:-1] if tree.objective else []  # a fixed word follows
        self.situation = lru_cache(_REMEMBERED)(self._situation)
        self.advised = lru_cache(_REMEMBERED)(self._advised)
        self.planner = cache(self._planner)
        self._groups = lru_cache(_REMEMBERED // 8)(self._split)
        self._moves = lru_cache(64)(self._book_moves)
        if book:
            self._moves(tree.root.guess)  # a wrong book is an error, even if it is not needed

    def without(self, words: Iterable[str]) -> "Guide":
        return Guide(self.tree, self.mode, None, frozenset(words))

    def _split(self, rows: Rows, guess: str) -> dict[str, list[str]]:
        groups = defaultdict(list)
        for word in self.situation(rows).accepted:
            groups[colour(guess, word)].append(word)
        return dict(groups)

    def _situation(self, rows: Rows) -> Situation:
        node: Node | None = None
        if rows:
            earlier, last = rows[:-1], rows[-1]
            if earlier and earlier[-1].wins:
                raise InputError(
                    f"The game ended with {earlier[-1].guess}, so no row can follow it."
                )
            groups, node = self._groups(earlier, last.guess), self.situation(earlier).node
            if last.colours not in groups:
                raise _impossible(last, sorted(groups), bool(earlier))
            accepted = groups[last.colours]
            node = node if node and node.guess == last.guess else None
            if node and not last.wins:
                node = node.next.get(last.colours)
        else:
            accepted = [word for word in self.tree.guesses if word not in self.rejected]
            node = self.tree.root if self.mode is mode_of(self.tree) and not self.rejected else None
        listed = [word for word in accepted if word in self.weights]
        return Situation(rows, accepted, listed or accepted, bool(listed), node)

    def likeliest_first(self, words: Iterable[str]) -> list[str]:
        return sorted(words, key=lambda word: -self.weights.get(self.lexicon.read(word), 0))

    def _advised(self, rows: Rows) -> Outlook:
        """The tree's move if it has one, and else the best under the tree's objective."""
        situation = self.situation(rows)
        if situation.node:
            return self._outlook(situation, situation.node, self._is_best(situation))
        if not rows and self.tree.root.guess in self.rejected:
            return min(self.choices(rows, 1, []), key=lambda o: o.rank)._replace(exact=False)
        return self.planner().best(situation) if self.never_lose and rows else self.best(rows)

    def best(self, rows: Rows) -> Outlook:
        """The best move for the listed answers. Of first moves, only the tree's is looked at."""
        situation = self.situation(rows)
        if len(situation.words) == 1:
            return self._outlook(situation, Node(situation.words[0], 0), True)._replace(late=0)
        if not rows:
            first = self.after(rows, self.tree.root.guess)
            return first._replace(exact=self._is_best(situation))
        if self._is_best(situation):
            return self.advised(rows)
        return self._from_book(situation, None) or self.planner(never_lose=False).best(situation)

    def after(self, rows: Rows, guess: str) -> Outlook:
        """With this guess, and the best play after it for the listed answers."""
        situation = self.situation(rows)
        if situation.node and situation.node.guess == guess and self._is_solved(situation):
            return self._outlook(situation, situation.node, True)._replace(late=0)
        known = self._from_book(situation, guess)
        return known or self.planner(never_lose=False).after(situation, guess)

    def choices(self, rows: Rows, places: int, wanted: Sequence[str]) -> list[Outlook]:
        """The best moves, the best listed answer, and those `wanted`, in no order."""
        ranked = [] if rows or self.never_lose else self._ranked_openers
        listed = [word for word in ranked if word in self.weights][:1]
        if len(ranked) >= places and listed:
            return [self.after(rows, word) for word in {*ranked[:places], *listed, *wanted}]
        return self.planner().choices(self.situation(rows), places, wanted)

    def best_listed(self, rows: Rows) -> Outlook | None:
        """The best move that is a listed answer. Only a book has that of the first."""
        if rows:
            return self.planner(never_lose=False).best_listed(self.situation(rows))
        word = next(filter(self.weights.__contains__, self._ranked_openers), None)
        return self.after(rows, word) if word else None

    def _from_book(self, situation: Situation, guess: str | None) -> Outlook | None:
        """The outlook of an opener, or of a second move; of the best one if `guess` is None."""
        rows, entries = situation.rows, []
        if not rows and guess:
            entries = [*self._moves(guess).values()]
        elif len(rows) == 1 and (entry := self._moves(rows[0].guess).get(rows[0].colours)):
            entries, guess = [entry] * (guess in (None, entry.word)), entry.word
        lost, total = sum(e.cost.lost for e in entries), sum(e.cost.total for e in entries)
        if not entries or not guess or (lost and self.tree.weights):  # it has no count of words
            return None
        mass = sum(map(self.weights.__getitem__, situation.words))
        longest = 0 if lost else max(entry.worst for entry in entries) - len(rows)
        exact = all(entry.exact for entry in entries)
        return Outlook(guess, lost / mass, total / mass, lost, exact, 0, longest)

    def _book_moves(self, opener: str) -> dict[str, "Entry"]:
        return self._book.moves(opener) if self._book else {}

    @cached_property
    def _ranked_openers(self) -> list[str]:
        return self._book.by_the_rule(self.weights) if self._book else []

    @cached_property
    def _book(self) -> "Book | None":
        return (
            None if self.rejected else book_for(self._puzzle, self._book_file, file_of(self.tree))
        )

    def _is_solved(self, situation: Situation) -> bool:
        """Whether the tree is proven best after its move here, for the listed answers."""
        if situation.node is None or situation.node.guess in self._fixed:
            return False
        is_proven = situation.listed and is_proven_under_its_weights(self.tree)
        return is_proven or not situation.node.next

    def _is_best(self, situation: Situation) -> bool:
        """Whether that move is too, since the search chose it among all others."""
        if not self._is_solved(situation):
            return False
        if not situation.rows:
            return self.tree.optimal == "proven"
        return situation.rows[-1].guess not in self._fixed or len(situation.words) == 1

    def _outlook(self, situation: Situation, node: Node, exact: bool) -> Outlook:
        return outlook_from(node, situation, self.weights, self.cap, exact, self.never_lose)

    @cached_property
    def _puzzle(self) -> Puzzle:
        return puzzle_for_advice(self.tree, self.mode)

    def _planner(self, *, never_lose: bool = True, any_word: bool = False) -> "Planner":
        """By default, under the tree's own objective and vocabulary."""
        from wordle_tree.advice.planner import Planner

        if not never_lose and not self.never_lose:
            return self.planner()
        puzzle = self._puzzle

        def kept(words: Iterable[str]) -> tuple[str, ...]:
            return tuple(word for word in words if word not in self.rejected)

        answers = kept(puzzle.answers) or kept(puzzle.guesses)[:1]
        weights = tuple(self.weights.get(word, 1) for word in answers)
        objective = Objective(weights, never_lose and self.never_lose)
        vocabulary = None if any_word else kept(puzzle.vocabulary or ()) or None
        return Planner(
            Puzzle(answers, kept(puzzle.guesses), self.mode, self.cap, objective, vocabulary)
        )


def guide_for(
    tree: Tree, mode: Mode = Mode.NORMAL, book: str | PathLike[str] | None = None
) -> Guide:
    """In the tree's mode, or a harder one. It is kept with the tree, for later calls."""
    check_is_tree(tree)
    key = mode.at_least(mode_of(tree)), None if book is None else Path(book)
    guides: dict[tuple[Mode, Path | None], Guide] = vars(tree).setdefault("_guides", {})
    if key not in guides:
        guides[key] = Guide(tree, *key)
    return guides[key]


def _impossible(row: Row, possible: list[str], has_earlier: bool) -> InputError:
    distance = {
        other: sum(mine != theirs for mine, theirs in zip(row.colours, other, strict=True))
        for other in possible
    }
    nearest = [other for other in possible if distance[other] == min(distance.values())]
    return InputError(
        f"No word gives {row.guess}:{row.colours}{' after the earlier rows' * has_earlier}. "
        f"The nearest possible colours are {name_some(nearest, 6)}."
    )
