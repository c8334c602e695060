"""Extending a finished tree so that it reaches every allowed guess, not only the answers."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.rules import greyest_first
from wordle_tree.game.scaling import whole_weights
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.progress import Progress, Step
from wordle_tree.search.context import SearchContext
from wordle_tree.search.effort import THOROUGH, Budget, Product
from wordle_tree.search.ladder import likeliest_first, solve_position
from wordle_tree.search.views import Targets
from wordle_tree.tree.format import Node

_BUDGET = Budget(4 * 10**8, 16 * 10**8)  # shared out by size; few sets need their share


def add_fallback(board: Board, root: Node, weights: Array | None, progress: Progress) -> Node:
    """Copy a tree, adding branches for colours that no listed answer gives. No move changes."""
    root, context, unlisted = (
        _copy(root),
        SearchContext(board),
        board.all_guesses[board.weight == 0],
    )

    def branch_for(words: Array, played: Played) -> Node | None:
        share, targets = len(words) / len(unlisted), by_weight(words, weights)
        if len(words) <= 2:
            return likeliest_first(board, targets, played)
        effort = THOROUGH._replace(product=Product.ANY_TREE, budget=_BUDGET.part(share, share))
        context.searcher.start_afresh()
        return solve_position(context.searcher, targets, played, effort).tree

    gaps = list(_gaps(board, root, unlisted, ()))
    with ThreadPoolExecutor(board.threads) as pool, closing(context):
        jobs = {n: pool.submit(branch_for, *g[2:]) for n, g in enumerate(gaps) if len(g[2]) > 2}
        for number, (parent, colours, words, played) in enumerate(gaps):
            progress(Step("Adding fallback branches", number, len(gaps)))
            branch = jobs[number].result() if number in jobs else branch_for(words, played)
            assert branch is not None
            parent.next = greyest_first({**parent.next, colours: branch})
    return root


def by_weight(words: Array, weights: Array | None) -> Targets:
    if weights is None:
        return Targets(words, np.ones(len(words), np.int32))
    whole = np.array(whole_weights(weights[words].tolist()), np.int32)
    order = np.argsort(-whole, kind="stable")
    return Targets(words[order], whole[order])


def _copy(node: Node) -> Node:
    return Node(node.guess, node.left, next={key: _copy(child) for key, child in node.next.items()})


def _gaps(
    board: Board, node: Node, words: Array, played: Played
) -> Iterator[tuple[Node, str, Array, Played]]:
    played = (*played, board.index[node.guess])
    for colours, group in board.split(words, played[-1]).items():
        if colours in node.next:
            yield from _gaps(board, node.next[colours], group, played)
        else:
            yield node, colours, group, played
