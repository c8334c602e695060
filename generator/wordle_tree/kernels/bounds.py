"""Two ways to bound a set without recursion: trying its own words, and one scan of all guesses."""

from typing import NamedTuple

from wordle_tree.kernels.blocks import Rows, zero_counts
from wordle_tree.kernels.costs import (
    NO_GUESS,
    UNBOUNDED,
    Outcome,
    best_case_cost,
    bound_by_score,
    score_needed,
    scores_count_groups,
    total_in,
    weigh,
)
from wordle_tree.kernels.effort import own_word_work
from wordle_tree.kernels.scan import scan
from wordle_tree.kernels.table import Key, TableEntry
from wordle_tree.kernels.view import View
from wordle_tree.kernels.workspace import LISTED, RESERVED, Workspace
from wordle_tree.native.functions import compiled
from wordle_tree.native.primitives import LANES

FEW = 16  # words; in a set up to this size, one of its own is often a best guess


class Node(NamedTuple):
    """A set that is being searched, with what is known of it before any guess is tried."""

    rows: Rows
    turn: int  # the guesses played so far
    left: int  # the guesses that the cap still allows
    key: Key
    # Two lower bounds on its cost. The floor's losses and total each hold by themselves, so they
    # can be raised apart. The table's total holds only for a tree that loses no more than it says.
    floor: int
    remembered: int
    is_family: bool


class OwnSplit(NamedTuple):
    total: int  # if each group took its best case
    largest_group: int


class ScanBound(NamedTuple):
    entry: TableEntry  # the bound, with a guess if it is exact
    best_score: int
    most_groups: int


@compiled
def _split_by_own_word(
    view: View,
    work: Workspace,
    rows: Rows,
    guess_row: int,
    mass: int,
    easy_size: int,
    best_easy: int,
    lowest: int,
) -> OwnSplit:
    """Split a set by one of its words, for `try_own_words`.

    It stops early, with a total that is too low, once the word can lower neither `best_easy` (the
    best total with no group above `easy_size`) nor `lowest` (the best total of any word).
    """
    guess = view.members[guess_row]
    block, lane = divmod(guess.column, LANES)
    labels_seen = work.scratch[0]
    total = 2 * mass - guess.weight
    largest_group = 1
    seen = 0
    while seen < len(rows) and total < best_easy and (largest_group <= easy_size or total < lowest):
        row = rows[seen]
        label = view.labels[row, block, lane]
        weight = view.members[row].weight
        group_size = work.tally[label] + 1
        work.tally[label] = group_size
        total += weight if group_size > 1 else 0  # only a group's head is found by the next guess
        largest_group = max(largest_group, group_size)
        labels_seen[seen] = label
        seen += 1
    zero_counts(work.tally, labels_seen[:seen])
    work.spent += own_word_work(seen)
    return OwnSplit(total, largest_group)


@compiled
def try_own_words(view: View, work: Workspace, rows: Rows, left: int) -> Outcome:
    """Bound a small set by trying only its own words as the guess, which is quicker than a scan.

    Any other guess costs at least two guesses for every word. So the bound is exact if one of the
    set's words does no worse than that, and leaves only *easy* groups, which need no search.
    """
    if left < 2 or (len(rows) > FEW and left > 2):
        return Outcome(best_case_cost(view, rows, left))
    mass = weigh(view, rows).mass
    # A group loses nothing if its words can be guessed in turn. For one or two, that is best too.
    easy_size = left - 1 if view.losses_only else min(left - 1, 2)
    keeps_to_vocabulary = work.standing[view.members[rows[0]].word] == LISTED

    lowest = 2 * mass
    best_easy = lowest + 1
    best_easy_guess = NO_GUESS
    for row in rows:
        member = view.members[row]
        if 2 * mass - member.weight >= best_easy:  # and the later words are no heavier
            break
        if keeps_to_vocabulary and work.standing[member.word] == RESERVED:
            continue
        split = _split_by_own_word(view, work, rows, row, mass, easy_size, best_easy, lowest)
        lowest = min(lowest, split.total)
        if split.largest_group <= easy_size and split.total < best_easy:
            best_easy = split.total
            best_easy_guess = member.word

    # With two guesses left, a word that leaves a group that is not easy loses a game.
    if best_easy_guess != NO_GUESS and (best_easy == lowest or left == 2):
        return Outcome(best_easy, best_easy_guess)
    return Outcome(lowest)


@compiled
def bound_by_scan(
    view: View, work: Workspace, node: Node, limit: int, keeps_scores: bool, tried_own_words: bool
) -> ScanBound:
    """Raise a node's floor by one scan, though not always further than `limit`.

    With `keeps_scores`, every guess that may cost less than `limit` is left with its score.
    `tried_own_words` says that `try_own_words` found no best guess, and gave the floor.
    """
    rows = node.rows
    most_groups = len(rows)
    are_points_equal = view.members[rows[0]].points == view.members[rows[len(rows) - 1]].points
    if node.is_family and not are_points_equal:  # weighted scores would overstate its groups
        most_groups = scan(view, work, rows, node.turn, counts_groups=True).most_groups

    needed = 0 if node.left == 1 else score_needed(view, rows, node.left, node.floor, limit)
    # Showing that no guess reaches a score is quicker than finding the best, but for few words.
    assumed = max(needed - 1, 0) if len(rows) > FEW else 0
    # Another guess that leaves only single words costs this much. It is best if no own word can be.
    perfect_total = 2 * weigh(view, rows).mass
    is_perfect_best = node.left == 2 or (node.left > 2 and total_in(node.floor) >= perfect_total)
    scanned = scan(
        view,
        work,
        rows,
        node.turn,
        assumed_score=assumed,
        wanted_score=needed if keeps_scores else UNBOUNDED,
        counts_groups=scores_count_groups(view, node.left),
        stops_if_perfect=tried_own_words and is_perfect_best,
    )
    score = scanned.best_score
    if scanned.perfect_guess != NO_GUESS:
        return ScanBound(
            TableEntry(perfect_total, scanned.perfect_guess), score, scanned.most_groups
        )

    most_groups = min(most_groups, scanned.most_groups)
    bound = bound_by_score(view, rows, node.left, node.floor, score, most_groups, node.is_family)
    return ScanBound(TableEntry(bound, is_loose=score == assumed), score, most_groups)
