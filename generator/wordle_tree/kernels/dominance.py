"""Ruling out, along with a guess that loses games, all that must lose the same ones.

Such a guess leaves the words that were lost together, and leaves no more guesses legal for them.
"""

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper, int64
from wordle_tree.kernels.lanes import (
    both,
    equal,
    fill,
    lanes_of,
    largest,
    load,
    multiply,
    set_lanes,
    store,
    widen,
)
from wordle_tree.kernels.legal import greys_can_hurt, obey_row
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace


@helper
def suspect_all(view: View, work: Workspace, turn: int) -> None:
    """Where greys can hurt, the guesses that may follow one need not give its hints."""
    for block in range(len(view.blocks)):
        is_open = work.block_best[turn, block] > 0 and not greys_can_hurt(work)
        work.no_better[turn, block] = -int64(is_open)


@helper
def suspect_only_alike(view: View, work: Workspace, rows: Array, turn: int) -> None:
    """Keep those that leave these rows together, and give them every hint of this turn's guess."""
    suspects, labels = work.no_better[turn], view.labels
    guess, answer = work.turns[turn]["guess"], view.members[rows[0]]["word"]
    mode = int64(work.control[0]["mode"])
    obey_row(view.letters, work.spelling[guess], work.spelling[answer], mode, suspects)
    for block in range(len(view.blocks)):
        index = len(rows) - 1
        while index and suspects[block]:
            is_same = equal(load(labels[rows[0], block]), load(labels[rows[index], block]))
            suspects[block] &= set_lanes(is_same)
            index -= 1
        work.control[0]["spent"] += (len(rows) - index) // 2


@helper
def strike_suspects(view: View, work: Workspace, turn: int) -> None:
    scores, labels = work.scores[turn], view.labels
    for block in range(len(view.blocks)):
        if work.no_better[turn, block]:
            stays = both(lanes_of(labels, ~work.no_better[turn, block]), fill(labels, 1))
            store(scores[block], multiply(load(scores[block]), widen(stays)))
            work.block_best[turn, block] = largest(load(scores[block]))
