"""The tree as the browse pages see it."""

from collections import Counter
from dataclasses import dataclass, field

from wordle_tree.site.language import in_order
from wordle_tree.tree.format import Node, Tree, weights_of
from wordle_tree.tree.games import all_games


@dataclass(slots=True)
class Spot:
    """The words and figures are of the listed answers or, in a fallback branch, of the others."""

    guess: str
    path: tuple[str, ...]  # the colours of each earlier row
    fallback: bool
    can_win: bool
    words: list[str] = field(default_factory=list)
    other_words: list[str] = field(default_factory=list)  # that leave the listed ones here
    lengths: Counter[int] = field(default_factory=Counter)  # words by guesses in the whole game
    odds: Counter[int] = field(default_factory=Counter)  # the same, by the tree's weights
    own_weight: int = 1  # of the guess
    branches: list["Spot"] = field(default_factory=list)  # likeliest first
    fallback_branches: list["Spot"] = field(default_factory=list)

    @property
    def turn(self) -> int:
        return len(self.path) + 1

    @property
    def mass(self) -> int:
        return sum(self.odds.values())

    @property
    def mean(self) -> float:
        return sum(length * weight for length, weight in self.odds.items()) / self.mass

    @property
    def worst(self) -> int:
        return max(self.lengths)

    @property
    def page(self) -> str:
        """Each colouring of the opener has a page, with an anchor for every later position."""
        return f"{self.path[0] if self.path else 'index'}.html"

    @property
    def anchor(self) -> str:
        return "-".join(self.path[1:]) or "start"

    @property
    def address(self) -> str:
        return self.page if len(self.path) < 2 else f"{self.page}#{self.anchor}"


def positions_of(tree: Tree) -> tuple[Spot, dict[str, Spot]]:
    """Return the first position, and for each word the position at which it is guessed."""
    listed, proper = weights_of(tree), tree.spellings or {}
    won_after = {
        tuple(row.colours for row in game[:-1])
        for word, game in all_games(tree.root).items()
        if tree.fallback or word in listed
    }
    found: dict[str, Spot] = {}

    def view(node: Node, path: tuple[str, ...]) -> Spot:
        position = Spot(
            guess := proper.get(node.guess, node.guess), path, node.fallback, can_win=False
        )
        if path in won_after:
            found[guess] = position
            position.can_win = node.fallback or node.guess in listed
            if position.can_win:
                position.words.append(guess)
                position.own_weight = listed.get(node.guess, 1)
                position.lengths[position.turn] = 1
                position.odds[position.turn] = position.own_weight
            else:
                position.other_words.append(guess)
        for colours, child in node.next.items():
            branch = view(child, (*path, colours))
            if branch.fallback == position.fallback:
                position.branches.append(branch)
                position.words += branch.words
                position.lengths.update(branch.lengths)
                position.odds.update(branch.odds)
            else:
                position.fallback_branches.append(branch)
                position.other_words += branch.words
        position.words.sort(key=in_order)
        position.other_words.sort(key=in_order)
        for branches in (position.branches, position.fallback_branches):
            branches.sort(key=lambda branch: -branch.mass)
        return position

    return view(tree.root, ()), found
