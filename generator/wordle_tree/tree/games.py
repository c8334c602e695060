"""Reading whole games off a tree."""

from wordle_tree.errors import InputError
from wordle_tree.game.rules import Row, colour
from wordle_tree.tree.format import Node, Tree, walk

Rows = tuple[Row, ...]


def all_games(root: Node) -> dict[str, Rows]:
    """The rows of the game for every word that the tree wins, keyed by that word."""
    games = {}
    for rows, node in walk(root):
        word = node.guess
        # A leaf guesses its one word. Any other position's guess may be a probe, which the rows
        # have already ruled out; the last row is the likeliest to have done so.
        is_leaf = not node.next
        if is_leaf or all(colour(row.guess, word) == row.colours for row in reversed(rows)):
            games[word] = (*rows, Row(word, "G" * len(word)))
    return games


def play(node: Node, answer: str) -> Rows | None:
    """The rows of the game from this position on, or None if no branch leads to the answer."""
    rows: list[Row] = []
    position: Node | None = node
    while position is not None:
        rows.append(Row(position.guess, colour(position.guess, answer)))
        if position.guess == answer:
            return tuple(rows)
        position = position.next.get(rows[-1].colours)
    return None


def game_for(tree: Tree, answer: str) -> Rows:
    """The rows of the whole game for an answer. An `InputError` if the tree does not reach it."""
    if rows := play(tree.root, answer):
        return rows
    raise InputError(
        f"{answer!r} is not a listed answer, and this tree has no fallback branch for it. "
        "Build without --no-fallback."
    )
