"""The next guess after some rows: from the tree while the player follows it, else searched for."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordle_tree.advice.guide import guide_for
from wordle_tree.errors import InputError
from wordle_tree.game.rules import LONGEST_GAME, Row, parse_colours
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


def parse_row(tree: Tree, guess: str, colours: str) -> Row:
    word = guide_for(tree).vocabulary.read(guess)
    return Row(word, parse_colours(colours, len(word)))


def next_guess(tree: Tree, rows: Iterable[tuple[str, str]] = (), *, hard: bool = False) -> Advice:
    """Advise on the game so far, given as `(guess, colours)` rows such as `("tarse", "BYBBG")`.

    With `hard`, the advice obeys hard mode even if the tree does not.
    """
    guide, rows = guide_for(tree, hard), list(rows)
    if any(isinstance(row, str) for row in rows):
        raise InputError('Give the rows as a list of pairs, such as [("crane", "BYBBG")].')
    played = tuple(parse_row(tree, *typed) for typed in rows)
    if len(played) >= LONGEST_GAME:
        raise InputError(f"A game can have at most {LONGEST_GAME - 1} rows.")
    situation, show = guide.situation(played), guide.vocabulary.show
    words = tuple(map(show, situation.words) if tree.spellings else situation.words)
    listed, on_tree = situation.listed, situation.node is not None
    if played and played[-1].wins:
        late = int(len(played) > guide.cap)
        return Advice(words[0], words, listed, on_tree, True, float(len(played)), late, True)
    guess, _, expected, lost, exact = guide.advised(played)
    return Advice(show(guess), words, listed, on_tree, False, expected, lost, exact)
