"""Advice on the positions of one tree: from the tree, from its book, or else by search."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordle_tree.advice.allowance import Allowance, overhead_of
from wordle_tree.advice.choices import MOST_CHOICES, Choice, best_first
from wordle_tree.advice.known import BookMoves, TreeMoves
from wordle_tree.advice.outlook import Outlook, Scoring
from wordle_tree.advice.situations import MOST_REMEMBERED, Situation, Situations
from wordle_tree.book.finding import book_for
from wordle_tree.errors import InputError
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import Objective
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.tree.format import (
    Tree,
    check_is_tree,
    file_of,
    lexicon_of,
    mode_of,
    objective_of,
    puzzle_for_advice,
    weights_of,
)
from wordle_tree.tree.games import Rows

if TYPE_CHECKING:
    from wordle_tree.advice.planner import Planner
    from wordle_tree.book.format import Book

# Counted work for one whole request: about three seconds of one core. Few need a tenth of it.
_REQUEST_WORK = 800_000_000
# No one question may take more of what its request has left, so there is always some for the next.
_SHARE_OF_A_QUESTION = 1 / 2
# Of a review's work, for estimates. The rest is always enough to prove the rows with few words.
_MOST_SET_ASIDE = 3 / 4
_MOST_ADVISORS = 4  # kept by `advisor_for`: enough to compare a few trees or modes in one loop


_Proven = dict[tuple[Rows, str], Outlook]


class Turn(NamedTuple):
    """One row of a game, beside the alternatives to it."""

    played: Outlook
    best: Outlook
    """It is the word played, if that was legal and as good. Exact if it is proven best."""
    best_listed: Outlook | None
    """If the best is not a listed answer, the best that is, where that can be proven."""


class Assessment(NamedTuple):
    turns: list[Turn]
    next_move: Outlook | None
    """The best move after the last row; None if that row won."""


class Advisor:
    """Prices moves under a tree's objective and vocabulary, in its mode or a harder one.

    Each call of `advised`, `best`, `price`, `turn`, `top_choices` or `assess` is one request, with
    one allowance of work, which `budget` multiplies. Whatever that does not prove is marked as not
    exact. A request of several calls passes on the work that it has `spent`.

    `book` is used in place of any that would be found. The `rejected` words are neither answers nor
    guesses, whatever the tree's lists say.
    """

    def __init__(
        self,
        tree: Tree,
        mode: Mode = Mode.NORMAL,
        book: str | PathLike[str] | None = None,
        *,
        rejected: Iterable[str] = (),
        budget: float = 1,
    ) -> None:
        check_is_tree(tree)
        self.tree = tree
        self.mode = mode.at_least(mode_of(tree))
        self.cap = tree.rules.max_guesses
        self.lexicon = lexicon_of(tree)
        self.weights = weights_of(tree)
        self.never_lose = objective_of(tree).never_lose
        self.rejected = frozenset(rejected)
        self._budget = budget
        self._scoring = Scoring(self.weights, self.cap, self.never_lose)

        follows_tree = self.mode is mode_of(tree) and not self.rejected
        root = tree.root if follows_tree else None
        self._situations = Situations(self._kept(tree.guesses), self.weights, root)
        self._tree_moves = TreeMoves(tree, self._scoring)
        self._named_book = None
        if book is not None:  # it is read now, as a wrong one is an error even if it is not needed
            from wordle_tree.book.format import read_book

            self._named_book = read_book(Path(book), self._puzzle)
        self._book_moves = BookMoves(self._find_book, self._scoring)
        self._proven: _Proven = {}  # by the search, for a move
        self._proven_played: _Proven = {}  # the same, without the longest game
        self._best_and_its_work = lru_cache(MOST_REMEMBERED)(self._find_best)
        self._advice = lru_cache(MOST_REMEMBERED)(self._advice_and_its_work)

    def without(self, words: Iterable[str]) -> "Advisor":
        """An advisor for a game that rejects these words."""
        return Advisor(self.tree, self.mode, rejected=words, budget=self._budget)

    def situation(self, rows: Rows) -> Situation:
        """Raise an `InputError` if no accepted word gives these rows."""
        return self._situations.after(rows)

    def likeliest_first(self, words: Iterable[str]) -> list[str]:
        return sorted(words, key=lambda word: -self.weights.get(self.lexicon.read(word), 0))

    # The requests.

    def advised(self, rows: Rows, *, spent: int = 0) -> Outlook:
        """The tree's move if it has one, and else the best. The same rows give the same move."""
        outlook, _ = self._advice(rows, spent)
        return outlook

    def work_of_advice(self, rows: Rows, *, spent: int = 0) -> int:
        """The work that `advised` takes. It counts even if the move is remembered."""
        _, work = self._advice(rows, spent)
        return work

    def best(self, rows: Rows) -> Outlook:
        """The best move, even where an unproven tree plays another."""
        outlook, _ = self._best_and_its_work(rows, 0)
        return outlook

    def turn(self, rows: Rows, guess: str) -> Turn:
        """One guess beside the best, which is searched for once however many guesses are asked."""
        best, work = self._best_and_its_work(rows, 0)
        return self._beside(self.situation(rows), guess, best, self._new_allowance(work))

    def price(self, rows: Rows, guess: str) -> Outlook:
        """The figures of any accepted word, legal or not, with the best play after it."""
        return self._price(self.situation(rows), guess, self._new_allowance())

    def top_choices(
        self, rows: Rows, top: int, tries: Sequence[str] = (), *, spent: int = 0
    ) -> tuple[Choice, ...]:
        """Best first: the `top` best moves, the best listed answer, the `tries`, any safer word."""
        if not 1 <= top <= MOST_CHOICES or len(tries) > MOST_CHOICES:
            raise InputError(
                f"--top must be from 1 to {MOST_CHOICES}, and --try at most as many words."
            )
        tries = [self._legal_guess(rows, typed) for typed in tries]
        situation = self.situation(rows)
        advised, work = self._advice(rows, spent)
        allowance = self._new_allowance(spent + work)

        moves = self._choices(situation, top, tries, advised, allowance)
        moves += self._safer_outside_vocabulary(situation, moves, allowance)
        return tuple(
            Choice(
                guess=self.lexicon.show(move.guess),
                expected=move.expected,
                lost=move.lost,
                risk=move.risk,
                exact=move.exact,
                listed=move.guess in self.weights,
            )
            for move in best_first(moves, situation, advised.guess, self.weights)
        )

    def assess(self, rows: Rows) -> Assessment:
        """Price each row of a game beside the best move.

        The last row goes first: it has the fewest words, so it leaves the most work for the others.
        """
        allowance = self._new_allowance(spent=self._work_set_aside(rows))
        next_move = None
        if not rows[-1].wins:
            next_move = self._best(self.situation(rows), allowance.part(_SHARE_OF_A_QUESTION))
        turns = [
            self._turn(self.situation(rows[:number]), rows[number].guess, allowance)
            for number in reversed(range(len(rows)))
        ]
        return Assessment(turns[::-1], next_move)

    # The questions that a request is made of.

    def _prices(
        self, situation: Situation, guesses: Iterable[str], allowance: Allowance
    ) -> Iterator[Outlook]:
        """Price moves so that they can be ranked. Those that are known come first, at no cost."""
        unknown = []
        for guess in dict.fromkeys(guesses):
            if known := self._known_price(situation, guess):
                yield known
            else:
                unknown.append(guess)
        if unknown:
            for outlook in self._planner.prices(situation, unknown, allowance, for_ranking=True):
                _keep_if_proven(self._proven, situation, outlook)
                yield self._no_worse_than_tree(situation, outlook, is_any_move=False)

    def _price(self, situation: Situation, guess: str, allowance: Allowance) -> Outlook:
        (outlook,) = self._prices(situation, [guess], allowance)
        return outlook

    def _price_of_played(self, situation: Situation, guess: str, allowance: Allowance) -> Outlook:
        """As `_price`, but quicker, since a word that was played needs no place among its ties."""
        key = situation.rows, guess
        if known := self._known_price(situation, guess) or self._proven_played.get(key):
            return known
        (outlook,) = self._planner.prices(situation, [guess], allowance, for_ranking=False)
        _keep_if_proven(self._proven_played, situation, outlook)
        return self._no_worse_than_tree(situation, outlook, is_any_move=False)

    def _known_price(self, situation: Situation, guess: str) -> Outlook | None:
        return (
            self._tree_moves.price(situation, guess)
            or self._proven.get((situation.rows, guess))
            or self._book_moves.price(situation, guess)
        )

    def _no_worse_than_tree(
        self, situation: Situation, found: Outlook, *, is_any_move: bool
    ) -> Outlook:
        """A short search may find worse play than an unproven tree has. Then that play stands."""
        own = None if found.exact else self._tree_moves.own_move(situation)
        if own and own.rank < found.rank and (is_any_move or own.guess == found.guess):
            return own._replace(exact=False)
        return found

    def _advice_and_its_work(self, rows: Rows, spent: int) -> tuple[Outlook, int]:
        own = self._tree_moves.own_move(self.situation(rows))
        return (own, 0) if own else self._best_and_its_work(rows, spent)

    def _find_best(self, rows: Rows, spent: int) -> tuple[Outlook, int]:
        allowance = self._new_allowance(spent).part(_SHARE_OF_A_QUESTION)
        outlook = self._best(self.situation(rows), allowance)
        return outlook, allowance.spent

    def _best(self, situation: Situation, allowance: Allowance) -> Outlook:
        """The best move. It is exact only if it is proven best."""
        if known := self._tree_moves.best(situation):
            return known
        if not allowance.left and (own := self._tree_moves.own_move(situation)):
            return own  # a quick estimate would hardly beat it
        if not situation.rows:
            return self._first_move(situation, allowance)
        if known := self._book_moves.best(situation):
            return known
        found = self._planner.best(situation, allowance)
        _keep_if_proven(self._proven, situation, found)
        return self._no_worse_than_tree(situation, found, is_any_move=True)

    def _first_move(self, situation: Situation, allowance: Allowance) -> Outlook:
        """The tree's opener, as comparing all takes too long; if it is rejected, a likely one."""
        opener = self.tree.root.guess
        if opener in self.rejected:
            guesses = self._planner.promising(situation, places=1)
        else:
            guesses = [opener]
        best = min(self._prices(situation, guesses, allowance), key=lambda move: move.rank)
        return best._replace(exact=False)

    def _best_listed(self, situation: Situation, allowance: Allowance) -> Outlook | None:
        """The best move that is a listed answer, if that can be proven."""
        if not situation.rows:
            guess = self._best_listed_opener()
        elif proven := self._planner.proven_best_listed(situation, allowance):
            guess, outlook = proven
            _keep_if_proven(self._proven, situation, outlook)
        else:
            guess = None
        return self._price(situation, guess, allowance) if guess else None

    def _best_listed_opener(self) -> str | None:
        listed = (word for word in self._book_moves.ranked_openers if word in self.weights)
        return next(listed, None)

    def _turn(self, situation: Situation, guess: str, allowance: Allowance) -> Turn:
        """Assess one row, in which `guess` was played."""
        best = self._best(situation, allowance.part(_SHARE_OF_A_QUESTION))
        is_last_question = not situation.rows
        share = allowance if is_last_question else allowance.part(_SHARE_OF_A_QUESTION)
        turn = self._beside(situation, guess, best, share)
        if not situation.listed or turn.best.guess in self.weights:
            return turn
        best_listed = self._best_listed(situation, allowance.part(_SHARE_OF_A_QUESTION))
        if best_listed and best_listed.rank < turn.best.rank:  # the search for that fell short
            return turn._replace(best=best_listed._replace(exact=False))
        return turn._replace(best_listed=best_listed)

    def _beside(
        self, situation: Situation, guess: str, best: Outlook, allowance: Allowance
    ) -> Turn:
        """Price a guess beside the best move. If it is legal and as good, it is the best."""
        if guess == best.guess:
            played = self._known_price(situation, guess) or best
        else:
            played = self._price_of_played(situation, guess, allowance)
        is_legal = not self.mode.objection(guess, situation.rows)
        if is_legal and played.rank <= best.rank:
            best = played._replace(exact=best.exact and played.exact)
        return Turn(played, best, best_listed=None)

    def _choices(
        self,
        situation: Situation,
        places: int,
        tries: Sequence[str],
        advised: Outlook,
        allowance: Allowance,
    ) -> list[Outlook]:
        """The best moves, the best listed answer, the `tries` and the `advised` move, in no order.

        If the best cannot be proven, promising moves stand in for them while work is left.
        """
        best = None
        search_fell_short = situation.rows and situation.node is None and not advised.exact
        if not search_fell_short:  # or else there is no hope of proving several moves
            best = self._proven_best(situation, places, allowance.part(_SHARE_OF_A_QUESTION))
        moves = {}
        if situation.node is None:  # its search is done, and had more work than a share of this
            moves[advised.guess] = self._known_price(situation, advised.guess) or advised
        wanted = [word for word in (*tries, advised.guess, *(best or ())) if word not in moves]
        if best is not None:
            return [*moves.values(), *self._prices(situation, wanted, allowance)]

        stand_ins = self._planner.promising(situation, places)
        still_wanted = {*wanted, stand_ins[0]} - moves.keys()
        guesses = [word for word in (*wanted, *stand_ins) if word not in moves]
        for move in self._prices(situation, guesses, allowance):
            moves[move.guess] = move
            still_wanted.discard(move.guess)
            if not still_wanted and not allowance.left:
                break
        # Even where the figures of a stand-in are proven, its place in the list is not.
        return [
            move._replace(exact=False) if move.guess in stand_ins else move
            for move in moves.values()
        ]

    def _proven_best(
        self, situation: Situation, places: int, allowance: Allowance
    ) -> list[str] | None:
        """The `places` best guesses and the best listed answer, if a book or search proves them."""
        if not situation.rows:
            ranked = self._book_moves.ranked_openers
            best_listed = self._best_listed_opener()
            if len(ranked) >= places and best_listed:
                return [*ranked[:places], best_listed]
        proven = self._planner.proven_best(situation, places, allowance)
        if proven is None:
            return None
        for outlook in proven.values():
            _keep_if_proven(self._proven, situation, outlook)
        return list(proven)

    def _safer_outside_vocabulary(
        self, situation: Situation, moves: list[Outlook], allowance: Allowance
    ) -> list[Outlook]:
        """A word outside the vocabulary that loses less than all these moves, if one is found.

        The best of all words is tried. As with any move, the play after it keeps to the vocabulary.
        """
        fewest_losses, _ = min(move.rank for move in moves)
        if not self.tree.vocabulary or not fewest_losses:
            return []
        guess = self._planner_for_any_word.best(
            situation, allowance.part(_SHARE_OF_A_QUESTION)
        ).guess
        if any(move.guess == guess for move in moves):
            return []
        safer = self._price(situation, guess, allowance)
        losses, _ = safer.rank
        return [safer] if losses < fewest_losses else []

    # What the questions draw on.

    def _new_allowance(self, spent: int = 0) -> Allowance:
        return Allowance(max(_REQUEST_WORK * self._budget - spent, 0))

    def _work_set_aside(self, rows: Rows) -> int:
        """For the estimates that a review's rows get even if the searches leave no work."""
        later = [self.situation(rows[:number]) for number in range(1, len(rows))]
        work = sum(overhead_of(situation, self._scoring) for situation in later)
        return min(work, int(self._new_allowance().left * _MOST_SET_ASIDE))

    def _legal_guess(self, rows: Rows, typed: str) -> str:
        word = self.lexicon.read(typed)
        if word in self.rejected:
            raise InputError(f"{word} was skipped, as a word that the game rejects.")
        if objection := self.mode.objection(word, rows):
            raise InputError(f"{str(self.mode).capitalize()} would not allow {word}: {objection}.")
        return word

    def _kept(self, words: Iterable[str]) -> tuple[str, ...]:
        return tuple(word for word in words if word not in self.rejected)

    @cached_property
    def _puzzle(self) -> Puzzle:
        """The game that is advised on, without the rejected words."""
        puzzle = puzzle_for_advice(self.tree, self.mode)
        guesses = self._kept(puzzle.guesses)
        answers = self._kept(puzzle.answers) or guesses[:1]  # a puzzle needs one
        weights = None
        if puzzle.objective.weights:
            weights = tuple(self.weights.get(word, 1) for word in answers)
        return replace(
            puzzle,
            answers=answers,
            guesses=guesses,
            objective=Objective(weights, self.never_lose),
            vocabulary=self._kept(puzzle.vocabulary or ()) or None,
        )

    def _find_book(self) -> "Book | None":
        if self._named_book or self.rejected:
            return self._named_book
        return book_for(self._puzzle, file_of(self.tree))

    @cached_property
    def _planner(self) -> "Planner":
        from wordle_tree.advice.planner import Planner

        return Planner(self._puzzle, self._scoring)

    @cached_property
    def _planner_for_any_word(self) -> "Planner":
        from wordle_tree.advice.planner import Planner

        return Planner(replace(self._puzzle, vocabulary=None), self._scoring)


def _keep_if_proven(proven: _Proven, situation: Situation, outlook: Outlook | None) -> None:
    if outlook and outlook.exact:
        if len(proven) >= MOST_REMEMBERED:
            proven.clear()
        proven[situation.rows, outlook.guess] = outlook


class _SameTree:
    """Makes a tree a key by its identity, as comparing whole trees would be slow."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree

    def __hash__(self) -> int:
        return id(self.tree)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SameTree) and other.tree is self.tree


def advisor_for(
    tree: Tree, mode: Mode = Mode.NORMAL, book: str | PathLike[str] | None = None
) -> Advisor:
    """The advisor of a recent call with these arguments, with all that it knows; or a new one."""
    return _recent_advisor(_SameTree(tree), mode, None if book is None else Path(book))


@lru_cache(_MOST_ADVISORS)
def _recent_advisor(key: _SameTree, mode: Mode, book: Path | None) -> Advisor:
    return Advisor(key.tree, mode, book)
