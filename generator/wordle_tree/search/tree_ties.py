"""Breaking the ties of a whole tree: first for fewer long games, then for the unlisted words.

A small set often has several best guesses. Taking the one that also splits the other accepted words
best costs the answers nothing, and gets far more of those words in within the cap.
"""

from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.objective import Cost
from wordle_tree.game.rules import colour
from wordle_tree.matrix.grow import Played, grow
from wordle_tree.search.position import Position
from wordle_tree.search.searcher import Query
from wordle_tree.tree.format import Node

# A view leaves out guesses that are needless for its words, though they may suit the unlisted ones.
# A set of up to so many words gets a view with every guess; larger sets seldom have ties.
_EVERY_GUESS_UP_TO = 48
# Ties to follow up beyond the first of each set, besides one for each word. A family such as _ight
# has very many, all alike.
_MOST_ALTERNATIVES = 300
# Words. A larger set seldom has one that tells all apart, and takes longer to check than to search.
_PERFECT_GUESS_UP_TO = 7

Lengths = int
"""How many games there are of each length, as the digits of one number.

Longer games are in higher digits, so the lower of two such numbers has the fewer long games. Adding
two of them adds up the games.
"""
_DIGIT_BITS = 20  # enough for the games of any list


def _games(count: int, *, length: int) -> Lengths:
    return count << (_DIGIT_BITS * length)


def _one_guess_later(lengths: Lengths) -> Lengths:
    return lengths << _DIGIT_BITS


def _longest(lengths: Lengths) -> int:
    return (lengths.bit_length() - 1) // _DIGIT_BITS


def _all_within_two(size: int) -> Lengths:
    """The games of a set whose first guess is one of its words, and tells the others apart."""
    return _games(1, length=1) + _games(size - 1, length=2)


def _heaviest(position: Position, words: Array) -> Array:
    weights = position.weights_of(words)
    return np.asarray(words[weights == weights[0]])


class _Best(NamedTuple):
    """Of a set's guesses of least cost, those with the fewest long games; and those games."""

    guesses: Array
    lengths: Lengths


class _PositionKey(NamedTuple):
    words: bytes
    turn: int
    legal_guesses: bytes


def tree_with_ties_broken(position: Position, cost: Cost, until: int) -> Node:
    """The preferred tree of a position whose least cost is proven to be `cost`.

    Raise OutOfWork once the searcher's count of work passes `until`.
    """
    breaker = _TieBreaker(position, Query(limit=cost.just_above, until=until))
    longest = breaker.compare_ties()
    if not breaker.has_compared_all and not cost.lost:
        breaker.shorten_longest_game(longest)
    return grow(position.board, position.words, breaker.choose, position.played)


class _TieBreaker:
    """Finds, for each set below a position, the best guesses that leave the fewest long games."""

    def __init__(self, position: Position, query: Query) -> None:
        self._position = position
        self._board = position.board
        self._query = query
        self._alternatives_left = _MOST_ALTERNATIVES + len(position.words)
        self._known: dict[_PositionKey, _Best] = {}

    @property
    def has_compared_all(self) -> bool:
        return self._alternatives_left > 0

    def compare_ties(self) -> int:
        """Follow up the ties of the whole position, and return the longest game of the best."""
        position = self._position
        return _longest(self._best(position, position.words, position.played).lengths)

    def shorten_longest_game(self, longest: int) -> None:
        """Lower the cap below `longest` for as long as the cost stays, and choose under that cap.

        This finds the shortest longest game even where some ties were not followed up.
        """
        position = self._position
        while longest > 2:  # which is the least for several words
            shorter = self._query._replace(spare=position.left - (longest - 1))
            _, guess = position.solve(position.words, position.played, shorter)
            if guess is None:
                return
            self._query = shorter
            self._known = {}
            longest = self.compare_ties()

    def choose(self, words: Array, played: Played) -> int:
        """Of a set's best guesses, the one that leaves the fewest accepted words together."""
        guesses = self._best(self._position, words, played).guesses
        if len(guesses) > 1:
            accepted = self._board.possible_after(played, any_answer=words[0])
            if len(accepted) > len(words):
                return int(guesses[self._board.pairs_left(guesses, accepted).argmin()])
        return int(guesses[0])

    def _best(self, position: Position, words: Array, played: Played) -> _Best:
        """The best guesses for a set that lies below `position`. Each set is searched only once."""
        if len(words) <= 2:
            return _Best(_heaviest(position, words), _all_within_two(len(words)))
        legal_guesses = self._board.legality(played, any_answer=words[0])
        key = _PositionKey(words.tobytes(), len(played), legal_guesses)
        if key not in self._known:
            perfect = self._perfect_guesses(position, words)
            self._known[key] = perfect or self._fewest_long_games(position, words, played)
        return self._known[key]

    def _perfect_guesses(self, position: Position, words: Array) -> _Best | None:
        """The heaviest words of a small set that tell all its words apart, if there are any.

        No other guess can cost as little, so these are its ties, found with no view and no search.
        """
        if len(words) > _PERFECT_GUESS_UP_TO:
            return None
        spelt = self._board.puzzle.guesses
        answers = [spelt[word] for word in words.tolist()]
        perfect = [
            guess
            for guess in sorted(_heaviest(position, words).tolist())
            if len({colour(spelt[guess], answer) for answer in answers}) == len(answers)
        ]
        return _Best(np.array(perfect, np.uint32), _all_within_two(len(words))) if perfect else None

    def _fewest_long_games(self, position: Position, words: Array, played: Played) -> _Best:
        """Compare a set's guesses of least cost: the first kind always, and others while it may."""
        if len(words) <= _EVERY_GUESS_UP_TO and not position.has_every_guess:
            position = position.with_every_guess(words, played)
        first_kind, *other_kinds = self._kinds_of_tie(position, words, played)
        fewest = self._lengths_after(first_kind[0], position, words, played)
        best = first_kind
        for kind in other_kinds:
            if self._alternatives_left <= 0:
                break
            self._alternatives_left -= 1
            lengths = self._lengths_after(kind[0], position, words, played)
            if lengths < fewest:
                fewest = lengths
                best = kind
            elif lengths == fewest:
                best += kind
        return _Best(np.array(sorted(best), np.uint32), fewest)

    def _kinds_of_tie(self, position: Position, words: Array, played: Played) -> list[list[int]]:
        """A set's guesses of least cost, with those that leave the same groups listed together."""
        cost, _ = position.solve(words, played, self._query)
        _, ties = position.best_moves(words, played, self._query._replace(limit=cost.just_above))
        by_signature: dict[int, list[int]] = {}
        for move in sorted(ties):
            by_signature.setdefault(move.signature, []).append(move.guess)
        return list(by_signature.values())

    def _lengths_after(
        self, guess: int, position: Position, words: Array, played: Played
    ) -> Lengths:
        """The games of a set, if this guess is played and then the preferred ones."""
        groups = self._board.split(words, guess).values()
        won_at_once = len(words) - sum(len(group) for group in groups)
        lengths = _games(won_at_once, length=0)
        for group in groups:
            if len(group) <= 2:
                lengths += _all_within_two(len(group))
            else:
                lengths += self._best(position, group, (*played, guess)).lengths
        return _one_guess_later(lengths)
