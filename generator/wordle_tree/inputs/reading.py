"""From settings to a board and its weights: the start of every command that searches."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

import numpy as np

from wordle_tree.arrays import Array
from wordle_tree.errors import InputError
from wordle_tree.game.folding import fold, fold_rule, longer_folds
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.objective import Objective
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.game.scaling import whole_weights
from wordle_tree.greedy.chooser import Greedy
from wordle_tree.greedy.strategies import strategy_named
from wordle_tree.history.days import read_history
from wordle_tree.history.odds import Odds, fit_odds
from wordle_tree.inputs.partial import PartialResult
from wordle_tree.inputs.selection import read_vocabulary, without_excluded
from wordle_tree.inputs.settings import Settings
from wordle_tree.inputs.weighing import read_weights
from wordle_tree.lists.assemble import read_lists
from wordle_tree.lists.listing import Reading
from wordle_tree.matrix.board import Board
from wordle_tree.matrix.grow import Played
from wordle_tree.text import count_of, name_some

ANY_WORD = -1


@dataclass(frozen=True)
class Inputs:
    settings: Settings
    board: Board
    weights: Array | None  # one for each allowed word
    notes: list[str]
    fold: dict[str, str] = field(default_factory=dict)
    spellings: dict[str, str] = field(default_factory=dict)
    odds: Odds | None = None
    salvage: PartialResult = field(default_factory=PartialResult)

    @property
    def opening(self) -> Played:
        return self.read_opening(self.settings.openers)

    def read_opening(self, typed: Sequence[str], *, may_be_open: bool = False) -> Played:
        """Each text is one word, or several with commas between. An open one ends in ANY_WORD."""
        if (
            may_be_open
            and typed[-1].replace(" ", "").endswith(",*")
            and not self.lexicon.find(typed[-1])
        ):
            return (*self.read_opening([typed[-1].rpartition(",")[0]]), ANY_WORD)
        puzzle, known = self.board.puzzle, self.lexicon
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
        answers = count_of(len(puzzle.answers), "answer")
        return f"For {answers} and {len(puzzle.guesses):,} accepted words, in {puzzle.mode}."

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.board.puzzle.guesses, self.fold, self.spellings)

    @property
    def answer_weights(self) -> list[float] | None:
        if self.board.puzzle.objective.weights:  # as the objective has them
            return [float(weight) for weight in self.board.puzzle.objective.weights]
        return None if self.weights is None else self.weights[self.board.answers].tolist()

    def greedy(self, name: str) -> Greedy:
        options = self.settings.candidates_only, self.settings.endgame
        return Greedy(self.board, strategy_named(name), self.weights, *options)


def read_inputs(settings: Settings) -> Inputs:
    reading = Reading(
        settings.encoding, settings.columns, settings.length, longer=longer_folds(settings.folds)
    )
    notes = reading.notes
    listed, allowed = read_lists(settings.lists, settings.answers, settings.guesses, reading)
    reading = replace(reading, length=len(listed[0]))
    days = []
    if settings.history is not None:
        days = read_history(settings.history, reading, settings.newest_first, needs_order=True)
    spelt = [*listed, *(day.word for day in days), *allowed]
    rule_for = partial(fold_rule, settings.folds, settings.keep_letters)
    rule = rule_for("".join(spelt))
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
        answers = without_excluded(answers, settings.exclude, reading, folded)

    odds, weights = fit_odds(answers, days) if days else None, None
    whole = tuple(odds.weights.values()) if odds else None
    if settings.weights is not None:
        source, words = os.fspath(settings.weights), [proper[word] for word in guesses]
        weights = read_weights(source, words, reading, rule_for, settings.commonest_first)
        if settings.weighted:
            whole = _whole(dict(zip(guesses, weights, strict=True)), answers, notes)

    vocabulary = None
    if settings.vocabulary is not None:
        vocabulary = read_vocabulary(settings.vocabulary, answers, guesses, reading, folded)

    reading.check_columns()
    objective = Objective(whole, settings.never_lose, settings.allow_losses)
    rules = settings.mode, settings.max_guesses, objective, vocabulary
    board = Board(Puzzle((*answers,), (*guesses,), *rules), settings.threads)
    spellings = {word: proper[word] for word in guesses if proper[word] != word}
    array = None if weights is None else np.array(weights)
    return Inputs(settings, board, array, notes, rule, spellings, odds)


def _whole(weights: dict[str, float], answers: list[str], notes: list[str]) -> tuple[int, ...]:
    given = [weights[word] for word in answers]
    whole = whole_weights(given)
    if list(whole) != given:
        notes.append(f"Scaled the weights to whole numbers from 1 to {max(whole)}.")
    return whole
