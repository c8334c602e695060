"""Bounding a group by similar sets that were scanned just before it.

A word that joins a set heads at most one more group, so no score grows much. Guesses with the same
letters leave much the same groups, so if they are tried in a row, most groups need no scan.

Each turn remembers its last 64 scans, one in each lane. `recent_scores` has their best scores, and
`recent_lacks` has for each row a bit for each of those sets that did not contain it.
"""

from wordle_tree.kernels.blocks import Integers, Rows
from wordle_tree.kernels.costs import scores_count_groups
from wordle_tree.kernels.effort import PER_BLOCK_REORDERED, inheriting_work
from wordle_tree.kernels.modes import hints_can_hurt
from wordle_tree.kernels.scan import has_scores, refresh_block_best
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace, is_proof
from wordle_tree.native.data import Arena
from wordle_tree.native.functions import compiled, kernel
from wordle_tree.native.primitives import (
    LANES,
    carve,
    keep,
    largest,
    load,
    saturating_add,
    score_lanes,
    smallest,
    store,
)

_SMALLEST_SET = 256  # words; on fewer, reordering the guesses costs more than the scans it spares
_RANKED_LETTERS = 15  # a bit for each has to fit in a score
_ALL_ONES = -1  # in a lane, this is the highest score that it can hold, and so bounds nothing


@compiled
def letter_order_pays(view: View, work: Workspace, rows: Rows, left: int) -> bool:
    """Whether to bound this set's groups by each other.

    That is sound only if they all allow the same guesses, and if their scores bound their totals.
    """
    scores_bound_totals = (
        not view.losses_only and left > 2 and not scores_count_groups(view, left - 1)
    )
    is_sound = scores_bound_totals and not hints_can_hurt(work)
    return is_sound and is_proof(work) and len(rows) >= _SMALLEST_SET


@compiled
def _measure_evenness(view: View, work: Workspace, rows: Rows, evenness: Integers) -> None:
    """For each letter, count the words that have it or those that lack it, whichever are fewer."""
    last_word_with = work.tally  # by letter; it keeps a repeated letter from counting twice
    for letter in range(len(evenness)):
        evenness[letter] = 0
    for index in range(len(rows)):
        for letter in work.spelling[view.members[rows[index]].word]:
            if last_word_with[letter] != index + 1:
                last_word_with[letter] = index + 1
                evenness[letter] += 1
    for letter in range(len(evenness)):
        evenness[letter] = min(evenness[letter], len(rows) - evenness[letter])
        last_word_with[letter] = 0


@compiled
def _give_letters_bits(evenness: Integers, bits: Integers) -> None:
    """Give a bit to each of the letters that part the set most evenly; the more even, the higher.

    Each letter's `evenness` is cleared as it is taken.
    """
    for letter in range(len(bits)):
        bits[letter] = 0
    for place in range(_RANKED_LETTERS - 1, -1, -1):
        most_even = 0
        for letter in range(len(evenness)):
            if evenness[letter] > evenness[most_even]:
                most_even = letter
        if evenness[most_even] > 0:
            bits[most_even] = 1 << place
            evenness[most_even] = 0


@compiled
def order_by_letters(view: View, work: Workspace, rows: Rows, turn: int, useless_score: int) -> int:
    """Replace the untried guesses' scores, so that those with the same letters come together.

    The letters that part the set most evenly count most. A guess that scored `useless_score` or
    less is dropped. Return the highest new score.
    """
    arena = Arena(free=work.arena[view.arena_used :])
    evenness = carve(arena, Integers, work.alphabet_size + 1)
    bit_of_letter = carve(arena, Integers, work.alphabet_size + 1)
    _measure_evenness(view, work, rows, evenness)
    _give_letters_bits(evenness, bit_of_letter)

    highest = 0
    for block in range(len(view.blocks)):
        if not has_scores(work, turn, block):
            continue
        scores = work.scores[turn, block]
        for lane in range(LANES):
            letter_bits = 0
            for place in range(work.word_length):
                letter_bits |= bit_of_letter[view.letters[block, place, lane]]
            scores[lane] = letter_bits + 1 if scores[lane] > useless_score else 0
        refresh_block_best(work, turn, block)
        highest = max(highest, work.block_best[turn, block])
        work.spent += PER_BLOCK_REORDERED

    store(work.recent_scores[turn], score_lanes(_ALL_ONES))  # so far, no set bounds anything
    work.turns[turn].is_in_letter_order = True
    return highest


@kernel
def note_scan(view: View, work: Workspace, rows: Rows, turn: int, best_score: int) -> None:
    """Remember that no guess scores above `best_score` on a set, in place of the oldest one."""
    lane = work.turns[turn].scans_noted % LANES
    lacks = work.recent_lacks[turn]
    for row in range(len(view.members)):
        lacks[row] |= 1 << lane
    for row in rows:
        lacks[row] &= ~(1 << lane)
    no_bound = largest(score_lanes(_ALL_ONES))
    work.recent_scores[turn, lane] = min(best_score, no_bound)
    work.turns[turn].scans_noted += 1


@kernel
def inherited_score(view: View, work: Workspace, rows: Rows, turn: int) -> int:
    """The most that any guess can score on a set, judging by the 64 that were scanned last.

    Each word that an earlier set lacked may head one more group, and so add its points. One such
    word may also be the guess itself, which earns its points again: at most the heaviest word's.
    """
    scores = load(work.recent_scores[turn])
    for row in rows:
        points = score_lanes(view.members[row].points)
        scores = saturating_add(scores, keep(points, work.recent_lacks[turn, row]))
    work.spent += inheriting_work(len(rows))
    heaviest = view.members[rows[0]]
    return int(smallest(scores) + heaviest.points)
