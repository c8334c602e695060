"""Leaving out the guesses that can do no better on a set than an earlier one.

A letter is *telling* if its tiles can differ in colour between the set's words. A guess's
*signature* spells its telling tiles as one number, with 0 for the others. Guesses with the same
signature split the set alike, and one more telling tile never splits it worse.
"""

import math

import numpy as np

from wordle_tree.kernels.blocks import LongIntegers, Words, zero_counts
from wordle_tree.kernels.effort import PER_GUESS_SIFTED
from wordle_tree.kernels.modes import greys_can_hurt, hints_can_hurt
from wordle_tree.kernels.workspace import LISTED, RESERVED, Workspace
from wordle_tree.native.data import Arena
from wordle_tree.native.functions import compiled, kernel
from wordle_tree.native.primitives import carve

_SIGNATURE_BITS = 63
_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)  # Fibonacci hashing multiplies by it
_SLOTS_PER_GUESS = 3  # in the set of signatures; with fewer, collisions keep needless guesses
_FEWEST_SLOTS = 64


@compiled
def _slot_for(seen: LongIntegers, signature: int) -> int:
    """Where a signature belongs in a hash set whose size is a power of two."""
    return int((np.uint64(signature) * _GOLDEN_RATIO) >> np.uint64(32)) & (len(seen) - 1)


@compiled
def _mark_telling(work: Workspace, words: Words, telling: LongIntegers) -> None:
    """Set `telling[letter]` to the letter if it is telling here, or else to 0, which is no letter.

    It is not if no word has it, nor if all have it in just the same places. But where hints can
    hurt, showing such a letter changes what is legal, so then it counts.
    """
    spelling = work.spelling
    for letter in range(len(telling)):
        telling[letter] = 0
    for place in range(work.word_length):
        words_differ = False
        for word in words:
            words_differ |= spelling[word, place] != spelling[words[0], place]
        if words_differ or hints_can_hurt(work):
            for word in words:
                telling[spelling[word, place]] = spelling[word, place]


@compiled
def _note_weaker(seen: LongIntegers, signature: int, tiles: LongIntegers) -> None:
    """Enter, negated, each signature that has one tile less than this one.

    One that an earlier guess really had stays as it is.
    """
    for tile in tiles:
        weaker = signature - tile
        slot = _slot_for(seen, weaker)
        seen[slot] = weaker if seen[slot] == weaker else -weaker


@kernel
def drop_needless(work: Workspace, words: Words, guesses: Words, arena_used: int) -> int:
    """Move the guesses that are worth trying on `words` to the front, in order, and count them.

    A guess is dropped if it has no telling tile, or if an earlier one has its signature. Unless
    hints can hurt, it is also dropped if an earlier one has that and one tile more. A guess that
    may win is never dropped. Where signatures collide in the hash set, a needless one may stay.
    """
    base = work.alphabet_size + 1
    would_overflow = work.word_length * math.log2(base) >= _SIGNATURE_BITS
    if would_overflow or greys_can_hurt(work):
        return len(guesses)

    slot_count = _FEWEST_SLOTS
    while slot_count < _SLOTS_PER_GUESS * len(guesses):
        slot_count *= 2
    arena = Arena(free=work.arena[arena_used:])
    telling = carve(arena, LongIntegers, base)
    tiles = carve(arena, LongIntegers, work.word_length)  # each one's part of a signature
    seen = carve(arena, LongIntegers, slot_count)
    for slot in range(slot_count):
        seen[slot] = 0
    _mark_telling(work, words, telling)
    is_possible = work.tally
    for word in words:
        is_possible[word] = 1
    keeps_to_vocabulary = work.standing[words[0]] == LISTED

    count = 0
    for guess in guesses:
        signature = 0
        place_value = 1
        for place in range(work.word_length):
            tiles[place] = telling[work.spelling[guess, place]] * place_value
            signature += tiles[place]
            place_value *= base
        found = seen[_slot_for(seen, signature)]
        may_win = is_possible[guess] != 0
        is_covered = found == signature or found == -signature or signature == 0
        guesses[count] = guess  # kept only if it is counted; a branch would often be mispredicted
        if may_win or not is_covered:
            count += 1

        is_barred = keeps_to_vocabulary and work.standing[guess] == RESERVED
        if found != signature and not is_barred:  # so it may stand in for later guesses
            if not hints_can_hurt(work):
                _note_weaker(seen, signature, tiles)
            seen[_slot_for(seen, signature)] = signature
    zero_counts(is_possible, words)
    work.spent += PER_GUESS_SIFTED * len(guesses)
    return count
