"""Which settings each command takes. One that would have no effect is an error."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from wordle_tree.arguments import TEXT, checked
from wordle_tree.errors import InputError
from wordle_tree.greedy.strategies import MOST_PARTS, OPTIMAL
from wordle_tree.inputs.settings import USUAL_BUDGET, Settings, flag_of
from wordle_tree.storage.guard import BOOK, CHECKPOINT, check_own_kind, check_replaceable

Options = Mapping[str, Any]
"""Values by the name of their setting. Those left out have their defaults."""

_OBJECTIVE = "weighted", "history", "newest_first", "never_lose"
_LONG_SEARCH = "prove", "checkpoint", "scheduler"
OF_THE_SEARCH = *_LONG_SEARCH, "budget", "table_mb"
_ONLY_OPTIMAL = *_OBJECTIVE, *OF_THE_SEARCH, "second_words"
ONLY_GREEDY = "candidates_only", "endgame"

NOT_FOR_A_PLAN = "allow_losses", "never_lose", "checkpoint"
NOT_FOR_RANKING = "strategy", "endgame", "prove", "fallback", "second_words"
NOT_FOR_A_SCORE = "max_guesses", "allow_losses"  # a greedy score looks only one guess ahead
NOT_FOR_COMPARING = "strategy", "fallback", "second_words", *_LONG_SEARCH, *_OBJECTIVE
NOT_FOR_IMPORTING = "strategy", "opener", *ONLY_GREEDY, *_ONLY_OPTIMAL
NOT_FOR_INIT = (
    *NOT_FOR_IMPORTING,
    *("hard", "ultra_hard", "vocabulary", "allow_losses", "fallback", "threads"),
)


def build_settings(options: Options) -> Settings:
    settings = _settings(options)
    _check_suits_strategy(settings)
    if settings.prove and settings.budget is not None:
        raise InputError("--prove searches to the end, so it cannot go with --budget.")
    if settings.never_lose and not settings.fallback:
        raise InputError("--never-lose reaches every word, so it cannot go with --no-fallback.")
    if settings.second_words is not None:
        _check_suits_plan(settings)
    return settings


def import_settings(options: Options) -> Settings:
    """For `import`, whose --encoding is also that of the tree to read."""
    settings = Settings(**options)
    _check_lists_are_used(settings)
    return settings


def ranking_settings(by: str, options: Options) -> Settings:
    """For `openers`. An exact ranking is a proof, and its budget is for openers that lose."""
    by = checked("by", by, TEXT).lower()
    settings = _settings({**options, "strategy": by, "prove": by == OPTIMAL})
    _check_suits_strategy(settings)
    if by != OPTIMAL and (flag := _first_given(settings, NOT_FOR_A_SCORE)):
        raise InputError(f"{flag} needs --by {OPTIMAL}: the score of {by} looks one guess ahead.")
    return settings


def comparison_settings(options: Options) -> Settings:
    """For `compare`, which plays every strategy. Its optimal tree always has a budget."""
    budget = options.get("budget")
    return _settings({**options, "budget": USUAL_BUDGET if budget is None else budget})


def check_search_files(settings: Settings, book: Path | None = None) -> None:
    """Before the work, refuse a checkpoint or a book that would take the place of another file."""
    if settings.checkpoint is not None:
        check_replaceable(Path(settings.checkpoint), CHECKPOINT, [*settings.input_files, book])
    if book is not None:
        check_own_kind(book, BOOK, settings.input_files)


def _settings(options: Options) -> Settings:
    settings = Settings(**options)
    if "encoding" in settings.given and not settings.input_files:
        raise InputError("--encoding is for your own files, and none was given.")
    _check_lists_are_used(settings)
    return settings


def _check_lists_are_used(settings: Settings) -> None:
    if settings.lists and settings.answers is not None and settings.guesses is not None:
        raise InputError("--answers and --guesses replace both of --lists. Leave one out.")


def _check_suits_strategy(settings: Settings) -> None:
    if settings.strategy == OPTIMAL:
        if flag := _first_given(settings, ONLY_GREEDY):
            raise InputError(f"{flag} needs a greedy strategy, such as {MOST_PARTS.name}.")
    elif flag := _first_given(settings, _ONLY_OPTIMAL):
        raise InputError(f"{flag} needs the {OPTIMAL} strategy, not {settings.strategy}.")


def _check_suits_plan(settings: Settings) -> None:
    if not settings.openers:
        raise InputError("--second-words needs --opener, the word that they follow.")
    if flag := _first_given(settings, NOT_FOR_A_PLAN):
        raise InputError(f"{flag} cannot go with --second-words.")


def _first_given(settings: Settings, names: Sequence[str]) -> str | None:
    """The flag of the first of these settings that does not have its default."""
    return next((flag_of(name) for name in names if name in settings.given), None)
