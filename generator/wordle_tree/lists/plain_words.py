"""Text in which every cell is a word, but for titles and a header."""

from dataclasses import replace
from functools import partial
from itertools import takewhile

from wordle_tree.lists.body import MOST_TITLE_ROWS, Body, is_styled_apart
from wordle_tree.lists.cells import Cells, is_majority, unquote
from wordle_tree.lists.columns import WORD_HEADINGS
from wordle_tree.lists.listing import Entry, Listing, WordFile, heading
from wordle_tree.text import name_some

_WORDS_COMPARED = 20  # to tell whether the first word's capitals are unlike the list's
_FEWEST_SORTED = 5  # fewer words may be in order by chance


def read_plain_words(file: WordFile, rows: list[Cells], body: Body) -> Listing:
    sentences = _sentences_among(rows, body)
    rows = [row for row in rows if row.line not in sentences]
    may_be_titles = rows[:-1][:MOST_TITLE_ROWS]
    titles = list(takewhile(partial(_is_title, last=rows[-1], body=body), may_be_titles))
    rows = rows[len(titles) :]

    skipped = {row.line: row.text for row in titles} | sentences
    texts = [f'"{skipped[line]}"' for line in sorted(skipped)]
    notes = (f"skipped the title {name_some(texts, MOST_TITLE_ROWS)}",) if texts else ()
    entries = [
        Entry(unquote(word), row.line)
        for row in rows
        for cell in row.filled
        for word in (cell.split() if body.delimiter else [cell])
    ]
    listing = Listing(file, entries, notes)
    starts_with_lone_word = len(entries) > 1 and len(rows[0].filled) == 1
    return _with_first_word_settled(listing, body) if starts_with_lone_word else listing


def _sentences_among(rows: list[Cells], body: Body) -> dict[int, str]:
    """Return the text of each title, heading or footer that is written as a sentence, by its line.

    Such a row has spaces between words of several lengths, where most rows have none. It either
    stands above the list, or starts in another case than the list's words.
    """
    spaced = [row for row in rows if _has_spaces(row, body)]
    if not spaced:
        return {}
    plain = [row for row in rows if not _has_spaces(row, body)]
    if not is_majority(len(plain), len(rows)):
        return {}
    usual_start = plain[len(plain) // 2].filled[0]
    sentences = {}
    for row in spaced:
        words = row.text.split()
        in_cells_of_their_own = sum(1 for cell in row.filled if " " not in cell)
        has_one_phrase_among_words = bool(body.delimiter) and in_cells_of_their_own > 1  # ice cream
        heads_the_list = row.line < plain[0].line and not has_one_phrase_among_words
        is_set_apart = heads_the_list or is_styled_apart(words[0], usual_start)
        if is_set_apart and len(set(map(len, words))) > 1:
            sentences[row.line] = row.text
    return sentences


def _has_spaces(row: Cells, body: Body) -> bool:
    """Whether spaces part the words of a row, in a file that has another way to part them."""
    if body.delimiter is None:
        return body.width == 1 and len(row.cells) > 1
    return any(" " in cell for cell in row.cells)


def _is_title(row: Cells, last: Cells, body: Body) -> bool:
    """Whether a row at the top is unlike the list, of which `last` is the last row."""
    words = row.text.split()
    if len(words) == 1:
        return row.text.endswith(":") and not last.text.endswith(":")
    misfits = sum(1 for word in words if len(word) != body.length)
    styled_apart = is_styled_apart(words[0], last.filled[-1])
    has_a_word_a_line = body.width == 1 and " " not in last.text
    if has_a_word_a_line:
        return misfits > 0 or styled_apart
    if body.is_one_length:
        return misfits > 0 and (styled_apart or misfits >= len(words) / 2)
    # In a dictionary of many lengths, only its capital sets a title apart.
    is_all_lower_case = all(other.text.islower() for other in body.sample)
    return is_all_lower_case and words[0].istitle() and row.line < body.sample[0].line


def _with_first_word_settled(listing: Listing, body: Body) -> Listing:
    """Decide whether a lone first word such as "words" heads the list or belongs to it."""
    file = listing.file
    first, *others = listing.entries
    name = heading(first.word)
    without_first = replace(listing, entries=others).with_note(f'skipped the header "{first.word}"')
    if file.is_asked_for(name):
        return replace(without_first, picked_by=frozenset([name]))

    words = [entry.word.casefold() for entry in others]
    has_usual_length = len(first.word) == body.length
    styled_apart = all(is_styled_apart(first.word, e.word) for e in others[:_WORDS_COMPARED])
    others_are_sorted = words == sorted(words)
    comes_first = first.word.casefold() <= words[0]

    if name in WORD_HEADINGS:
        is_spreadsheet = file.name.lower().endswith((".csv", ".tsv"))
        comes_again = first.word.casefold() in words
        if is_spreadsheet or styled_apart or comes_again or not has_usual_length:
            return without_first
        if not (others_are_sorted and comes_first):
            advice = "Put # before it if it is a header, or move it down if it is a word."
            raise file.error(f'"{first.word}" could be a header or a word. {advice}', first.place)

    is_out_of_order = others_are_sorted and len(words) >= _FEWEST_SORTED and not comes_first
    if has_usual_length and (name in WORD_HEADINGS or styled_apart or is_out_of_order):
        return listing.with_note(
            f'read "{first.word}" as a word; put # before it if it is a title or header'
        )
    return listing
