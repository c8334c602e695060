"""Finding the words and the weights among the columns of a table, from text or JSON."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from wordle_tree.lists.cells import Cells, is_majority
from wordle_tree.lists.listing import Entry, Listing, WordFile, heading
from wordle_tree.spreadsheet import from_text

WORD_HEADINGS = {
    *("word", "words", "answer", "answers", "solution", "solutions", "guess", "guesses", "wordle"),
    *("target", "targets", "term", "lemma", "token", "entry", "equation", "equations", "wordlist"),
    *("wort", "wörter", "palabra", "palabras", "mot", "mots", "parola", "palavra", "woord"),
    *("kelime", "слово", "слова"),
}
WEIGHT_HEADINGS = {
    *("weight", "weights", "count", "counts", "frequency", "freq"),
    *("occurrence", "occurrences", "probability", "prior"),
}
_ORDINAL_HEADING = re.compile(
    r"#|.*rank.*|(.*[ _])?(rang|date|day|year|id|index|no|position|order)([ _.].*)?"
)
_ORDINAL = re.compile(r"#?(\d{1,9})[.)]?")

DATE = re.compile(
    r"""
    \d{4}[-/.]\d\d?[-/.]\d\d?       # 2021-06-19
    | \d\d?[-/.]\d\d?[-/.]\d{4}     # 19.6.2021
    | \d\d/\d\d/\d\d                # 06/19/21
    | (19|20)\d\d[01]\d[0-3]\d      # 20210619
    """,
    re.VERBOSE,
)
# A figure is whatever cannot be a word of a table: a number, a date or a bullet.
FIGURE = re.compile(
    r"""
    [-+\#$€(]? \.?\d[\d.,:/'’\s-]* (e[-+]?\d+ | T[\d:.+]+Z?)? [%)]?
    | (\w+-){1,2}\w+-\d{4} | \d+-\w{3}-\d\d     # Jun-19-2021 and 19-Jun-21
    | [-*•]
    """,
    re.IGNORECASE | re.VERBOSE,
)

_ROWS_SAMPLED = 1000  # enough to tell what a column holds
_FEWEST_ROWS_IN_A_GRID = 3  # two rows can be equally long by chance
# Fewer numbers than these may well be weights that happen to look like ranks.
_FEWEST_COUNTING_UP = 4
_FEWEST_SHUFFLED = 5
_COLUMNS_SHOWN = 8  # in a message


def mostly_figures(cells: Sequence[str]) -> bool:
    return is_majority(sum(1 for cell in cells if FIGURE.fullmatch(cell)), len(cells))


class Columns:
    """What each column of some rows holds. Columns are known by their place, from 0."""

    def __init__(self, rows: Sequence[Cells]) -> None:
        columns = zip_longest(*(row.cells for row in rows), fillvalue="")
        self.filled = {
            place: [cell for cell in cells if cell]
            for place, cells in enumerate(columns)
            if any(cells)
        }
        self.lengths = {place: set(map(len, cells)) for place, cells in self.filled.items()}
        widths = {len(row.cells) for row in rows}
        self.is_grid = len(rows) >= _FEWEST_ROWS_IN_A_GRID and len(widths) == 1

        self.figures: list[int] = []
        self.labels: list[int] = []  # a few values over and over, such as "noun" and "verb"
        self.texts: list[int] = []  # the rest, which may be the words
        for place, cells in self.filled.items():
            if mostly_figures(cells):
                self.figures.append(place)
            elif self.is_grid and not is_majority(len(set(cells)), len(cells)):
                self.labels.append(place)
            else:
                self.texts.append(place)
        self.texts_of_one_length = [place for place in self.texts if len(self.lengths[place]) == 1]


def read_table(file: WordFile, header: Sequence[str], rows: Sequence[Cells]) -> Listing:
    """Return an entry for each row. `header` is empty if the table has none."""
    width = len(header) or Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    columns = Columns([Cells(line, cells[:width]) for line, cells in rows[:_ROWS_SAMPLED]])
    names = {place: heading(cell) for place, cell in enumerate(header)}
    words = _word_column(file, columns, names)
    weights = _weight_column(file, columns, names, words) if file.reading.weighs else None

    entries = []
    for row in rows:
        word = row.at(words)
        # Past the table's edge may lie another word, or the rest of a number such as 1,500.
        if any(weights is not None or len(cell) == len(word) for cell in row.cells[width:] if cell):
            problem = "more cells than other rows have. Give each word a row, and quote any commas."
            raise file.error(problem, row.line)
        if not word and _has_slipped_left(row, columns, words):
            raise file.error("its word is in another column than those of other rows.", row.line)
        weight = "" if weights is None else row.at(weights)
        entries.append(Entry(from_text(word), row.line, weight, row.cells))

    used = [words] if weights is None else [words, weights]
    picked_by = frozenset(name for place in used for name in _asked_as(file, place, names))
    return Listing(file, entries, picked_by=picked_by, header=list(names.values()))


def _has_slipped_left(row: Cells, columns: Columns, words: int) -> bool:
    """Whether a word stands where a figure should, unlike a mark such as X for a lost game."""
    if words - 1 not in columns.figures:
        return False
    cell = row.at(words - 1)
    return cell.isalpha() and len(cell) in columns.lengths.get(words, ())


def _asked_as(file: WordFile, place: int, names: dict[int, str]) -> list[str]:
    """The number and the heading of a column, as far as --column gives them."""
    return list(filter(file.is_asked_for, [str(place + 1), names.get(place, "")]))


def _word_column(file: WordFile, columns: Columns, names: dict[int, str]) -> int:
    """The column asked for, else that with a heading such as "word", else that which fits."""
    possible = [*columns.texts, *columns.labels] or list(columns.filled)
    asked = [place for place in possible if _asked_as(file, place, names)]

    named = [place for place, name in names.items() if name == "word"][:1]
    if not named:
        named = [place for place in possible if names.get(place) in WORD_HEADINGS]
    if len(named) == 1 and names[named[0]].startswith("guess"):
        # A diary has its guesses beside its answers, whose heading may be one that we do not know.
        lengths = columns.lengths[named[0]]
        named = [place for place in possible if columns.lengths[place] == lengths]

    fitting = columns.texts if len(columns.texts) == 1 else columns.texts_of_one_length
    return _the_only(file, asked or named or fitting or possible, names, "words")


def _weight_column(
    file: WordFile, columns: Columns, names: dict[int, str], words: int
) -> int | None:
    """The column asked for, else that with a heading such as "count", else the one of numbers."""
    figures = [place for place in columns.figures if place != words]
    asked = [place for place in figures if _asked_as(file, place, names)]
    named = [place for place, name in names.items() if name in WEIGHT_HEADINGS]
    found = asked or named or figures
    if not found:
        return None
    usable = [
        place
        for place in found
        if place in named or not _is_rank_or_date(columns.filled[place], names.get(place, ""))
    ]
    if not usable:
        raise file.error(
            f"column {found[0] + 1} looks like a rank or a date, which is no weight. "
            'Give each word a count or a frequency, under the heading "weight".'
        )
    return _the_only(file, usable, names, "weights")


def _is_rank_or_date(cells: list[str], name: str) -> bool:
    if _ORDINAL_HEADING.fullmatch(name) or all(map(DATE.fullmatch, cells)):
        return True
    numbers = [int(found[1]) for found in map(_ORDINAL.fullmatch, cells) if found]
    if len(numbers) < _FEWEST_COUNTING_UP:
        return False
    counts_up = numbers == list(range(numbers[0], numbers[0] + len(cells)))
    ranks = list(range(1, len(cells) + 1))
    counts_down = numbers[::-1] == ranks  # as weights do, in a list with the commonest first
    is_shuffled = len(cells) >= _FEWEST_SHUFFLED and sorted(numbers) == ranks and not counts_down
    return counts_up or is_shuffled


def _the_only(file: WordFile, places: list[int], names: dict[int, str], kind: str) -> int:
    if len(places) == 1:
        return places[0]
    shown = [names.get(place, "").title() or str(place + 1) for place in places[:_COLUMNS_SHOWN]]
    found = f": it could be {' or '.join(shown)}" if shown else ""
    raise file.error(f"cannot tell which column holds the {kind}{found}. Pick with --column.")
