"""A tree as the pages see it: each position with the words that lead there, and their figures."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from wordle_tree.site.language import in_order
from wordle_tree.tree.format import Node, Tree, weights_of
from wordle_tree.tree.games import all_games

ColourPath = tuple[str, ...]  # the colours of each row so far


@dataclass(slots=True)
class TreePosition:
    """Its words and figures are of the listed answers or, in a fallback branch, of the others."""

    guess: str
    path: ColourPath
    fallback: bool
    can_win: bool = False
    """Whether the guess is one of `words`."""
    own_weight: int = 1
    words: list[str] = field(default_factory=list)
    other_words: list[str] = field(default_factory=list)
    """The unlisted words whose games part from those of the listed answers here."""
    weight_by_length: Counter[int] = field(default_factory=Counter)
    """The weight of the `words` whose whole game takes so many guesses."""
    branches: list["TreePosition"] = field(default_factory=list)
    """Likeliest first."""
    fallback_branches: list["TreePosition"] = field(default_factory=list)

    @property
    def turn(self) -> int:
        return len(self.path) + 1

    @property
    def weight(self) -> int:
        return self.weight_by_length.total()

    @property
    def mean(self) -> float:
        total = sum(length * weight for length, weight in self.weight_by_length.items())
        return total / self.weight

    @property
    def worst(self) -> int:
        return max(self.weight_by_length)

    @property
    def page(self) -> str:
        """Each colouring of the opener has a page, with an anchor for every later position."""
        return f"{self.path[0]}.html" if self.path else "index.html"

    @property
    def anchor(self) -> str:
        return "-".join(self.path[1:]) or "start"

    @property
    def address(self) -> str:
        """Among the pages that need no JavaScript."""
        return f"{self.page}#{self.anchor}" if len(self.path) > 1 else self.page

    @property
    def map_address(self) -> str:
        """On the page that a script draws."""
        return f"index.html#{'-'.join(self.path)}" if self.path else "index.html"


class Positions:
    """All the positions of a tree, from its `root`."""

    def __init__(self, tree: Tree) -> None:
        self._weights = weights_of(tree)
        self._spellings = tree.spellings or {}
        self._winning_paths = {
            tuple(row.colours for row in game[:-1])
            for word, game in all_games(tree.root).items()
            if tree.fallback or word in self._weights
        }
        self.where_found: dict[str, TreePosition] = {}
        """For each word, the position at which it is guessed."""
        self.root = self._position_of(tree.root, ())

    def along(self, path: ColourPath) -> Iterator[TreePosition]:
        """The positions from the root to a listed answer's, at this path."""
        position = self.root
        yield position
        for colours in path:
            position = next(branch for branch in position.branches if branch.path[-1] == colours)
            yield position

    def _position_of(self, node: Node, path: ColourPath) -> TreePosition:
        position = TreePosition(self._spellings.get(node.guess, node.guess), path, node.fallback)
        if path in self._winning_paths:
            self._add_win(position, node)
        for colours, child in node.next.items():
            _add_branch(position, self._position_of(child, (*path, colours)))
        position.words.sort(key=in_order)
        position.other_words.sort(key=in_order)
        position.branches.sort(key=lambda branch: -branch.weight)
        position.fallback_branches.sort(key=lambda branch: -branch.weight)
        return position

    def _add_win(self, position: TreePosition, node: Node) -> None:
        """Count the game in which this position's guess is the answer."""
        self.where_found[position.guess] = position
        position.can_win = node.fallback or node.guess in self._weights
        if position.can_win:
            position.words.append(position.guess)
            position.own_weight = self._weights.get(node.guess, 1)
            position.weight_by_length[position.turn] = position.own_weight
        else:
            position.other_words.append(position.guess)


def _add_branch(position: TreePosition, branch: TreePosition) -> None:
    if branch.fallback == position.fallback:
        position.branches.append(branch)
        position.words += branch.words
        position.weight_by_length.update(branch.weight_by_length)
    else:
        position.fallback_branches.append(branch)
        position.other_words += branch.words
