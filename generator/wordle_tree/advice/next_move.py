"""The next guess after some rows: from the tree while the player follows it, else searched for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os import PathLike

from wordle_tree.advice.choices import Choice, choices_for
from wordle_tree.advice.guide import Guide, Rows, guide_for
from wordle_tree.errors import InputError
from wordle_tree.game.modes import Mode
from wordle_tree.game.rules import LONGEST_GAME, Row, parse_colours
from wordle_tree.transcripts.typed_rows import split_rows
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
    """False if the guess was computed on the spot."""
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


TypedRows = str | Iterable[str | tuple[str, str]]
"""Text as the commands take it, or rows as texts or `(guess, colours)` pairs."""


def pairs_in(guide: Guide, typed: TypedRows, remarks: list[str]) -> list[tuple[str, str]]:
    items = [typed] if isinstance(typed, str) else [*typed]
    pairs = [item for item in items if not isinstance(item, str)]
    if pairs and (len(pairs) < len(items) or any(len(pair) != 2 for pair in pairs)):
        raise InputError('Give the rows as a list of pairs, such as [("crane", "BYBBG")].')
    texts = [item for item in items if isinstance(item, str)]
    if not any(map(str.strip, texts)):
        return pairs
    pairs, found = split_rows(guide.lexicon, texts)
    if not pairs:
        raise InputError("There are no rows of colours or squares in that text.")
    remarks += found
    return pairs


def with_row(guide: Guide, rows: Rows, word: str, colours: str) -> Rows:
    """Colours with no word belong to the advised one. Impossible ones are refused."""
    if len(rows) + 1 >= LONGEST_GAME:
        raise InputError(f"A game can have at most {LONGEST_GAME - 1} rows.")
    word = guide.lexicon.read(word) if word else advise(guide, rows).guess
    rows = (*rows, Row(guide.lexicon.read(word), parse_colours(colours, guide.lexicon.length)))
    guide.situation(rows)
    return rows


def next_guess(
    tree: Tree,
    rows: TypedRows = (),
    *,
    hard: bool = False,
    ultra_hard: bool = False,
    top: int | None = None,
    tries: Iterable[str] = (),
    book: str | PathLike[str] | None = None,
) -> Advice:
    """Advise on the game so far: rows such as `("tarse", "BYBBG")`, or text as `lookup` takes it.

    With `hard` or `ultra_hard`, the advice obeys that mode even if the tree does not. `top` asks
    for so many `choices`, and `tries` adds words of your own to them.
    """
    guide = guide_for(tree, Mode.of(hard, ultra_hard), book)
    played: Rows = ()
    for word, colours in pairs_in(guide, rows, []):
        played = with_row(guide, played, word, colours)
    return advise(guide, played, top, [tries] if isinstance(tries, str) else [*tries])


def advise(guide: Guide, rows: Rows, top: int | None = None, tries: Sequence[str] = ()) -> Advice:
    situation, show = guide.situation(rows), guide.lexicon.show
    words = tuple(map(show, situation.words) if guide.tree.spellings else situation.words)
    listed, on_tree = situation.listed, situation.node is not None
    if rows and rows[-1].wins:
        lost = int(len(rows) > guide.cap)
        return Advice(words[0], words, listed, on_tree, True, float(len(rows)), lost, True)
    guess, _, expected, lost, exact, late, _ = guide.advised(rows)
    choices = (
        choices_for(guide, rows, 1 if top is None else top, tries)
        if top is not None or tries
        else ()
    )
    return Advice(show(guess), words, listed, on_tree, False, expected, lost, exact, late, choices)
