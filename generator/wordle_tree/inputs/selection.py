"""The options that pick some of the words: `--exclude` and `--vocabulary`."""

from collections.abc import Callable, Sequence

from wordle_tree.inputs.settings import ONLY_ANSWERS
from wordle_tree.lists.listing import Reading, Report
from wordle_tree.lists.reader import Source, read_listing
from wordle_tree.text import count_of, name_some


def without_excluded(
    answers: Sequence[str], source: Source, reading: Reading, fold: Callable[[str], str]
) -> tuple[list[str], Report]:
    """Return the answers that are not among the words of `source`, once those are folded."""
    listing = read_listing(source, reading)
    excluded = set(map(fold, listing.words))
    kept = [word for word in answers if word not in excluded]
    if not kept:
        raise listing.file.error("it excludes every answer.")
    note = f"excluded {count_of(len(answers) - len(kept), 'answer')}"
    if unmatched := excluded.difference(answers):
        note += f"; {count_of(len(unmatched), 'word')} did not match an answer"
    return kept, listing.with_note(note).report


def read_vocabulary(
    source: Source,
    answers: Sequence[str],
    guesses: Sequence[str],
    reading: Reading,
    fold: Callable[[str], str],
) -> tuple[tuple[str, ...] | None, Report]:
    """Return the accepted words of `source` and every answer, or None if that is all the words."""
    words = set(answers)
    report = Report()
    is_only_answers = isinstance(source, str) and source.lower() == ONLY_ANSWERS
    if not is_only_answers:
        listing = read_listing(source, reading)
        given = set(map(fold, listing.words))
        if rejected := sorted(given.difference(guesses)):
            count = count_of(len(rejected), "word")
            listing = listing.with_note(f"skipped {count} not accepted: {name_some(rejected, 4)}")
        if missing := words - given:
            count = count_of(len(missing), "answer")
            listing = listing.with_note(f"added {count} to the vocabulary")
        words |= given.intersection(guesses)
        report = listing.report
    vocabulary = tuple(sorted(words)) if len(words) < len(guesses) else None
    return vocabulary, report
