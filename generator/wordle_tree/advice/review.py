"""Measuring a played game against perfect play."""

from msgspec import Struct

from wordle_tree.advice.guide import Guide, Rows
from wordle_tree.advice.next_move import TypedRows, pairs_in, with_row
from wordle_tree.errors import InputError
from wordle_tree.game.rules import LONGEST_GAME, colour
from wordle_tree.transcripts.typed_rows import has_colours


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
    words: list[str]  # those `left`, likeliest first
    listed: bool  # whether they are listed answers
    best_listed: str | None  # if `best` is not a listed answer, the best that is
    best_listed_given_away: float | None


class ReviewedGame(Struct):
    """`score` is `par` plus all that was given away, less all the luck."""

    answer: str  # empty if the rows do not show it
    solved: bool
    par: float
    score: float  # the guesses taken or, in an unfinished game, to be expected
    rows: list[ReviewedRow]


def _rows_of(guide: Guide, typed: TypedRows, answer: str | None, remarks: list[str]) -> Rows:
    """From the words alone, of which the last is the answer unless one is named; or from rows."""
    known, items = guide.lexicon, [typed] if isinstance(typed, str) else [*typed]
    texts = [item for item in items if isinstance(item, str)]
    words = [w for t in texts for w in ([t] if known.find(t) else t.replace(",", " ").split())]
    if len(texts) == len(items) and not any(has_colours(known, word) for word in words):
        words = [known.read(word) for word in words[:LONGEST_GAME]]
        pairs = [(word, colour(word, answer or words[-1])) for word in words]
    else:
        pairs = pairs_in(guide, items, remarks)
    if not 0 < len(pairs) < LONGEST_GAME:
        raise InputError(f"Give the words that you played, in order: 1 to {LONGEST_GAME - 1}.")
    rows: Rows = ()
    for word, colours in pairs:
        if not word:
            raise InputError("A review needs the words that you played. Put each beside its row.")
        rows = with_row(guide, rows, word, colours)
        if answer and colour(rows[-1].guess, answer) != rows[-1].colours:
            raise InputError(f"{answer} does not give {word} the colours {rows[-1].colours}.")
    return rows


def review_game(
    guide: Guide, typed: TypedRows, answer: str | None, remarks: list[str]
) -> ReviewedGame:
    answer, show = None if answer is None else guide.lexicon.read(answer), guide.lexicon.show
    rows = _rows_of(guide, typed, answer, remarks)
    answer = rows[-1].guess if rows[-1].wins else answer or ""

    # Last row first, since a row's luck needs the value of the position that it led to.
    ahead = score = float(len(rows)) if rows[-1].wins else guide.best(rows).expected
    reviewed = []
    for turn, row in reversed(list(enumerate(rows))):
        earlier = rows[:turn]
        best = guide.best(earlier)
        played = best if best.guess == row.guess else guide.after(earlier, row.guess)
        exact = best.exact and played.exact
        is_legal = not guide.mode.objection(row.guess, earlier)
        if is_legal and played.rank <= best.rank:
            best = played
        situation, plain = guide.situation(earlier), None
        if best.guess not in guide.weights and situation.listed:
            plain = guide.best_listed(earlier)
        reviewed.append(
            ReviewedRow(
                guess=show(row.guess),
                colours=row.colours,
                left=len(situation.words),
                best=show(best.guess),
                exact=exact,
                given_away=played.expected - best.expected,
                luck=played.expected - ahead,
                risk=played.risk,
                best_risk=best.risk,
                words=[*map(show, guide.likeliest_first(situation.words))],
                listed=situation.listed,
                best_listed=show(plain.guess) if plain else None,
                best_listed_given_away=plain.expected - best.expected if plain else None,
            )
        )
        ahead = best.expected
    return ReviewedGame(show(answer), rows[-1].wins, ahead, score, reviewed[::-1])
