"""The one check of what a reader found: words of one length, that look like words."""

import re
import unicodedata
from collections import defaultdict

from wordle_tree.game.rules import MAX_LENGTH, MIN_LENGTH
from wordle_tree.lists.columns import DATE
from wordle_tree.lists.listing import Entry, Listing
from wordle_tree.text import count_of, name_some

MAX_WORDS = 200_000
_LEFTOVER = re.compile(r"""[^\W\d_]{2,}([-=/:]\d+|/\w+|[]).,:;|"]+)|[\[(|"][^\W\d_]{2,}\W*""")
_CODE = re.compile(r"[][{}();]+|=")


def check_words(listing: Listing) -> None:
    """Keep the entries of the length asked for, or of the only one."""
    length = listing.reading.length
    if not listing.entries:
        raise listing.error("there are no words in it.")
    by_length: dict[int, list[Entry]] = defaultdict(list)
    for entry in listing.entries:
        by_length[len(entry.word)].append(entry)
    entries = by_length.get(length or 0, listing.entries)
    for suspects, share, problem in (
        (listing.entries, 0.0, _CODE),
        (listing.entries, 0.5, re.compile(DATE)),
        (listing.entries, 0.5, _LEFTOVER),
        (entries if length or len(by_length) == 1 else [], 0.0, _LEFTOVER),
    ):
        odd = [entry for entry in suspects if problem.fullmatch(entry.word)]
        if len(odd) > share * len(suspects):
            kind = {_CODE: "source code", _LEFTOVER: "leftover punctuation"}.get(problem, "a date")
            advice = "Mend the file, or pick a column with --column."
            raise listing.error(f"{odd[0].word!r} looks like {kind}. {advice}", odd[0].place)

    found = "".join(
        f"\n  {count_of(size, 'letter')}: {count_of(len(by_length[size]), 'word')}, such as "
        f"{by_length[size][0].word[:30]!r} ({listing.unit} {by_length[size][0].place})"
        for size in sorted(sorted(by_length, key=lambda size: -len(by_length[size]))[:15])
    )
    if length is None and len(by_length) > 1:
        advice = "Keep one length with --length N, or mend the file; a title can go after a #."
        raise listing.error(f"the words are of different lengths.{found}\n{advice}")
    if length and length not in by_length:
        raise listing.error(f"no word has {length} letters.{found}")
    if not MIN_LENGTH <= len(entries[0].word) <= MAX_LENGTH:
        raise listing.error(f"words need {MIN_LENGTH} to {MAX_LENGTH} letters.{found}")
    for word, place, *_ in entries:
        if " " in word or not word.isprintable():
            raise listing.error(f"{word!r} has a space or an invisible character.", place)

    words = [*dict.fromkeys(entry.word for entry in entries)]
    if len(words) > MAX_WORDS:
        raise listing.error(f"{len(words):,} words, but the limit is {MAX_WORDS:,}.")
    listing.note(f"read {name_some(words, 4)}")
    if dropped := len(listing.entries) - len(entries):
        some = name_some([e.word[:30] for e in listing.entries if len(e.word) != length], 3)
        listing.note(f"skipped {count_of(dropped, 'word')} of other lengths ({some})")
    if any(unicodedata.category(letter)[0] == "M" for letter in {*"".join(words)}):
        listing.note("each combining mark, such as a vowel sign, counts as a letter of its own")
    elif 0 < len(odd_words := [word for word in words if not word.isalpha()]) < len(words) / 2:
        listing.note(
            f"kept {count_of(len(odd_words), 'word')} with symbols ({name_some(odd_words, 3)})"
        )
    listing.entries = entries
