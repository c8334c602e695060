"""From the list options to the answers and the allowed guesses."""

from importlib.resources import files

from wordle_tree.errors import InputError
from wordle_tree.game.rules import MAX_LENGTH, MIN_LENGTH
from wordle_tree.lists.listing import Reading, Report
from wordle_tree.lists.reader import Source, read_listing
from wordle_tree.text import count_of

BUNDLED = ("nyt", "original")  # the first is the default
_BUNDLED_LENGTH = 5


def bundled(name: str) -> list[str]:
    return (files("wordle_tree.data") / f"{name}.txt").read_text("utf-8").split()


def read_lists(
    lists: str | None, answers: Source | None, guesses: Source | None, reading: Reading
) -> tuple[list[str], list[str], Report]:
    """Return the answers and the guesses. A file replaces that half of the bundled `lists`."""
    pair = BUNDLED[0] if lists is None else lists.lower()
    if pair not in BUNDLED:
        raise InputError(f"There are no bundled lists {pair!r}. Choose {' or '.join(BUNDLED)}.")
    if reading.length is not None and not MIN_LENGTH <= reading.length <= MAX_LENGTH:
        raise InputError(f"--length must be from {MIN_LENGTH} to {MAX_LENGTH}.")

    listed, report = _read_half("answers", answers, pair, reading)
    if answers is not None and guesses is None and lists is None:
        note = "With no --guesses or --lists, the answers are the only allowed guesses."
        return listed, listed, report.with_note(note)

    allowed, report_on_guesses = _read_half("guesses", guesses, pair, reading)
    report += report_on_guesses
    if len(listed[0]) != len(allowed[0]):
        raise InputError(
            f"The answers have {len(listed[0])} letters, but the guesses have {len(allowed[0])}."
        )
    if missing := set(listed) - set(allowed):
        added = count_of(len(missing), "answer")
        report = report.with_note(f"Added {added} to the allowed guesses.")
    return listed, allowed, report


def _read_half(
    half: str, source: Source | None, pair: str, reading: Reading
) -> tuple[list[str], Report]:
    """Read the "answers" or the "guesses" from `source`, or else from the bundled pair."""
    if source is None:
        if reading.length not in (None, _BUNDLED_LENGTH):
            raise InputError(
                f"The bundled {half} have {_BUNDLED_LENGTH} letters, not {reading.length}. "
                f"Give --{half}."
            )
        return bundled(f"{pair}-{half}"), Report()

    listing = read_listing(source, reading)
    words = listing.words
    if repeated := len(words) - len(set(words)):
        listing = listing.with_note(f"skipped {count_of(repeated, 'duplicate')}")
    return words, listing.report
