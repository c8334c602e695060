"""Ruling out, along with a guess that loses too much, all those that must lose as much.

Another guess is *dominated* if it leaves each losing group of the first together, and shows each
all the hints that the first did. Its own groups then contain those, with no more guesses legal for
them, so they lose no less.
"""

from wordle_tree.kernels.blocks import Rows
from wordle_tree.kernels.effort import sweep_work
from wordle_tree.kernels.modes import clear_illegal, greys_can_hurt
from wordle_tree.kernels.scan import has_scores, refresh_block_best
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace
from wordle_tree.native.functions import compiled
from wordle_tree.native.primitives import ALL_LANES, keep, load, store, where_equal


@compiled
def _start_with_all_untried(view: View, work: Workspace, turn: int) -> None:
    """Take every guess that is still to be tried as dominated, until a losing group shows not.

    In ultra-hard mode none is. A guess that may follow this one need not show its greys, and so
    may leave more guesses legal.
    """
    for block in range(len(view.blocks)):
        is_candidate = has_scores(work, turn, block) and not greys_can_hurt(work)
        work.dominated[turn, block] = ALL_LANES if is_candidate else 0


@compiled
def note_losing_words(view: View, work: Workspace, rows: Rows, turn: int) -> None:
    """Note that these words, which this turn's guess leaves together, lose a game.

    Only those guesses stay in `work.dominated` that leave them together too, with the same hints.
    """
    this_turn = work.turns[turn]
    if not this_turn.has_losing_group:
        _start_with_all_untried(view, work, turn)
        this_turn.has_losing_group = True
    dominated = work.dominated[turn]

    # A guess shows all the hints of another if it would be legal after that one.
    answer = work.spelling[view.members[rows[0]].word]
    clear_illegal(view.letters, work.spelling[this_turn.guess], answer, work.mode, dominated)

    for block in range(len(view.blocks)):
        index = len(rows) - 1
        while index > 0 and dominated[block] != 0:
            first_labels = load(view.labels[rows[0], block])
            dominated[block] &= where_equal(first_labels, load(view.labels[rows[index], block]))
            index -= 1
        work.spent += sweep_work(len(rows) - index)


@compiled
def strike_dominated(view: View, work: Workspace, turn: int) -> None:
    """Clear the scores of the dominated guesses, so that they are never tried."""
    for block in range(len(view.blocks)):
        dominated = work.dominated[turn, block]
        if dominated != 0:
            scores = work.scores[turn, block]
            store(scores, keep(load(scores), ~dominated))
            refresh_block_best(work, turn, block)
