"""A view: the part of the matrix that one set of words needs, arranged for scanning."""

from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import macro

# A possible word. Each guess of its game costs `weight`, and losing it costs `stake`. It adds
# `points`, at least 1, to the score of a guess that makes it the first of a group. `kin` is no less
# than the size of its largest family. `slot` and `check` are its part in a key of the table.
MEMBER = np.dtype(
    [("slot", np.int64), ("check", np.int64), ("word", np.uint32), ("column", np.uint32)]
    + [(name, np.int32) for name in ("weight", "stake", "points", "kin")]
)
# What is known of 64 columns. Their labels are below `span`, and no guess here or later makes more
# groups than `ceiling`. A bit of `reserved` is set for each guess outside the vocabulary.
BLOCK = np.dtype([(name, np.int64) for name in ("span", "ceiling", "reserved")])


class View(NamedTuple):
    """A row for each possible word, heaviest first, and a column for each guess worth trying."""

    labels: Array  # [row, block, lane]: the group that this guess puts this word in
    blocks: Array  # [block]: a BLOCK
    letters: Array  # [block, place, lane]: the guesses spelt out, and 0 where there is none
    guess: Array  # [column]: the word
    members: Array  # [row]: a MEMBER
    stakes: Array  # the same with no weights, for asking about losses alone
    scale: int  # points are at least this many times weight; 0 if only losses count
    counts_losses: bool  # whether every stake is 1, and not the word's weight
    is_sorted: bool  # whether the guesses that make the most groups come first
    arena_used: int  # bytes, by this view and those that it was made from


def losses_only(view: View) -> View:
    """The same words, where any tree that loses least is as good as another."""
    labels, blocks, letters, guess, _, stakes, scale, _, is_sorted, used = view
    none, no = 0 * scale, scale < 0  # not literals, which would be another type
    return View(labels, blocks, letters, guess, stakes, stakes, none, no, is_sorted, used)


losses_only_in_kernel = macro(losses_only)
