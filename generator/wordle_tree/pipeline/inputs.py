"""From settings to a board and its weights: the start of every command that searches."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.errors import InputError
from wordle_tree.game.folding import fold, fold_rule
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.game.scaling import whole_weights
from wordle_tree.game.vocabulary import Vocabulary
from wordle_tree.greedy.chooser import Greedy
from wordle_tree.greedy.strategies import strategy_named
from wordle_tree.history.days import read_history
from wordle_tree.history.odds import Odds, fit_odds
from wordle_tree.lists.assemble import read_lists, without_excluded
from wordle_tree.lists.listing import Reading
from wordle_tree.lists.weights import read_weights
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.pipeline.salvage import Salvage
from wordle_tree.pipeline.settings import AnyPath, Settings
from wordle_tree.text import count_of, name_some


@dataclass(frozen=True)
class Inputs:
    settings: Settings
    board: Board
    weights: Array | None  # one for each allowed word
    notes: list[str]
    fold: dict[str, str] = field(default_factory=dict)
    spellings: dict[str, str] = field(default_factory=dict)
    odds: Odds | None = None
    salvage: Salvage = field(default_factory=Salvage)

    @property
    def opening(self) -> Played:
        return self.read_opening(self.settings.openers)

    def read_opening(self, typed: Sequence[str]) -> Played:
        """Each text is one word, or several with commas between."""
        puzzle, known = self.board.puzzle, self.vocabulary
        advice = " To allow more than the answers, give --guesses or --lists."
        words = [
            known.read(part, "The opener ", advice * (puzzle.guesses == puzzle.answers))
            for text in typed
            for part in ([text] if known.find(text) else text.split(","))
        ]
        if repeated := [word for word in words if words.count(word) > 1]:
            raise InputError(f"The opening has {repeated[0]} twice.")
        return tuple(self.board.index[word] for word in words)

    @property
    def scope(self) -> str:
        """The game that a table is about."""
        puzzle = self.board.puzzle
        answers, mode = count_of(len(puzzle.answers), "answer"), "hard" if puzzle.hard else "normal"
        return f"For {answers} and {len(puzzle.guesses):,} accepted words, in {mode} mode."

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.board.puzzle.guesses, self.fold, self.spellings)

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
    reading = Reading(settings.encoding, settings.columns, settings.length)
    notes = reading.notes
    paths = _path(settings.answers), _path(settings.guesses)
    listed, allowed = read_lists(settings.lists, *paths, reading)
    reading = replace(reading, length=len(listed[0]))
    days = [] if settings.history is None else read_history(settings.history, reading)
    spelt = [*listed, *(day.word for day in days), *allowed]
    rule = fold_rule(settings.folds, settings.keep_letters, "".join(spelt))
    folded = partial(fold, rule=rule)
    proper = {folded(word): word for word in reversed(spelt)}  # an answer's spelling comes first
    answers, guesses = sorted({*map(folded, listed)}), sorted(proper)
    if merged := len({*spelt}) - len(guesses):
        notes.append(f"Folding made {count_of(merged, 'word')} the same as another.")

    days = [day._replace(word=folded(day.word)) for day in days]
    if added := sorted({day.word for day in days} - {*answers}):
        notes.append(f"Added {count_of(len(added), 'past answer')}: {name_some(added)}.")
        answers = sorted([*answers, *added])
    if settings.exclude is not None:
        answers = without_excluded(answers, Path(settings.exclude), reading, folded)

    odds, weights = fit_odds(answers, days) if days else None, None
    whole = tuple(odds.weights.values()) if odds else None
    if settings.weights is not None:
        source, words = os.fspath(settings.weights), [proper[word] for word in guesses]
        weights = read_weights(source, words, reading, folded)
        if settings.weighted:
            whole = _whole(dict(zip(guesses, weights, strict=True)), answers, notes)

    reading.check_columns()
    rules = settings.hard, settings.max_guesses
    board = Board(
        Puzzle((*answers,), (*guesses,), *rules, whole, settings.never_lose), settings.threads
    )
    spellings = {word: proper[word] for word in guesses if proper[word] != word}
    array = None if weights is None else np.array(weights)
    return Inputs(settings, board, array, notes, rule, spellings, odds)


def _whole(weights: dict[str, float], answers: list[str], notes: list[str]) -> tuple[int, ...]:
    given = [weights[word] for word in answers]
    whole = whole_weights(given)
    if list(whole) != given:
        notes.append(f"Scaled the weights to whole numbers from 1 to {max(whole)}.")
    return whole
