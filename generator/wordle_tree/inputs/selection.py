"""The options that pick some of the words: `--exclude` and `--vocabulary`."""

from collections.abc import Callable, Sequence

from wordle_tree.inputs.settings import ONLY_ANSWERS
from wordle_tree.lists.listing import Reading
from wordle_tree.lists.reader import Source, read_listing
from wordle_tree.text import count_of, name_some


def without_excluded(
    answers: Sequence[str], path: Source, reading: Reading, fold: Callable[[str], str]
) -> list[str]:
    listing = read_listing(path, reading)
    excluded = {fold(entry.word) for entry in listing.entries}
    if not (kept := [word for word in answers if word not in excluded]):
        raise listing.error("it excludes every answer.")
    others = len(excluded - {*answers})
    unused = f"; {count_of(others, 'word')} did not match an answer" * (others > 0)
    listing.note(f"excluded {count_of(len(answers) - len(kept), 'answer')}{unused}")
    return kept


def read_vocabulary(
    source: Source,
    answers: Sequence[str],
    guesses: Sequence[str],
    reading: Reading,
    fold: Callable[[str], str],
) -> tuple[str, ...] | None:
    """The accepted words of a list, and every answer. None if that leaves no word out."""
    words = {*answers}
    if not (isinstance(source, str) and source.lower() == ONLY_ANSWERS):
        listing = read_listing(source, reading)
        given = {fold(entry.word) for entry in listing.entries}
        if strange := sorted(given - {*guesses}):
            listing.note(
                f"skipped {count_of(len(strange), 'word')} not accepted: {name_some(strange, 4)}"
            )
        if missing := len(words - given):
            listing.note(f"added {count_of(missing, 'answer')} to the vocabulary")
        words |= given & {*guesses}
    return tuple(sorted(words)) if len(words) < len(guesses) else None
