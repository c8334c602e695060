"""What a text file's rows are like, judged well below any title or header."""

import re
from collections import Counter
from itertools import zip_longest

from wordle_tree.lists.cells import Cells

MOST_TITLE_ROWS = 10
# Numbers, dates and the marks of a bulleted list: whatever cannot be the column of words.
FIGURE = re.compile(r"[-+#$€(]?\.?\d[\d.,:/'’\s-]*(e[-+]?\d+)?[%)]?|[-*•]", re.IGNORECASE)


class Shape:
    def __init__(self, rows: list[Cells], delimiter: str | None) -> None:
        sample = rows[min(len(rows) // 2, MOST_TITLE_ROWS + 1) :][:500]
        self.delimiter = delimiter
        self.width = Counter(len(row.filled) for row in sample).most_common(1)[0][0]
        self.column_count = Counter(len(row.cells) for row in sample).most_common(1)[0][0]
        lengths = Counter(len(cell) for row in sample for cell in row.filled)
        self.length, count = lengths.most_common(1)[0]
        self.is_one_length = count >= 0.9 * lengths.total()

        columns = zip_longest(*(row.cells for row in sample), fillvalue="")
        filled = {place: [cell for cell in cells if cell] for place, cells in enumerate(columns)}
        filled = {place: cells for place, cells in filled.items() if cells}
        is_grid = len(sample) >= 3 and len({len(row.cells) for row in sample}) == 1

        # Each column holds figures, a few labels over and over, or text that may be the words.
        self.figures = [place for place, cells in filled.items() if _mostly_figures(cells)]
        self.labels = {
            place: set(cells)
            for place, cells in filled.items()
            if is_grid and place not in self.figures and 3 * len(set(cells)) <= len(cells)
        }
        self.texts = [place for place in filled if place not in (*self.figures, *self.labels)]
        self.even_texts = [place for place in self.texts if len({*map(len, filled[place])}) == 1]

        self.has_figures = bool(self.figures and self.texts)
        has_prose = is_grid and not self.is_one_length and 0 < len(self.even_texts) < len(filled)
        self.is_table = (
            self.has_figures
            or bool(self.labels and self.texts)
            or (has_prose and delimiter is not None)
        )

    def is_headed_by(self, row: Cells) -> bool:
        """Whether the row has names where the rows below have figures or labels."""
        cells = dict(enumerate(row.cells))
        if self.figures:
            above = [cells.get(place, "") for place in self.figures]
            return any(above) and not any(FIGURE.fullmatch(cell) for cell in above)
        return any(cells.get(place, "") not in {"", *seen} for place, seen in self.labels.items())


def _mostly_figures(cells: list[str]) -> bool:
    return 2 * sum(bool(FIGURE.fullmatch(cell)) for cell in cells) > len(cells)
