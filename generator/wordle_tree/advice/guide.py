"""What is known about the positions of one tree: read off it where it can be, else searched."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from wordle_tree.advice.outlook import Outlook, Situation, outlook_from
from wordle_tree.errors import InputError
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.game.rules import Row, colour
from wordle_tree.game.scaling import whole_weights
from wordle_tree.text import name_some
from wordle_tree.tree.format import (
    Node,
    Tree,
    check_is_tree,
    is_proven_under_its_weights,
    vocabulary_of,
)

if TYPE_CHECKING:
    from wordle_tree.advice.planner import Planner

Rows = tuple[Row, ...]
_REMEMBERED = 1 << 15  # positions


class Guide:
    def __init__(self, tree: Tree, hard: bool) -> None:
        self.tree, self.hard, self.cap = tree, hard, tree.rules.max_guesses
        self.vocabulary = vocabulary_of(tree)
        whole = whole_weights(tree.weights or [1] * len(tree.answers))
        self._weights = dict(zip(tree.answers, whole, strict=True))
        self._fixed = tree.objective.opening[:-1] if tree.objective else []  # a fixed word follows
        self.situation = lru_cache(_REMEMBERED)(self._situation)
        self.advised = lru_cache(_REMEMBERED)(self._advised)
        self._groups = lru_cache(_REMEMBERED // 8)(self._split)

    def _split(self, rows: Rows, guess: str) -> dict[str, list[str]]:
        groups = defaultdict(list)
        for word in self.situation(rows).accepted:
            groups[colour(guess, word)].append(word)
        return dict(groups)

    def _situation(self, rows: Rows) -> Situation:
        accepted = self.tree.guesses
        node: Node | None = self.tree.root if self.hard == self.tree.rules.hard else None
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
        listed = [word for word in accepted if word in self._weights]
        return Situation(rows, accepted, listed or accepted, bool(listed), node)

    def likeliest_first(self, words: Iterable[str]) -> list[str]:
        return sorted(words, key=lambda word: -self._weights.get(self.vocabulary.read(word), 0))

    def _advised(self, rows: Rows) -> Outlook:
        """The tree's move if it has one."""
        situation = self.situation(rows)
        if situation.node is None:
            return self.best(rows)
        return self._outlook(situation, situation.node, self._is_best(situation))

    def best(self, rows: Rows) -> Outlook:
        """The best move that can be found. Of first moves, only the tree's is looked at."""
        situation = self.situation(rows)
        if len(situation.words) == 1:
            return self._outlook(situation, Node(situation.words[0], 0), True)
        if not rows:
            first = self.after(rows, self.tree.root.guess)
            return first._replace(exact=self._is_best(situation))
        if self._is_best(situation):
            return self.advised(rows)
        return self._outlook(situation, *self._planner.best(situation))

    def after(self, rows: Rows, guess: str) -> Outlook:
        """With this guess, and the best play after it."""
        situation = self.situation(rows)
        if situation.node and situation.node.guess == guess and self._is_solved(situation):
            return self._outlook(situation, situation.node, True)
        return self._outlook(situation, *self._planner.after(situation, guess))

    def _is_solved(self, situation: Situation) -> bool:
        """Whether the tree is proven best after its move here, for the objective of advice."""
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
        return outlook_from(node, situation, self._weights, self.cap, exact)

    @cached_property
    def _planner(self) -> "Planner":
        from wordle_tree.advice.planner import Planner

        answers, weights = (*self._weights,), (*self._weights.values(),)
        return Planner(Puzzle(answers, (*self.tree.guesses,), self.hard, self.cap, weights))


def guide_for(tree: Tree, hard: bool = False) -> Guide:
    """It is kept with the tree, so that later calls start nothing up."""
    check_is_tree(tree)
    hard = bool(hard or tree.rules.hard)
    guides: dict[bool, Guide] = vars(tree).setdefault("_guides", {})
    if hard not in guides:
        guides[hard] = Guide(tree, hard)
    return guides[hard]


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
