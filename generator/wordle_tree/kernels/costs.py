"""Costs as single numbers, and the bounds that follow from a set's weights and a guess's score.

A cost has two parts. `lost` adds up the penalties of the games that go over the cap, and `total`
the weighted guesses of all games. It is held as `lost * LOSS + total`, so that costs add and
compare as plain integers. A *limit* is a cost that a result has to stay below.

Here and in every kernel, the rows of a set come heaviest word first.
"""

from typing import NamedTuple

from wordle_tree.kernels.blocks import Rows
from wordle_tree.kernels.view import View
from wordle_tree.native.functions import compiled, kernel

_TOTAL_BITS = 35
LOSS = 1 << _TOTAL_BITS  # more than twice any total. As a limit, it forbids losing a game
UNBOUNDED = 1 << 61  # as a limit, it allows anything
NO_GUESS = -1


class Outcome(NamedTuple):
    """With a guess, `cost` is exact and that guess achieves it. Otherwise it is a lower bound."""

    cost: int
    guess: int = NO_GUESS
    # If a few families alone account for the losses, their rows are the first so many of
    # `Workspace.core` for the turn.
    core_size: int = 0


class Weight(NamedTuple):
    """The weights of some words added up, and their penalties."""

    mass: int
    penalty: int


class Surcharge(NamedTuple):
    """What a set must pay beyond the bound of three guesses a word, less the score."""

    lost: int  # the penalties of the words that cannot be found within the cap
    late_guesses: int  # the weight of all fourth and later guesses


@compiled
def cost_of(lost: int, total: int) -> int:
    return lost * LOSS + total


@compiled
def lost_in(cost: int) -> int:
    return cost >> _TOTAL_BITS


@compiled
def total_in(cost: int) -> int:
    return cost & (LOSS - 1)


@compiled
def settles(outcome: Outcome, limit: int) -> bool:
    """Whether no more search is needed: the cost is exact, or is known to reach the limit."""
    return outcome.guess != NO_GUESS or outcome.cost >= limit


@compiled
def with_any_total(limit: int) -> int:
    """The limit that allows as many losses as this one, whatever the total."""
    return cost_of(lost_in(limit - 1) + 1, 0)


@compiled
def limit_left(limit: int, others: int) -> int:
    """The limit for one group, given what the other groups cost.

    If they have passed the limit's total, the subtraction borrows a loss. The group then has to
    lose that much less, and its total does not matter.
    """
    rest = limit - others
    has_borrowed = total_in(rest) > LOSS // 2
    return with_any_total(rest) if has_borrowed else rest


@compiled
def join_bounds(one: int, other: int) -> int:
    """The higher losses and the higher total. Each part must be a bound by itself."""
    return cost_of(max(lost_in(one), lost_in(other)), max(total_in(one), total_in(other)))


@compiled
def weigh(view: View, rows: Rows) -> Weight:
    """Add up the weights and the penalties of a set."""
    heaviest = view.members[rows[0]]
    lightest = view.members[rows[len(rows) - 1]]
    if heaviest.weight == lightest.weight and heaviest.penalty == lightest.penalty:
        return Weight(heaviest.weight * len(rows), heaviest.penalty * len(rows))
    mass = 0
    penalty = 0
    for row in rows:
        mass += view.members[row].weight
        penalty += view.members[row].penalty
    return Weight(mass, penalty)


@kernel
def best_case_cost(view: View, rows: Rows, left: int) -> int:
    """The cost if the heaviest word is guessed now, and every other is found by the next guess.

    No set can cost less, and one of up to two words costs just that.
    """
    weight = weigh(view, rows)
    heaviest = view.members[rows[0]]
    lost = 0
    if left < 1:
        lost = weight.penalty
    elif left == 1:
        lost = weight.penalty - heaviest.penalty
    return cost_of(lost, 2 * weight.mass - heaviest.weight)


@compiled
def total_by_score(mass: int, score: int) -> int:
    """A lower bound on the total after a guess with this score, in units of weight.

    Count three guesses for every word. The head of each group may take only two, and the guess
    itself only one; the score is just what those save.
    """
    return 3 * mass - score


@compiled
def scores_count_groups(view: View, left: int) -> bool:
    """Whether a scan should give every word one point, whatever its weight.

    With two guesses left, one word of each group is won. If all penalties are 1, the number of
    groups therefore gives the losses, and those come before the total.
    """
    return left == 2 and view.never_lose


@compiled
def _surcharge_for_few_groups(
    view: View, rows: Rows, left: int, first_groups: int, later_groups: int, is_family: bool
) -> Surcharge:
    """What a set must pay if its first guess makes only so many groups, and later ones likewise.

    That limits the words found within each number of guesses, and at best they are the heaviest.
    """
    lost = 0
    late_guesses = 0
    guesses = 2
    within_reach = first_groups  # the most words that so many guesses can find
    while within_reach < len(rows):
        if guesses > 2 or guesses == left:
            beyond = weigh(view, rows[within_reach:])
            if guesses == left:
                lost = beyond.penalty
            if guesses > 2:
                late_guesses += beyond.mass
        if is_family:  # a guess parts single members off, and leaves all the others together
            within_reach += later_groups - 1
        else:
            within_reach *= later_groups
        guesses += 1
    return Surcharge(lost, late_guesses)


@kernel
def bound_by_score(
    view: View, rows: Rows, left: int, floor: int, score: int, most_groups: int, is_family: bool
) -> int:
    """Raise `floor` to a bound on the cost of every guess that scores at most `score`.

    No guess, now or later, may make more than `most_groups`; in a family that limits play far more.
    Each part of `floor` must be a bound by itself, and then so is each part of the result.
    """
    weight = weigh(view, rows)
    counts_groups = scores_count_groups(view, left)
    fewest_points = 1 if counts_groups else view.members[rows[len(rows) - 1]].points
    first_groups = max(min(most_groups, score // fewest_points), 1)
    later_groups = max(most_groups, 2)  # a possible word always parts itself from the others
    surcharge = _surcharge_for_few_groups(view, rows, left, first_groups, later_groups, is_family)

    lost = surcharge.lost
    if left == 2:
        # Only the head of each group is won. Here a word's points equal its penalty: both are 1 if
        # groups are counted, and otherwise both are its weight.
        lost = max(lost, weight.penalty - score)
    total = 0
    if not view.losses_only and not counts_groups:
        score_in_weight = score // view.points_per_weight
        total = total_by_score(weight.mass, score_in_weight) + surcharge.late_guesses
    return join_bounds(floor, cost_of(lost, max(total, 0)))


@kernel
def score_needed(view: View, rows: Rows, left: int, floor: int, limit: int) -> int:
    """The lowest score with which a guess may cost less than `limit`, given a bound `floor`."""
    weight = weigh(view, rows)
    if left == 2:
        return weight.penalty - lost_in(limit - 1)
    has_loss_to_spare = lost_in(limit) > lost_in(floor)
    if has_loss_to_spare:  # so any total will do
        return 0
    return view.points_per_weight * (3 * weight.mass - total_in(limit) + 1)
