"""The table that `replay` returns. It is apart because only the API should wait for Polars."""

from wordle_tree.frames import pl


class ReplayTable(pl.DataFrame):
    """A Polars table with a row for each game."""

    notes: tuple[str, ...] = ()
    """What was assumed or skipped in reading the file, as the command says it."""
