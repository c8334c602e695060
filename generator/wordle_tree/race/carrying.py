"""Carrying an opener's rows over from a book that was made for other answers.

While the accepted words and the rules stay the same, a group with the same answers has the same
cost. Its best guess can still change, because the rule for ties prefers a listed answer.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from wordle_tree.book.rows import BookRow
from wordle_tree.game.objective import Cost
from wordle_tree.race.opening import Group
from wordle_tree.race.screen import rows_among_targets
from wordle_tree.search.context import SearchContext
from wordle_tree.search.results import MoveResult


class AnswerChanges(NamedTuple):
    """How the answers differ from those of the earlier book."""

    added: tuple[int, ...]
    removed: tuple[int, ...]
    reweighted: tuple[int, ...]


class EarlierSheet(NamedTuple):
    """An opener's exact rows in the earlier book, by their colours."""

    rows: Mapping[str, BookRow]
    changes: AnswerChanges


def rows_still_best(
    context: SearchContext, groups: list[Group], earlier: EarlierSheet
) -> dict[str, MoveResult]:
    """The results, by colours, for those of an opener's groups whose earlier row still holds."""
    board = context.board
    changes = earlier.changes
    (opener,) = groups[0].played
    changed_words = np.array([*changes.added, *changes.removed, *changes.reweighted], np.uint32)
    patterns = board.patterns_of(opener, changed_words).tolist()
    changed_colours = {board.colours[pattern] for pattern in patterns}

    carried = {}
    for group in groups:
        row = earlier.rows.get(group.colours)
        if row is None or group.is_won or group.colours in changed_colours:
            continue
        # A row counts whole games, and a group's result only the guesses after the opener.
        cost = Cost(row.lost, row.total - group.weight)
        if _keeps_its_tie(context, group, board.index[row.guess], cost, changes):
            carried[group.colours] = MoveResult(
                bound=cost, cost=cost, longest=row.worst - 1, guess=row.guess
            )
    return carried


def _keeps_its_tie(
    context: SearchContext, group: Group, guess: int, cost: Cost, changes: AnswerChanges
) -> bool:
    """Whether the rule for ties is sure to choose `guess` again, in a group that is unchanged."""
    board = context.board
    if guess in group.targets.words.tolist():  # a possible answer comes before any other word
        return True
    if guess in changes.removed:
        return False
    # A new answer would come first if it cost as little, unless `guess` is listed and precedes it.
    rivals = [word for word in changes.added if word < guess or guess not in board.listed]
    rows = rows_among_targets(board, group.targets.words)
    return all(
        context.bound_cost(rows, group.played, rival, cost.just_above) > cost
        for rival in rivals
        if board.allows(group.played, group.targets.words[0], rival)
    )
