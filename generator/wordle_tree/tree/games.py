"""Reading whole games off a tree."""

from wordle_tree.errors import InputError
from wordle_tree.game.rules import Row, colour
from wordle_tree.tree.format import Node, Tree, walk

Game = tuple[Row, ...]


def all_games(root: Node) -> dict[str, Game]:
    """The game for every word that the tree wins, keyed by that word."""
    return {
        node.guess: (*rows, Row(node.guess, "G" * len(node.guess)))
        for rows, node in walk(root)
        if not node.next
        or all(colour(row.guess, node.guess) == row.colours for row in reversed(rows))
    }


def play(node: Node, answer: str) -> Game | None:
    """The game from this position on, or None if no branch leads to the answer."""
    rows: list[Row] = []
    position: Node | None = node
    while position is not None:
        rows.append(Row(position.guess, colour(position.guess, answer)))
        if position.guess == answer:
            return tuple(rows)
        position = position.next.get(rows[-1].colours)
    return None


def game_for(tree: Tree, answer: str) -> Game:
    if game := play(tree.root, answer):
        return game
    raise InputError(
        f"{answer!r} is not a listed answer, and this tree has no fallback branch for it. "
        "Build without --no-fallback."
    )
