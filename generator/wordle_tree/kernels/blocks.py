"""The arrays that kernels share. Guesses are handled in blocks of 64, one in each vector lane.

A *word* is an index into the accepted words. A letter is a number from 1, and 0 stands for none.
A *row* is a possible answer's place in a view, and a *column* is a guess's place.
"""

from typing import Annotated

import numpy as np
from numpy.typing import DTypeLike

from wordle_tree.arrays import Array
from wordle_tree.native.data import LABEL, SCORE, ArrayOf, aligned_zeros
from wordle_tree.native.functions import compiled
from wordle_tree.native.primitives import LANES

Words = Annotated[Array, ArrayOf(np.uint32, "index")]
Rows = Annotated[Array, ArrayOf(np.uint32, "index")]  # a set of words; the heaviest comes first
Counts = Annotated[Array, ArrayOf(np.uint32, "index")]
Integers = Annotated[Array, ArrayOf(np.int32, "index")]
LongIntegers = Annotated[Array, ArrayOf(np.int64, "index")]
GuessBits = Annotated[Array, ArrayOf(np.int64, "block")]  # a set of guesses, with a bit for each

Letters = Annotated[Array, ArrayOf(LABEL, "place")]  # of one word
Spelling = Annotated[Array, ArrayOf(LABEL, "word", "place")]
BlockLetters = Annotated[Array, ArrayOf(LABEL, "place", LANES)]  # of one block of guesses
GuessLetters = Annotated[Array, ArrayOf(LABEL, "block", "place", LANES)]

# Two words have the same label for a guess just if it gives them the same colours.
Labels = Annotated[Array, ArrayOf(LABEL, "row", "block", LANES)]
BlockLabels = Annotated[Array, ArrayOf(LABEL, "index", LANES)]  # for one block of guesses
LabelList = Annotated[Array, ArrayOf(LABEL, "index")]
Scores = Annotated[Array, ArrayOf(SCORE, "block", LANES)]  # a number for each guess


@compiled
def blocks_for(columns: int) -> int:
    return (columns + LANES - 1) // LANES


@compiled
def padded_to_odd(block_count: int) -> int:
    """The blocks in a row of `Labels`. An odd number spreads rows over the processor's cache."""
    return block_count | 1


@compiled
def has_bit(bits: int, place: int) -> bool:
    return (bits >> place) & 1 == 1


@compiled
def zero_counts(tally: Integers, indexes: Counts) -> None:
    """Clear the entries of a tally that were used, which is quicker than clearing it all."""
    for index in indexes:
        tally[index] = 0


def lane_array(*shape: int, dtype: DTypeLike) -> Array:
    """Zeros of the shape `(*shape, LANES)`."""
    return aligned_zeros(*shape, LANES, dtype=dtype)
