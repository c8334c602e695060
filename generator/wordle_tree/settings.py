"""The options of a build, checked before any work starts. This module is quick to import."""

from dataclasses import dataclass
from pathlib import Path

from wordle_tree.errors import InputError

OPTIMAL = "optimal"
DEFAULT_BUDGET = 8.0
DEFAULT_TABLE_MB = 32
MAX_TABLE_MB = 16_384
MAX_THREADS = 1024


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Each field is the command-line option of the same name."""

    lists: str | None = None
    answers: Path | None = None
    guesses: Path | None = None
    exclude: Path | None = None
    weights: str | None = None
    length: int | None = None
    encoding: str = "utf-8"
    hard: bool = False
    max_guesses: int = 6
    strategy: str = OPTIMAL
    opener: str | None = None
    candidates_only: bool = False
    endgame: int = 0
    prove: bool = False
    budget: float = DEFAULT_BUDGET
    table_mb: int = DEFAULT_TABLE_MB
    threads: int | None = None
    checkpoint: Path | None = None
    scheduler: str | None = None
    fallback: bool = True

    def __post_init__(self) -> None:
        if not 0 <= self.budget <= 1e6:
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
                "Name one, such as most-parts."
            )
        if self.prove and self.strategy != OPTIMAL:
            raise InputError(f"--prove needs the {OPTIMAL} strategy, not {self.strategy}.")
        if (self.checkpoint or self.scheduler) and not self.prove:
            raise InputError(
                "--checkpoint and --scheduler are for `build --prove` and `openers --by optimal`."
            )
