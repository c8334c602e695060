"""Every option of a build, declared once for the commands, the API and recipes. Quick to import."""

import os
from typing import Annotated, NamedTuple, get_type_hints

import msgspec

from wordle_tree.arguments import (
    COLUMNS,
    FLAG,
    NUMBER,
    PATH,
    TEXT,
    TEXTS,
    WHOLE_NUMBER,
    WORDS,
    Wanted,
    checked,
)
from wordle_tree.errors import InputError
from wordle_tree.game.modes import Mode
from wordle_tree.game.rules import USUAL_CAP
from wordle_tree.greedy.strategies import ALL_NAMES, OPTIMAL, strategy_named

ONLY_ANSWERS = "answers"  # as a vocabulary
BUNDLED_HISTORY = "nyt"
WORDFREQ = "wordfreq:"
USUAL_BUDGET = 8
USUAL_TABLE_MB = 32
USUAL_ENCODING = "utf-8"
MAX_BUDGET = 1_000_000
MAX_TABLE_MB = 16_384
MAX_THREADS = 1024

# The panels of --help.
LISTS = "Word lists"
RULES = "Rules"
STRATEGY = "Strategy"
SEARCH = "Search"
OUTPUT = "Output"


class Option(NamedTuple):
    """What a setting takes, and how --help shows it."""

    wanted: Wanted
    panel: str
    metavar: str | None
    help: str


def _flag(panel: str, text: str) -> Option:
    return Option(FLAG, panel, None, text)


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """Each field is the option of the same name; one that is true by default has a `--no-` flag.

    Making one checks each type and range. `inputs/commands.py` has what each command takes.
    """

    lists: Annotated[
        str | None, Option(TEXT, LISTS, "NAME", "A bundled pair: nyt (the default) or original.")
    ] = None
    answers: Annotated[
        str | list[str] | None,
        Option(WORDS, LISTS, "FILE", "Your own answers. Alone, they are the only guesses too."),
    ] = None
    guesses: Annotated[
        str | list[str] | None, Option(WORDS, LISTS, "FILE", "Your own allowed guesses.")
    ] = None
    exclude: Annotated[
        str | list[str] | None, Option(WORDS, LISTS, "FILE", "Words that are no longer answers.")
    ] = None
    vocabulary: Annotated[
        str | list[str] | None,
        Option(WORDS, LISTS, "FILE", f"The words that may be advised, or {ONLY_ANSWERS}."),
    ] = None
    weights: Annotated[
        str | None, Option(PATH, LISTS, "FILE", f"How common each word is, or {WORDFREQ}LANG.")
    ] = None
    history: Annotated[
        str | None,
        Option(PATH, LISTS, "FILE", "Past answers, or nyt: minimise under odds fitted to them."),
    ] = None
    commonest_first: Annotated[bool, _flag(LISTS, "Weigh the --weights file by its order.")] = False
    newest_first: Annotated[bool, _flag(LISTS, "A --history with no dates runs backwards.")] = False
    column: Annotated[
        int | str | list[int | str] | None,
        Option(COLUMNS, LISTS, "NAME", "The column (name or number) or JSON key of the words."),
    ] = None
    length: Annotated[
        int | None, Option(WHOLE_NUMBER, LISTS, "N", "Keep only the words of this length.")
    ] = None
    encoding: Annotated[str, Option(TEXT, LISTS, "NAME", "The encoding of your files.")] = (
        USUAL_ENCODING
    )

    hard: Annotated[bool, _flag(RULES, "Every guess must use the hints so far.")] = False
    ultra_hard: Annotated[bool, _flag(RULES, "Every guess must be a possible answer.")] = False
    max_guesses: Annotated[int, Option(WHOLE_NUMBER, RULES, "N", "The longest game allowed.")] = (
        USUAL_CAP
    )
    fold: Annotated[
        str | list[str] | None,
        Option(TEXTS, RULES, "RULE", "Letters that count as one: accents, or pairs such as ς=σ."),
    ] = None
    keep_letters: Annotated[
        str, Option(TEXT, RULES, "LETTERS", "Exceptions to --fold accents, such as ñ.")
    ] = ""

    strategy: Annotated[str, Option(TEXT, STRATEGY, "NAME", f"One of {ALL_NAMES}.")] = OPTIMAL
    opener: Annotated[
        str | list[str] | None,
        Option(TEXTS, STRATEGY, "WORD", "Fix the first guess, or the first few: crane,sloth."),
    ] = None
    second_words: Annotated[
        int | None,
        Option(WHOLE_NUMBER, STRATEGY, "K", "After --opener, use at most K different words."),
    ] = None
    weighted: Annotated[bool, _flag(STRATEGY, "Minimise the guesses under --weights.")] = False
    allow_losses: Annotated[
        bool, _flag(STRATEGY, "If no tree wins every game, take the one that loses fewest.")
    ] = False
    never_lose: Annotated[
        bool, _flag(STRATEGY, "Win every accepted word within the cap, not only the answers.")
    ] = False
    candidates_only: Annotated[bool, _flag(STRATEGY, "Greedy: guess only listed answers.")] = False
    endgame: Annotated[
        int, Option(WHOLE_NUMBER, STRATEGY, "N", "Greedy: with N or fewer left, guess one of them.")
    ] = 0

    prove: Annotated[bool, _flag(SEARCH, "Search to the end, however long it takes.")] = False
    budget: Annotated[
        float | None,
        Option(NUMBER, SEARCH, "WORK", f"Work allowed, usually {USUAL_BUDGET}; 1 is about 2 s."),
    ] = None
    table_mb: Annotated[
        int, Option(WHOLE_NUMBER, SEARCH, "MIB", "Memory for each thread's table.")
    ] = USUAL_TABLE_MB
    threads: Annotated[int | None, Option(WHOLE_NUMBER, SEARCH, "N", "All cores by default.")] = (
        None
    )
    checkpoint: Annotated[
        str | None, Option(PATH, SEARCH, "FILE", "Save the search's progress, and resume it.")
    ] = None
    scheduler: Annotated[
        str | None, Option(TEXT, SEARCH, "ADDRESS", "Run the search on a Dask cluster.")
    ] = None

    fallback: Annotated[bool, _flag(OUTPUT, "Reach only the listed answers.")] = True

    def __post_init__(self) -> None:
        for name in OPTIONS:
            if (value := getattr(self, name)) is not DEFAULTS[name]:
                msgspec.structs.force_setattr(self, name, _in_plain_form(name, value))
        _check_ranges(self)
        _check_weights(self)

    @property
    def openers(self) -> list[str]:
        """As they were typed."""
        return _as_texts(self.opener)

    @property
    def columns(self) -> list[str]:
        return _as_texts(self.column)

    @property
    def folds(self) -> list[str]:
        return _as_texts(self.fold)

    @property
    def mode(self) -> Mode:
        return Mode.of(self.hard, self.ultra_hard)

    @property
    def is_weighted(self) -> bool:
        return self.weighted or self.history is not None

    @property
    def given(self) -> list[str]:
        """The names of the settings that differ from their defaults."""
        return [name for name, default in DEFAULTS.items() if getattr(self, name) != default]

    @property
    def input_files(self) -> list[str]:
        """The files of words and weights that are to be read."""
        values = {name: getattr(self, name) for name in OPTIONS if name != "checkpoint"}
        return [value for name, value in values.items() if names_a_file(name, value)]

    @property
    def files(self) -> list[str]:
        """Every file that the settings name."""
        return self.input_files if self.checkpoint is None else [*self.input_files, self.checkpoint]

    @property
    def proves_if_quick(self) -> bool:
        """Whether the tree is to be proven best of all openers, unasked, if that is quick.

        A fixed opener or a budget asks for less. Proofs under weights, or that every accepted
        word is won, take far longer than those of the plain total.
        """
        asks_for_less = self.opener is not None or self.budget is not None
        is_plain_total = not (self.is_weighted or self.never_lose)
        return self.strategy == OPTIMAL and is_plain_total and not asks_for_less

    @property
    def proves(self) -> bool:
        """Whether a proof was asked for, or is known to be quick: the usual game, bundled lists."""
        changes_the_game = (
            any(source is not None for source in (self.answers, self.guesses, self.exclude))
            or self.vocabulary not in (None, ONLY_ANSWERS)
            or self.max_guesses != USUAL_CAP
            or self.ultra_hard
            or bool(self.fold)
        )
        return self.prove or (self.proves_if_quick and not changes_the_game)


OPTIONS: dict[str, Option] = {
    name: hint.__metadata__[0]
    for name, hint in get_type_hints(Settings, include_extras=True).items()
}
DEFAULTS = {field.name: field.default for field in msgspec.structs.fields(Settings)}
_KEYWORDS = {"vocabulary": ONLY_ANSWERS, "history": BUNDLED_HISTORY}
"""What these settings take in place of a file."""


def flag_of(name: str) -> str:
    """A setting as the command line spells it, such as `--max-guesses` or `--no-fallback`."""
    prefix = "--no-" if DEFAULTS[name] is True else "--"
    return prefix + name.replace("_", "-")


def names_a_file(name: str, value: object) -> bool:
    """Whether this value of a setting is a path, and not the words themselves or a keyword."""
    if OPTIONS[name].wanted not in (PATH, WORDS) or not isinstance(value, str):
        return False
    is_wordfreq = name == "weights" and value.startswith(WORDFREQ)
    return value.lower() != _KEYWORDS.get(name) and not is_wordfreq


def _in_plain_form(name: str, value: object) -> object:
    """One spelling for one meaning: built-in types, and names and keywords in lower case."""
    plain = checked(name, value, OPTIONS[name].wanted)
    if name in ("lists", "strategy"):
        return plain.lower()
    if isinstance(plain, str) and plain.lower() == _KEYWORDS.get(name):
        is_a_file_of_that_name = isinstance(value, os.PathLike)
        return f".{os.sep}{plain}" if is_a_file_of_that_name else plain.lower()
    return plain


def _as_texts(given: int | str | list[str] | list[int | str] | None) -> list[str]:
    if given is None:
        return []
    return [str(item) for item in given] if isinstance(given, list) else [str(given)]


def _check_ranges(settings: Settings) -> None:
    if settings.strategy != OPTIMAL:
        strategy_named(settings.strategy)
    if settings.budget is not None and not 0 <= settings.budget <= MAX_BUDGET:
        raise InputError(f"--budget must be from 0 to {MAX_BUDGET:,}. For no limit, use --prove.")
    if not 0 <= settings.table_mb <= MAX_TABLE_MB:
        raise InputError(f"--table-mb must be from 0 to {MAX_TABLE_MB:,}.")
    if settings.threads is not None and not 1 <= settings.threads <= MAX_THREADS:
        raise InputError(f"--threads must be from 1 to {MAX_THREADS:,}.")
    if settings.second_words is not None and settings.second_words < 1:
        raise InputError("--second-words must be at least 1.")
    if settings.endgame < 0:
        raise InputError("--endgame cannot be negative.")


def _check_weights(settings: Settings) -> None:
    has_weights = settings.weights is not None
    has_history = settings.history is not None
    if has_history and has_weights:
        raise InputError("--history makes the weights, so it cannot go with --weights.")
    if settings.commonest_first and not has_weights:
        raise InputError("--commonest-first needs --weights.")
    if settings.newest_first and not has_history:
        raise InputError("--newest-first needs --history.")
    if settings.weighted and not (has_weights or has_history):
        raise InputError("--weighted needs --weights.")
