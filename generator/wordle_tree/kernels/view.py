"""A view: the part of the matrix that one set of words needs, arranged for scanning."""

from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import macro

# A possible word. Each guess of its game costs `weight`, and losing it costs `stake`. It adds
# `worth`, which is at least 1, to the score of a guess that makes it the first of a group.
MEMBER = np.dtype(
    [("word", np.uint32), ("column", np.uint32)]
    + [(name, np.int32) for name in ("weight", "stake", "worth")]
)


class View(NamedTuple):
    """A row for each possible word, heaviest first, and a column for each guess worth trying."""

    labels: Array  # [row, block, lane]: the group that this guess puts this word in
    span: Array  # [block]: the labels here are below this
    ceiling: Array  # [block]: the most groups that any guess here or later makes
    letters: Array  # [block, place, lane]: the guesses spelt out, and 0 where there is none
    guess: Array  # [column]: the word
    members: Array  # [row]: a MEMBER
    stakes: Array  # the same with no weights, for asking about losses alone
    scale: int  # worth is at least this many times weight; 0 if only losses count
    staked_apart: bool  # whether stakes differ from weights


def losses_only(view: View) -> View:
    """The same words, where any tree that loses least is as good as another."""
    labels, span, ceiling, letters, guess, _, stakes, scale, _ = view
    return View(labels, span, ceiling, letters, guess, stakes, stakes, 0 * scale, scale < 0)


losses_only_in_kernel = macro(losses_only)
