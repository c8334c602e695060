"""From settings to a puzzle and its weights: the start of every command that searches."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from wordle_tree.errors import InputError
from wordle_tree.game.folding import fold, fold_rule, longer_folds
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.objective import Objective
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.game.scaling import whole_weights
from wordle_tree.greedy.strategies import OPTIMAL, strategy_named
from wordle_tree.inputs.partial import PartialResult
from wordle_tree.inputs.selection import read_vocabulary, without_excluded
from wordle_tree.inputs.settings import Settings
from wordle_tree.inputs.weighing import read_weights
from wordle_tree.lists.assemble import read_lists
from wordle_tree.lists.listing import Reading, Report, check_columns
from wordle_tree.text import count_of, name_some

if TYPE_CHECKING:
    from wordle_tree.arrays import Array
    from wordle_tree.greedy.chooser import Greedy
    from wordle_tree.history.days import Day
    from wordle_tree.history.odds import Odds
    from wordle_tree.matrix.board import Board

ANY_WORD = -1
"""In an opening, the place of a star."""


@dataclass(frozen=True, kw_only=True)
class Inputs:
    """All that a search needs. The arrays and the kernels load only when `board` is first used."""

    settings: Settings
    puzzle: Puzzle
    word_weights: Sequence[float] | None = None
    """From --weights, one for each allowed word."""
    fold: dict[str, str] = field(default_factory=dict)
    """What each folded letter counts as."""
    spellings: dict[str, str] = field(default_factory=dict)
    """The proper form of each word that folding changed."""
    odds: "Odds | None" = None
    notes: tuple[str, ...] = ()
    """What the reading skipped, added or assumed."""
    partial: PartialResult = field(default_factory=PartialResult)

    @cached_property
    def board(self) -> "Board":
        from wordle_tree.matrix.board import Board

        return Board(self.puzzle, self.settings.threads)

    @cached_property
    def weights(self) -> "Array | None":
        """`word_weights` as an array."""
        import numpy as np

        return None if self.word_weights is None else np.array(self.word_weights)

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.puzzle.guesses, self.fold, self.spellings)

    @cached_property
    def opening(self) -> tuple[int, ...]:
        """The words of --opener, as their places in the list of guesses."""
        opening = self.read_opening(self.settings.openers)
        if self.settings.second_words and len(opening) > 1:
            raise InputError("--second-words chooses the second words, so --opener takes only one.")
        return opening

    @property
    def scope(self) -> str:
        """A sentence on the game that a table is about."""
        answers = count_of(len(self.puzzle.answers), "answer")
        accepted = len(self.puzzle.guesses)
        return f"For {answers} and {accepted:,} accepted words, in {self.puzzle.mode}."

    @property
    def answer_weights(self) -> list[float] | None:
        """The weight of each answer: as the objective counts it, or else as it was given."""
        if self.puzzle.objective.weights:
            return [float(weight) for weight in self.puzzle.objective.weights]
        if self.word_weights is None:
            return None
        weight_of = dict(zip(self.puzzle.guesses, self.word_weights, strict=True))
        return [float(weight_of[word]) for word in self.puzzle.answers]

    def read_opening(self, typed: Sequence[str], *, may_be_open: bool = False) -> tuple[int, ...]:
        """Turn texts, each one word or several with commas between, into places in the guesses.

        With `may_be_open`, one word of several, or both of two, may be a star: ANY_WORD.
        """
        parts = [part for text in typed for part in self._split_at_commas(text)]
        stars = []
        if may_be_open and len(parts) > 1:
            stars = [place for place, part in enumerate(parts) if part.strip() == "*"]
        if len(stars) > 1 and len(parts) > 2:
            raise InputError('An opening of three words or more can have one star; a pair, "*,*".')
        parts = [part for place, part in enumerate(parts) if place not in stars]
        advice = ""
        if self.puzzle.guesses == self.puzzle.answers:
            advice = " To allow more than the answers, give --guesses or --lists."
        words = [self.lexicon.read(part, "The opener ", advice) for part in parts]
        if repeated := [word for word in words if words.count(word) > 1]:
            raise InputError(f"The opening has {repeated[0]} twice.")
        opening = [self.puzzle.guesses.index(word) for word in words]
        for place in stars:
            opening.insert(place, ANY_WORD)
        return tuple(opening)

    def _split_at_commas(self, text: str) -> list[str]:
        """In a game of equations, say, a comma may be a letter of one word."""
        return [text] if self.lexicon.find(text) else text.split(",")

    def greedy(self, name: str) -> "Greedy":
        """The greedy strategy of this name, with the settings' options for it."""
        from wordle_tree.greedy.chooser import Greedy

        return Greedy(
            self.board,
            strategy_named(name),
            self.weights,
            candidates_only=self.settings.candidates_only,
            endgame=self.settings.endgame,
        )


def read_inputs(settings: Settings) -> Inputs:
    """Read and check every list that the settings name. A fault is an `InputError`."""
    reading = Reading(
        encoding=settings.encoding,
        columns=settings.columns,
        length=settings.length,
        longer=longer_folds(settings.folds),
    )
    words, report = _read_words(settings, reading)
    reading = replace(reading, length=len(words.answers[0]))
    weights, on_weights = _read_weights(settings, words, reading)
    report += on_weights
    vocabulary = None
    if settings.vocabulary is not None:
        vocabulary, on_vocabulary = read_vocabulary(
            settings.vocabulary, words.answers, words.guesses, reading, words.folded
        )
        report += on_vocabulary
    check_columns(reading, report)

    puzzle = Puzzle(
        answers=tuple(words.answers),
        guesses=tuple(words.guesses),
        mode=settings.mode,
        max_guesses=settings.max_guesses,
        objective=Objective(weights.of_objective, settings.never_lose, settings.allow_losses),
        vocabulary=vocabulary,
    )
    return Inputs(
        settings=settings,
        puzzle=puzzle,
        word_weights=weights.of_words,
        fold=words.fold,
        spellings=words.spellings,
        odds=weights.odds,
        notes=report.notes,
    )


class _Words(NamedTuple):
    """Both lists, folded and sorted, and the past answers that are among them."""

    answers: list[str]
    guesses: list[str]
    days: list["Day"]
    fold: dict[str, str]
    spellings: dict[str, str]

    def folded(self, word: str) -> str:
        return fold(word, self.fold)


def _read_words(settings: Settings, reading: Reading) -> tuple[_Words, Report]:
    listed, allowed, report = read_lists(
        settings.lists, settings.answers, settings.guesses, reading
    )
    reading = replace(reading, length=len(listed[0]))
    days: list[Day] = []
    if settings.history is not None:
        from wordle_tree.history.days import read_history

        days, on_history = read_history(
            settings.history, reading, settings.newest_first, needs_order=True
        )
        report += on_history

    # Of several spellings that fold alike, the first is the one shown: an answer's, if any.
    spelt = [*listed, *(day.word for day in days), *allowed]
    rule = fold_rule(settings.folds, settings.keep_letters, "".join(spelt))
    folded = partial(fold, rule=rule)
    proper_form = {folded(word): word for word in reversed(spelt)}
    guesses = sorted(proper_form)
    spellings = {word: proper_form[word] for word in guesses if proper_form[word] != word}
    if merged := len(set(spelt)) - len(guesses):
        report = report.with_note(f"Folding made {count_of(merged, 'word')} the same as another.")

    days = [day._replace(word=folded(day.word)) for day in days]
    answers, on_past_answers = _with_past_answers({folded(word) for word in listed}, days)
    report += on_past_answers
    if settings.exclude is not None:
        answers, on_excluded = without_excluded(answers, settings.exclude, reading, folded)
        report += on_excluded
    return _Words(answers, guesses, days, rule, spellings), report


class _Weights(NamedTuple):
    of_words: list[float] | None = None
    """One for each allowed word, as given."""
    of_objective: tuple[int, ...] | None = None
    """One for each answer, if the search is to minimise under them."""
    odds: "Odds | None" = None


def _read_weights(settings: Settings, words: _Words, reading: Reading) -> tuple[_Weights, Report]:
    """From the odds of a history, or from --weights."""
    if words.days:
        from wordle_tree.history.odds import fit_odds

        odds = fit_odds(words.answers, words.days)
        return _Weights(of_objective=tuple(odds.weights.values()), odds=odds), Report()
    if settings.weights is None:
        return _Weights(), Report()

    spelt = [words.spellings.get(word, word) for word in words.guesses]
    rule_for = partial(fold_rule, settings.folds, settings.keep_letters)
    of_words, report = read_weights(
        settings.weights, spelt, reading, rule_for, settings.commonest_first
    )
    if not settings.weighted:
        return _Weights(of_words), report
    weight_of = dict(zip(words.guesses, of_words, strict=True))
    whole, on_scaling = _as_whole_numbers([weight_of[word] for word in words.answers])
    return _Weights(of_words, whole), report + on_scaling


def _with_past_answers(listed: set[str], days: Sequence["Day"]) -> tuple[list[str], Report]:
    """A word that has been the answer is an answer, even if the list lacks it."""
    added = sorted({day.word for day in days} - listed)
    note = f"Added {count_of(len(added), 'past answer')}: {name_some(added)}."
    return sorted([*listed, *added]), Report((note,) if added else ())


def _as_whole_numbers(weights: list[float]) -> tuple[tuple[int, ...], Report]:
    """The search adds whole numbers only."""
    whole = whole_weights(weights)
    if list(whole) == weights:
        return whole, Report()
    return whole, Report((f"Scaled the weights to whole numbers from 1 to {max(whole)}.",))


def notes_on_weights(settings: Settings) -> list[str]:
    """A note if --weights was given to a strategy that does not score with them."""
    if settings.weights is None or settings.is_weighted:
        return []
    is_optimal = settings.strategy == OPTIMAL
    if not is_optimal and strategy_named(settings.strategy).uses_weights:
        return []
    note = (
        f"The weights do not enter the {'objective' if is_optimal else 'score'} of "
        f"{settings.strategy}, which counts every answer alike. They count only in the weighted "
        "mean, the fallback, advice and any --endgame."
    )
    return [f"{note} To minimise under them, add --weighted." if is_optimal else note]
