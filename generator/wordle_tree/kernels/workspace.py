"""Everything that one thread's search reads and writes, apart from its view."""

from typing import Annotated

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.modes import Mode
from wordle_tree.kernels.blocks import (
    BlockLabels,
    GuessBits,
    Integers,
    Rows,
    Spelling,
    blocks_for,
    lane_array,
)
from wordle_tree.native.data import SCORE, ArrayOf, Bundle, Bytes, Record, aligned_zeros
from wordle_tree.native.functions import compiled
from wordle_tree.native.primitives import LANES

# What a word is to the player. A reserved one is advised only once no listed answer is left.
LISTED, IN_VOCABULARY, RESERVED = range(3)

UNLIMITED = 1 << 60  # as an amount of work, a beam's width or its retries
LAST_TURN = 200  # a game that goes on for longer is given up
FAMILY_CODES = 1 << 16  # the values of a hash that members of one family share
_BYTES_FOR_VIEWS = 64 << 20  # a narrow view that would not fit is done without
_SCRATCH_ARRAYS = 5  # as many as splitting a set needs


class Turn(Record):
    """The guess that is being tried on one turn."""

    guess: int
    group_count: int  # of its groups of three words or more, which alone need a search
    split_outline: (
        int  # tells splits apart by their number of groups, and whether the guess may win
    )
    has_losing_group: bool  # whether `Workspace.dominated` has been started for this guess
    is_in_letter_order: bool  # whether guesses now come by their letters; see `similar_sets.py`
    scans_noted: int  # since that order began


class Group(Record):
    """The words that give the guess of a turn the same colours."""

    start: int  # of its rows in `Workspace.split_rows`
    end: int
    bound: int  # on its cost, from below
    is_exact: bool  # whether the bound is the cost
    priority: int  # the group with the highest goes next; 0 if it does not await the current step
    slot: int  # its key in the table, once that is needed
    check: int


class Tie(Record):
    """One of the best guesses that are being listed."""

    guess: int
    column: int
    cost: int
    signature: int  # equal for guesses that leave the same positions


Table = Annotated[Array, ArrayOf(np.int64, "slot", 2)]
Groups = Annotated[Array, ArrayOf(Group, "index")]


class Workspace(Bundle):
    """An array whose contents must outlast a recursive call has an entry for each turn, from 0."""

    # The game.
    mode: int
    cap: int
    word_length: int
    alphabet_size: int
    pattern_count: int
    spelling: Spelling
    family_codes: Annotated[Array, ArrayOf(np.uint16, "word", "place")]  # see `families.py`
    standing: Annotated[Array, ArrayOf(np.uint8, "word")]  # LISTED, IN_VOCABULARY or RESERVED
    all_rows: Rows  # 0, 1, 2 and so on

    # The question.
    spare_guesses: int  # taken off the cap
    width: int  # of a beam: the guesses to try on each set, among those that lose no extra game
    retries: int  # and among those that do
    places: int  # the best guesses to list; with 0, only the first of the best
    work_limit: int  # the search is cut short once `spent` passes it
    stop: Annotated[Array, ArrayOf(np.uint8, 1)]  # another thread sets it to end the search

    # The table, and the parts of every key that keep different kinds of search apart in it.
    table: Table
    era: int
    loss_salt: int
    total_salt: int

    # How the search stands.
    spent: int  # in units of work, each a few nanoseconds
    scan_count: int
    is_cut_short: bool  # once it is, no result means anything
    ties: Annotated[Array, ArrayOf(Tie, "index")]  # cheapest first
    tie_count: int
    turns: Annotated[Array, ArrayOf(Turn, "turn")]

    # The last scan of each turn. A block's scores count only if its best is above 0.
    legal: GuessBits  # from `mark_legal`, for the scan that follows it
    scores: Annotated[Array, ArrayOf(SCORE, "turn", "block", LANES)]
    block_best: Annotated[Array, ArrayOf(np.int32, "turn", "block")]

    # The split that each turn's guess makes.
    split_rows: Annotated[Array, ArrayOf(np.uint32, "turn", "index")]  # group after group
    groups: Annotated[Array, ArrayOf(Group, "turn", "index")]  # largest first

    # For losses.
    families_taken: Annotated[Array, ArrayOf(np.uint32, "turn", "kind", "index")]  # rows
    families_waiting: Annotated[Array, ArrayOf(np.uint32, "turn", "kind", "index")]  # rows
    core: Annotated[Array, ArrayOf(np.uint32, "turn", "index")]  # rows; see `Outcome.core_size`
    dominated: Annotated[Array, ArrayOf(np.int64, "turn", "block")]  # see `dominance.py`
    loss_counts: Annotated[Array, ArrayOf(np.int32, "turn", "word")]  # tries that its group lost

    # For bounds from other sets: see `similar_sets.py` and `pair_classes.py`.
    recent_scores: Annotated[Array, ArrayOf(SCORE, "turn", LANES)]
    recent_lacks: Annotated[Array, ArrayOf(np.int64, "turn", "row")]
    class_scores: Integers
    has_class_scores: bool  # whether they belong to the guess that is tried on turn 0

    # For one function at a time.
    tally: Integers  # by label, letter, word or family code; all zeros between uses
    scratch: Annotated[Array, ArrayOf(np.uint32, "array", "index")]
    scratch_labels: BlockLabels
    arena: Bytes  # for narrow views, and for making any view


@compiled
def guesses_left(work: Workspace, turn: int) -> int:
    return work.cap - work.spare_guesses - turn


@compiled
def is_proof(work: Workspace) -> bool:
    """Whether every guess may be tried. Otherwise this is a beam, whose bounds prove nothing."""
    return work.retries == UNLIMITED


@compiled
def bytes_to_arrange(word_count: int, pattern_count: int) -> int:
    """The most of the arena that making a view borrows, beyond the view itself."""
    by_word = 128 * word_count  # signatures, keys and counts
    by_pattern = 8 * LANES * pattern_count  # the sizes of groups
    fixed = 1 << 20  # the tiles that `fill_patterns` keeps
    return by_word + by_pattern + fixed


def new_workspace(
    *, spelling: Array, family_codes: Array, standing: Array, stop: Array, mode: Mode, cap: int
) -> Workspace:
    """Most of this memory is never touched, and so is never taken from the system."""
    words, length = spelling.shape
    patterns = 3**length
    turns = LAST_TURN + 1
    blocks = blocks_for(words)
    most_groups = min(words // 3, patterns) + 1
    kinds_of_family = 2
    score_type = SCORE.dtype(spelling.itemsize)
    return Workspace(
        mode=mode.value,
        cap=cap,
        word_length=length,
        alphabet_size=int(spelling.max()),
        pattern_count=patterns,
        spelling=spelling,
        family_codes=family_codes,
        standing=standing,
        all_rows=np.arange(words, dtype=np.uint32),
        stop=stop,
        ties=np.zeros(words, Tie.dtype()),
        turns=np.zeros(turns, Turn.dtype()),
        legal=np.zeros(blocks, np.int64),
        scores=lane_array(turns, blocks, dtype=score_type),
        block_best=np.zeros((turns, blocks), np.int32),
        split_rows=np.zeros((turns, words), np.uint32),
        groups=np.zeros((turns, most_groups), Group.dtype()),
        families_taken=np.zeros((turns, kinds_of_family, words), np.uint32),
        families_waiting=np.zeros((turns, kinds_of_family, words), np.uint32),
        core=np.zeros((turns, words), np.uint32),
        dominated=np.zeros((turns, blocks), np.int64),
        loss_counts=np.zeros((turns, words), np.int32),
        recent_scores=lane_array(turns, dtype=score_type),
        recent_lacks=np.zeros((turns, words), np.int64),
        class_scores=np.zeros(words, np.int32),
        tally=np.zeros(max(FAMILY_CODES, words), np.int32),
        scratch=np.zeros((_SCRATCH_ARRAYS, words + 1), np.uint32),
        scratch_labels=lane_array(words, dtype=spelling.dtype),
        arena=aligned_zeros(_BYTES_FOR_VIEWS + bytes_to_arrange(words, patterns), dtype=np.uint8),
    )
