"""Every option of a build, declared once for the commands and the API. Quick to import."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from numbers import Integral, Real
from typing import Any, NamedTuple, TypeVar

from wordle_tree.errors import InputError
from wordle_tree.game.modes import Mode
from wordle_tree.game.rules import USUAL_CAP
from wordle_tree.greedy.strategies import ALL_NAMES, MOST_PARTS, OPTIMAL

ONLY_ANSWERS = "answers"  # as a vocabulary
USUAL_BUDGET = 8
MAX_TABLE_MB = 16_384
MAX_THREADS = 1024
WORDS, RULES, STRATEGY, SEARCH, OUTPUT = "Word lists", "Rules", "Strategy", "Search", "Output"

AnyPath = str | os.PathLike[str]
Words = AnyPath | Sequence[str]
"""A file, or the words themselves."""
Default = TypeVar("Default")
_PATH, _SEVERAL = AnyPath | None, ("column", "fold", "opener")
_WANTED = {bool: "True or False", float | None: "a number", _PATH: "the path of a file"}
_NO_HARDER = (
    "lists",
    "weights",
    "commonest_first",
    "column",
    "length",
    "encoding",
    "fallback",
    "hard",
)
_WHERE_IT_RUNS = "threads", "table_mb", "checkpoint", "scheduler"


class Help(NamedTuple):
    panel: str
    metavar: str | None
    text: str


def _option(default: Default, panel: str, metavar: str | None, text: str) -> Default:
    return field(default=default, metadata={"help": Help(panel, metavar, text)})


def _as_list(given: str | Sequence[str] | None) -> list[str]:
    return [given] if isinstance(given, str) else list(given or ())


def _as_declared(name: str, kind: Any, value: Any) -> Any:
    """A caller's 1 or NumPy number must reach neither a kernel nor a file as it is."""
    if kind is bool and not isinstance(value, str):
        return bool(value)
    if kind in (int, int | None) and isinstance(value, Integral):
        return int(value)
    if kind == float | None and isinstance(value, Real):
        return float(value)
    if kind == Words | None:
        if isinstance(value, str | os.PathLike):
            return value
        words = [*value] if isinstance(value, Iterable) else [value]
        if all(isinstance(word, str) for word in words):
            return words
        raise InputError(
            f"{name} must be the path of a file or some words, not {type(value).__name__}."
        )
    if name not in _SEVERAL and not isinstance(value, str | os.PathLike if kind == _PATH else kind):
        wanted = _WANTED.get(kind, "a whole number" if kind in (int, int | None) else "text")
        raise InputError(f"{name} must be {wanted}, not {type(value).__name__}.")
    return value


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Each field is the option of the same name; one that is true by default has a `--no-` flag."""

    lists: str | None = _option(
        None, WORDS, "NAME", "A bundled pair: nyt (the default) or original."
    )
    answers: Words | None = _option(
        None, WORDS, "FILE", "Your own answers. Alone, they are the only guesses too."
    )
    guesses: Words | None = _option(None, WORDS, "FILE", "Your own allowed guesses.")
    exclude: Words | None = _option(None, WORDS, "FILE", "Words that are no longer answers.")
    vocabulary: Words | None = _option(
        None, WORDS, "FILE", f"The words that may be advised, or {ONLY_ANSWERS}."
    )
    weights: AnyPath | None = _option(
        None, WORDS, "FILE", "How common each word is, or wordfreq:LANG."
    )
    history: AnyPath | None = _option(
        None, WORDS, "FILE", "Past answers, or nyt: minimise under odds fitted to them."
    )
    commonest_first: bool = _option(False, WORDS, None, "Weigh the --weights file by its order.")
    newest_first: bool = _option(False, WORDS, None, "A --history with no dates runs backwards.")
    column: int | str | Sequence[str] | None = _option(
        None, WORDS, "NAME", "The column (name or number) or JSON key that has the words."
    )
    length: int | None = _option(None, WORDS, "N", "Keep only the words of this length.")
    encoding: str = _option("utf-8", WORDS, "NAME", "The encoding of your files.")

    hard: bool = _option(False, RULES, None, "Every guess must use the hints so far.")
    ultra_hard: bool = _option(False, RULES, None, "Every guess must be a word that may be right.")
    max_guesses: int = _option(USUAL_CAP, RULES, "N", "The longest game allowed.")
    fold: str | Sequence[str] | None = _option(
        None, RULES, "RULE", "Letters that count as one: accents, or pairs such as ς=σ."
    )
    keep_letters: str = _option("", RULES, "LETTERS", "Exceptions to --fold accents, such as ñ.")

    strategy: str = _option(OPTIMAL, STRATEGY, "NAME", f"One of {ALL_NAMES}.")
    opener: str | Sequence[str] | None = _option(
        None, STRATEGY, "WORD", "Fix the first guess, or the first few: crane,sloth."
    )
    weighted: bool = _option(False, STRATEGY, None, "Minimise the guesses under --weights.")
    allow_losses: bool = _option(
        False, STRATEGY, None, "If no tree wins every game, take the one that loses fewest."
    )
    never_lose: bool = _option(
        False, STRATEGY, None, "Win every accepted word within the cap, not only the answers."
    )
    candidates_only: bool = _option(False, STRATEGY, None, "Greedy: guess only possible answers.")
    endgame: int = _option(0, STRATEGY, "N", "Greedy: with N or fewer left, guess one of them.")

    prove: bool = _option(False, SEARCH, None, "Search to the end, however long it takes.")
    budget: float | None = _option(
        None, SEARCH, "WORK", f"Work allowed, {USUAL_BUDGET} as a rule; 1 is about 2 s on a core."
    )
    table_mb: int = _option(32, SEARCH, "MIB", "Memory for each thread's table.")
    threads: int | None = _option(None, SEARCH, "N", "All cores by default.")
    checkpoint: AnyPath | None = _option(
        None, SEARCH, "FILE", "Save the search's progress, and resume it."
    )
    scheduler: str | None = _option(None, SEARCH, "ADDRESS", "Run the search on a Dask cluster.")

    fallback: bool = _option(True, OUTPUT, None, "Reach only the listed answers.")

    @property
    def openers(self) -> list[str]:
        """As they were typed."""
        return _as_list(self.opener)

    @property
    def columns(self) -> list[str]:
        return _as_list(str(self.column) if isinstance(self.column, int) else self.column)

    @property
    def folds(self) -> list[str]:
        return _as_list(self.fold)

    @property
    def mode(self) -> Mode:
        return Mode.of(self.hard, self.ultra_hard)

    @property
    def is_weighted(self) -> bool:
        return self.weighted or self.history is not None

    @property
    def proves(self) -> bool:
        """The usual game on bundled lists is quick to prove, so no one has to ask."""
        easier = "vocabulary" * (self.vocabulary == ONLY_ANSWERS)
        harder = (o for o in fields(self) if o.name not in (*_NO_HARDER, *_WHERE_IT_RUNS, easier))
        return self.prove or all(getattr(self, option.name) == option.default for option in harder)

    @property
    def files(self) -> list[AnyPath | None]:
        lists = self.answers, self.guesses, self.exclude, self.vocabulary
        given = *lists, self.weights, self.history, self.checkpoint
        return [path for path in given if isinstance(path, str | os.PathLike)]

    def __post_init__(self) -> None:
        for option in fields(self):
            if (value := getattr(self, option.name)) is not option.default:
                object.__setattr__(self, option.name, _as_declared(option.name, option.type, value))
        if self.history is not None and self.weights is not None:
            raise InputError("--history makes the weights, so it cannot go with --weights.")
        if self.commonest_first and self.weights is None:
            raise InputError("--commonest-first needs --weights.")
        if self.newest_first and self.history is None:
            raise InputError("--newest-first needs --history.")
        if self.weighted and self.weights is None and self.history is None:
            raise InputError("--weighted needs --weights.")
        for name in ("weighted", "history", "never_lose"):
            if getattr(self, name) and self.strategy != OPTIMAL:
                flag = "--" + name.replace("_", "-")
                raise InputError(f"{flag} needs the {OPTIMAL} strategy, not {self.strategy}.")
        if self.never_lose and not self.fallback:
            raise InputError("--never-lose reaches every word, so it cannot go with --no-fallback.")
        if self.budget is not None and not 0 <= self.budget <= 1e6:
            raise InputError("--budget must be from 0 to 1,000,000. For no limit, use --prove.")
        if not 0 <= self.table_mb <= MAX_TABLE_MB:
            raise InputError(f"--table-mb must be from 0 to {MAX_TABLE_MB:,}.")
        if self.threads is not None and not 1 <= self.threads <= MAX_THREADS:
            raise InputError(f"--threads must be from 1 to {MAX_THREADS:,}.")
        if self.endgame < 0:
            raise InputError("--endgame cannot be negative.")
        if self.strategy == OPTIMAL and (self.candidates_only or self.endgame):
            raise InputError(
                "--candidates-only and --endgame shape a greedy strategy. "
                f"Name one, such as {MOST_PARTS.name}."
            )
        if self.prove and self.strategy != OPTIMAL:
            raise InputError(f"--prove needs the {OPTIMAL} strategy, not {self.strategy}.")
        if (self.checkpoint or self.scheduler) and self.strategy != OPTIMAL:
            raise InputError(f"--checkpoint and --scheduler are for the {OPTIMAL} strategy.")


_OBJECTIVE = "weighted", "history", "newest_first", "never_lose"
_PROOF = "prove", "checkpoint", "scheduler"
NOT_FOR_RANKING = "strategy", "endgame", "prove", "fallback"
NOT_FOR_COMPARING = "strategy", "fallback", *_PROOF, *_OBJECTIVE
NOT_FOR_IMPORTING = (
    *("strategy", "opener", "candidates_only", "endgame", "budget", "table_mb"),
    *_PROOF,
    *_OBJECTIVE,
)


def ranking_settings(by: str, options: dict[str, Any]) -> Settings:
    return Settings(**options, strategy=by, prove=by == OPTIMAL)


def comparison_settings(options: dict[str, Any]) -> Settings:
    # Any greedy name will do: it lets the greedy options through.
    return Settings(**options, strategy=MOST_PARTS.name)
