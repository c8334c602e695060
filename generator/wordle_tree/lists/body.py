"""The usual shape of a text file's rows, against which titles and headers stand out."""

from collections import Counter

from wordle_tree.lists.cells import Cells, Grid
from wordle_tree.lists.columns import FIGURE, WEIGHT_HEADINGS, WORD_HEADINGS, Columns
from wordle_tree.lists.listing import heading

MOST_TITLE_ROWS = 10
MOST_COLUMNS = 30  # a longer row is a run of words, whatever is among them
WIDEST_PLAIN_HEADER = 3  # a longer row with "word" in it may be a line of a dictionary

_ROWS_SAMPLED = 500
_FIRST_ROWS = 20  # a label that is rare further down may still repeat among these
_SHARE_OF_ONE_LENGTH = 0.9  # leaves room for a few typing errors


class Body:
    """What the rows are like, judged well below any title or header."""

    def __init__(self, grid: Grid) -> None:
        rows = grid.rows
        below_titles = min(len(rows) // 2, MOST_TITLE_ROWS + 1)
        self.sample = rows[below_titles : below_titles + _ROWS_SAMPLED]
        self.delimiter = grid.delimiter
        self._rows = rows
        self._columns = Columns(self.sample)
        self._labels = self._columns.labels or Columns(rows[:_FIRST_ROWS]).labels

        self.width = Counter(len(row.filled) for row in self.sample).most_common(1)[0][0]
        """The usual number of cells in a row."""
        lengths = Counter(len(cell) for row in self.sample for cell in row.filled)
        self.length = lengths.most_common(1)[0][0]
        """The usual number of letters in a cell."""
        self.is_one_length = lengths[self.length] >= _SHARE_OF_ONE_LENGTH * lengths.total()
        self.has_figures = 0 < len(self._columns.figures) < len(self._columns.filled)
        self.is_table = self.has_figures or self._has_labels() or self._has_prose()
        """Whether the columns differ in kind, so that only one of them has the words."""

    def _has_labels(self) -> bool:
        return bool(self._labels) and not set(self._columns.texts) <= set(self._labels)

    def _has_prose(self) -> bool:
        """Whether words of one length stand beside cells of any length, such as definitions."""
        columns = self._columns
        has_both_kinds = 0 < len(columns.texts_of_one_length) < len(columns.filled)
        is_delimited_grid = columns.is_grid and self.delimiter is not None
        return is_delimited_grid and has_both_kinds and not self.is_one_length

    def is_headed_by(self, row: Cells) -> bool:
        """Whether the row has names where the rows below have figures or labels."""
        if self._columns.figures:
            above = [row.at(place) for place in self._columns.figures]
            return any(above) and not any(map(FIGURE.fullmatch, above))
        above = [row.at(place) for place in self._labels]
        return any(cell and self._times_in_file(cell) == 1 for cell in above)

    def _times_in_file(self, cell: str) -> int:
        return sum(row.cells.count(cell) for row in self._rows)

    def is_named_by(self, row: Cells) -> bool:
        """Whether the row is a header of several columns, with a heading such as "word"."""
        names = [heading(cell) for cell in row.filled]
        if len(names) == 1 or WORD_HEADINGS.isdisjoint(names) or any(map(FIGURE.fullmatch, names)):
            return False
        if self.has_figures:
            return True
        if self.delimiter is None:
            headings = (WORD_HEADINGS | WEIGHT_HEADINGS) - {"wordle"}  # "Wordle words" is a title
            return self.width > 1 and headings.issuperset(names)

        could_be_words = all(len(name) == self.length for name in names)
        if could_be_words or len(names) > MOST_COLUMNS:
            return False
        has_empty_columns = self._columns.is_grid and len(row.cells) > self.width
        names_weights = not WEIGHT_HEADINGS.isdisjoint(names)
        is_short = len(names) <= WIDEST_PLAIN_HEADER
        return is_short or self.is_table or has_empty_columns or names_weights


def is_styled_apart(text: str, word: str) -> bool:
    """Whether a colon or its capitals set a text apart from a word of the list."""
    has_other_case = text.istitle() != word.istitle() or text.isupper() != word.isupper()
    return text.endswith(":") or has_other_case
