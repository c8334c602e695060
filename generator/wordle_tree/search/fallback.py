"""Extending a finished tree so that it reaches every allowed guess, not only the answers."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.errors import NoTreeError
from wordle_tree.game.rules import LONGEST_GAME, colour, greyest_first
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.splits import Splits
from wordle_tree.progress import Progress, Step
from wordle_tree.tree.format import Node

_WIDTH = 3  # guesses tried on a set
_WIDTH_WHILE_LATE = 40
_FEW = 8
_SCANNED_GUESSES = 15 * 10**8  # the budget: once a set's share is gone, it is finished greedily

Rows = tuple[int, ...]


class _Plan(NamedTuple):
    """Plans compare by the weight of the late words, then by the weighted total of guesses."""

    late: int
    total: int
    guess: int


def add_fallback(board: Board, root: Node, weights: Array | None, progress: Progress) -> Node:
    """Copy a tree, adding branches for colours that no listed answer gives. No move changes."""
    root = _copy(root)
    listed = set(board.puzzle.answers)
    unlisted = [word for word in board.puzzle.guesses if word not in listed]
    # Whole numbers, so that the order of adding never decides a tie.
    mass = np.ones(len(board.spelling)) if weights is None else weights / weights.max() * 2**40
    whole_mass = np.ceil(mass).astype(np.int64)
    gaps = list(_gaps(root, unlisted, 1))
    for number, (parent, colours, words, played) in enumerate(gaps):
        progress(Step("Adding fallback branches", number, len(gaps)))
        ids = np.array([board.index[word] for word in words])
        scans = _SCANNED_GUESSES * len(words) // (len(unlisted) * max(len(board.spelling), 15_000))
        search = _SetSearch(board, ids, whole_mass[ids].tolist(), scans)
        branch = search.tree(tuple(range(len(words))), played, board.index[parent.guess])
        parent.next = greyest_first({**parent.next, colours: branch})
    return root


def _copy(node: Node) -> Node:
    return Node(node.guess, node.left, next={key: _copy(child) for key, child in node.next.items()})


def _gaps(node: Node, words: list[str], played: int) -> Iterator[tuple[Node, str, list[str], int]]:
    groups = defaultdict(list)
    for word in words:
        if word != node.guess:
            groups[colour(node.guess, word)].append(word)
    for colours, group in groups.items():
        if colours in node.next:
            yield from _gaps(node.next[colours], group, played + 1)
        else:
            yield node, colours, group, played


class _SetSearch:
    """A beam search over the words that fall through one gap. Rows index those words."""

    def __init__(self, board: Board, words: Array, weights: list[int], scans: int) -> None:
        self._board, self._words, self._weights = board, words, weights
        self._scans_left = scans
        self._is_weighted = len(set(weights)) > 1
        self._plans: dict[tuple[Rows, int, int | None], _Plan] = {}
        self._patterns = board.patterns_against(words) if len(words) > 1 else np.empty(0)
        self._pattern_at = self._patterns.data  # much quicker than the array for single items

    def tree(self, rows: Rows, played: int, previous: int) -> Node:
        guess = self._plan(rows, played, previous).guess
        node = Node(self._board.puzzle.guesses[guess], 0, fallback=True)
        if len(rows) > 1:
            for pattern, group in sorted(self._split(rows, guess).items()):
                node.next[self._board.colours[pattern]] = self.tree(group, played + 1, guess)
        return node

    def _split(self, rows: Rows, guess: int) -> dict[int, Rows]:
        groups: dict[int, Rows] = {}
        for row in rows:
            pattern = self._pattern_at[row, guess]
            groups[pattern] = (*groups.get(pattern, ()), row)
        groups.pop(self._board.pattern_count - 1, None)
        return groups

    def _at_best(self, rows: Rows, left: int) -> _Plan:
        """Guess the heaviest word and find all others next: a bound, and exact for two words."""
        heaviest = max(rows, key=self._weights.__getitem__)
        first, mass = self._weights[heaviest], sum(self._weights[row] for row in rows)
        late = mass if left < 1 else mass - first if left == 1 else 0
        return _Plan(late, 2 * mass - first, int(self._words[heaviest]))

    def _plan(self, rows: Rows, played: int, previous: int) -> _Plan:
        if played == LONGEST_GAME:
            raise NoTreeError(f"Some words need over {LONGEST_GAME} guesses. Use --no-fallback.")
        left = self._board.puzzle.max_guesses - played
        if len(rows) <= 2:
            return self._at_best(rows, left)
        key = rows, max(left, 0), previous if self._board.puzzle.hard else None
        if key not in self._plans:
            self._plans[key] = self._search(rows, played, previous)
        return self._plans[key]

    def _search(self, rows: Rows, played: int, previous: int) -> _Plan:
        left = self._board.puzzle.max_guesses - played
        ideal = self._at_best(rows, left)
        if len(rows) <= _FEW:  # one of the words often reaches the ideal, which saves a scan
            top = max(self._weights[row] for row in rows)
            for word in (int(self._words[row]) for row in rows if self._weights[row] == top):
                if len(self._split(rows, word)) == len(rows) - 1:
                    return ideal._replace(guess=word)

        mass = sum(self._weights[row] for row in rows)
        best = None
        for tried, guess in enumerate(self._guesses(rows, left, previous)):
            if best:
                # With two guesses left or fewer, the first guess in order has the fewest late.
                width = _WIDTH_WHILE_LATE if left > 2 and best.late else _WIDTH
                width = 1 if left <= 2 and best.late and not self._is_weighted else width
                if tried >= width or self._scans_left <= 0 or best[:2] == ideal[:2]:
                    break
            groups = sorted(self._split(rows, guess).values(), key=len, reverse=True)
            bounds = [self._at_best(group, left - 1) for group in groups]
            won_late = left < 1 and mass - sum(self._weights[r] for group in groups for r in group)
            late = won_late + sum(bound.late for bound in bounds)
            total = mass + sum(bound.total for bound in bounds)
            for group, bound in zip(groups, bounds, strict=True):
                if len(group) <= 2 or (best and (late, total) >= best[:2]):
                    break
                plan = self._plan(group, played + 1, guess)
                late, total = late + plan.late - bound.late, total + plan.total - bound.total
            if best is None or (late, total) < best[:2]:
                best = _Plan(late, total, guess)
        assert best is not None
        return best

    def _guesses(self, rows: Rows, left: int, previous: int) -> Iterator[int]:
        """Yield promising guesses, best first, skipping those that split like an earlier one."""
        self._scans_left -= 1
        indexes = np.array(rows, np.uint32)
        possible = self._words[indexes]
        splits = Splits(self._board, self._patterns, indexes)
        parts = splits.groups.astype(np.int32) * 2
        # With two guesses left each group saves one word, so a chance to win only breaks ties.
        parts[possible] += 1 if left == 2 else 2
        pool = possible if left == 1 else self._board.legal_after(previous, possible[0])
        pool = pool[parts.take(pool) > 2]
        promise = parts.take(pool) - splits.expected_size.take(pool) / (len(rows) + 1)
        if self._is_weighted:  # the commonest words deserve a try whatever they split
            heaviest = sorted(rows, key=lambda row: -self._weights[row])[:2]
            yield from self._words[heaviest].tolist()

        seen = set()
        for guess in _best_first(pool, promise):
            groups = frozenset(self._split(rows, guess).values())
            if groups not in seen:
                seen.add(groups)
                yield guess


def _best_first(items: Array, promise: Array) -> Iterator[int]:
    """Sort lazily, as most callers want only the first few; ties keep their order."""
    yield int(items[promise.argmax()])
    floor = np.inf
    for count in (32, 1024):
        place = max(len(items) - count, 0)
        ceiling, floor = floor, np.partition(promise, place)[place]
        band = np.flatnonzero((promise >= floor) & (promise < ceiling))
        yield from items[band[np.argsort(-promise[band], kind="stable")][:count]].tolist()
