"""The options that several commands share."""

from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any

import typer

from wordle_tree.settings import Settings

WORDS, RULES, STRATEGY, SEARCH, OUTPUT = "Word lists", "Rules", "Strategy", "Search", "Output"


def option(name: str, metavar: str | None, panel: str | None, text: str) -> Any:
    return typer.Option(name, metavar=metavar, rich_help_panel=panel, help=text)


def settings_from(given: dict[str, Any], **overrides: Any) -> Settings:
    """Collect a command's arguments that are settings, which have the same names."""
    named = {field.name: given[field.name] for field in fields(Settings) if field.name in given}
    return Settings(**(named | overrides))


Lists = Annotated[
    str | None, option("--lists", "NAME", WORDS, "A bundled pair: nyt (the default) or original.")
]
Answers = Annotated[
    Path | None,
    option("--answers", "FILE", WORDS, "Your own answers. Alone, they are the only guesses too."),
]
Guesses = Annotated[Path | None, option("--guesses", "FILE", WORDS, "Your own allowed guesses.")]
Exclude = Annotated[
    Path | None, option("--exclude", "FILE", WORDS, "Words that are no longer answers.")
]
Weights = Annotated[
    str | None, option("--weights", "FILE", WORDS, "How common each word is, or wordfreq:LANG.")
]
Length = Annotated[
    int | None, option("--length", "N", WORDS, "Keep only the words of this length.")
]
Encoding = Annotated[str, option("--encoding", "NAME", WORDS, "The encoding of your files.")]

Hard = Annotated[bool, option("--hard", None, RULES, "Every guess must use the hints so far.")]
MaxGuesses = Annotated[int, option("--max-guesses", "N", RULES, "The longest game allowed.")]

GREEDY_NAMES = (
    "most-parts, entropy, expected-size, minimax, letter-rank, elimination or elimination-plus"
)
Opener = Annotated[str | None, option("--opener", "WORD", STRATEGY, "Fix the first guess.")]
CandidatesOnly = Annotated[
    bool, option("--candidates-only", None, STRATEGY, "Greedy: guess only possible answers.")
]
Endgame = Annotated[
    int, option("--endgame", "N", STRATEGY, "Greedy: with N or fewer left, guess one of them.")
]

Budget = Annotated[
    float, option("--budget", "WORK", SEARCH, "Work allowed; 1 is about 3 s on one core.")
]
TableMb = Annotated[int, option("--table-mb", "MIB", SEARCH, "Memory for each thread's table.")]
Threads = Annotated[int | None, option("--threads", "N", SEARCH, "All cores by default.")]
Checkpoint = Annotated[
    Path | None, option("--checkpoint", "FILE", SEARCH, "Save a proof's progress, and resume it.")
]
Scheduler = Annotated[
    str | None, option("--scheduler", "ADDRESS", SEARCH, "Run a proof on a Dask cluster.")
]

Out = Annotated[Path, option("--out", "DIR", OUTPUT, "The folder to write into.")]
Csv = Annotated[Path | None, option("--csv", "FILE", OUTPUT, "Save the table as CSV.")]
AsJson = Annotated[bool, option("--json", None, None, "Print JSON.")]
TreeOption = Annotated[Path, option("--tree", "TREE", None, "The tree file.")]
TreeArgument = Annotated[Path, typer.Argument(metavar="TREE", help="The tree file.")]
