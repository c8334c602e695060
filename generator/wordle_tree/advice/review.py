"""Measuring a played game against perfect play."""

from collections.abc import Sequence

from msgspec import Struct

from wordle_tree.advice.guide import guide_for
from wordle_tree.errors import InputError
from wordle_tree.game.rules import LONGEST_GAME, Row, broken_hint, colour
from wordle_tree.game.vocabulary import Vocabulary
from wordle_tree.tree.format import Tree


class ReviewedRow(Struct):
    guess: str
    colours: str
    left: int  # before the guess
    best: str
    exact: bool
    given_away: float
    luck: float
    risk: float  # of losing, after the word played
    best_risk: float


class ReviewedGame(Struct):
    """`score` is `par` plus all that was given away, less all the luck."""

    answer: str
    solved: bool
    par: float
    score: float  # the guesses taken or, in an unfinished game, to be expected
    rows: list[ReviewedRow]


def _words_in(known: Vocabulary, text: str) -> list[str]:
    if known.find(text):
        return [text]
    if ":" in text:
        raise InputError(f"Leave the colours out of {text}: they follow from the answer.")
    return text.replace(",", " ").split()


def review_game(tree: Tree, typed: Sequence[str], answer: str | None, hard: bool) -> ReviewedGame:
    guide = guide_for(tree, hard)
    known, show = guide.vocabulary, guide.vocabulary.show
    typed = [word for text in typed for word in _words_in(known, text)]
    if not 0 < len(typed) < LONGEST_GAME:
        raise InputError(f"Give the words that you played, in order: 1 to {LONGEST_GAME - 1}.")
    words = [known.read(word) for word in typed]
    answer = words[-1] if answer is None else known.read(answer)
    rows = tuple(Row(word, colour(word, answer)) for word in words)
    guide.situation(rows)  # refuses rows after the answer

    # Last row first, since a row's luck needs the value of the position that it led to.
    ahead = score = float(len(rows)) if rows[-1].wins else guide.best(rows).expected
    reviewed = []
    for turn, row in reversed(list(enumerate(rows))):
        earlier = rows[:turn]
        best = guide.best(earlier)
        played = best if best.guess == row.guess else guide.after(earlier, row.guess)
        exact = best.exact and played.exact
        is_legal = not (guide.hard and any(broken_hint(row.guess, hint) for hint in earlier))
        if is_legal and played.rank <= best.rank:
            best = played
        reviewed.append(
            ReviewedRow(
                guess=show(row.guess),
                colours=row.colours,
                left=len(guide.situation(earlier).words),
                best=show(best.guess),
                exact=exact,
                given_away=played.expected - best.expected,
                luck=played.expected - ahead,
                risk=played.risk,
                best_risk=best.risk,
            )
        )
        ahead = best.expected
    return ReviewedGame(show(answer), rows[-1].wins, ahead, score, reviewed[::-1])
