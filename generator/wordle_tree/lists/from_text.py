"""Word lists as text: tables with a column of words, or just words."""

from wordle_tree.lists.cells import Cells, cut_into_cells, unquote
from wordle_tree.lists.listing import WEIGHT_HEADINGS, WORD_HEADINGS, Entry, Listing, heading
from wordle_tree.lists.shape import FIGURE, MOST_TITLE_ROWS, Shape
from wordle_tree.text import name_some

_MOST_COLUMNS = 30  # a longer row is a run of words, whatever is among them


def read_text(listing: Listing, text: str, *, need_weights: bool) -> None:
    rows, delimiter = cut_into_cells(listing, text)
    if not rows:
        return
    listing.dot_may_group = delimiter == ";"
    body = Shape(rows, delimiter)
    start = _named_header(rows, body)
    if start is not None or body.is_table:
        _read_table(listing, rows, body, start, need_weights)
    else:
        _read_words(listing, rows, body)


def _named_header(rows: list[Cells], body: Shape) -> int | None:
    """Find a header of several columns by a heading such as "word"."""

    def is_header(row: Cells) -> bool:
        names = [heading(cell) for cell in row.filled]
        if len(row.cells) < 2 or WORD_HEADINGS.isdisjoint(names):
            return False
        if any(FIGURE.fullmatch(name) for name in names):
            return False
        if body.has_figures:
            return len(names) > 1
        if body.delimiter is None:
            return body.width > 1 and set(names) <= WORD_HEADINGS | WEIGHT_HEADINGS
        if len(names) > _MOST_COLUMNS or all(len(name) == body.length for name in names):
            return False
        if len(names) > 3 and not body.is_table:  # a dictionary may have "word" in its first line
            return not WEIGHT_HEADINGS.isdisjoint(names) or body.column_count > body.width
        return len(names) > 1

    for number, row in enumerate(rows[:MOST_TITLE_ROWS]):
        if is_header(row):
            title_above = body.has_figures and any(map(is_header, rows[number + 1 : number + 2]))
            return number + title_above
        if not body.is_table and len(row.filled) > 2:
            break
    return None


def _read_table(
    listing: Listing, rows: list[Cells], body: Shape, start: int | None, need_weights: bool
) -> None:
    if start is None:
        start = _first_full_row(rows, body)
        has_header = body.is_headed_by(rows[start])
    else:
        has_header = True
    for row in rows[:start]:
        listing.note(f'skipped the title "{row.text}"')
    header = rows[start].cells if has_header else []
    if has_header:
        listing.note(f'skipped the header "{rows[start].text}"')

    names = [heading(cell) for cell in header]
    named = [place for place, name in enumerate(names) if name in WORD_HEADINGS]
    named = [names.index("word")] if "word" in names else named
    unnamed = body.texts if len(body.texts) == 1 else body.even_texts or body.texts
    words = _only(listing, named or unnamed, "word")
    weights = None
    if need_weights:
        named = [place for place, name in enumerate(names) if name in WEIGHT_HEADINGS]
        weights = _only(listing, named or [p for p in body.figures if p != words], "weight")

    for row in rows[start + has_header :]:
        if header and row.cells == header:
            listing.note(f"skipped the header again on line {row.line}")
            continue
        cells = row.cells + [""] * (max(words, weights or 0) + 1 - len(row.cells))
        extra = [cell for cell in cells[len(header) or body.column_count :] if cell]
        if need_weights and extra:
            raise listing.error(
                "more cells than other rows have. Quote numbers with commas.", row.line
            )
        if any(len(cell) == len(cells[words]) for cell in extra):
            raise listing.error("more cells than other rows have. Give each word a row.", row.line)
        weight = "" if weights is None else cells[weights]
        listing.entries.append(Entry(cells[words], row.line, weight))
    _drop_total(listing)


def _first_full_row(rows: list[Cells], body: Shape) -> int:
    """With no known heading, a title is a phrase that lacks the table's shape."""
    for number, row in enumerate(rows[:MOST_TITLE_ROWS]):
        if body.delimiter is None:
            is_title = len(row.cells) > body.width and body.is_headed_by(row)
        else:
            is_title = len(row.filled) == 1 and " " in row.text
        next_is_header = any(body.is_headed_by(below) for below in rows[number + 1 : number + 2])
        if not is_title and not (len(row.filled) < body.width and next_is_header):
            return number
    return 0


def _only(listing: Listing, columns: list[int], kind: str) -> int:
    if len(columns) != 1:
        found = (
            f" (it could be column {name_some([str(c + 1) for c in columns])})" if columns else ""
        )
        raise listing.error(f'cannot tell which column holds the {kind}s{found}. Head it "{kind}".')
    return columns[0]


def _drop_total(listing: Listing) -> None:
    """A spreadsheet's last row may be its sum, and "Total" has five letters."""
    if len(listing.entries) > 2:
        *others, last = listing.entries
        if heading(last.word) in ("total", "sum") and _is_styled_apart(last.word, others[-1].word):
            listing.note(f'skipped the "{last.word}" row')
            listing.entries = others


def _is_styled_apart(text: str, word: str) -> bool:
    return text.endswith(":") or (text.istitle(), text.isupper()) != (
        word.istitle(),
        word.isupper(),
    )


def _read_words(listing: Listing, rows: list[Cells], body: Shape) -> None:
    start = 0
    while start < min(len(rows) - 1, MOST_TITLE_ROWS) and _is_title(rows[start], rows[-1], body):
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


def _is_title(row: Cells, last: Cells, body: Shape) -> bool:
    tokens = row.text.split()
    if len(tokens) == 1:
        return row.text.endswith(":") and not last.text.endswith(":")
    misfits = sum(len(token) != body.length for token in tokens)
    styled_apart = _is_styled_apart(tokens[0], last.filled[-1])
    if body.width == 1 and " " not in last.text:
        return bool(misfits) or styled_apart
    return body.is_one_length and bool(misfits) and (styled_apart or 2 * misfits >= len(tokens))


def _settle_first_line(listing: Listing, body: Shape) -> None:
    """Decide whether a lone first word such as "words" heads the list or belongs to it."""
    first, *others = listing.entries
    styled_apart = all(_is_styled_apart(first.word, entry.word) for entry in others[:20])
    words = [entry.word.casefold() for entry in listing.entries]
    if heading(first.word) not in WORD_HEADINGS:
        alone_unsorted = len(words) > 5 and words[0] > words[1] and words[1:] == sorted(words[1:])
        if (styled_apart or alone_unsorted) and len(first.word) == body.length:
            listing.note(
                f'read "{first.word}" as a word; put # before it if it is a title or header'
            )
        return
    could_be_word = len(first.word) == body.length and not styled_apart
    if (
        not could_be_word
        or listing.name.lower().endswith((".csv", ".tsv"))
        or words[0] in words[1:]
    ):
        listing.note(f'skipped the header "{first.word}"')
        listing.entries = others
    elif words == sorted(words):
        listing.note(f'read "{first.word}" as a word; put # before it if it is a header')
    else:
        raise listing.error(
            f'"{first.word}" could be a header or a word. '
            "Put # before it if it is a header, or move it down if it is a word.",
            first.place,
        )
