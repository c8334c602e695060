"""The next guess after some rows: from the tree while the player follows it, else searched for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from wordle_tree.advice.advisor import Advisor
from wordle_tree.advice.choices import Choice
from wordle_tree.advice.played import PlayedGame, needs_its_word, read_request, started, with_row
from wordle_tree.arguments import TEXTS, WHOLE_NUMBER, AnyPath, checked, checked_or_none
from wordle_tree.game.rules import Row
from wordle_tree.transcripts.game_text import Transcript, WrittenGame, needs_colours
from wordle_tree.tree.format import Tree


@dataclass(frozen=True)
class Advice:
    """What to play next."""

    guess: str
    words: tuple[str, ...]
    """The listed answers that are still possible or, if there are none, the other words."""
    listed: bool
    """Whether the answer can still be a listed one."""
    on_tree: bool
    """False if the guess comes from a book or a search."""
    solved: bool
    """True if the last row was all green; `guess` is then that word."""
    expected: float = 0.0
    """The mean length of the whole game from here, under the tree's weights."""
    lost: int = 0
    """How many of `words` would go over the cap."""
    exact: bool = False
    """Whether `guess` is proven best."""
    late: int = 0
    """For a tree that is never to lose: the accepted words, listed or not, that now may be lost."""
    choices: tuple[Choice, ...] = ()
    """With `top` or `tries`: several moves, best first."""
    mode: str = "normal"
    """The mode that the advice obeys: "normal", "hard" or "ultra-hard"."""
    notes: tuple[str, ...] = field(default=(), compare=False)
    """What was assumed or passed over in reading the rows, as `lookup` says it."""


def next_guess(
    tree: Tree,
    rows: WrittenGame = (),
    *,
    hard: bool = False,
    ultra_hard: bool = False,
    top: int | None = None,
    tries: Iterable[str] = (),
    book: AnyPath | None = None,
) -> Advice:
    """Advise on the game so far: rows such as `("tarse", "BYBBG")`, or text as `lookup` takes it.

    With `hard` or `ultra_hard`, or a star in the title of share text, the advice obeys that mode
    even if the tree does not. `top` asks for so many `choices`, and `tries` adds words of your own
    to them.
    """
    top = checked_or_none("top", top, WHOLE_NUMBER)
    tries = checked("tries", [tries] if isinstance(tries, str) else tries, TEXTS)
    advisor, transcript = read_request(tree, rows, hard=hard, ultra_hard=ultra_hard, book=book)
    return advise(advisor, game_so_far(advisor, transcript), top, tries)


def game_so_far(advisor: Advisor, transcript: Transcript) -> PlayedGame:
    """Check a game that is under way. Colours typed with no word belong to the advised one."""
    game = started(transcript, advisor.mode)
    for guess, colours in transcript.rows:
        if colours is None:
            raise needs_colours(advisor.lexicon, guess or "")
        if guess is None:
            if transcript.is_shared:
                raise needs_its_word(turn=len(game.rows) + 1)
            advised = advise(advisor, game).guess
            if not game.is_won:
                work = advisor.work_of_advice(game.rows, spent=game.work)
                game = game._replace(work=game.work + work)
            game = game.with_note(f"took {colours} as the colours of {advised}, the advised word.")
            row = Row(advisor.lexicon.read(advised), colours)
        else:
            row = Row(guess, colours)
        game = with_row(advisor, game, row)
    return game


def advise(
    advisor: Advisor, game: PlayedGame, top: int | None = None, tries: Sequence[str] = ()
) -> Advice:
    """Give the next move, and with `top` or `tries` the other choices too."""
    situation = advisor.situation(game.rows)
    words = tuple(map(advisor.lexicon.show, situation.words))
    if game.is_won:
        return Advice(
            guess=words[0],
            words=words,
            listed=situation.listed,
            on_tree=situation.node is not None,
            solved=True,
            expected=float(len(game.rows)),
            lost=1 if len(game.rows) > advisor.cap else 0,
            exact=True,
            mode=advisor.mode.slug,
            notes=game.notes,
        )

    move = advisor.advised(game.rows, spent=game.work)
    choices: tuple[Choice, ...] = ()
    if top is not None or tries:
        choices = advisor.top_choices(game.rows, 1 if top is None else top, tries, spent=game.work)
    return Advice(
        guess=advisor.lexicon.show(move.guess),
        words=words,
        listed=situation.listed,
        on_tree=situation.node is not None,
        solved=False,
        expected=move.expected,
        lost=move.lost,
        exact=move.exact,
        late=move.late,
        choices=choices,
        mode=advisor.mode.slug,
        notes=game.notes,
    )
