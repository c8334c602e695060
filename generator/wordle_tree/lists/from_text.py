"""Word lists in text: telling a table from plain words, and a table from its titles and header."""

from dataclasses import replace

from wordle_tree.lists.body import (
    MOST_COLUMNS,
    MOST_TITLE_ROWS,
    WIDEST_PLAIN_HEADER,
    Body,
    is_styled_apart,
)
from wordle_tree.lists.cells import Cells, Grid, cut_into_cells
from wordle_tree.lists.columns import read_table
from wordle_tree.lists.listing import Listing, WordFile, heading
from wordle_tree.lists.plain_words import read_plain_words

_WIDEST_TITLE = 2  # cells, above rows that do not look like a table


def read_text(file: WordFile, text: str) -> Listing:
    grid = cut_into_cells(file, text)
    rows = grid.rows
    if not rows or _is_only_a_header(grid):
        return Listing(file)
    body = Body(grid)
    header_at = _find_named_header(file, rows, body)
    has_columns = 1 < body.width <= MOST_COLUMNS
    is_column_asked_by_number = has_columns and any(map(str.isdigit, file.reading.columns))

    if header_at is not None:
        listing = _read_rows(file, rows, start=header_at, has_header=True)
    elif body.is_table or is_column_asked_by_number:
        start = _first_full_row(rows, body)
        listing = _read_rows(file, rows, start, has_header=body.is_headed_by(rows[start]))
    else:
        listing = read_plain_words(file, rows, body)
    return replace(listing, dot_may_group=grid.delimiter == ";").after_notes(grid.notes)


def _is_only_a_header(grid: Grid) -> bool:
    """An empty table such as "word,note" is not a list of two words."""
    if len(grid.rows) > 1 or grid.delimiter is None:
        return False
    names = [heading(cell) for cell in grid.rows[0].filled]
    return "word" in names and len(names) <= WIDEST_PLAIN_HEADER


def _read_rows(file: WordFile, rows: list[Cells], start: int, *, has_header: bool) -> Listing:
    """Read the table that begins at row `start`. The rows above it are titles."""
    notes = [f'skipped the title "{row.text}"' for row in rows[:start]]
    header = []
    if has_header:
        header = rows[start].cells
        notes.append(f'skipped the header "{rows[start].text}"')
    data = [row for row in rows[start:] if row.cells != header]  # it may repeat on each page
    listing = read_table(file, header, data) if data else Listing(file)
    return _without_total(listing.after_notes(notes))


def _without_total(listing: Listing) -> Listing:
    """A spreadsheet's last row may be its sum, and "Total" has five letters."""
    match listing.entries:
        case [_, *_, before, last] if heading(last.word) in ("total", "sum"):
            if is_styled_apart(last.word, before.word):
                shorter = replace(listing, entries=listing.entries[:-1])
                return shorter.with_note(f'skipped the "{last.word}" row')
    return listing


def _find_named_header(file: WordFile, rows: list[Cells], body: Body) -> int | None:
    """Return the row above the data that has a heading which we know, or which was asked for."""
    for number, row in enumerate(rows[:MOST_TITLE_ROWS]):
        names = [cell for cell in row.filled if not cell.isdigit()]
        if body.width > 1 and any(map(file.is_asked_for, names)):
            return number
        if body.is_named_by(row):
            # A title such as "Wordle answers" can pass for a header, with the real one below it.
            is_title = body.has_figures and _is_named_header(rows, number + 1, body)
            return number + 1 if is_title else number

        is_second_full_row = number > 1 and (
            len(row.filled) == len(rows[number - 1].filled) == body.width
        )
        is_run_of_words = not body.is_table and len(row.filled) > _WIDEST_TITLE
        if is_second_full_row or is_run_of_words:
            return None
    return None


def _is_named_header(rows: list[Cells], number: int, body: Body) -> bool:
    return number < len(rows) and body.is_named_by(rows[number])


def _first_full_row(rows: list[Cells], body: Body) -> int:
    """With no known heading, a title is a phrase that lacks the table's shape."""
    for number, row in enumerate(rows[:MOST_TITLE_ROWS]):
        if body.delimiter is None:
            has_other_width = body.width > 1 and len(row.cells) != body.width
            is_phrase = has_other_width and body.is_headed_by(row)
        else:
            is_phrase = len(row.filled) == 1 and " " in row.text
        is_above_header = number + 1 < len(rows) and body.is_headed_by(rows[number + 1])
        is_caption = len(row.filled) < body.width and is_above_header
        if not is_phrase and not is_caption:
            return number
    return 0
