"""From settings to a board and its weights: the start of every command that searches."""

from dataclasses import dataclass, field

import numpy as np

from wordle_tree.board import Board
from wordle_tree.greedy import Greedy
from wordle_tree.kernels.compiler import Array
from wordle_tree.lists.assemble import assemble
from wordle_tree.lists.weights import read_weights
from wordle_tree.puzzle import Puzzle
from wordle_tree.salvage import Salvage
from wordle_tree.settings import Settings
from wordle_tree.strategies import strategy_named


@dataclass(frozen=True)
class Inputs:
    settings: Settings
    board: Board
    weights: Array | None  # one for each allowed word
    notes: list[str]
    salvage: Salvage = field(default_factory=Salvage)

    @property
    def opener(self) -> int | None:
        typed = self.settings.opener
        return None if typed is None else self.board.index[self.board.puzzle.opener(typed)]

    @property
    def answer_weights(self) -> dict[str, float] | None:
        if self.weights is None:
            return None
        weights = self.weights[self.board.answers].tolist()
        return dict(zip(self.board.puzzle.answers, weights, strict=True))

    def greedy(self, name: str) -> Greedy:
        options = self.settings.candidates_only, self.settings.endgame
        return Greedy(self.board, strategy_named(name), self.weights, *options)


def read_inputs(settings: Settings) -> Inputs:
    lists = assemble(
        lists=settings.lists,
        answers=settings.answers,
        guesses=settings.guesses,
        exclude=settings.exclude,
        length=settings.length,
        encoding=settings.encoding,
    )
    puzzle = Puzzle(lists.answers, lists.guesses, settings.hard, settings.max_guesses)
    board = Board(puzzle, settings.threads)
    if settings.weights is None:
        return Inputs(settings, board, None, lists.notes)
    weights, notes = read_weights(settings.weights, puzzle.guesses, settings.encoding)
    return Inputs(settings, board, np.array(weights), lists.notes + notes)
