"""From the rows of a game to the words that are still possible."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordle_tree.errors import InputError
from wordle_tree.game.rules import Row, colour
from wordle_tree.text import name_some
from wordle_tree.tree.format import Node
from wordle_tree.tree.games import Rows

MOST_REMEMBERED = 1 << 15  # positions; a tree of the default lists has about half as many
_MOST_SPLITS = 1 << 12  # each is larger, and only a position that has branches needs one
_NEAREST_SHOWN = 6
_OTHER_LETTER = " "  # no word has one


class Situation(NamedTuple):
    """Where a game stands after some rows."""

    rows: Rows
    accepted: Sequence[str]
    """All the accepted words that fit the rows."""
    words: Sequence[str]
    """The listed answers among them or, if there are none, all of them."""
    listed: bool
    """Whether `words` are listed answers."""
    weight: int
    """Of all `words`. Unlisted ones have 1 each."""
    node: Node | None
    """The tree's position, if the rows follow the tree."""


class Situations:
    """Finds situations, each from the one before it, and remembers the latest.

    `weights` are those of the listed answers. With no `root`, every game is off the tree.
    """

    def __init__(
        self, accepted: Sequence[str], weights: Mapping[str, int], root: Node | None
    ) -> None:
        self._accepted = accepted
        self._alphabet = set("".join(accepted))
        self._weights = weights
        self._root = root
        self.after = lru_cache(MOST_REMEMBERED)(self._after)
        self._groups = lru_cache(_MOST_SPLITS)(self._split)

    def _after(self, rows: Rows) -> Situation:
        """Raise an `InputError` if no accepted word gives these rows."""
        if not rows:
            return self._situation(rows, self._accepted, self._root)
        earlier = rows[:-1]
        last = rows[-1]
        if earlier and earlier[-1].wins:
            raise InputError(f"The game ended with {earlier[-1].guess}, so no row can follow it.")
        groups = self._groups(earlier, last.guess)
        if last.colours not in groups:
            raise _impossible(last, sorted(groups), has_earlier_rows=bool(earlier))
        node = _follow(self.after(earlier).node, last)
        return self._situation(rows, groups[last.colours], node)

    def _split(self, rows: Rows, guess: str) -> dict[str, list[str]]:
        """The accepted words that fit these rows, by the colours that they give one more guess."""
        words = self.after(rows).accepted
        # Letters that the guess lacks are all alike to it. Without them, few words are distinct.
        blanking = dict.fromkeys(map(ord, self._alphabet.difference(guess)), _OTHER_LETTER)
        blanked = "\n".join(words).translate(blanking).split("\n")
        colours_of = {shape: colour(guess, shape) for shape in set(blanked)}
        groups = defaultdict(list)
        for word, shape in zip(words, blanked, strict=True):
            groups[colours_of[shape]].append(word)
        return dict(groups)

    def _situation(self, rows: Rows, accepted: Sequence[str], node: Node | None) -> Situation:
        listed = [word for word in accepted if word in self._weights]
        words = listed or accepted
        weight = sum(self._weights.get(word, 1) for word in words)
        return Situation(rows, accepted, words, bool(listed), weight, node)


def _follow(node: Node | None, row: Row) -> Node | None:
    """The position that a row leads to, or None if it leaves the tree. A win stays where it is."""
    if node is None or node.guess != row.guess:
        return None
    return node if row.wins else node.next.get(row.colours)


def _impossible(row: Row, possible: list[str], *, has_earlier_rows: bool) -> InputError:
    """The error for colours that no word gives. It suggests those that differ in fewest tiles."""
    distance = {
        colours: sum(typed != tile for typed, tile in zip(row.colours, colours, strict=True))
        for colours in possible
    }
    least = min(distance.values())
    nearest = [colours for colours in possible if distance[colours] == least]
    when = " after the earlier rows" if has_earlier_rows else ""
    return InputError(
        f"No word gives {row.guess}:{row.colours}{when}. "
        f"The nearest possible colours are {name_some(nearest, _NEAREST_SHOWN)}."
    )
