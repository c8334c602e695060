"""Extending a finished tree so that it reaches every allowed guess, not only the answers."""

from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.rules import greyest_first
from wordle_tree.game.scaling import whole_weights
from wordle_tree.jobs.runners import ThreadRunner, as_finished
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.progress import Progress, Step
from wordle_tree.search.context import SearchContext
from wordle_tree.search.effort import Budget, Goal, thorough
from wordle_tree.search.results import Result, TreeResult
from wordle_tree.search.views import Targets
from wordle_tree.search.widening import solve_one_or_two, solve_position
from wordle_tree.tree.format import Node

# For all branches together, shared out by size: a few seconds at most, and few need their share.
_BUDGET = Budget(work=4 * 10**8, loss_work=16 * 10**8)
# Within a budget the table's size can change a result, so it does not follow --table-mb.
_TABLE_BYTES = 16 << 20


class _Gap(NamedTuple):
    """Unlisted words that give a node's guess these colours, for which it has no branch."""

    parent: Node
    colours: str
    targets: Targets
    played: Played

    def fill(self, result: Result) -> None:
        assert isinstance(result, TreeResult)  # the search had no limit
        self.parent.next = greyest_first({**self.parent.next, self.colours: result.tree})


def add_fallback(board: Board, root: Node, weights: Array | None, progress: Progress) -> Node:
    """Copy a tree, adding branches for colours that no listed answer gives. No move changes.

    `weights`, if any, has one for each allowed guess.
    """
    root = _copy(root)
    unlisted = board.all_guesses[board.weight == 0]
    to_search = []
    for gap in list(_gaps(board, root, unlisted, (), weights)):
        if len(gap.targets.words) <= 2:  # quicker to solve than to send as a job
            gap.fill(solve_one_or_two(board, gap.targets, gap.played, Goal.ANY_TREE))
        else:
            to_search.append(gap)

    calls = [(gap.targets, gap.played, len(gap.targets.words) / len(unlisted)) for gap in to_search]
    with closing(ThreadRunner(board, _TABLE_BYTES)) as runner:
        for done, (number, result) in enumerate(as_finished(runner, _solve_gap, calls), 1):
            to_search[number].fill(result)
            progress(Step("Adding fallback branches", done, len(calls)))
    return root


def _solve_gap(context: SearchContext, targets: Targets, played: Played, share: float) -> Result:
    """The job for one gap. It starts with an empty table, so the threads cannot change it."""
    context.searcher.start_afresh()
    effort = thorough(Goal.ANY_TREE, _BUDGET.share(work=share, loss_work=share))
    return solve_position(context.searcher, targets, played, effort)


def _gaps(
    board: Board, node: Node, words: Array, played: Played, weights: Array | None
) -> Iterator[_Gap]:
    """Play unlisted words down from a node, and yield each group where it leaves the tree."""
    played = (*played, board.index[node.guess])
    for colours, group in board.split(words, played[-1]).items():
        if colours in node.next:
            yield from _gaps(board, node.next[colours], group, played, weights)
        else:
            yield _Gap(node, colours, _heaviest_first(group, weights), played)


def _heaviest_first(words: Array, weights: Array | None) -> Targets:
    if weights is None:
        return Targets(words, np.ones(len(words), np.int32))
    whole = np.array(whole_weights(weights[words].tolist()), np.int32)
    order = np.argsort(-whole, kind="stable")
    return Targets(words[order], whole[order])


def _copy(node: Node) -> Node:
    branches = {colours: _copy(child) for colours, child in node.next.items()}
    return Node(node.guess, node.left, next=branches)
