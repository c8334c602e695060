"""What the search threads of one process share."""

import threading
from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.objective import Cost
from wordle_tree.kernels.pair_bounds import PairBounds, new_pair_bounds, note_class_scores
from wordle_tree.kernels.table import new_table
from wordle_tree.kernels.view import View, losses_only
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.search.results import MoveResult
from wordle_tree.search.searcher import Query, Searcher
from wordle_tree.search.views import guesses_for, new_view, targets_among


class _WholeBoard(NamedTuple):
    """A view of all the targets and its bounds, which pay off over many openers."""

    view: View
    column_of: dict[int, int]
    pairs: PairBounds


class SearchContext:
    def __init__(self, board: Board, table_bytes: int = 16 << 20, threads: int = 1) -> None:
        self.board, self._table_bytes = board, table_bytes
        self._shared_table = new_table(table_bytes * threads)
        self._stop = np.zeros(1, np.uint8)
        self._per_thread = threading.local()
        self._lock = threading.Lock()
        self._whole_board: _WholeBoard | None = None
        self.proven: dict[bytes, MoveResult] = {}  # by position; many openers leave the same

    @property
    def searcher(self) -> Searcher:
        """The calling thread's own."""
        if not hasattr(self._per_thread, "searcher"):
            tables = new_table(self._table_bytes), self._shared_table
            self._per_thread.searcher = Searcher(self.board, *tables, self._stop)
        searcher: Searcher = self._per_thread.searcher
        return searcher

    def whole_board(self) -> _WholeBoard:
        board = self.board
        with self._lock:
            if self._whole_board is None:
                targets = targets_among(board, board.targets)
                view = new_view(self.searcher, targets, guesses_for(board, targets, ()), True)
                column_of = {word: column for column, word in enumerate(view.guess.tolist())}
                pairs = new_pair_bounds(board.spelling, len(board.targets))
                self._whole_board = _WholeBoard(view, column_of, pairs)
            return self._whole_board

    def bound_guess(self, rows: Array, played: Played, guess: int, limit: Cost | None) -> Cost:
        """A lower bound for some of the board's targets, which reaches `limit` if the cost does.

        A limit with no total asks about losses alone, and None for a bound that takes no search.
        """
        searcher, (view, column_of, pairs) = self.searcher, self.whole_board()
        if guess not in column_of:  # it is outside the vocabulary
            return Cost()
        searcher.share_proofs()
        control = searcher.work.control[0]
        if limit and limit.total and not played:
            note_class_scores(view, searcher.work, pairs, guess)
            control["has_classes"] = True
        view = losses_only(view) if limit and not limit.total else view
        try:
            return searcher.solve(view, rows, played, Query(limit or Cost()), column_of[guess])[0]
        finally:
            control["has_classes"] = False

    def close(self) -> None:
        self._stop[0] = 1
