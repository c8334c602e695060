"""The best few moves of a position, each with its exact cost."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from wordle_tree.game.objective import UNREACHED, Cost
from wordle_tree.search.position import Position
from wordle_tree.search.searcher import Move, Query
from wordle_tree.search.ties import preferred


def best_choices(
    position: Position, places: int, wanted: Iterable[int], until: int
) -> list[tuple[Move, int]]:
    """The best moves, the best listed answer, and those `wanted` that are legal and advised.

    Each comes with its longest game. The position must have every guess, and two words or more.
    """
    _, moves = position.best_moves(position.words, position.played, Query(until=until), places)
    found = dict(islice(_by_the_rule(position, moves), places))
    columns = {word: column for column, word in enumerate(position.view.guess.tolist())}
    listed = position.board.listed
    if listed.isdisjoint(move.guess for move in found) and position.words[0] in listed:
        ties = [move for move in moves if move.guess in listed]
        found |= [next(_by_the_rule(position, ties)) if ties else best_listed(position, until)]
    for word in {*wanted} & (columns.keys() - {move.guess for move in found}):
        found |= _by_the_rule(position, _best_among(position, {word: columns[word]}, until))
    return [*found.items()]


def best_listed(position: Position, until: int) -> tuple[Move, int]:
    """The best move that is a listed answer, and its longest game."""
    listed, guesses = position.board.listed, position.view.guess.tolist()
    columns = {word: column for column, word in enumerate(guesses) if word in listed}
    return next(_by_the_rule(position, _best_among(position, columns, until)))


def _by_the_rule(position: Position, moves: list[Move]) -> Iterator[tuple[Move, int]]:
    """`moves` are cheapest first."""
    for _, level in groupby(moves, lambda move: move.cost):
        ties = [*level]
        while ties:
            if not position.targets.weights[-1]:
                yield ties.pop(0), 0
                continue
            move, longest = preferred(position, ties)
            ties.remove(move)
            yield move, longest


def _best_among(position: Position, columns: dict[int, int], until: int) -> list[Move]:
    least, ties = UNREACHED, list[Move]()
    for word, column in columns.items():
        move = Move(word, column, Cost(), word)
        cost = position.cost_after(move, Query(least.just_above, until=until))
        if cost < least:
            least, ties = cost, []
        ties += [move._replace(cost=cost)] * (cost == least)
    return ties
