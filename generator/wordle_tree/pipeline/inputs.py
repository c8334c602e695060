"""From settings to a board and its weights: the start of every command that searches."""

import os
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.greedy.chooser import Greedy
from wordle_tree.greedy.strategies import strategy_named
from wordle_tree.lists.assemble import assemble
from wordle_tree.lists.weights import read_weights
from wordle_tree.matrix.board import Board
from wordle_tree.pipeline.salvage import Salvage
from wordle_tree.pipeline.settings import AnyPath, Settings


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
    def answer_weights(self) -> list[float] | None:
        return None if self.weights is None else self.weights[self.board.answers].tolist()

    def greedy(self, name: str) -> Greedy:
        options = self.settings.candidates_only, self.settings.endgame
        return Greedy(self.board, strategy_named(name), self.weights, *options)


def _path(given: AnyPath | None) -> Path | None:
    return None if given is None else Path(given)


def read_inputs(settings: Settings) -> Inputs:
    lists = assemble(
        lists=settings.lists,
        answers=_path(settings.answers),
        guesses=_path(settings.guesses),
        exclude=_path(settings.exclude),
        length=settings.length,
        encoding=settings.encoding,
    )
    puzzle = Puzzle(lists.answers, lists.guesses, settings.hard, settings.max_guesses)
    board = Board(puzzle, settings.threads)
    if settings.weights is None:
        return Inputs(settings, board, None, lists.notes)
    weights, notes = read_weights(os.fspath(settings.weights), puzzle.guesses, settings.encoding)
    return Inputs(settings, board, np.array(weights), lists.notes + notes)
