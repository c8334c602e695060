"""Measuring a played game against perfect play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from wordle_tree.advice.advisor import Advisor, Turn
from wordle_tree.advice.outlook import Outlook
from wordle_tree.advice.played import PlayedGame, needs_its_word, read_request, started, with_row
from wordle_tree.arguments import TEXT, AnyPath, checked_or_none
from wordle_tree.errors import InputError
from wordle_tree.game.rules import Row, colour
from wordle_tree.transcripts.game_text import Transcript, WrittenGame, needs_colours
from wordle_tree.tree.format import Tree
from wordle_tree.tree.games import Rows

if TYPE_CHECKING:
    import polars as pl


class Measures(NamedTuple):
    """`score` is `par`, plus what each row gave away, less each row's `luck`."""

    par: float
    score: float
    luck: list[float]


class ReviewedRow(msgspec.Struct):
    """One guess beside the best one. `docs/advice.md` defines each field."""

    guess: str
    colours: str
    left: int  # before the guess
    best: str
    exact: bool
    given_away: float
    luck: float
    risk: float  # of losing, after the word played
    best_risk: float
    words: list[str]  # those `left`, likeliest first
    listed: bool  # whether they are listed answers
    best_listed: str | None  # if `best` is not a listed answer, the best that is
    best_listed_given_away: float | None


class ReviewedGame(msgspec.Struct):
    """What `review --json` prints. `Review` has the same fields, with the rows as a table."""

    answer: str
    solved: bool
    par: float
    score: float
    rows: list[ReviewedRow]
    mode: str
    notes: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Review:
    """A game beside perfect play. `score` is `par` plus all `given_away`, less all `luck`."""

    answer: str
    """Empty if the rows do not show it."""
    solved: bool
    par: float
    """The number of guesses that perfect play expects."""
    score: float
    """The guesses taken or, in an unfinished game, to be expected."""
    rows: "pl.DataFrame"
    mode: str = "normal"
    """The mode that the game was measured in: "normal", "hard" or "ultra-hard"."""
    notes: tuple[str, ...] = ()
    """What was assumed or passed over in reading the game, as the command says it."""


def review(
    tree: Tree,
    words: WrittenGame,
    *,
    answer: str | None = None,
    hard: bool = False,
    ultra_hard: bool = False,
    book: AnyPath | None = None,
) -> Review:
    """Measure a game against perfect play: its words, its `(word, colours)` rows, or share text.

    Of words alone, the last is the answer, unless one is named. A star in the title of share text
    means hard mode.
    """
    from wordle_tree.frames import pl

    answer = checked_or_none("answer", answer, TEXT)
    advisor, transcript = read_request(
        tree, words, hard=hard, ultra_hard=ultra_hard, book=book, argument="words"
    )
    game = review_game(advisor, transcript, answer)

    often_empty = {"best_listed": pl.String, "best_listed_given_away": pl.Float64}
    rows = pl.DataFrame(msgspec.to_builtins(game.rows), schema_overrides=often_empty)
    return Review(game.answer, game.solved, game.par, game.score, rows, game.mode, game.notes)


def game_to_review(advisor: Advisor, transcript: Transcript, answer: str | None) -> PlayedGame:
    """Check a game whose words are all written down. Words alone are coloured by the answer."""
    if not transcript.rows:
        raise InputError("Give the words that you played, in order.")
    is_words_alone = all(row.colours is None for row in transcript.rows)
    if is_words_alone and answer is None:
        answer = transcript.rows[-1].guess

    game = started(transcript, advisor.mode)
    for guess, written in transcript.rows:
        if guess is None:
            raise needs_its_word(turn=len(game.rows) + 1)
        colours = colour(guess, answer) if answer else written
        if colours is None:
            raise needs_colours(advisor.lexicon, guess)
        if written not in (None, colours):
            raise InputError(f"{answer} does not give {guess} the colours {written}.")
        game = with_row(advisor, game, Row(guess, colours))
    return game


def review_game(advisor: Advisor, transcript: Transcript, answer: str | None) -> ReviewedGame:
    """Measure each row of a game. `answer` is as it was typed, if it was named."""
    answer = None if answer is None else advisor.lexicon.read(answer)
    game = game_to_review(advisor, transcript, answer)
    rows = game.rows
    turns, next_move = advisor.assess(rows)
    measured = measure(turns, next_move)
    return ReviewedGame(
        answer=advisor.lexicon.show(rows[-1].guess if game.is_won else answer or ""),
        solved=game.is_won,
        par=measured.par,
        score=measured.score,
        rows=[
            _review_row(advisor, rows[:number], rows[number], turn, measured.luck[number])
            for number, turn in enumerate(turns)
        ],
        mode=advisor.mode.slug,
        notes=game.notes,
    )


def measure(turns: Sequence[Turn], next_move: Outlook | None) -> Measures:
    """Split a game's score into par, skill and luck. `next_move` is None if its last row won."""
    score = next_move.expected if next_move else float(len(turns))
    # What perfect play expects once the colours of each row are known.
    expected_after = [*(turn.best.expected for turn in turns[1:]), score]
    luck = [turn.played.expected - after for turn, after in zip(turns, expected_after, strict=True)]
    return Measures(par=turns[0].best.expected, score=score, luck=luck)


def given_away_by(turn: Turn) -> float:
    """The length of game to expect after the word played, less that after the best word."""
    return turn.played.expected - turn.best.expected


def is_proven(turn: Turn) -> bool:
    return turn.played.exact and turn.best.exact


def _review_row(advisor: Advisor, earlier: Rows, row: Row, turn: Turn, luck: float) -> ReviewedRow:
    show = advisor.lexicon.show
    situation = advisor.situation(earlier)
    played, best, best_listed = turn.played, turn.best, turn.best_listed
    return ReviewedRow(
        guess=show(row.guess),
        colours=row.colours,
        left=len(situation.words),
        best=show(best.guess),
        exact=is_proven(turn),
        given_away=given_away_by(turn),
        luck=luck,
        risk=played.risk,
        best_risk=best.risk,
        words=[show(word) for word in advisor.likeliest_first(situation.words)],
        listed=situation.listed,
        best_listed=show(best_listed.guess) if best_listed else None,
        best_listed_given_away=best_listed.expected - best.expected if best_listed else None,
    )
