"""Proving which moves of a position are the best few.

Each function raises OutOfWork once the searcher's count of work passes `until`.
"""

from collections.abc import Iterator
from itertools import groupby, islice

from wordle_tree.game.objective import UNREACHED, Cost
from wordle_tree.search.position import Position
from wordle_tree.search.searcher import Move, Query
from wordle_tree.search.ties import RankedMove, by_the_rule


def best_choices(position: Position, places: int, until: int) -> list[RankedMove]:
    """The `places` best moves, best first; and after them the best listed answer, if none is one.

    The position must have every guess, and two words or more.
    """
    query = Query(until=until)
    _, contenders = position.best_moves(position.words, position.played, query, places)
    best = list(islice(_best_first(position, contenders, until), places))

    listed = position.board.listed
    is_answer_listed = position.words[0] in listed
    if not is_answer_listed or any(ranked.move.guess in listed for ranked in best):
        return best
    listed_contenders = [move for move in contenders if move.guess in listed]
    if listed_contenders:  # they tie with the last place, so no other listed answer is as good
        return [*best, next(_best_first(position, listed_contenders, until))]
    return [*best, best_listed(position, until)]


def best_listed(position: Position, until: int) -> RankedMove:
    """The best move that is a listed answer, found by trying each against the best so far."""
    least = UNREACHED
    ties: list[Move] = []
    for move in legal_moves(position, position.board.listed):
        cost = position.cost_after(move, Query(limit=least.just_above, until=until))
        if cost < least:
            least = cost
            ties = []
        if cost == least:
            ties.append(move._replace(cost=cost))
    return next(by_the_rule(position, ties, until))


def legal_moves(position: Position, words: set[int]) -> list[Move]:
    """A move for each of these words that the position may play, with its cost still unknown.

    Each has its own word as a signature, so none is taken to play like another.
    """
    return [
        Move(guess=guess, column=column, cost=Cost(), signature=guess)
        for column, guess in enumerate(position.view.guess.tolist())
        if guess in words
    ]


def _best_first(position: Position, moves: list[Move], until: int) -> Iterator[RankedMove]:
    """Put moves that are in order of cost into the full order, with their ties broken."""
    for _, ties in groupby(moves, key=lambda move: move.cost):
        yield from by_the_rule(position, list(ties), until)
