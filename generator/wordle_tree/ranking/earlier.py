"""A book that was made for other answers, as a source of rows for its successor."""

from dataclasses import replace
from pathlib import Path

from wordle_tree.book.format import read_book, rows_by_colours
from wordle_tree.errors import InputError
from wordle_tree.frames import pl
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.matrix.board import Board
from wordle_tree.race.carrying import AnswerChanges, EarlierSheet


class EarlierBook:
    """The exact rows of the book at `path`, which is for `puzzle`, for use on another `board`.

    If that book cannot be read, or its rows say nothing about the new game, it has no rows.
    """

    def __init__(self, path: Path, puzzle: Puzzle, board: Board) -> None:
        self._sheets: dict[str, pl.DataFrame] = {}
        if not _differ_only_in_answers(puzzle, board.puzzle):
            return
        try:
            book = read_book(path, puzzle)
        except InputError:  # it would only have saved time
            return
        self._changes = _changes_from(puzzle, board)
        sheets = book.rows.filter("exact").collect().partition_by("opener", as_dict=True)
        self._sheets = {str(opener): sheet for (opener,), sheet in sheets.items()}

    def sheet(self, opener: str) -> EarlierSheet | None:
        if opener not in self._sheets:
            return None
        return EarlierSheet(rows_by_colours(self._sheets[opener]), self._changes)


def _differ_only_in_answers(earlier: Puzzle, now: Puzzle) -> bool:
    """Whether a group of the same answers, with the same weights, has the same row in both.

    Where every accepted word must be won, ties are left unbroken, so no row is sure to be the same.
    """
    if earlier.objective.never_lose or now.objective.never_lose:
        return False
    return replace(earlier, answers=now.answers, objective=now.objective) == now


def _changes_from(earlier: Puzzle, board: Board) -> AnswerChanges:
    before = _weights_by_word(earlier, board)
    now = _weights_by_word(board.puzzle, board)
    return AnswerChanges(
        added=tuple(word for word in now if word not in before),
        removed=tuple(word for word in before if word not in now),
        reweighted=tuple(word for word in now if word in before and now[word] != before[word]),
    )


def _weights_by_word(puzzle: Puzzle, board: Board) -> dict[int, int]:
    weights = puzzle.objective.weights or [1] * len(puzzle.answers)
    return dict(zip(board.numbers(puzzle.answers).tolist(), weights, strict=True))
