"""What a process's search threads share: a table of proofs, and a view of the whole board."""

import threading
from typing import NamedTuple

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.objective import Cost
from wordle_tree.kernels.pair_classes import PairClasses, new_pair_classes, note_class_scores
from wordle_tree.kernels.table import new_table
from wordle_tree.kernels.view import View
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.search.results import MoveResult
from wordle_tree.search.searcher import Query, Searcher
from wordle_tree.search.views import all_targets, guesses_for, new_view

_USUAL_TABLE_BYTES = 16 << 20  # enough for one position; a race over many openers asks for more


class WholeBoard(NamedTuple):
    """A view of all the targets and its bounds, which pay off over many openers."""

    view: View
    column_of: dict[int, int]  # for each word of the vocabulary
    pair_classes: PairClasses


class SearchContext:
    """Each thread gets a table of `table_bytes`, and all share one of that size for each thread."""

    def __init__(
        self, board: Board, table_bytes: int = _USUAL_TABLE_BYTES, threads: int = 1
    ) -> None:
        self.board = board
        self.proven: dict[bytes, MoveResult] = {}  # by position; many openers leave the same
        self._table_bytes = table_bytes
        self._shared_table = new_table(table_bytes * threads)
        self._stop = np.zeros(1, np.uint8)
        self._per_thread = threading.local()
        self._lock = threading.Lock()
        self._whole_board: WholeBoard | None = None

    @property
    def searcher(self) -> Searcher:
        """The calling thread's own."""
        if not hasattr(self._per_thread, "searcher"):
            own_table = new_table(self._table_bytes)
            searcher = Searcher(self.board, own_table, self._shared_table, self._stop)
            self._per_thread.searcher = searcher
        own: Searcher = self._per_thread.searcher
        return own

    def whole_board(self) -> WholeBoard:
        """It is made by the first thread that asks, while the others wait."""
        board = self.board
        with self._lock:
            if self._whole_board is None:
                targets = all_targets(board)
                guesses = guesses_for(board, targets, played=())
                view = new_view(self.searcher, targets, guesses, is_sorted=True)
                column_of = {word: column for column, word in enumerate(view.guess.tolist())}
                pair_classes = new_pair_classes(board.spelling, len(board.targets))
                self._whole_board = WholeBoard(view, column_of, pair_classes)
            return self._whole_board

    # Each of these bounds the cost of playing `guess` on some `rows` of the board's targets. A
    # guess outside the vocabulary has no column in the whole board, and is only bounded by 0.

    def bound_losses(self, rows: Array, played: Played, guess: int, limit: Cost) -> Cost:
        """A bound on the losses alone, which reaches `limit` if they do."""
        return self._bound_in(self.whole_board().view.for_losses, rows, played, guess, limit)

    def bound_cost(self, rows: Array, played: Played, guess: int, limit: Cost) -> Cost:
        """The exact cost if that is below `limit`, and otherwise a bound that reaches it."""
        whole = self.whole_board()
        work = self.searcher.work
        if not played and guess in whole.column_of:
            note_class_scores(whole.view, work, whole.pair_classes, guess)
            work.has_class_scores = True
        try:
            return self._bound_in(whole.view, rows, played, guess, limit)
        finally:
            work.has_class_scores = False

    def _bound_in(self, view: View, rows: Array, played: Played, guess: int, limit: Cost) -> Cost:
        column = self.whole_board().column_of.get(guess)
        if column is None:
            return Cost()
        self.searcher.share_proofs()
        return self.searcher.cost_after(view, rows, played, Query(limit), column)

    def close(self) -> None:
        """End the searches of all threads, which then raise `Stopped`."""
        self._stop[0] = 1
