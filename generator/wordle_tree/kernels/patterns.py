"""Colour patterns of every guess against some answers.

A pattern is a number in base 3, first tile first: 0 grey, 1 yellow, 2 green. Letters are numbers
from 1; `letters[block, place]` holds one letter of each of 64 guesses, and 0 past the last guess.
"""

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper, kernel
from wordle_tree.kernels.lanes import (
    LANES,
    add,
    both,
    either,
    equal,
    fill,
    greater,
    load,
    store,
    subtract,
)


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


@kernel
def spell_blocks(spelling: Array, words: Array, letters: Array) -> None:
    for column in range(len(words)):
        for place in range(spelling.shape[1]):
            letters[column // LANES, place, column % LANES] = spelling[words[column], place]


@helper
def _pattern(guess: Array, answer: Array) -> int:
    pattern = 0
    for place in range(len(guess)):
        spare = 0
        for other in range(len(guess)):
            if guess[other] != answer[other]:
                spare += answer[other] == guess[place]
                spare -= other < place and guess[other] == guess[place]
        pattern = 3 * pattern + (2 if guess[place] == answer[place] else spare > 0)
    return pattern


@kernel
def colour_words(spelling: Array, guess: int, words: Array, patterns: Array) -> None:
    """The patterns of a single guess."""
    for index in range(len(words)):
        patterns[index] = _pattern(spelling[guess], spelling[words[index]])


@kernel
def count_pairs(patterns: Array, tally: Array, pairs: Array) -> None:
    """Count the pairs of rows that each column leaves together. `tally` is zeros, and left so."""
    for column in range(len(pairs)):
        for row in range(len(patterns)):
            pairs[column] += tally[patterns[row, column]]
            tally[patterns[row, column]] += 1
        for row in range(len(patterns)):
            tally[patterns[row, column]] = 0
