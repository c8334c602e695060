"""Listing the best guesses of a set, rather than finding one."""

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper, int64
from wordle_tree.kernels.groups import key_of_group
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace


@helper
def list_guess(
    view: View, work: Workspace, table: Array, turn: int, column: int, cost: int, limit: int
) -> int:
    """Put the guess just tried among `work.ties`, and return the limit for the next.

    That admits any guess as good as the last of the wanted places; with none, only a better one.
    """
    control, signature = work.control[0], work.turns[turn]["outline"]
    for index in range(work.turns[turn]["groups"]):
        _, check = key_of_group(view, work, table, turn, index)
        signature += check * (check | 1)  # a plain sum would not show the grouping
    place = control["ties"]
    while place and work.ties[place - 1]["cost"] > cost:
        work.ties[place] = work.ties[place - 1]
        place -= 1
    tie = work.ties[place]
    tie["guess"], tie["column"] = view.guess[column], column
    tie["cost"], tie["signature"] = cost, signature
    control["ties"] += 1
    if not control["places"]:
        return cost
    if control["ties"] >= control["places"]:
        limit = int64(work.ties[control["places"] - 1]["cost"] + 1)
    while work.ties[control["ties"] - 1]["cost"] >= limit:
        control["ties"] -= 1
    return limit
