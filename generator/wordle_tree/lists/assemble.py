"""From the list options to the answers and guesses, with a note of whatever was dropped."""

from importlib.resources import files

from wordle_tree.errors import InputError
from wordle_tree.game.rules import MAX_LENGTH, MIN_LENGTH
from wordle_tree.lists.listing import Reading
from wordle_tree.lists.reader import Source, read_listing
from wordle_tree.text import count_of

BUNDLED = ("nyt", "original")


def bundled(name: str) -> list[str]:
    return (files("wordle_tree.data") / f"{name}.txt").read_text("utf-8").split()


def read_lists(
    lists: str | None, answers: Source | None, guesses: Source | None, reading: Reading
) -> tuple[list[str], list[str]]:
    lists, notes = lists and lists.lower(), reading.notes
    if lists is not None and lists not in BUNDLED:
        raise InputError(f"There are no bundled lists {lists!r}. Choose {' or '.join(BUNDLED)}.")
    if reading.length is not None and not MIN_LENGTH <= reading.length <= MAX_LENGTH:
        raise InputError(f"--length must be from {MIN_LENGTH} to {MAX_LENGTH}.")

    def words_in(path: Source | None, half: str) -> list[str]:
        if path is None and reading.length not in (None, 5):
            raise InputError(
                f"The bundled {half} have 5 letters, not {reading.length}. Give --{half}."
            )
        if path is None:
            return bundled(f"{lists or BUNDLED[0]}-{half}")
        listing = read_listing(path, reading)
        words = [entry.word for entry in listing.entries]
        if repeated := len(words) - len({*words}):
            listing.note(f"skipped {count_of(repeated, 'duplicate')}")
        return words

    listed = words_in(answers, "answers")
    if answers is not None and guesses is None and not lists:
        notes.append("With no --guesses or --lists, the answers are the only allowed guesses.")
        return listed, listed
    allowed = words_in(guesses, "guesses")
    if (mine := len(listed[0])) != (theirs := len(allowed[0])):
        raise InputError(f"The answers have {mine} letters, but the guesses have {theirs}.")
    if missing := {*listed} - {*allowed}:
        notes.append(f"Added {count_of(len(missing), 'answer')} to the allowed guesses.")
    return listed, allowed
