"""The one rule for choosing a single move among several of equal cost.

The shortest longest game comes first, if no game is lost. Then comes a possible answer, then a
listed one, and then the alphabet.
"""

from collections.abc import Iterator
from typing import NamedTuple

from wordle_tree.search.position import Position
from wordle_tree.search.searcher import Move, Query


class RankedMove(NamedTuple):
    move: Move
    longest: int | None
    """The fewest guesses within which it keeps its cost; None if the rule does not ask for that."""


def breaks_ties(position: Position) -> bool:
    """Whether every word has a weight. If not, nearly all guesses tie: too many to follow up."""
    lightest = position.targets.weights[-1]
    return bool(lightest > 0)


def by_the_rule(position: Position, ties: list[Move], until: int) -> Iterator[RankedMove]:
    """Yield moves of one exact cost, best first. Raise OutOfWork once the work passes `until`.

    Finding a longest game takes a search, so that is done only for as many as are asked for.
    """
    waiting = _in_order_of_words(position, ties)
    cost = waiting[0].cost
    if cost.lost or not breaks_ties(position):
        yield from (RankedMove(move, None) for move in waiting)
        return

    # A total above two guesses a game needs a game of three.
    shortest = 2 if cost.total <= 2 * int(position.targets.weights.sum()) else 3
    for longest in range(shortest, position.left):
        # A move has no longer game than this if it keeps its cost under a cap lowered to this.
        cap_lowered_by = position.left - longest
        query = Query(limit=cost.just_above, until=until, spare=cap_lowered_by)
        keeps_cost: dict[int, bool] = {}  # by signature, as equal ones leave the same groups
        too_long = []
        for move in waiting:
            if move.signature not in keeps_cost:
                keeps_cost[move.signature] = position.cost_after(move, query) <= cost
            if keeps_cost[move.signature]:
                yield RankedMove(move, longest)
            else:
                too_long.append(move)
        waiting = too_long
    yield from (RankedMove(move, position.left) for move in waiting)


def _in_order_of_words(position: Position, moves: list[Move]) -> list[Move]:
    """Possible answers first, then the other listed ones, then the rest; each by the alphabet."""
    possible = set(position.words.tolist())
    listed = position.board.listed

    def key(move: Move) -> tuple[bool, bool, int]:
        return move.guess not in possible, move.guess not in listed, move.guess

    return sorted(moves, key=key)
