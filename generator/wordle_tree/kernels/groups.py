"""Cheap ways to raise the bounds of a guess's groups, and the order in which groups are worked on.

Each function that raises bounds returns the *gain*: how much it added to the guess's cost.
"""

from wordle_tree.kernels.bounds import FEW, try_own_words
from wordle_tree.kernels.costs import (
    NO_GUESS,
    Outcome,
    join_bounds,
    lost_in,
    total_by_score,
    total_in,
    weigh,
)
from wordle_tree.kernels.effort import sweep_work
from wordle_tree.kernels.modes import legality_key
from wordle_tree.kernels.similar_sets import inherited_score
from wordle_tree.kernels.split import groups_of, rows_of
from wordle_tree.kernels.table import Key, key_of, recall
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Group, Groups, Workspace, guesses_left, is_proof
from wordle_tree.native.functions import compiled
from wordle_tree.native.primitives import prefetch

NO_GROUP = -1

# These only order the groups, so they affect speed and never a result. The best score on n English
# words is typically 2.65 * n ** 0.6 - 1, and a scan takes time in proportion to n + 24.
_TYPICAL_SCORE_FACTOR = 2.65
_TYPICAL_SCORE_POWER = 0.6
_SCAN_OVERHEAD = 24
_PRIORITY_STEPS = 1000  # priorities are whole numbers, so a ratio is scaled up by this
_PROOF_LOSS_STEP = 1 << 30  # above the square of any group's size
_BEAM_LOSS_STEP = 1 << 20  # above any group's size


@compiled
def size_of(group: Group) -> int:
    return group.end - group.start


@compiled
def count_large(groups: Groups) -> int:
    """The groups of more than FEW words. They come first."""
    count = 0
    while count < len(groups) and size_of(groups[count]) > FEW:
        count += 1
    return count


@compiled
def raise_bound(group: Group, found: Outcome) -> int:
    """Take what was found about a group's cost into its bound, and return the gain.

    A cost with a guess always stands, even if it is below what a beam took for a bound.
    """
    old_bound = group.bound
    if found.guess != NO_GUESS:
        group.bound = found.cost
        group.is_exact = True
    else:
        group.bound = max(old_bound, found.cost)
    return group.bound - old_bound


@compiled
def key_of_group(view: View, work: Workspace, turn: int, group: Group) -> Key:
    """The table's key for the position that one of this turn's groups is in, on the next turn."""
    rows = rows_of(work, turn, group)
    legality = legality_key(view, work, rows, turn + 1)
    return key_of(view, work, rows, guesses_left(work, turn + 1), legality)


@compiled
def _bound_by_best_score(view: View, work: Workspace, turn: int, group: Group, score: int) -> int:
    """Raise a group's bound, given that no guess scores more on it, and return the gain.

    Its priority for a scan becomes what a scan would typically gain beyond that, for its time.
    """
    size = size_of(group)
    mass = weigh(view, rows_of(work, turn, group)).mass
    total = max(total_by_score(mass, score // view.points_per_weight), 0)
    gain = raise_bound(group, Outcome(join_bounds(group.bound, total)))

    typical_score = (_TYPICAL_SCORE_FACTOR * size**_TYPICAL_SCORE_POWER - 1) * mass / size
    likely_gain = 3 * mass - typical_score - total_in(group.bound)
    gain_per_time = likely_gain / (size + _SCAN_OVERHEAD)
    group.priority = max(int(_PRIORITY_STEPS + _PRIORITY_STEPS * gain_per_time), 1)
    return gain


@compiled
def bound_by_classes(view: View, work: Workspace) -> int:
    """Raise the bounds of an opener's groups by their `class_scores`, and return the gain."""
    gain = 0
    for group in groups_of(work, 0):
        class_score = work.class_scores[rows_of(work, 0, group)[0]]
        gain += _bound_by_best_score(view, work, 0, group, class_score)
    return gain


@compiled
def bound_by_table(view: View, work: Workspace, turn: int, groups: Groups) -> int:
    """Raise the groups' bounds by what the table remembers, and return the gain.

    A group stops waiting for a scan if its entry already has all that a scan would find.
    """
    for group in groups:  # ask for every slot first, so that memory answers them together
        key = key_of_group(view, work, turn, group)
        group.slot = key.slot
        group.check = key.check
        prefetch(work.table[key.slot])
    gain = 0
    for group in groups:
        entry = recall(work, Key(group.slot, group.check))
        gain += raise_bound(group, Outcome(entry.cost, entry.guess))
        if not entry.is_loose:
            group.priority = 0
    return gain


@compiled
def bound_by_similar_sets(
    view: View, work: Workspace, turn: int, groups: Groups, wanted_gain: int
) -> int:
    """Raise the bounds of the groups that await a scan, until that has gained enough."""
    gain = 0
    for group in groups:
        if gain < wanted_gain and group.priority > 0:
            score = inherited_score(view, work, rows_of(work, turn, group), turn)
            gain += _bound_by_best_score(view, work, turn, group, score)
    return gain


@compiled
def bound_by_own_words(
    view: View, work: Workspace, turn: int, groups: Groups, wanted_gain: int
) -> int:
    """Try the groups' own words, smallest group first, until that has gained enough.

    A group that this leaves open then awaits a scan.
    """
    left = guesses_left(work, turn + 1)
    gain = 0
    for index in range(len(groups) - 1, -1, -1):
        group = groups[index]
        if gain >= wanted_gain or group.is_exact:
            continue
        found = try_own_words(view, work, rows_of(work, turn, group), left)
        if found.guess == NO_GUESS and lost_in(group.bound) > 0:  # keep the losses already proven
            found = Outcome(join_bounds(group.bound, found.cost))
        gain += raise_bound(group, found)
        group.priority = size_of(group) if found.guess == NO_GUESS else 0
    return gain


@compiled
def queue_for_losses(view: View, work: Workspace, turn: int) -> None:
    """Give a priority to each group that is large enough to lose a game.

    One with words that were lost under earlier guesses is likeliest to lose again. Beyond that, a
    beam takes the largest, as the likeliest. A proof takes the smallest, as the quickest to show.
    """
    left_after = guesses_left(work, turn + 1)
    for group in groups_of(work, turn):
        size = size_of(group)
        earlier_losses = 0
        for row in rows_of(work, turn, group):
            earlier_losses = max(earlier_losses, work.loss_counts[turn, view.members[row].word])
        work.spent += sweep_work(size)

        if size <= left_after:  # its words can be guessed one after another
            group.priority = 0
        elif is_proof(work):
            group.priority = (earlier_losses + 1) * _PROOF_LOSS_STEP // (size * size) + 1
        else:
            group.priority = earlier_losses * _BEAM_LOSS_STEP + size


@compiled
def take_next_group(groups: Groups) -> int:
    """Return the index of the waiting group with the highest priority, which then stops waiting.

    If none is waiting, return NO_GROUP.
    """
    first = NO_GROUP
    highest = 0
    for index in range(len(groups)):
        if groups[index].priority > highest:
            first = index
            highest = groups[index].priority
    if first != NO_GROUP:
        groups[first].priority = 0
    return first
