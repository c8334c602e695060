"""Which guesses a mode allows. This is all that the search knows about modes.

The colours of an earlier guess are not stored: any answer that is still possible gives them.
"""

from wordle_tree.game.modes import Mode
from wordle_tree.kernels.blocks import (
    BlockLetters,
    GuessBits,
    GuessLetters,
    Letters,
    Rows,
    Spelling,
    Words,
)
from wordle_tree.kernels.effort import PER_BLOCK_AND_ROW_CHECKED, PER_BLOCK_CHECKED
from wordle_tree.kernels.table import scramble
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace
from wordle_tree.native.functions import compiled, kernel
from wordle_tree.native.primitives import (
    ALL_LANES,
    LANES,
    bit_count,
    keep,
    label_lanes,
    load,
    lowest_bit,
    where_equal,
    where_greater,
)

NORMAL = Mode.NORMAL.value
HARD = Mode.HARD.value
ULTRA_HARD = Mode.ULTRA_HARD.value

_PLACE_BITS = 8  # in the number for a hint, below its letter
_ANY_PLACE = 255


@compiled
def hints_can_hurt(work: Workspace) -> bool:
    """Whether a guess that tells more may be worse, because it leaves fewer guesses legal."""
    return work.mode != NORMAL


@compiled
def greys_can_hurt(work: Workspace) -> bool:
    """Whether even a letter that no possible word has may leave fewer guesses legal.

    If not, a guess that may follow another must show all of that one's hints.
    """
    return work.mode == ULTRA_HARD


@compiled
def _copies_before(word: Letters, letter: int, end: int) -> int:
    """How often a letter comes in the first `end` places of a word."""
    copies = 0
    for other in word[:end]:
        if other == letter:
            copies += 1
    return copies


@compiled
def _guesses_with(letters: BlockLetters, letter: int, copies: int) -> int:
    """The guesses of a block that have a letter at least so often, as bits."""
    found = label_lanes(0)
    for place in range(len(letters)):
        found += keep(label_lanes(1), where_equal(load(letters[place]), letter))
    return where_greater(found, copies - 1)


@compiled
def _obey_places(
    letters: GuessLetters, guess: Letters, answer: Letters, mode: int, legal: GuessBits
) -> None:
    """Keep each green in its place. Ultra-hard mode also keeps every other tile out of its own."""
    for place in range(len(guess)):
        letter = guess[place]
        if letter == answer[place]:
            for block in range(len(letters)):
                legal[block] &= where_equal(load(letters[block, place]), letter)
        elif mode == ULTRA_HARD:
            for block in range(len(letters)):
                legal[block] &= ~where_equal(load(letters[block, place]), letter)


@compiled
def _obey_counts(
    letters: GuessLetters, guess: Letters, answer: Letters, mode: int, legal: GuessBits
) -> None:
    """Demand each copy of a letter that was shown. Ultra-hard mode also forbids a grey one."""
    for place in range(len(guess)):
        letter = guess[place]
        copy = _copies_before(guess, letter, place + 1)
        is_shown = copy <= _copies_before(answer, letter, len(answer))
        follows_from_green = copy == 1 and letter == answer[place]
        if follows_from_green or not (is_shown or mode == ULTRA_HARD):
            continue
        for block in range(len(letters)):
            if legal[block] != 0:
                having = _guesses_with(letters[block], letter, copy)
                legal[block] &= having if is_shown else ~having


@compiled
def clear_illegal(
    letters: GuessLetters, guess: Letters, answer: Letters, mode: int, legal: GuessBits
) -> None:
    """Clear in `legal` each guess that may not follow `guess`, as `answer` colours that."""
    if mode != NORMAL:
        _obey_places(letters, guess, answer, mode, legal)
        _obey_counts(letters, guess, answer, mode, legal)


@kernel
def mark_legal_after(
    letters: GuessLetters,
    spelling: Spelling,
    played: Words,
    answer: int,
    mode: int,
    legal: GuessBits,
) -> None:
    """Set `legal` to the guesses that may follow all those `played`, as `answer` colours them."""
    for block in range(len(legal)):
        legal[block] = ALL_LANES
    for guess in played:
        clear_illegal(letters, spelling[guess], spelling[answer], mode, legal)


@kernel
def mark_legal(view: View, work: Workspace, rows: Rows, turn: int) -> int:
    """Set `work.legal` to the view's guesses that may be played on this turn, and count them."""
    legal = work.legal[: len(view.blocks)]
    last_block = len(legal) - 1
    for block in range(last_block):
        legal[block] = ALL_LANES
    legal[last_block] = where_greater(load(view.letters[last_block, 0]), 0)  # not its padding
    if work.mode == NORMAL:
        return len(view.guess)

    # In hard mode each guess repeated every earlier hint, so the last one has them all.
    first_turn = max(turn - 1, 0) if work.mode == HARD else 0
    answer = work.spelling[view.members[rows[0]].word]
    for earlier in work.turns[first_turn:turn]:
        clear_illegal(view.letters, work.spelling[earlier.guess], answer, work.mode, legal)
    per_block = PER_BLOCK_CHECKED if work.mode == HARD else PER_BLOCK_AND_ROW_CHECKED * turn
    work.spent += per_block * len(legal)

    count = 0
    for bits in legal:
        count += bit_count(bits)
    return count


@compiled
def list_legal(view: View, work: Workspace, room: Words) -> Words:
    """Return the guesses that `mark_legal` marked, in the start of `room`."""
    count = 0
    for block in range(len(view.blocks)):
        bits = work.legal[block]
        while bits != 0:
            room[count] = view.guess[block * LANES + lowest_bit(bits)]
            count += 1
            bits &= bits - 1  # clears the lowest
    return room[:count]


@compiled
def _hint_key(letter: int, place: int) -> int:
    """Negative numbers are scrambled here, since the members' keys come from positive ones."""
    return scramble(-((letter << _PLACE_BITS) | place))


@compiled
def _key_of_hints(guess: Letters, answer: Letters) -> int:
    """A sum over the greens of a row, and over the copies of letters that it shows."""
    key = 0
    for place in range(len(guess)):
        letter = guess[place]
        if letter == answer[place]:
            key += _hint_key(letter, place)
        if _copies_before(guess, letter, place + 1) <= _copies_before(answer, letter, len(answer)):
            key += _hint_key(letter, _ANY_PLACE)
    return key


@compiled
def legality_key(view: View, work: Workspace, rows: Rows, turn: int) -> int:
    """The part of a table key that stands for what is legal, whichever guesses led to that."""
    key = 0
    if work.mode == HARD and turn > 0:
        last_guess = work.spelling[work.turns[turn - 1].guess]
        key = _key_of_hints(last_guess, work.spelling[view.members[rows[0]].word])
    elif work.mode == ULTRA_HARD:  # no view leaves a legal guess out, so sum over those
        mark_legal(view, work, rows, turn)
        for word in list_legal(view, work, work.scratch[0]):
            key += scramble(-1 - word)
    return key
