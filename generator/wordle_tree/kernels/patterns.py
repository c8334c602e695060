"""Colour patterns of every guess against some answers.

A pattern is a number in base 3, first tile first: 0 grey, 1 yellow, 2 green. Letters are numbers
from 1; `letters[block, place]` holds one letter of each of 64 guesses, and 0 past the last guess.
"""

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import kernel
from wordle_tree.kernels.lanes import add, both, either, equal, fill, greater, load, store, subtract


@kernel
def fill_patterns(letters: Array, answers: Array, scratch: Array, patterns: Array) -> None:
    """Set `patterns[row, block]` for each spelt-out answer. `scratch` has two rows a letter."""
    length = answers.shape[1]
    zero, one, two = fill(patterns, 0), fill(patterns, 1), fill(patterns, 2)
    unmatched_in_answer, unmatched_in_guess = scratch[:length], scratch[length:]
    for row in range(len(answers)):
        for block in range(len(letters)):
            # A green tile's letter becomes all ones, which is no letter, on both sides.
            for place in range(length):
                guessed, wanted = load(letters[block, place]), fill(patterns, answers[row, place])
                green = equal(guessed, wanted)
                store(unmatched_in_answer[place], either(wanted, green))
                store(unmatched_in_guess[place], either(guessed, green))

            pattern = zero
            for place in range(length):
                guessed = load(letters[block, place])
                available = claimed = zero
                for other in range(length):
                    available = subtract(
                        available, equal(guessed, load(unmatched_in_answer[other]))
                    )
                for earlier in range(place):
                    claimed = subtract(claimed, equal(guessed, load(unmatched_in_guess[earlier])))
                green = equal(guessed, fill(patterns, answers[row, place]))
                yellow = both(greater(available, claimed), one)
                tile = either(both(green, two), both(equal(green, zero), yellow))
                pattern = add(add(pattern, pattern), add(pattern, tile))
            store(patterns[row, block], pattern)
