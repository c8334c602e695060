"""The one rule for a single move among several of equal cost."""

from wordle_tree.search.position import Position
from wordle_tree.search.searcher import Move, Query


def preferred(position: Position, ties: list[Move]) -> tuple[Move, int]:
    """The move with the shortest longest game, then first by `in_preferred_order`; and that game.

    Where a game is lost, the longest plays no part, and is given as 0.
    """
    best, *others = in_preferred_order(position, ties)
    least, tried = longest_game(position, best, position.left), {best.signature}
    for move in others[: len(others) * (least > _at_least(position, best))]:
        if move.signature not in tried and (longest := longest_game(position, move, least)) < least:
            best, least = move, longest
        tried.add(move.signature)
    return best, least


def in_preferred_order(position: Position, moves: list[Move]) -> list[Move]:
    """A possible answer, then a listed one, then by the alphabet."""
    possible, listed = set(position.words.tolist()), position.board.listed
    return sorted(moves, key=lambda m: (m.guess not in possible, m.guess not in listed, m.guess))


def longest_game(position: Position, move: Move, most: int) -> int:
    """The fewest guesses, up to `most`, within which the move keeps its cost."""
    if move.cost.lost:
        return 0
    for longest in range(_at_least(position, move), most):
        query = Query(move.cost.just_above, spare=position.left - longest)
        if position.cost_after(move, query) <= move.cost:
            return longest
    return most


def _at_least(position: Position, move: Move) -> int:
    return 2 if move.cost.total <= 2 * int(position.targets.weights.sum()) else 3
