"""Colour patterns of guesses against answers.

A pattern is a number in base 3, first tile first: 0 is grey, 1 yellow and 2 green.
"""

from typing import Annotated

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.blocks import (
    BlockLetters,
    GuessLetters,
    Integers,
    LabelList,
    Labels,
    Letters,
    LongIntegers,
    Spelling,
    Words,
    has_bit,
)
from wordle_tree.native.data import CACHE_LINE, LABEL, Arena, ArrayOf, Bundle, Bytes
from wordle_tree.native.functions import compiled, kernel
from wordle_tree.native.primitives import (
    LANES,
    LabelLanes,
    carve,
    keep,
    label_lanes,
    load,
    minimum,
    store,
    where_equal,
)

_GREY, _YELLOW, _GREEN = range(3)

# A *letter key* has one letter of an answer, above a bit for each place where the answer has it.
_PLACE_BITS = 10  # the longest word
_NO_LETTER = 0  # the key that colours no tile
_EMPTY_SLOT = -1

# With these sizes the cache of shares stays within the processor's own second-level cache.
_SLOTS = 64
_BLOCKS_AT_A_TIME = 8

LetterKeys = Annotated[Array, ArrayOf(np.int32, "row", "place")]
SlotKeys = Annotated[Array, ArrayOf(np.int32, "place", _SLOTS)]
SlotShares = Annotated[Array, ArrayOf(LABEL, "place", _SLOTS, _BLOCKS_AT_A_TIME, LANES)]


class ShareCache(Bundle):
    """The shares of letter keys in some blocks of guesses. Many answers have the same keys."""

    keys: SlotKeys
    shares: SlotShares


def bytes_to_fill_patterns(answer_count: int, length: int, label_bytes: int) -> int:
    """The scratch memory that `fill_patterns` needs."""
    keys = 4 * length * (answer_count + _SLOTS)
    shares = length * _SLOTS * _BLOCKS_AT_A_TIME * LANES * label_bytes
    return keys + shares + 3 * CACHE_LINE


@compiled
def _list_letter_keys(answer: Letters, keys: Integers) -> None:
    """Put each letter's key at the first place where the answer has it, and none at the others."""
    for place in range(len(answer)):
        places = 0
        for other in range(len(answer)):
            if answer[other] == answer[place]:
                places |= 1 << other
        earlier_places = places & ((1 << place) - 1)
        keys[place] = (answer[place] << _PLACE_BITS) | places if earlier_places == 0 else _NO_LETTER


@compiled
def _share_of(letters: BlockLetters, key: int) -> LabelLanes:
    """The part of each guess's pattern that one letter of the answer colours."""
    letter = key >> _PLACE_BITS
    unmatched = label_lanes(0)  # the answer's copies of the letter that no green takes
    for place in range(len(letters)):
        if has_bit(key, place):
            unmatched += keep(label_lanes(1), ~where_equal(load(letters[place]), letter))

    pattern = label_lanes(0)
    for place in range(len(letters)):
        has_letter = where_equal(load(letters[place]), letter)
        if has_bit(key, place):
            tile = keep(label_lanes(_GREEN), has_letter)
        else:  # yellow for as long as a copy is left, from left to right
            tile = keep(minimum(unmatched, _YELLOW), has_letter)
            unmatched -= tile
        pattern = pattern + pattern + pattern + tile
    return pattern


@compiled
def _slot_for(key: int) -> int:
    """A hash of a letter key. The factor spreads one letter's usual places over the slots."""
    return ((key >> _PLACE_BITS) + 29 * key) % _SLOTS


@compiled
def _cache_shares(cache: ShareCache, letters: GuessLetters, keys: Integers) -> None:
    """Make sure that the cache has the share of each of one answer's keys, in these blocks."""
    for place in range(len(keys)):
        key = keys[place]
        slot = _slot_for(key)
        if cache.keys[place, slot] != key:
            cache.keys[place, slot] = key
            for block in range(len(letters)):
                store(cache.shares[place, slot, block], _share_of(letters[block], key))


@kernel
def fill_patterns(
    letters: GuessLetters, spelling: Spelling, answers: Words, patterns: Labels, scratch: Bytes
) -> None:
    """Give each answer a row of `patterns`, with a column for each guess that `letters` spells.

    Each letter of an answer colours its own tiles, so a pattern is the sum of the letters' shares.
    """
    length = spelling.shape[1]
    arena = Arena(free=scratch)
    keys = carve(arena, LetterKeys, len(answers), length)
    cache = ShareCache(keys=carve(arena, SlotKeys, length), shares=carve(arena, SlotShares, length))
    for row in range(len(answers)):
        _list_letter_keys(spelling[answers[row]], keys[row])

    for start in range(0, len(letters), _BLOCKS_AT_A_TIME):
        blocks = letters[start : min(start + _BLOCKS_AT_A_TIME, len(letters))]
        for place in range(length):
            for slot in range(_SLOTS):
                cache.keys[place, slot] = _EMPTY_SLOT
        for row in range(len(answers)):
            _cache_shares(cache, blocks, keys[row])
            for block in range(len(blocks)):
                pattern = label_lanes(0)
                for place in range(length):
                    pattern += load(cache.shares[place, _slot_for(keys[row, place]), block])
                store(patterns[row, start + block], pattern)


@kernel
def spell_blocks(spelling: Spelling, words: Words, letters: GuessLetters) -> None:
    """Spell words into blocks, one in each lane. The lanes past the last word get no letter."""
    for place in range(spelling.shape[1]):
        store(letters[len(letters) - 1, place], label_lanes(0))
    for column in range(len(words)):
        for place in range(spelling.shape[1]):
            letters[column // LANES, place, column % LANES] = spelling[words[column], place]


@compiled
def _tile(guess: Letters, answer: Letters, place: int) -> int:
    """The colour of one tile. It is yellow if the greens and earlier tiles leave it a copy."""
    letter = guess[place]
    if letter == answer[place]:
        return _GREEN
    copies_left = 0
    for other in range(len(guess)):
        if guess[other] != answer[other]:
            if answer[other] == letter:
                copies_left += 1
            if guess[other] == letter and other < place:
                copies_left -= 1
    return _YELLOW if copies_left > 0 else _GREY


@kernel
def colour_words(spelling: Spelling, guess: int, answers: Words, patterns: LabelList) -> None:
    """Fill `patterns` with those of a single guess against each of the answers."""
    for index in range(len(answers)):
        pattern = 0
        for place in range(spelling.shape[1]):
            pattern = 3 * pattern + _tile(spelling[guess], spelling[answers[index]], place)
        patterns[index] = pattern


@kernel
def count_pairs(patterns: Labels, tally: Integers, pairs: LongIntegers) -> None:
    """For each column, add to `pairs` the pairs of rows that have the same pattern.

    `tally` has a zero for every pattern, and is left so.
    """
    for column in range(len(pairs)):
        block, lane = divmod(column, LANES)
        for row in range(len(patterns)):
            pattern = patterns[row, block, lane]
            pairs[column] += tally[pattern]
            tally[pattern] += 1
        for row in range(len(patterns)):
            tally[patterns[row, block, lane]] = 0
