"""Finding the words and the weights among the columns of a table, from text or JSON."""

import re
from collections import Counter
from itertools import zip_longest

from wordle_tree.lists.cells import Cells
from wordle_tree.lists.listing import Entry, Listing, heading
from wordle_tree.spreadsheet import from_text

WORD_HEADINGS = {
    *("word", "words", "answer", "answers", "solution", "solutions", "guess", "guesses", "wordle"),
    *("target", "targets", "term", "lemma", "token", "entry", "equation", "equations", "wordlist"),
    *("wort", "wörter", "palabra", "palabras", "mot", "mots", "parola", "palavra", "woord"),
    *("kelime", "слово", "слова"),
}
WEIGHT_HEADINGS = {"weight", "count", "frequency", "freq", "occurrence", "probability", "prior"}
WEIGHT_HEADINGS |= {"weights", "counts", "occurrences"}
_ORDINAL = re.compile(
    r"#|.*rank.*|(.*[ _])?(rang|date|day|year|id|index|no|position|order)([ _.].*)?"
)
DATE = (
    r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d/\d\d/\d\d|(19|20)\d\d[01]\d[0-3]\d"
)
# Numbers, dates and the marks of a bulleted list: whatever cannot be the column of words.
FIGURE = re.compile(
    r"[-+#$€(]?\.?\d[\d.,:/'’\s-]*(e[-+]?\d+|T[\d:.+]+Z?)?[%)]?|[-*•]|(\w+-){1,2}\w+-\d{4}|\d+-\w{3}-\d\d",
    re.IGNORECASE,
)


def mostly_figures(cells: list[str]) -> bool:
    return 2 * sum(bool(FIGURE.fullmatch(cell)) for cell in cells) > len(cells)


class Columns:
    """Each holds `figures`, a few `labels` over and over, or `texts` that may be the words."""

    def __init__(self, rows: list[Cells]) -> None:
        columns = zip_longest(*(row.cells for row in rows), fillvalue="")
        every = enumerate([cell for cell in cells if cell] for cells in columns)
        self.filled = filled = {place: cells for place, cells in every if cells}
        self.is_grid = len(rows) >= 3 and len({len(row.cells) for row in rows}) == 1
        self.figures = [place for place, cells in filled.items() if mostly_figures(cells)]
        self.labels = [
            place
            for place, cells in filled.items()
            if self.is_grid and place not in self.figures and 2 * len({*cells}) <= len(cells)
        ]
        self.texts = [place for place in filled if place not in (*self.figures, *self.labels)]
        self.lengths = {place: {*map(len, cells)} for place, cells in filled.items()}
        self.even = [place for place in self.texts if len(self.lengths[place]) == 1]


def read_table(listing: Listing, header: list[str], rows: list[Cells]) -> None:
    width = len(header) or Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    columns = Columns([Cells(line, cells[:width]) for line, cells in rows[:1000]])
    listing.header = names = [heading(cell) for cell in header]
    words = _word_column(listing, columns, names)
    weights = _weight_column(listing, columns, names, words) if listing.reading.weighs else -1
    for line, cells in rows:
        cells = cells + [""] * (max(words, weights) + 1 - len(cells))
        if any(cell and (weights >= 0 or len(cell) == len(cells[words])) for cell in cells[width:]):
            problem = "more cells than other rows have. Give each word a row, and quote any commas."
            raise listing.error(problem, line)
        if not cells[words] and words - 1 in columns.figures and cells[words - 1].isalpha():
            raise listing.error("its word is in another column than those of other rows.", line)
        weight = cells[weights] * (weights >= 0)
        listing.entries.append(Entry(from_text(cells[words]), line, weight, cells))


def _asked(listing: Listing, places: list[int], names: list[str]) -> list[int]:
    return [p for p in places if any(map(listing.is_asked_for, [str(p + 1), *names[p : p + 1]]))]


def _word_column(listing: Listing, columns: Columns, names: list[str]) -> int:
    wordy = [*columns.texts, *columns.labels] or [*columns.filled]
    named = [place for place in wordy if names[place : place + 1] and names[place] in WORD_HEADINGS]
    if "word" in names:
        named = [names.index("word")]
    elif len(named) == 1 and names[named[0]].startswith("guess"):  # it may be a diary's
        named = [p for p in wordy if columns.lengths[p] == columns.lengths[named[0]]]
    unnamed = columns.texts if len(columns.texts) == 1 else columns.even or wordy
    return _only(listing, _asked(listing, wordy, names) or named or unnamed, names, "word")


def _weight_column(listing: Listing, columns: Columns, names: list[str], words: int) -> int:
    figures = [place for place in columns.figures if place != words]
    named = [place for place, name in enumerate(names) if name in WEIGHT_HEADINGS]
    found = _asked(listing, figures, names) or named or figures
    usable = [
        p for p in found if p in named or not _is_ordinal(columns.filled[p], names[p : p + 1])
    ]
    if found and not usable:
        raise listing.error(
            f"column {found[0] + 1} looks like a rank or a date, which is no weight. "
            'Give each word a count or a frequency, under the heading "weight".'
        )
    return _only(listing, usable, names, "weight") if usable else -1


def _is_ordinal(cells: list[str], name: list[str]) -> bool:
    numbers = [int(cell.strip("#.)")) for cell in cells if re.fullmatch(r"#?\d{1,9}[.)]?", cell)]
    counts_up = len(numbers) > 3 and numbers == [*range(numbers[0], numbers[0] + len(cells))]
    is_shuffled = sorted(numbers) == [*range(1, len(cells) + 1)] != numbers[::-1] and len(cells) > 4
    is_dated = all(re.fullmatch(DATE, cell) for cell in cells)
    return counts_up or is_shuffled or is_dated or any(map(_ORDINAL.fullmatch, name))


def _only(listing: Listing, places: list[int], names: list[str], kind: str) -> int:
    if len(places) != 1:
        shown = " or ".join([*names[p : p + 1], ""][0].title() or str(p + 1) for p in places[:8])
        found = f": it could be {shown}" * bool(places)
        raise listing.error(
            f"cannot tell which column holds the {kind}s{found}. Pick with --column."
        )
    return places[0]
