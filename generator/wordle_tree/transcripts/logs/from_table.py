"""A log as a spreadsheet saves it: a header, and then a row for each game or for each guess."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.modes import Mode
from wordle_tree.game.rules import Row
from wordle_tree.lists.body import MOST_TITLE_ROWS
from wordle_tree.lists.cells import is_majority, unquote
from wordle_tree.lists.listing import WordFile
from wordle_tree.spreadsheet import from_text
from wordle_tree.text import name_some, quoted
from wordle_tree.transcripts.logs.columns import Column, Role, columns_of, is_empty, is_header
from wordle_tree.transcripts.logs.games import Entry, GameRules, Log, games_of
from wordle_tree.transcripts.logs.labels import (
    Labels,
    labels_of_score,
    mode_named,
    take_date,
)
from wordle_tree.transcripts.logs.log_lines import is_prose, read_log_line

_DELIMITERS = "\t;,|"
_MARKDOWN_RULE = re.compile(r"[|:+ ]*-{3}[-|:+ ]*")
_YES = frozenset({"yes", "y", "true", "1", "1.0", "x", "*", "✓", "hard"})
_NO = frozenset({"no", "n", "false", "0", "0.0", "-", "normal"})
_NAMES_SHOWN = 6


class TableRow(NamedTuple):
    place: str
    cells: list[str]


def read_table_log(file: WordFile, rules: GameRules, text: str) -> Log | None:
    """Read a table of games. Return None if the text has no header of one."""
    lines = text.split("\n")
    found = _find_header(rules.known, lines)
    if found is None:
        return None
    start, delimiter = found
    header, *rows = _rows_from(file, lines, start, delimiter)
    data = [row for row in rows if row.cells != header.cells]  # it may repeat on each page
    log = read_rows(file, rules, header.cells, data)
    titles = [quoted(line.strip(f"{delimiter} ")) for line in lines[:start] if _has_text(line)]
    notes = (f"skipped the title {name_some(titles)}",) if titles else ()
    return log.after_notes(notes)


def _has_text(line: str) -> bool:
    return any(map(str.isalnum, line))


def _find_header(known: Lexicon, lines: list[str]) -> tuple[int, str] | None:
    """Return the place of the header among the lines, and the mark that parts its cells."""
    places = (place for place, line in enumerate(lines) if _has_text(line))
    for place in islice(places, MOST_TITLE_ROWS):
        delimiter = max(_DELIMITERS, key=lines[place].count)
        cells = [unquote(cell) for cell in lines[place].split(delimiter)]
        if is_header(known, cells):
            return place, delimiter
        games_have_begun = sum(1 for cell in cells if known.find(cell)) > 1
        if games_have_begun:
            break
    return None


def _rows_from(file: WordFile, lines: list[str], start: int, delimiter: str) -> Iterator[TableRow]:
    """Yield the rows that are not empty. A quoted cell keeps its line breaks, as a grid needs."""
    stream = io.StringIO("\n".join(line.rstrip(" ") for line in lines[start:]))
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = start + 1  # of the line on which the next row starts
    try:
        for cells in reader:
            is_aside = _MARKDOWN_RULE.fullmatch(lines[number - 1]) or lines[number - 1][:2] == "# "
            cleaned = [from_text(unquote(cell)) for cell in cells]
            if any(cleaned) and (number == start + 1 or not is_aside):
                yield TableRow(f"line {number}", cleaned)
            number = start + reader.line_num + 1
    except csv.Error as error:
        raise file.error(f"not readable as a table: {error}. Check its quotes.", number) from None


def read_rows(
    file: WordFile, rules: GameRules, header: Sequence[str], rows: Sequence[TableRow]
) -> Log:
    """Read the rows under a header. Columns that are not used are named in a note."""
    known = rules.known
    padded = [[*row.cells, *[""] * len(header)][: len(header)] for row in rows]
    try:
        columns = columns_of(known, header, padded)
    except InputError as error:
        raise file.error(str(error)) from None

    entries = []
    turns = []
    for row, cells in zip(rows, padded, strict=True):
        entry = _entry_of(known, row.place, columns, cells)
        if surplus := [cell for cell in row.cells[len(header) :] if cell]:
            entry.problem = f"{quoted(surplus[0])} is in a column that has no heading."
        entries.append(entry)
        turns.append(next((cells[c.place] for c in columns if c.role is Role.TURN), ""))
    if _has_a_row_a_guess(columns, entries):
        entries = _joined_into_games(entries, turns)

    unused = [quoted(column.heading) for column in columns if not column.role and column.heading]
    notes = (f"did not use the column {name_some(unused, _NAMES_SHOWN)}",) if unused else ()
    return games_of(rules, entries).after_notes(notes)


def _entry_of(known: Lexicon, place: str, columns: list[Column], cells: list[str]) -> Entry:
    entry = Entry(place)
    try:
        for column in columns:
            cell = cells[column.place]
            if cell and column.role not in (Role.GUESSES, Role.COLOURS):
                entry.labels = entry.labels.updated(_labels_in(known, column, cell))
        _check_no_guess_is_missing(known, columns, cells)
    except InputError as error:
        entry.problem = str(error)

    for column in columns:
        cell = cells[column.place]
        if column.role in (Role.GUESSES, Role.COLOURS) and not is_empty(known, cell):
            for text in cell.split("\n"):
                line = read_log_line(known, text)
                is_remark = column.role is Role.COLOURS and is_prose(known, line)
                # A number in such a cell is that of a row, and must not replace the puzzle's.
                line = line._replace(labels=line.labels._replace(number=None))
                entry.add(line.without_words() if is_remark else line)
    return entry


def _labels_in(known: Lexicon, column: Column, cell: str) -> Labels:
    """What a cell that is not empty says about its game."""
    labels: Labels | None = Labels()
    match column.role:
        case Role.ANSWER if not is_empty(known, cell):
            labels = Labels(answer=cell)
        case Role.DATE:
            day, _ = take_date(cell)
            labels = Labels(day=day or cell)
        case Role.NUMBER:
            labels = Labels(number=cell)
        case Role.SCORE if cell != "-":
            labels = labels_of_score(cell)
        case Role.MODE:
            mode = mode_named(cell)
            labels = Labels(mode=mode) if mode else None
        case Role.IS_HARD if _is_yes(column, cell):
            labels = Labels(mode=Mode.HARD)
        case Role.IS_ULTRA_HARD if _is_yes(column, cell):
            labels = Labels(mode=Mode.ULTRA_HARD)
        case Role.IS_LOST:
            labels = Labels(is_lost=_is_yes(column, cell))
        case Role.IS_WON:
            labels = Labels(is_lost=not _is_yes(column, cell))
        case Role.ADVICE:
            labels = Labels(saw_advice=cell.casefold() not in _NO)
    if labels is None:
        raise _not_understood(column, cell)
    return labels


def _is_yes(column: Column, cell: str) -> bool:
    if cell.casefold() not in _YES | _NO:
        raise _not_understood(column, cell)
    return cell.casefold() in _YES


def _not_understood(column: Column, cell: str) -> InputError:
    return InputError(f"{quoted(cell)} under {quoted(column.heading)} is not understood.")


def _check_no_guess_is_missing(known: Lexicon, columns: list[Column], cells: list[str]) -> None:
    guesses = [column for column in columns if column.role is Role.GUESSES]
    for column, following in pairwise(guesses):
        if is_empty(known, cells[column.place]) and not is_empty(known, cells[following.place]):
            raise InputError(f"There is nothing under {quoted(column.heading)}.")


def _has_a_row_a_guess(columns: list[Column], entries: list[Entry]) -> bool:
    has_one_column = sum(1 for column in columns if column.role is Role.GUESSES) == 1
    of_one_word = sum(1 for entry in entries if sum(line.words for line in entry.lines) == 1)
    return has_one_column and is_majority(of_one_word, len(entries))


def _joined_into_games(guesses: list[Entry], turns: list[str]) -> list[Entry]:
    """Join rows until one wins, or the next has turn 1 or another date, number or answer."""
    games: list[Entry] = []
    for guess, turn in zip(guesses, turns, strict=True):
        if not games or turn == turns[0] != "" or not _goes_on(games[-1], guess.labels):
            games.append(Entry(guess.place))
        game = games[-1]
        game.lines += guess.lines
        # "Won" may be said of each guess, so only the last one counts.
        game.labels = game.labels._replace(is_lost=False).updated(guess.labels)
        game.problem = game.problem or guess.problem
    return games


def _goes_on(game: Entry, next_row: Labels) -> bool:
    """Whether the next row is of this game. A label may be written only on a game's first row."""
    colourings = [row.colours for line in game.lines[-1:] for row in line.line.rows]
    if colourings and Row("", colourings[-1] or "").wins:
        return False
    ours = game.labels
    pairs = (ours.day, next_row.day), (ours.number, next_row.number), (ours.answer, next_row.answer)
    return all(theirs in (None, own) for own, theirs in pairs)
