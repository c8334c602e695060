"""Telling a table from plain words in a text file, and both from their titles and headers."""

from collections import Counter

from wordle_tree.lists.cells import Cells, cut_into_cells, unquote
from wordle_tree.lists.columns import FIGURE, WEIGHT_HEADINGS, WORD_HEADINGS, Columns, read_table
from wordle_tree.lists.listing import Entry, Listing, heading

_MOST_TITLE_ROWS = 10
_MOST_COLUMNS = 30  # a longer row is a run of words, whatever is among them


class _Body(Columns):
    """What the rows are like, judged well below any title or header."""

    def __init__(self, rows: list[Cells], delimiter: str | None) -> None:
        sample = rows[min(len(rows) // 2, _MOST_TITLE_ROWS + 1) :][:500]
        super().__init__(sample)
        self.delimiter, self.labels = delimiter, self.labels or Columns(rows[:20]).labels
        self._times = Counter(cell for row in rows for cell in row.filled)
        self.width = Counter(len(row.filled) for row in sample).most_common(1)[0][0]
        lengths = Counter(len(cell) for row in sample for cell in row.filled)
        self.length, count = lengths.most_common(1)[0]
        self.is_one_length = count >= 0.9 * lengths.total()
        self.has_figures = bool(self.figures) and len(self.figures) < len(self.filled)
        has_prose = (
            self.is_grid and not self.is_one_length and 0 < len(self.even) < len(self.filled)
        )
        has_labels = bool(self.labels and {*self.texts} - {*self.labels})
        self.is_table = self.has_figures or has_labels or (has_prose and delimiter is not None)

    def is_headed_by(self, row: Cells) -> bool:
        """Whether the row has names where the rows below have figures or labels."""
        cells = dict(enumerate(row.cells))
        if self.figures:
            above = [cells.get(place, "") for place in self.figures]
            return any(above) and not any(FIGURE.fullmatch(cell) for cell in above)
        return any(self._times[cells.get(place, "")] == 1 for place in self.labels)

    def is_named_by(self, row: Cells) -> bool:
        """Whether the row is a header of several columns, with a heading such as "word"."""
        names = [heading(cell) for cell in row.filled]
        if len(names) < 2 or WORD_HEADINGS.isdisjoint(names) or any(map(FIGURE.fullmatch, names)):
            return False
        if self.has_figures:
            return True
        if self.delimiter is None:
            return self.width > 1 and set(names) <= (WORD_HEADINGS | WEIGHT_HEADINGS) - {"wordle"}
        if len(names) > _MOST_COLUMNS or all(len(name) == self.length for name in names):
            return False
        # A dictionary may have "word" in its first line.
        is_sparse = self.is_grid and len(row.cells) > self.width
        return (
            len(names) <= 3 or self.is_table or is_sparse or not WEIGHT_HEADINGS.isdisjoint(names)
        )


def read_text(listing: Listing, text: str) -> None:
    rows, delimiter = cut_into_cells(listing, text)
    if not rows:
        return
    listing.dot_may_group, body = delimiter == ";", _Body(rows, delimiter)
    start = _named_header(listing, rows, body)
    is_numbered = 1 < body.width <= _MOST_COLUMNS and any(map(str.isdigit, listing.reading.columns))
    if start is None and not (body.is_table or is_numbered):
        _read_words(listing, rows, body)
        return
    has_header = start is not None
    start = _first_full_row(rows, body) if start is None else start
    header = rows[start].cells if has_header or body.is_headed_by(rows[start]) else []
    for number, row in enumerate(rows[: start + bool(header)]):
        listing.note(f'skipped the {"header" if number == start else "title"} "{row.text}"')
    if rows := [row for row in rows[start:] if row.cells != header]:
        read_table(listing, header, rows)
    # A spreadsheet's last row may be its sum, and "Total" has five letters.
    *others, last = [entry.word for entry in listing.entries] or [""]
    if len(others) > 1 and heading(last) in ("total", "sum") and _is_styled_apart(last, others[-1]):
        listing.note(f'skipped the "{listing.entries.pop().word}" row')


def _named_header(listing: Listing, rows: list[Cells], body: _Body) -> int | None:
    for number, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        if body.width > 1 and any(listing.is_asked_for(c) for c in row.filled if not c.isdigit()):
            return number
        if body.is_named_by(row):
            below = rows[number + 1 : number + 2]
            return number + (body.has_figures and any(map(body.is_named_by, below)))
        is_data = number > 1 and len(row.filled) == len(rows[number - 1].filled) == body.width
        if is_data or (not body.is_table and len(row.filled) > 2):
            break
    return None


def _first_full_row(rows: list[Cells], body: _Body) -> int:
    """With no known heading, a title is a phrase that lacks the table's shape."""
    for number, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        if body.delimiter is None:
            is_title = len(row.cells) != body.width > 1 and body.is_headed_by(row)
        else:
            is_title = len(row.filled) == 1 and " " in row.text
        next_is_header = any(map(body.is_headed_by, rows[number + 1 : number + 2]))
        if not is_title and not (len(row.filled) < body.width and next_is_header):
            return number
    return 0


def _is_styled_apart(text: str, word: str) -> bool:
    return (
        text.endswith(":") or text.istitle() != word.istitle() or text.isupper() != word.isupper()
    )


def _read_words(listing: Listing, rows: list[Cells], body: _Body) -> None:
    start = 0
    while start < min(len(rows) - 1, _MOST_TITLE_ROWS) and _is_title(rows[start], rows[-1], body):
        listing.note(f'skipped the title "{rows[start].text}"')
        start += 1
    listing.entries = [
        Entry(unquote(word), row.line)
        for row in rows[start:]
        for cell in row.filled
        for word in (cell.split() if body.delimiter else [cell])
    ]
    if len(listing.entries) > 1 and len(rows[start].filled) == 1:
        _settle_first_line(listing, body)


def _is_title(row: Cells, last: Cells, body: _Body) -> bool:
    tokens = row.text.split()
    if len(tokens) == 1:
        return row.text.endswith(":") and not last.text.endswith(":")
    misfits = sum(len(token) != body.length for token in tokens)
    styled_apart = _is_styled_apart(tokens[0], last.filled[-1])
    if body.width == 1 and " " not in last.text:
        return bool(misfits) or styled_apart
    return body.is_one_length and bool(misfits) and (styled_apart or 2 * misfits >= len(tokens))


def _settle_first_line(listing: Listing, body: _Body) -> None:
    """Decide whether a lone first word such as "words" heads the list or belongs to it."""
    first, *others = listing.entries
    styled_apart = all(_is_styled_apart(first.word, entry.word) for entry in others[:20])
    word, *words = [entry.word.casefold() for entry in listing.entries]
    fits, is_sorted = len(first.word) == body.length, words == sorted(words)
    is_sheet = listing.name.lower().endswith((".csv", ".tsv"))
    is_heading = heading(word) in WORD_HEADINGS
    if listing.is_asked_for(word) or (
        is_heading and (not fits or styled_apart or is_sheet or word in words)
    ):
        listing.note(f'skipped the header "{first.word}"')
        listing.entries = others
    elif is_heading and not (is_sorted and word <= words[0]):
        advice = "Put # before it if it is a header, or move it down if it is a word."
        raise listing.error(f'"{first.word}" could be a header or a word. {advice}', first.place)
    elif fits and (
        is_heading or styled_apart or (len(words) > 4 and is_sorted and word > words[0])
    ):
        listing.note(f'read "{first.word}" as a word; put # before it if it is a title or header')
