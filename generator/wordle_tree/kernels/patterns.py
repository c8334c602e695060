"""Colour patterns of every guess against some answers.

A pattern is a number in base 3, first tile first: 0 grey, 1 yellow, 2 green. Letters are numbers
from 1; `letters[block, place]` holds one letter of each of 64 guesses, and 0 past the last guess.
"""

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import helper, int64, kernel
from wordle_tree.kernels.lanes import (
    LANES,
    Lanes,
    add,
    both,
    equal,
    fill,
    load,
    minimum,
    store,
    subtract,
)

SLOTS, RUN = 64, 8  # of `shares`, and the blocks in each
_PLACE_BITS = 10


@helper
def _note_letters(answer: Array, keys: Array) -> None:
    """At each letter's first place, put the letter above a bit for each of its places; else 0."""
    for place in range(len(answer)):
        places = 0
        for other in range(len(answer)):
            places |= int64(answer[other] == answer[place]) << other
        is_first = places & ((1 << place) - 1) == 0
        keys[place] = (int64(answer[place]) << _PLACE_BITS | places) * is_first


@helper
def _share(letters: Array, key: int) -> Lanes:
    """The tiles of one block that one letter of an answer colours."""
    letter, one, two = fill(letters, key >> _PLACE_BITS), fill(letters, 1), fill(letters, 2)
    pattern = spare = fill(letters, 0)
    for place in range(len(letters)):
        if key >> place & 1:
            spare = add(spare, add(one, equal(load(letters[place]), letter)))
    for place in range(len(letters)):
        is_same = equal(load(letters[place]), letter)
        if key >> place & 1:
            tile = both(is_same, two)
        else:
            tile = both(is_same, minimum(spare, one))
            spare = subtract(spare, tile)
        pattern = add(add(pattern, pattern), add(pattern, tile))
    return pattern


@kernel
def fill_patterns(
    letters: Array,
    spelling: Array,
    answers: Array,
    keys: Array,
    held: Array,
    shares: Array,
    patterns: Array,
) -> None:
    """Set `patterns[row, block]` for each answer, as the sum of its letters' shares.

    Many answers have a letter in the same places, so `shares[place, slot]` keeps a run of blocks
    for the key in `held[place, slot]`. `keys[row, place]` is scratch too.
    """
    length = spelling.shape[1]
    for row in range(len(answers)):
        _note_letters(spelling[answers[row]], keys[row])
    for start in range(0, len(letters), RUN):
        count = min(RUN, len(letters) - start)
        for place in range(length):
            for slot in range(SLOTS):
                held[place, slot] = -1
        for row in range(len(answers)):
            for place in range(length):
                key = keys[row, place]
                slot = _slot(key)
                if held[place, slot] != key:
                    held[place, slot] = key
                    for block in range(count):
                        store(shares[place, slot, block], _share(letters[start + block], key))
            for block in range(count):
                pattern = fill(patterns, 0)
                for place in range(length):
                    share = shares[place, _slot(keys[row, place]), block]
                    pattern = add(pattern, load(share))
                store(patterns[row, start + block], pattern)


@helper
def _slot(key: int) -> int:
    return ((key >> _PLACE_BITS) + 29 * key) % SLOTS


@kernel
def spell_blocks(spelling: Array, words: Array, letters: Array) -> None:
    for place in range(spelling.shape[1]):
        store(letters[len(letters) - 1, place], fill(letters, 0))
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
