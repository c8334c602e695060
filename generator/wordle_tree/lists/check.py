"""The one check of what a reader found: words of one length, that look like words."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from wordle_tree.errors import InputError
from wordle_tree.game.rules import MAX_LENGTH, MIN_LENGTH
from wordle_tree.lists.cells import is_majority
from wordle_tree.lists.columns import DATE, WORD_HEADINGS
from wordle_tree.lists.listing import Entry, Listing, WordFile
from wordle_tree.text import count_of, name_some, quoted

MAX_WORDS = 200_000
_WORDS_AT_A_GLANCE = MAX_WORDS + MAX_WORDS // 4  # enough to refuse, without counting a million

_CODE = re.compile(r"[][{}();]+|=")
_LETTERS = r"[^\W\d_]{2,}"
_LEFTOVER = re.compile(
    rf"""
    {_LETTERS} ( [-=/:]\d+ | /\w+ | []).,:;|"]+ )   # cigar-3, cigar/S and cigar.
    | [\[(|"] {_LETTERS} \W*                        # (cigar
    """,
    re.VERBOSE,
)
_SEPARATORS_AS_SPACES = str.maketrans(dict.fromkeys(',;"[]', " "))
_SHARED_ROW = re.compile("[⬛⬜🟨🟦🟩🟧]{3}|_square::")

# For a message
_LENGTHS_SHOWN = 15
_LETTERS_SHOWN = 30


def check_words(listing: Listing) -> Listing:
    """Keep the entries of the length asked for, or of the only one, and note what was read."""
    file = listing.file
    if not listing.entries:
        raise file.error("there are no words in it.")
    _refuse_shared_games(listing)
    _refuse_lookalikes(file, listing.entries)

    by_length: dict[int, list[Entry]] = defaultdict(list)
    for entry in listing.entries:
        by_length[len(entry.word)].append(entry)
    length = _length_wanted(file, by_length)
    kept = replace(listing, entries=by_length[length])
    for word, place, *_ in kept.entries:
        if word.isalpha():
            continue
        if _LEFTOVER.fullmatch(word):
            raise _not_a_word(file, Entry(word, place), "leftover punctuation")
        if " " in word or not word.isprintable():
            raise file.error(f"{word!r} has a space or an invisible character.", place)

    words = list(dict.fromkeys(kept.words))
    if len(words) > MAX_WORDS:
        raise file.error(f"{len(words):,} words, but the limit is {MAX_WORDS:,}.")
    kept = kept.with_note(f"read {name_some(words, 4)}")
    if dropped := [word[:_LETTERS_SHOWN] for word in listing.words if len(word) != length]:
        kept = kept.with_note(
            f"skipped {count_of(len(dropped), 'word')} of other lengths ({name_some(dropped, 3)})"
        )
    return _with_note_on_symbols(kept, words)


def refuse_too_many_words(file: WordFile, text: str) -> None:
    """Refuse a list that is past a limit at a glance, since reading it takes seconds."""
    may_pick_a_part = bool(file.reading.columns)
    if may_pick_a_part or len(text) < MAX_WORDS * MIN_LENGTH:
        return
    pieces = text.lower().translate(_SEPARATORS_AS_SPACES).split()
    if "\n" not in text.strip():
        file.check_size(len(pieces))
    if len(pieces) > _WORDS_AT_A_GLANCE:
        _refuse_if_too_many(file, pieces[:_WORDS_AT_A_GLANCE], is_whole=False)
    _refuse_if_too_many(file, pieces, is_whole=True)


def _refuse_if_too_many(file: WordFile, pieces: list[str], *, is_whole: bool) -> None:
    distinct = set(pieces)
    has_only_words = len(set(map(len, distinct))) == 1 and all(map(str.isalpha, distinct))
    if has_only_words:
        allowed = MAX_WORDS + len(WORD_HEADINGS.intersection(pieces[:1]))
    else:
        distinct = set(re.findall(_LETTERS, " ".join(distinct)))
        allowed = MAX_WORDS + MAX_WORDS // 100  # a few of its words are in titles and comments

    words_by_length = Counter(map(len, distinct))
    length = file.reading.length or max(words_by_length, key=words_by_length.__getitem__, default=0)
    if words_by_length[length] > allowed:
        about = "" if has_only_words else "about "
        count = f"{about if is_whole else 'over '}{words_by_length[length]:,}"
        raise file.error(f"{count} words, but the limit is {MAX_WORDS:,}.")


def _refuse_shared_games(listing: Listing) -> None:
    """Squares among the words mean a chat or a diary. A game may have only squares, though."""
    rows = [entry for entry in listing.entries if _SHARED_ROW.search(entry.word)]
    if rows and any(map(str.isalpha, "".join(listing.words))):
        raise listing.file.error(
            "this is a row of a shared game, so the file is not a list of words. "
            "Give the answers alone, or give the games to `wordle-tree grade`.",
            rows[0].place,
        )


def _refuse_lookalikes(file: WordFile, entries: Sequence[Entry]) -> None:
    """Refuse what comes of a layout that was not understood, even if --length would hide it."""
    odd = [entry for entry in entries if not entry.word.isalpha()]
    if code := [entry for entry in odd if _CODE.fullmatch(entry.word)]:
        raise _not_a_word(file, code[0], "source code")
    for kind, pattern in (("a date", DATE), ("leftover punctuation", _LEFTOVER)):
        matches = [entry for entry in odd if pattern.fullmatch(entry.word)]
        if is_majority(len(matches), len(entries)):
            raise _not_a_word(file, matches[0], kind)


def _not_a_word(file: WordFile, entry: Entry, kind: str) -> InputError:
    advice = "Mend the file, or pick a column with --column."
    return file.error(f"{quoted(entry.word)} looks like {kind}. {advice}", entry.place)


def _length_wanted(file: WordFile, by_length: Mapping[int, list[Entry]]) -> int:
    """The length that was asked for, or else the only one that there is."""
    length = file.reading.length
    found = _lengths_found(file, by_length)
    if length is None:
        if len(by_length) > 1:
            advice = "Keep one length with --length N, or mend the file; a title can go after a #."
            raise file.error(f"the words are of different lengths.{found}\n{advice}")
        (length,) = by_length
    if length not in by_length:
        raise file.error(f"no word has {length} letters.{found}")
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise file.error(f"words need {MIN_LENGTH} to {MAX_LENGTH} letters.{found}")
    return length


def _lengths_found(file: WordFile, by_length: Mapping[int, list[Entry]]) -> str:
    """For a message: a line on each of the commonest lengths, with an example."""
    commonest = sorted(by_length, key=lambda length: -len(by_length[length]))[:_LENGTHS_SHOWN]
    lines = []
    for length in sorted(commonest):
        example = by_length[length][0]
        lines.append(
            f"\n  {count_of(length, 'letter')}: {count_of(len(by_length[length]), 'word')}, "
            f"such as {example.word[:_LETTERS_SHOWN]!r} ({file.unit} {example.place})"
        )
    return "".join(lines)


def _with_note_on_symbols(listing: Listing, words: list[str]) -> Listing:
    if any(unicodedata.category(letter).startswith("M") for letter in set("".join(words))):
        return listing.with_note(
            "each combining mark, such as a vowel sign, counts as a letter of its own"
        )
    with_symbols = [word for word in words if not word.isalpha()]
    if with_symbols and is_majority(len(words) - len(with_symbols), len(words)):
        count = count_of(len(with_symbols), "word")
        return listing.with_note(f"kept {count} with symbols ({name_some(with_symbols, 3)})")
    return listing
