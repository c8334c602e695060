"""The next guess after some rows: from the tree while the player follows it, else improvised."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordle_tree.errors import InputError
from wordle_tree.game.rules import Row, as_listed, colour, parse_colours
from wordle_tree.text import name_some
from wordle_tree.tree.format import Node, Tree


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


def parse_row(tree: Tree, guess: str, colours: str) -> Row:
    word = as_listed(guess, tree.guesses)
    if len(word) != tree.rules.word_length:
        raise InputError(f"{guess!r} does not have {tree.rules.word_length} letters.")
    if word not in tree.guesses:
        raise InputError(f"{guess!r} is not in this tree's list of allowed guesses.")
    return Row(word, parse_colours(colours, len(word)))


def next_guess(tree: Tree, rows: Iterable[tuple[str, str]] = ()) -> Advice:
    """Advise on the game so far, given as `(guess, colours)` rows such as `("tarse", "BYBBG")`."""
    played: list[Row] = []
    words = tree.guesses
    node: Node | None = tree.root
    for row in (parse_row(tree, *typed) for typed in rows):
        if played and played[-1].wins:
            raise InputError(f"The game ended with {played[-1].guess}, so no row can follow it.")
        words = _narrow(words, row, played)
        if not row.wins:
            node = node.next.get(row.colours) if node and node.guess == row.guess else None
        played.append(row)

    answers = set(tree.answers)
    listed = [word for word in words if word in answers]
    left = tuple(listed or words)
    if played and played[-1].wins:
        on_tree = node is not None and node.guess == left[0]
        return Advice(left[0], left, bool(listed), on_tree, solved=True)
    if node is not None:
        return Advice(node.guess, left, bool(listed), on_tree=True, solved=False)

    from wordle_tree.advice.improvise import improvise  # NumPy loads only when it is needed

    return Advice(improvise(tree, played, left), left, bool(listed), on_tree=False, solved=False)


def _narrow(words: list[str], row: Row, earlier: list[Row]) -> list[str]:
    shown = [colour(row.guess, word) for word in words]
    if row.colours not in shown:
        distance = {
            other: sum(mine != theirs for mine, theirs in zip(row.colours, other, strict=True))
            for other in sorted(set(shown))
        }
        least = min(distance.values())
        nearest = [other for other in distance if distance[other] == least]
        after = " after the earlier rows" if earlier else ""
        raise InputError(
            f"No word gives {row.guess}:{row.colours}{after}. "
            f"The nearest possible colours are {name_some(nearest, 6)}."
        )
    return [word for word, colours in zip(words, shown, strict=True) if colours == row.colours]
