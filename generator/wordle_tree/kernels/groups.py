"""The groups of the guess that is being tried, and their bounds."""

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.kernels.bounds import FEW, try_own_words
from wordle_tree.kernels.compiler import helper, int64, macro
from wordle_tree.kernels.costs import (
    at_best,
    both_bounds,
    cost_of,
    lost_in,
    total_by_score,
    total_in,
    weigh,
)
from wordle_tree.kernels.lanes import LANES, prefetch_start
from wordle_tree.kernels.legal import legality_key
from wordle_tree.kernels.lookalikes import inherited_score
from wordle_tree.kernels.table import LOOSE, key_of, recall
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import Workspace, guesses_left


@macro
def rows_of(work: Workspace, turn: int, index: int) -> Array:
    group = work.groups[turn, index]
    return work.rows[turn, group["start"] : group["end"]]


@helper
def split(view: View, work: Workspace, rows: Array, turn: int, column: int) -> int:
    """Play a guess, and list its groups of three or more. Return its bound by `at_best` of each."""
    labels, left = view.labels[:, column // LANES, column % LANES], guesses_left(work, turn)
    tally, groups, sorted_rows = work.tally, work.groups[turn], work.rows[turn]
    row_labels, places, firsts, sizes = work.notes[0], work.notes[1], work.notes[2], work.notes[3]
    # Each step has a loop to itself, so that its cache misses and its stores overlap.
    for index in range(len(rows)):
        row_labels[index] = labels[rows[index]]
    for index in range(len(rows)):
        places[index] = tally[row_labels[index]]
        tally[row_labels[index]] = places[index] + 1
    group_count = score = saved = won = count = start = 0
    for index in range(len(rows)):
        firsts[np.uint64(group_count)] = index
        group_count += places[index] == 0
    for index in firsts[:group_count]:
        first, label = view.members[rows[index]], row_labels[index]
        wins, size = first["column"] == column, int64(tally[label])
        score += first["weight"] * (1 + wins)
        saved, won = saved + first["stake"], won + first["stake"] * wins
        tally[label], firsts[np.uint64(count)], sizes[np.uint64(count)] = start, start, size
        count, start = count + (size > 2), start + size
    for index in range(len(rows)):
        sorted_rows[np.uint32(tally[row_labels[index]] + places[index])] = rows[index]
    for label in row_labels[: len(rows)]:
        tally[label] = 0
    work.control[0]["spent"] += len(rows) + 2 * group_count + 20

    for index in range(count):
        rank, start, end = 0, firsts[index], firsts[index] + sizes[index]
        for other in range(count):  # which, unlike a sort, has no branch to guess wrong
            rank += np.uint32(sizes[other] + (other < index)) > sizes[index]
        group = groups[np.uint64(rank)]
        group["start"], group["end"], group["exact"] = start, end, False
        group["bound"] = at_best(view, sorted_rows[start:end], left - 1)

    played = work.turns[turn]
    played["guess"], played["groups"] = view.guess[column], count
    played["outline"] = 2 * group_count + (won > 0)
    mass, stake = weigh(view, rows)
    lost = 0 if left > 2 else stake - (saved if left == 2 else won if left == 1 else 0)
    return cost_of(lost, total_by_score(mass, score))


@helper
def raise_bound(group: Array, cost: int, guess: int) -> int:
    """Return the gain. A cost with a guess stands, even below what a beam took for a bound."""
    gain = int64(cost - group["bound"])
    gain = gain if guess >= 0 else max(gain, 0)
    group["bound"] += gain
    group["exact"] |= guess >= 0
    return gain


@helper
def key_of_group(
    view: View, work: Workspace, table: Array, turn: int, index: int
) -> tuple[int, int]:
    rows = rows_of(work, turn, index)
    legality = legality_key(view, work, rows, turn + 1)
    return key_of(view, work, table, rows, guesses_left(work, turn + 1), legality)


@helper
def _limit_score(view: View, work: Workspace, turn: int, index: int, score: int) -> int:
    """Raise a group's bound, given that no guess scores more on it. Return the gain.

    The groups whose bounds are then furthest from typical ones, for their size, are scanned first.
    """
    group, rows = work.groups[turn, index], rows_of(work, turn, index)
    size, mass = len(rows), weigh(view, rows)[0]
    total = max(total_by_score(mass, score // view.scale), 0)
    gain = raise_bound(group, both_bounds(group["bound"], total), LOOSE)
    typical_score = (2.65 * size**0.6 - 1) * mass / size  # fitted to English; only for speed
    promise = (3 * mass - typical_score - total_in(group["bound"])) / (size + 24)
    group["priority"] = max(1000 + 1000 * promise, 1)
    return gain


@helper
def bound_by_classes(view: View, work: Workspace) -> int:
    """Raise an opener's bounds by `class_scores`, and return the gain."""
    gain = 0
    for index in range(work.turns[0]["groups"]):
        gain += _limit_score(view, work, 0, index, work.class_scores[rows_of(work, 0, index)[0]])
    return gain


@helper
def bound_by_lookalikes(view: View, work: Workspace, turn: int, large: int, room: int) -> int:
    """Raise the bounds of the groups that await a scan, until they have gained `room`."""
    gain = 0
    for index in range(large):
        if gain < room and work.groups[turn, index]["priority"]:
            score = inherited_score(view, work, rows_of(work, turn, index), turn)
            gain += _limit_score(view, work, turn, index, score)
    return gain


@helper
def look_up_large(view: View, work: Workspace, table: Array, turn: int) -> tuple[int, int]:
    """Return what the table adds to the groups of more than FEW, and how many those are.

    Only those of them that a scan may raise further keep a priority.
    """
    groups, large, gain = work.groups[turn], 0, 0
    for index in range(work.turns[turn]["groups"]):
        group = groups[index]
        if group["end"] - group["start"] > FEW:
            group["slot"], group["check"] = key_of_group(view, work, table, turn, index)
            prefetch_start(table[group["slot"]])
            large += 1
        else:
            group["priority"] = 0
    for group in groups[:large]:
        cost, guess = recall(table, group["slot"], group["check"])
        gain += raise_bound(group, cost, guess)
        group["priority"] *= guess == LOOSE
    return gain, large


@helper
def bound_small(view: View, work: Workspace, turn: int, large: int, room: int) -> int:
    """Try the other groups' own words, until their bounds have gained `room`. Return the gain."""
    gain, left = 0, guesses_left(work, turn + 1)
    for index in range(work.turns[turn]["groups"] - 1, large - 1, -1):
        group, rows = work.groups[turn, index], rows_of(work, turn, index)
        if gain < room and not group["exact"]:
            cost, guess = try_own_words(view, work, rows, left)
            if guess < 0 and lost_in(group["bound"]):
                cost = both_bounds(group["bound"], cost)
            gain += raise_bound(group, cost, guess)
            group["priority"] = len(rows) * (guess < 0)
    return gain


@helper
def line_up_for_losses(view: View, work: Workspace, turn: int, is_proof: bool) -> None:
    """Give a priority to each group that is large enough to lose a game.

    One with words that were lost under earlier guesses is likeliest to lose again, and then a large
    one. A beam fails on any of them as quickly, but a proof is far shorter for a small one.
    """
    for index in range(work.turns[turn]["groups"]):
        rows, blame = rows_of(work, turn, index), 0
        work.control[0]["spent"] += len(rows) // 2
        for row in rows:
            blame = max(blame, work.blame[turn, view.members[row]["word"]])
        size = len(rows)
        priority = ((blame + 1) << 30) // size**2 + 1 if is_proof else (blame << 20) + size
        work.groups[turn, index]["priority"] = priority * (len(rows) >= guesses_left(work, turn))


@helper
def take_first_in_line(work: Workspace, turn: int) -> int:
    """The group with the highest priority above 0, which drops to 0; or -1."""
    groups, first, highest = work.groups[turn], -1, 0
    for index in range(work.turns[turn]["groups"]):
        if groups[index]["priority"] > highest:
            first, highest = index, groups[index]["priority"]
    if first >= 0:
        groups[first]["priority"] = 0
    return first
