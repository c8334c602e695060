"""Keeping a list of a set's best guesses, where one is not enough."""

from wordle_tree.kernels.groups import key_of_group
from wordle_tree.kernels.split import groups_of
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace
from wordle_tree.native.functions import compiled


@compiled
def _signature_of_split(view: View, work: Workspace, turn: int) -> int:
    """A hash of the positions that this turn's guess leaves, whatever their order."""
    signature = work.turns[turn].split_outline
    for group in groups_of(work, turn):
        check = key_of_group(view, work, turn, group).check
        # A check is a sum over words, so a plain sum of checks would not show how they are grouped.
        signature += check * (check | 1)
    return int(signature)


@compiled
def add_to_list(view: View, work: Workspace, turn: int, column: int, cost: int, limit: int) -> int:
    """Put the guess that was just tried among `work.ties`, and return the limit for the next one.

    Once the wanted places are filled, that admits only what is as good as the last of them, and
    dearer guesses leave the list. If no places are wanted, it admits only a better guess.
    """
    place = work.tie_count
    while place > 0 and work.ties[place - 1].cost > cost:
        work.ties[place] = work.ties[place - 1]
        place -= 1
    tie = work.ties[place]
    tie.guess = view.guess[column]
    tie.column = column
    tie.cost = cost
    tie.signature = _signature_of_split(view, work, turn)
    work.tie_count += 1

    if work.places == 0:
        return cost
    if work.tie_count >= work.places:
        limit = work.ties[work.places - 1].cost + 1
    while work.ties[work.tie_count - 1].cost >= limit:
        work.tie_count -= 1
    return limit
