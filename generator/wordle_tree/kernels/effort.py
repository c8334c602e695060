"""What each step adds to `Workspace.spent`. A unit of work takes a few nanoseconds.

Budgets count work rather than time, so that a result is the same on every machine. The figures were
fitted to timings. A change to any of them changes what a budgeted search finds.
"""

from wordle_tree.native.functions import compiled
from wordle_tree.native.primitives import LANES

PER_CALL = 30  # of the search, on a set or a guess
PER_BLOCK_CHECKED = 2  # against the rule of hard mode
PER_BLOCK_AND_ROW_CHECKED = 6  # in ultra-hard mode, where every tile of every earlier row counts
PER_BLOCK_REORDERED = 3 * LANES  # by its guesses' letters
PER_GUESS_SIFTED = 4  # for whether it is worth trying
PER_ROW_IN_FAMILY_SEARCH = 4  # and twice that for wide families
PER_ROW_PAIRED = 3  # with the others of its families

# One pass with bit sets takes as long as comparing each word with this many others.
COMPARISONS_PER_PASS = 11


@compiled
def block_scan_work(size: int, comparisons: int, label_bytes: int) -> int:
    """For one block of guesses on `size` words, each compared with so many others."""
    return 4 + size * comparisons * label_bytes // 6


@compiled
def split_work(size: int, group_count: int) -> int:
    """For splitting `size` words by one guess."""
    return size + 2 * group_count + 20


@compiled
def own_word_work(rows_seen: int) -> int:
    """For trying one of a set's own words as the guess."""
    return rows_seen + 2


@compiled
def sweep_work(size: int) -> int:
    """For one light operation on each of `size` rows."""
    return size // 2


@compiled
def inheriting_work(size: int) -> int:
    """For bounding `size` words by the sets that were scanned before them."""
    return sweep_work(size) + 4


@compiled
def view_work(rows: int, columns: int) -> int:
    """For making any view."""
    return 8 * rows + 3 * columns + rows * columns // LANES


@compiled
def sorting_work(rows: int, columns: int, label_bytes: int) -> int:
    """What a sorted view takes beyond that."""
    return (rows + 40) * (columns + LANES) * label_bytes * label_bytes // 3
