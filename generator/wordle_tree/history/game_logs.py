"""Telling a history of answers from a log of whole games, whose guesses would pass for answers."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import groupby
from operator import attrgetter

from wordle_tree.errors import InputError
from wordle_tree.game.rules import USUAL_CAP
from wordle_tree.lists.cells import is_majority
from wordle_tree.lists.listing import Entry, Listing

_LONGEST_GAME = 2 * USUAL_CAP  # words. A longer run of them is a list
# Answers seldom come again within days, but a log has its opener or its answer twice in each game.
_FEWEST_REPEATS = 3
_LEAST_SHARE_OF_REPEATS = 0.1
_FEWEST_BLOCKS = 3  # one or two gaps in a list mean nothing


def check_one_answer_a_day(listing: Listing, days: Sequence[Hashable]) -> None:
    """Refuse a row for each guess. `days` has the date or the puzzle's number of each entry."""
    words_by_day = Counter(day for day, _ in set(zip(days, listing.words, strict=True)))
    crowded_days = sum(1 for words in words_by_day.values() if 1 < words <= _LONGEST_GAME)
    if len(words_by_day) > 1 and is_majority(crowded_days, len(words_by_day)):
        raise _whole_games(listing, "most days have several words, like the guesses of a game")


def check_one_answer_a_game(listing: Listing) -> Listing:
    """Refuse a file that has a line or a block for each game. If it only may have, note that."""
    by_line = groupby(listing.entries, key=attrgetter("place"))
    lines = [[entry.word for entry in run] for _, run in by_line]
    if _are_short_runs(lines) and (_are_uneven(lines) or _starts_repeat(lines)):
        raise _whole_games(listing, "each line looks like a whole game")

    blocks = _blocks(listing.entries)
    has_blocks = len(blocks) > 1 and _are_short_runs(blocks)
    if _has_close_repeats(listing.words) or (has_blocks and _starts_repeat(blocks)):
        raise _whole_games(
            listing, "it looks like a block of lines for each game, with its guesses"
        )
    if has_blocks and len(blocks) >= _FEWEST_BLOCKS and _are_uneven(blocks):
        return listing.with_note(
            "took every word as an answer; if each block of lines is a game, keep only its answer"
        )
    return listing


def _whole_games(listing: Listing, sign: str) -> InputError:
    return listing.file.error(
        f"{sign}, but only the answers are wanted, one a line. "
        "To go through the games, give the file to `wordle-tree grade`. "
        "If every word is an answer, give each a line with a date of its own."
    )


def _blocks(entries: Sequence[Entry]) -> list[list[str]]:
    """The words of each run of lines that no blank line or other text breaks."""
    blocks: list[list[str]] = []
    line_above = None
    for entry in entries:
        if line_above is None or entry.place > line_above + 1:
            blocks.append([])
        blocks[-1].append(entry.word)
        line_above = entry.place
    return blocks


def _are_short_runs(runs: list[list[str]]) -> bool:
    """Whether most have several words, and none has more than a game could."""
    several = sum(1 for run in runs if len(run) > 1)
    return is_majority(several, len(runs)) and max(map(len, runs)) <= _LONGEST_GAME


def _are_uneven(runs: list[list[str]]) -> bool:
    """A list that is only wrapped has runs of one length, but for a shorter last one."""
    *lengths, last = map(len, runs)
    return len(set(lengths)) > 1 or last > len(runs[0])


def _starts_repeat(runs: list[list[str]]) -> bool:
    """Whether runs start with the same opener, or with the answer that they also end with."""
    share_an_opener = len({run[0] for run in runs}) < len(runs)
    end_as_they_start = sum(1 for run in runs if len(run) > 1 and run[0] == run[-1])
    return share_an_opener or (len(runs) > 1 and is_majority(end_as_they_start, len(runs)))


def _has_close_repeats(words: list[str]) -> bool:
    """Whether many words come again within a game's length, other than on the very next row."""
    last_seen: dict[str, int] = {}
    repeats = 0
    for place, word in enumerate(words):
        if word in last_seen and 1 < place - last_seen[word] <= USUAL_CAP + 1:
            repeats += 1
        last_seen[word] = place
    return repeats >= max(_FEWEST_REPEATS, _LEAST_SHARE_OF_REPEATS * len(words))
