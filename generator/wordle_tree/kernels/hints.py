"""Hard mode: which guesses the hints still allow.

A legal guess repeats every earlier hint, so the last row's hints contain all the others. That row
follows from the last guess and any one answer that is still possible.
"""

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper, kernel
from wordle_tree.kernels.lanes import Lanes, both, equal, fill, greater, load, store, subtract


@helper
def copy_revealed(guess: Array, answer: Array, place: int) -> int:
    """Return k if this tile is the guess's k-th copy of a letter that the answer has k of, or 0."""
    copy = in_answer = 0
    for other in range(len(guess)):
        copy += other <= place and guess[other] == guess[place]
        in_answer += answer[other] == guess[place]
    return copy if copy <= in_answer else 0


@helper
def note_hints(guess: Array, answer: Array, copies: Array) -> None:
    for place in range(len(guess)):
        copies[place] = copy_revealed(guess, answer, place)


@helper
def legal_lanes(letters: Array, guess: Array, answer: Array, copies: Array) -> Lanes:
    """Mask the legal guesses of one block, given the `copies` from `note_hints`."""
    zero = fill(letters, 0)
    legal = greater(load(letters[0]), zero)
    for place in range(len(guess)):
        letter = fill(letters, guess[place])
        if guess[place] == answer[place]:
            legal = both(legal, equal(load(letters[place]), letter))
        if copies[place]:
            found = zero
            for other in range(len(guess)):
                found = subtract(found, equal(load(letters[other]), letter))
            legal = both(legal, greater(found, fill(letters, copies[place] - 1)))
    return legal


@kernel
def mark_legal(letters: Array, guess: Array, answer: Array, copies: Array, legal: Array) -> None:
    note_hints(guess, answer, copies)
    for block in range(len(letters)):
        store(legal[block], legal_lanes(letters[block], guess, answer, copies))
