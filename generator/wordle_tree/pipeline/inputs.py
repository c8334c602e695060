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
from wordle_tree.lists.scaling import whole_weights
from wordle_tree.lists.weights import read_weights
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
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
    def opening(self) -> Played:
        words = self.board.puzzle.opening(self.settings.openers)
        return tuple(self.board.index[word] for word in words)

    @property
    def answer_weights(self) -> list[float] | None:
        if self.board.puzzle.weights:  # as the objective has them
            return [float(weight) for weight in self.board.puzzle.weights]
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
    notes, weights, whole = lists.notes, None, None
    if settings.weights is not None:
        weights, more = read_weights(os.fspath(settings.weights), lists.guesses, settings.encoding)
        notes += more
        if settings.weighted:
            by_word = dict(zip(lists.guesses, weights, strict=True))
            given = [by_word[word] for word in lists.answers]
            whole = whole_weights(given)
            if list(whole) != given:
                notes.append(f"Scaled the weights to whole numbers from 1 to {max(whole)}.")
    rules = settings.hard, settings.max_guesses
    puzzle = Puzzle(lists.answers, lists.guesses, *rules, whole, settings.never_lose)
    board = Board(puzzle, settings.threads)
    return Inputs(settings, board, None if weights is None else np.array(weights), notes)
