"""Every formula for a cost. docs/search.md proves the bounds.

A cost is one number, `lost * LOSS + total`, so that costs add up and compare in the right order.
`lost` is the stake of the games that go over the cap, and `total` the weighted sum of guesses.
"""

from wordle_tree.arrays import Array
from wordle_tree.kernels.compiler import formula, helper, int64
from wordle_tree.kernels.view import View

_TOTAL_BITS = 35
LOSS = 1 << _TOTAL_BITS  # over twice any total. As a limit, it forbids losing
UNBOUNDED = 1 << 61  # as a limit, it allows anything


@formula
def cost_of(lost: int, total: int) -> int:
    return lost * LOSS + total


@formula
def lost_in(cost: int) -> int:
    return cost >> _TOTAL_BITS


@formula
def total_in(cost: int) -> int:
    return cost & (LOSS - 1)


@formula
def slack(limit: int, others: int) -> int:
    """The limit that is left for one group. Where a loss is to spare, any total will do."""
    share = limit - others
    return losses_below(share) if total_in(share) > LOSS // 2 else share


@formula
def losses_below(limit: int) -> int:
    """The limit that allows the same losses, and any total."""
    return cost_of(lost_in(limit - 1) + 1, 0)


@formula
def both_bounds(one: int, other: int) -> int:
    """Join two bounds, each of whose parts holds whatever the other part is."""
    return cost_of(max(lost_in(one), lost_in(other)), max(total_in(one), total_in(other)))


@formula
def total_by_score(mass: int, score: int) -> int:
    """Only the guess itself is found at once, and only one word of each group next."""
    return 3 * mass - score


@helper
def weigh(view: View, rows: Array) -> tuple[int, int]:
    """The weight and the stake of a set."""
    first, last = view.members[rows[0]], view.members[rows[-1]]
    if first["weight"] == last["weight"] and first["stake"] == last["stake"]:
        return int64(first["weight"]) * len(rows), int64(first["stake"]) * len(rows)
    mass = stake = 0
    for row in rows:
        mass += view.members[row]["weight"]
        stake += view.members[row]["stake"]
    return mass, stake


@helper
def at_best(view: View, rows: Array, left: int) -> int:
    """Guess the heaviest word and find all others next: a bound, and exact for two words."""
    mass, stake = weigh(view, rows)
    first = view.members[rows[0]]
    lost = stake if left < 1 else stake - first["stake"] if left == 1 else 0
    return cost_of(lost, 2 * mass - first["weight"])


@helper
def scores_by_stake(view: View, left: int) -> bool:
    """With two guesses left, the losses follow from a scan of the stakes."""
    return left == 2 and view.counts_losses


@helper
def _beyond_reach(
    view: View, rows: Array, left: int, first: int, later: int, is_family: bool
) -> tuple[int, int]:
    """The stake lost, and the cost of fourth and later guesses, when guesses make few groups."""
    lost = extra = 0
    reach, turn = first, 2  # at most `reach` words are found in `turn` guesses
    while reach < len(rows):
        if turn > 2 or left == 2:
            mass, stake = weigh(view, rows[reach:])
            lost = stake if turn == left else lost
            extra += mass if turn > 2 else 0
        reach, turn = reach + later - 1 if is_family else reach * later, turn + 1
    return lost, extra


@helper
def bound_by_score(
    view: View, rows: Array, left: int, floor: int, score: int, groups: int, is_family: bool
) -> int:
    """Bound the guesses of up to this score, where none makes more than `groups`.

    Both parts of `floor` hold whatever the other is, and so do those of the result.
    """
    mass, stake = weigh(view, rows)
    lightest = 1 if scores_by_stake(view, left) else view.members[rows[-1]]["points"]
    first = max(min(groups, score // lightest), 1)
    lost, extra = _beyond_reach(view, rows, left, first, max(groups, 2), is_family)
    total = total_in(floor)
    if left == 2:
        lost = max(lost, stake - score)
    if view.scale and not scores_by_stake(view, left):
        total = max(total, total_by_score(mass, score // view.scale) + extra)
    return cost_of(max(lost, lost_in(floor)), total)


@helper
def score_needed(view: View, rows: Array, left: int, floor: int, limit: int) -> int:
    """No guess with a lower score can cost less than `limit`."""
    mass, stake = weigh(view, rows)
    if left == 2:
        return stake - lost_in(limit - 1)
    if lost_in(limit) > lost_in(floor):
        return 0
    return view.scale * (total_by_score(mass, total_in(limit)) + 1)
