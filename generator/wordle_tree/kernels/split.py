"""Playing one guess on a set: sorting the words into groups, and the first bound on their cost.

Each step has a loop to itself, so that the processor can overlap its cache misses. The loops avoid
branches, which labels would make unpredictable: they store first, and count only what is to stay.
"""

from wordle_tree.kernels.blocks import Counts, Rows, zero_counts
from wordle_tree.kernels.costs import best_case_cost, cost_of, total_by_score, weigh
from wordle_tree.kernels.effort import split_work
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Group, Groups, Workspace, guesses_left
from wordle_tree.native.functions import compiled
from wordle_tree.native.primitives import LANES

_SMALLEST_LISTED = 3  # words; a smaller group always costs its best case


@compiled
def groups_of(work: Workspace, turn: int) -> Groups:
    """The groups of three or more words that this turn's guess makes, largest first."""
    return work.groups[turn, : work.turns[turn].group_count]


@compiled
def rows_of(work: Workspace, turn: int, group: Group) -> Rows:
    """The words of one of this turn's groups."""
    return work.split_rows[turn, group.start : group.end]


@compiled
def split(view: View, work: Workspace, rows: Rows, turn: int, column: int) -> int:
    """Make the guess in `column` this turn's, and list its groups for `groups_of`.

    Return a bound on the guess's cost, in which every group takes its best case.
    """
    labels = work.scratch[0, : len(rows)]
    places = work.scratch[1, : len(rows)]
    block, lane = divmod(column, LANES)
    for index in range(len(rows)):
        labels[index] = view.labels[rows[index], block, lane]
    for index in range(len(rows)):  # each word's place within its group
        places[index] = work.tally[labels[index]]
        work.tally[labels[index]] = places[index] + 1
    heads = _list_heads(places, room=work.scratch[2])

    work.turns[turn].guess = view.guess[column]
    _lay_out_groups(work, turn, labels, heads)
    split_rows = work.split_rows[turn]
    for index in range(len(rows)):  # the tally now has the start of each label's stretch
        split_rows[work.tally[labels[index]] + places[index]] = rows[index]
    zero_counts(work.tally, labels)

    left_after = guesses_left(work, turn + 1)
    for group in groups_of(work, turn):
        group.bound = best_case_cost(view, rows_of(work, turn, group), left_after)
        group.is_exact = False
    work.spent += split_work(len(rows), len(heads))
    return _bound_by_heads(view, work, rows, turn, column, heads)


@compiled
def _list_heads(places: Counts, room: Counts) -> Counts:
    """Return the index of each word that comes first in its group, in the start of `room`."""
    count = 0
    for index in range(len(places)):
        room[count] = index
        if places[index] == 0:
            count += 1
    return room[:count]


@compiled
def _lay_out_groups(work: Workspace, turn: int, labels: Counts, heads: Counts) -> None:
    """Give each group a stretch of `split_rows`, and list those of three or more, largest first.

    The tally has each label's number of words. It is left with the start of that label's stretch.
    """
    starts = work.scratch[3]
    sizes = work.scratch[4]
    count = 0
    start = 0
    for head in heads:
        size = work.tally[labels[head]]
        work.tally[labels[head]] = start
        starts[count] = start
        sizes[count] = size
        if size >= _SMALLEST_LISTED:
            count += 1
        start += size

    work.turns[turn].group_count = count
    for index in range(count):
        group = work.groups[turn, _rank_by_size(sizes[:count], index)]
        group.start = starts[index]
        group.end = starts[index] + sizes[index]


@compiled
def _rank_by_size(sizes: Counts, index: int) -> int:
    """How many sizes come before this one: the larger, and the earlier of the equal ones.

    For so few, this is quicker than a sort, as it has no branch and runs in vectors.
    """
    size = sizes[index]
    rank = 0
    for other in range(len(sizes)):
        size_to_pass = size - 1 if other < index else size
        if sizes[other] > size_to_pass:
            rank += 1
    return rank


@compiled
def _bound_by_heads(
    view: View, work: Workspace, rows: Rows, turn: int, column: int, heads: Counts
) -> int:
    """The cost of a guess if each group's head is found next, and its other words just after.

    It also notes the split's outline for the turn.
    """
    score = 0
    head_penalties = 0
    own_penalty = 0  # of the guess itself, if it is in the set
    for index in heads:
        head = view.members[rows[index]]
        score += head.weight
        head_penalties += head.penalty
        if head.column == column:
            score += head.weight
            own_penalty = head.penalty
    work.turns[turn].split_outline = 2 * len(heads) + (1 if own_penalty > 0 else 0)

    weight = weigh(view, rows)
    left = guesses_left(work, turn)
    lost = 0
    if left == 2:
        lost = weight.penalty - head_penalties
    elif left == 1:
        lost = weight.penalty - own_penalty
    elif left < 1:
        lost = weight.penalty
    return cost_of(lost, total_by_score(weight.mass, score))
