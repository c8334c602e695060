"""Which guesses a mode allows. This is all that the search knows about modes.

A row's colours follow from its guess and any one answer that is still possible.
"""

from wordle_tree.arrays import Array
from wordle_tree.game.modes import Mode
from wordle_tree.kernels.compiler import helper, int64, kernel
from wordle_tree.kernels.lanes import (
    LANES,
    bit_count,
    equal,
    fill,
    greater,
    load,
    lowest_bit,
    set_lanes,
    subtract,
)
from wordle_tree.kernels.table import scramble
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace

NORMAL, HARD, ULTRA_HARD = Mode.NORMAL.value, Mode.HARD.value, Mode.ULTRA_HARD.value


@helper
def _copies(guess: Array, answer: Array, place: int) -> tuple[int, int]:
    """Which copy of its letter this tile is, from 1, and how many the answer has."""
    copy = in_answer = 0
    for other in range(len(guess)):
        copy += other <= place and guess[other] == guess[place]
        in_answer += answer[other] == guess[place]
    return copy, in_answer


@helper
def _having(letters: Array, letter: int, copies: int) -> int:
    """A bit for each guess of a block that has at least so many of the letter."""
    found = fill(letters, 0)
    for place in range(len(letters)):
        found = subtract(found, equal(load(letters[place]), fill(letters, letter)))
    return int64(set_lanes(greater(found, fill(letters, copies - 1))))


@kernel
def obey_row(letters: Array, guess: Array, answer: Array, mode: int, legal: Array) -> None:
    """Clear the bits of the guesses that may not follow this row."""
    for place in range(len(guess)):
        letter, is_green = guess[place], guess[place] == answer[place]
        if mode == ULTRA_HARD or (mode == HARD and is_green):
            flip = 0 if is_green else -1
            for block in range(len(letters)):
                here = set_lanes(equal(load(letters[block, place]), fill(letters, letter)))
                legal[block] &= here ^ flip
    for place in range(len(guess)):
        copy, in_answer = _copies(guess, answer, place)
        is_shown = copy <= in_answer
        is_implied = copy == 1 and guess[place] == answer[place]
        if not is_implied and (mode == ULTRA_HARD or (mode == HARD and is_shown)):
            flip = 0 if is_shown else -1
            for block in range(len(letters)):
                if legal[block]:
                    legal[block] &= _having(letters[block], guess[place], copy) ^ flip


@kernel
def mark_legal(view: View, work: Workspace, rows: Array, turn: int) -> int:
    """Set a bit of `work.legal` for each guess that may be played, and count them."""
    blocks, mode, count = len(view.blocks), int64(work.control[0]["mode"]), 0
    for block in range(blocks):
        work.legal[block] = -1
    work.legal[blocks - 1] = set_lanes(load(view.letters[blocks - 1, 0]))
    if mode == NORMAL:
        return len(view.guess)

    # A legal guess repeats every hint, so in hard mode the last row has them all.
    answer = work.spelling[view.members[rows[0]]["word"]]
    for earlier in range(max(turn - 1, 0) if mode == HARD else 0, turn):
        guess = work.spelling[work.turns[earlier]["guess"]]
        obey_row(view.letters, guess, answer, mode, work.legal)
    for block in range(blocks):
        count += bit_count(work.legal[block])
    work.control[0]["spent"] += 2 * blocks
    return count


@helper
def list_legal(view: View, work: Workspace, words: Array) -> int:
    """Put the guesses that `mark_legal` marked into `words`, and count them."""
    count = 0
    for block in range(len(view.blocks)):
        bits = work.legal[block]
        while bits:
            words[count] = view.guess[block * LANES + lowest_bit(bits)]
            bits, count = bits & (bits - 1), count + 1
    return count


@helper
def legality_key(view: View, work: Workspace, rows: Array, turn: int) -> int:
    """Equal for positions that allow the same guesses, whichever rows led to them."""
    mode, key = work.control[0]["mode"], 0
    if mode == HARD and turn:
        guess = work.spelling[work.turns[turn - 1]["guess"]]
        answer = work.spelling[view.members[rows[0]]["word"]]
        for place in range(len(guess)):
            copy, in_answer = _copies(guess, answer, place)
            key += scramble(-(guess[place] << 8 | place)) * (guess[place] == answer[place])
            key += scramble(-(guess[place] << 8 | 255)) * (copy <= in_answer)
    elif mode == ULTRA_HARD:  # no view leaves a legal guess out
        mark_legal(view, work, rows, turn)
        for word in work.notes[0, : list_legal(view, work, work.notes[0])]:
            key += scramble(-1 - int64(word))
    return key


@helper
def hints_can_hurt(work: Workspace) -> bool:
    """Whether a guess that tells more may be worse, because it leaves fewer guesses legal."""
    return bool(work.control[0]["mode"] != NORMAL)


@helper
def greys_can_hurt(work: Workspace) -> bool:
    """Whether even a letter that no possible word has may leave fewer guesses legal.

    If not, a guess that may follow another must show all of that one's hints.
    """
    return bool(work.control[0]["mode"] == ULTRA_HARD)
