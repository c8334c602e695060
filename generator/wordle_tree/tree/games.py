"""Reading whole games off a tree."""

from wordle_tree.errors import InputError
from wordle_tree.game.rules import Row, as_listed, colour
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


def game_for(tree: Tree, typed: str) -> Game:
    allowed = set(tree.guesses)
    answer = as_listed(typed, allowed)
    if answer not in allowed:
        raise InputError(f"{typed!r} is not in this tree's word lists.")
    rows: list[Row] = []
    node: Node | None = tree.root
    while node is not None:
        rows.append(Row(node.guess, colour(node.guess, answer)))
        if rows[-1].wins:
            return tuple(rows)
        node = node.next.get(rows[-1].colours)
    raise InputError(
        f"{answer!r} is not a listed answer, and this tree has no fallback branch for it. "
        "Build without --no-fallback."
    )
