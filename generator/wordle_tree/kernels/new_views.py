"""Making a view: the first one of a search, or a narrow one for a later set."""

from wordle_tree.kernels.blocks import (
    GuessLetters,
    Integers,
    Labels,
    Rows,
    Scores,
    Words,
    blocks_for,
    padded_to_odd,
)
from wordle_tree.kernels.effort import sorting_work, view_work
from wordle_tree.kernels.families import note_family_sizes
from wordle_tree.kernels.modes import list_legal
from wordle_tree.kernels.needless import drop_needless
from wordle_tree.kernels.patterns import fill_patterns, spell_blocks
from wordle_tree.kernels.sorting import count_groups_of_each_guess, renumber_groups, sort_guesses
from wordle_tree.kernels.table import scramble
from wordle_tree.kernels.view import Blocks, Members, View
from wordle_tree.kernels.workspace import RESERVED, Workspace, bytes_to_arrange
from wordle_tree.native.data import Arena, Bytes
from wordle_tree.native.functions import compiled, kernel
from wordle_tree.native.primitives import LANES, carve

# A view's other arrays take no more room than this many further rows and columns of labels would.
_SPARE_ROWS = 32
_SPARE_COLUMNS = 4 * LANES


@compiled
def bytes_for_view(rows: int, columns: int, label_bytes: int) -> int:
    """Enough memory for all the arrays of a view and its twin."""
    return (rows + _SPARE_ROWS) * (columns + _SPARE_COLUMNS) * label_bytes


@kernel
def fill_view(view: View, work: Workspace, words: Words, weights: Integers) -> None:
    """Make a view of these words, which come heaviest first.

    The caller has set its guesses, its options, its memory and an empty twin. If it is to be
    sorted, its guesses are reordered.
    """
    _allocate(view, work, Arena(free=view.memory), len(words))
    for row in range(len(words)):
        member = view.members[row]
        member.word = words[row]
        member.weight = weights[row]
        member.penalty = 1 if view.never_lose else weights[row]
        member.points = max(view.points_per_weight * weights[row], 1)
        member.slot_key = scramble(2 * words[row] + 1)
        member.check_key = scramble(2 * words[row] + 2)
    _arrange(view, work)


@compiled
def has_room_to_narrow(view: View, work: Workspace, rows: Rows, legal_count: int) -> bool:
    """Whether the arena can hold one more view, of these words and so many guesses."""
    size = bytes_for_view(len(rows), legal_count, view.labels.itemsize)
    borrowed = bytes_to_arrange(len(work.spelling), work.pattern_count)
    return view.arena_used + size + borrowed <= len(work.arena)


@compiled
def narrow(view: View, work: Workspace, rows: Rows, legal_count: int, narrowed: View) -> Rows:
    """Make `narrowed` a view of just these rows and the guesses that `mark_legal` marked.

    The caller has given it an empty twin, and said whether it is to be sorted. Return its rows.
    """
    arena = Arena(free=work.arena[view.arena_used :])
    guesses = list_legal(view, work, room=carve(arena, Words, legal_count))
    if narrowed.is_sorted:
        words = work.scratch[1, : len(rows)]
        for index in range(len(rows)):
            words[index] = view.members[rows[index]].word
        guesses = guesses[: drop_needless(work, words, guesses, _used(work, arena))]

    narrowed.guess = guesses
    narrowed.losses_only = view.losses_only
    narrowed.points_per_weight = view.points_per_weight
    narrowed.never_lose = view.never_lose
    _allocate(narrowed, work, arena, len(rows))
    narrowed.arena_used = _used(work, arena)
    for index in range(len(rows)):
        narrowed.members[index] = view.members[rows[index]]
    _arrange(narrowed, work)
    return work.all_rows[: len(rows)]


@compiled
def _used(work: Workspace, arena: Arena) -> int:
    """The bytes of the workspace's arena that lie before what `arena` still has free."""
    return len(work.arena) - len(arena.free)


@compiled
def _allocate(view: View, work: Workspace, arena: Arena, row_count: int) -> None:
    """Carve the arrays of a view whose guesses are known."""
    block_count = blocks_for(len(view.guess))
    view.members = carve(arena, Members, row_count)
    view.for_losses.members = carve(arena, Members, row_count)
    view.blocks = carve(arena, Blocks, block_count)
    view.letters = carve(arena, GuessLetters, block_count, work.word_length)
    view.labels = carve(arena, Labels, row_count, padded_to_odd(block_count))


@compiled
def _arrange(view: View, work: Workspace) -> None:
    """Fill in the rest of a view that has its guesses and members, and its twin."""
    row_count = len(view.members)
    column_count = len(view.guess)
    arena = Arena(free=work.arena[view.arena_used :])
    group_counts = carve(arena, Scores, len(view.blocks))
    _label_by_pattern(view, work, arena.free)
    if view.is_sorted:
        count_groups_of_each_guess(view, work, group_counts, arena.free)
        sort_guesses(view, work, group_counts)
        _label_by_pattern(view, work, arena.free)  # quicker than moving the columns
        renumber_groups(view, work, group_counts, arena.free)
        for block in range(len(view.blocks)):
            view.blocks[block].most_groups = group_counts[block, 0]
        work.spent += sorting_work(row_count, column_count, view.labels.itemsize)

    _note_columns(view, work)
    note_family_sizes(work, view.members)
    _fill_twin(view)
    work.spent += view_work(row_count, column_count)


@compiled
def _label_by_pattern(view: View, work: Workspace, scratch: Bytes) -> None:
    """Spell the view's guesses, and label each word by the plain pattern that it gives each."""
    arena = Arena(free=scratch)
    words = carve(arena, Words, len(view.members))
    for row in range(len(words)):
        words[row] = view.members[row].word
    spell_blocks(work.spelling, view.guess, view.letters)
    fill_patterns(view.letters, work.spelling, words, view.labels, arena.free)
    for block in view.blocks:
        block.most_groups = work.pattern_count


@compiled
def _note_columns(view: View, work: Workspace) -> None:
    """Note which columns have reserved guesses, and the column of each member's own word."""
    for block in view.blocks:
        block.reserved = 0
    column_of = work.scratch[0]
    for column in range(len(view.guess)):
        column_of[view.guess[column]] = column
        if work.standing[view.guess[column]] == RESERVED:
            view.blocks[column // LANES].reserved |= 1 << (column % LANES)
    for member in view.members:
        member.column = column_of[member.word]


@compiled
def _fill_twin(view: View) -> None:
    """Give the twin the view's guesses and labels. Its words score by penalty, and weigh 0."""
    twin = view.for_losses
    twin.losses_only = True
    twin.for_losses = twin
    twin.guess = view.guess
    twin.labels = view.labels
    twin.letters = view.letters
    twin.blocks = view.blocks
    twin.is_sorted = view.is_sorted
    twin.arena_used = view.arena_used
    for row in range(len(view.members)):
        twin.members[row] = view.members[row]
        twin.members[row].weight = 0
        twin.members[row].points = view.members[row].penalty
