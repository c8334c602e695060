"""A tree's page to print: its second guesses, its card, or the guesses after its fixed words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordle_tree.game.rules import Row, greyest_first
from wordle_tree.site.positions import Positions, TreePosition
from wordle_tree.tree.card import Card, CardLine, card_of
from wordle_tree.tree.format import Tree, lexicon_of, objective_of


class SheetPart(NamedTuple):
    """The positions that differ only in the colours of their last row."""

    earlier: list[Row]
    last_word: str
    positions: list[TreePosition]


def branches_by_colour(position: TreePosition) -> list[TreePosition]:
    """All the branches of a position, greyest first."""
    branches = position.branches + position.fallback_branches
    return list(greyest_first({branch.path[-1]: branch for branch in branches}).values())


def shown_card(tree: Tree) -> Card:
    """The card in proper spelling, with colours greyest first so that they can be looked up."""
    show = lexicon_of(tree).show

    def shown(line: CardLine) -> CardLine:
        colours = list(greyest_first(dict.fromkeys(line.colours)))
        return line._replace(word=show(line.word), colours=colours)

    card = card_of(tree.root)
    last_answers = greyest_first(card.last_answers)
    return Card(
        lines=[shown(line) for line in card.lines],
        otherwise=shown(card.otherwise) if card.otherwise else None,
        last_answers={colours: show(word) for colours, word in last_answers.items()},
    )


def fixed_words(tree: Tree) -> list[str]:
    """The words that every game starts with, in proper spelling."""
    return list(map(lexicon_of(tree).show, objective_of(tree).opening or [tree.root.guess]))


def after_fixed_words(tree: Tree, positions: Positions) -> list[SheetPart]:
    """Each position of a listed answer at which the fixed words have ended.

    They end early where one answer is left. Those parts come last.
    """
    parts = _parts_from(positions.root, [], fixed_words(tree)[1:])
    return sorted(parts, key=lambda part: -len(part.earlier))


def _parts_from(
    position: TreePosition, earlier: list[Row], words_to_come: Sequence[str]
) -> Iterator[SheetPart]:
    ended = []
    for branch in branches_by_colour(position):
        if branch.fallback:
            continue
        plays_next_word = bool(words_to_come) and branch.guess == words_to_come[0]
        if plays_next_word and len(branch.words) > 1:
            row = Row(position.guess, branch.path[-1])
            yield from _parts_from(branch, [*earlier, row], words_to_come[1:])
        else:
            ended.append(branch)
    if ended:
        yield SheetPart(earlier, position.guess, ended)
