"""From the list options to the answers and guesses, with a note of whatever was dropped."""

from collections import defaultdict
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from wordle_tree.errors import InputError
from wordle_tree.game.rules import MAX_LENGTH, MIN_LENGTH
from wordle_tree.lists.listing import Entry, Listing
from wordle_tree.lists.reader import read_listing
from wordle_tree.text import count_of, name_some

BUNDLED = ("nyt", "original")
MAX_WORDS = 200_000


@dataclass(frozen=True)
class WordLists:
    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    notes: list[str]


def assemble(
    *,
    lists: str | None,
    answers: Path | None,
    guesses: Path | None,
    exclude: Path | None,
    length: int | None,
    encoding: str,
) -> WordLists:
    if lists is not None and lists not in BUNDLED:
        raise InputError(f"There are no bundled lists {lists!r}. Choose {' or '.join(BUNDLED)}.")
    if length is not None and not MIN_LENGTH <= length <= MAX_LENGTH:
        raise InputError(f"--length must be from {MIN_LENGTH} to {MAX_LENGTH}.")
    notes: list[str] = []

    def words_in(path: Path | None, half: str) -> set[str]:
        if path is None:
            if length not in (None, 5):
                raise InputError(f"The bundled {half} have 5 letters, not {length}. Give --{half}.")
            bundled = files("wordle_tree.data") / f"{lists or BUNDLED[0]}-{half}.txt"
            return set(bundled.read_text("utf-8").split())
        listing = read_listing(path, encoding)
        words = _of_one_length(listing, length)
        notes.extend(listing.notes)
        return words

    answer_set = words_in(answers, "answers")
    if answers and not guesses and not lists:
        guess_set = answer_set
        notes.append("With no --guesses or --lists, the answers are the only allowed guesses.")
    else:
        guess_set = words_in(guesses, "guesses")
    if len(min(answer_set)) != len(min(guess_set)):
        raise InputError(
            f"The answers have {len(min(answer_set))} letters, "
            f"but the guesses have {len(min(guess_set))}."
        )
    if missing := answer_set - guess_set:
        notes.append(f"Added {count_of(len(missing), 'answer')} to the allowed guesses.")
    guess_set = guess_set | answer_set

    if exclude:
        listing = read_listing(exclude, encoding)
        excluded = {entry.word for entry in listing.entries}
        removed, others = answer_set & excluded, excluded - answer_set
        if removed == answer_set:
            raise listing.error("it excludes every answer.")
        answer_set = answer_set - removed
        unused = f"; {count_of(len(others), 'word')} did not match an answer" if others else ""
        listing.note(f"excluded {count_of(len(removed), 'answer')}{unused}")
        notes += listing.notes
    return WordLists(tuple(sorted(answer_set)), tuple(sorted(guess_set)), notes)


def _of_one_length(listing: Listing, length: int | None) -> set[str]:
    by_length: dict[int, list[Entry]] = defaultdict(list)
    for entry in listing.entries:
        by_length[len(entry.word)].append(entry)
    if length is None and len(by_length) > 1:
        raise listing.error(
            f"the words are of different lengths.\n{_describe(listing, by_length)}\n"
            "Keep one length with --length N, or mend the file; a title can go after a #."
        )
    length = length or min(by_length)
    if length not in by_length:
        raise listing.error(f"no word has {length} letters.\n{_describe(listing, by_length)}")
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise listing.error(
            f"words need {MIN_LENGTH} to {MAX_LENGTH} letters.\n{_describe(listing, by_length)}"
        )

    entries = by_length[length]
    for entry in entries:
        if " " in entry.word or not entry.word.isprintable():
            raise listing.error(
                f"{entry.word!r} has a space or an invisible character.", entry.place
            )
    words = {entry.word for entry in entries}
    if len(words) > MAX_WORDS:
        raise listing.error(f"{len(words):,} words, but the limit is {MAX_WORDS:,}.")
    if dropped := len(listing.entries) - len(entries):
        listing.note(f"skipped {count_of(dropped, 'word')} of other lengths")
    if repeated := len(entries) - len(words):
        listing.note(f"skipped {count_of(repeated, 'duplicate')}")
    odd = sorted(word for word in words if not word.isalpha())
    if 0 < len(odd) < len(words) / 2:
        listing.note(f"kept {count_of(len(odd), 'word')} with symbols ({name_some(odd, 3)})")
    return words


def _describe(listing: Listing, by_length: dict[int, list[Entry]]) -> str:
    commonest = sorted(by_length, key=lambda length: -len(by_length[length]))[:15]
    return "\n".join(
        f"  {count_of(length, 'letter')}: {count_of(len(by_length[length]), 'word')}, such as "
        f"{by_length[length][0].word[:30]!r} ({listing.unit} {by_length[length][0].place})"
        for length in sorted(commonest)
    )
