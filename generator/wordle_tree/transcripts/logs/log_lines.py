"""One line of a log, or of a cell in it: its labels, and the rows that it adds to a game."""

import re
from typing import NamedTuple

from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.lists.cells import is_majority
from wordle_tree.transcripts.decoration import SQUARE, undecorated
from wordle_tree.transcripts.game_text import MOST_CHARACTERS
from wordle_tree.transcripts.lines import Line, WrittenRow, read_line
from wordle_tree.transcripts.logs.labels import (
    Labels,
    labels_of_title,
    take_date,
    take_labels,
    words_alone,
)

_HEADING_MARKS = re.compile(r"^#+\s*(?=wordle\s+#?\d)|^#+\s+(?=\d)", re.IGNORECASE)  # of Markdown
_COMMENT = re.compile(r"(?:^|\s)(?:#+\s|//).*|^#+[^\W\d].*")
# In "gorge:GGGGG 2/6" or "hard 2/6", what stands before the score is not the name of the game.
_BEFORE_BARE_SCORE = re.compile(r"(?<=[^\W\d])(?<!wordle)(?=\s+[\dX]{1,2}/\d)", re.IGNORECASE)
# A cell as a spreadsheet writes it, which would pass for the word "false".
_TRUTH_VALUE = re.compile(r"[,;\t](?:TRUE|FALSE)(?:[,;\t]|$)")
_MOST_PIECES_OF_A_ROW = 2  # a word and its colours


class LogLine(NamedTuple):
    line: Line
    """What is left without the labels."""
    labels: Labels = Labels()
    has_title: bool = False
    problem: str | None = None
    """Why the line cannot be read. Its `line` then has blank rows, to keep its place in a game."""

    @property
    def words(self) -> int:
        """How many words it has, with or without their colours."""
        if not self.line.rows:
            return len(self.line.others)
        return sum(1 for row in self.line.rows if row.guess)

    @property
    def colourings(self) -> int:
        return sum(1 for row in self.line.rows if row.colours)

    @property
    def rows(self) -> int:
        return len(self.line.rows) or len(self.line.others)

    @property
    def is_blank(self) -> bool:
        return not self.rows and self.labels == Labels()

    @property
    def names_a_game(self) -> bool:
        return self.has_title or bool(self.labels.day or self.labels.number)

    def without_words(self) -> "LogLine":
        return self._replace(line=self.line._replace(others=()))


def read_log_line(known: Lexicon, text: str) -> LogLine:
    """Sort the pieces of a line. A fault in it is returned, since it spoils only its own game."""
    text = text.strip()
    if len(text) > MOST_CHARACTERS:
        return _faulty(text, LogLine(Line(text)), "The line is too long to be a game.")
    if _TRUTH_VALUE.search(text) and not text.isupper():
        problem = "It has a column of TRUE or FALSE. Add a header that names the columns."
        return _faulty(text, LogLine(Line(text)), problem)
    if words := words_alone(known, text):
        return LogLine(Line(text, others=words))

    day, rest = take_date(_COMMENT.sub("", _HEADING_MARKS.sub("", text)))
    rest, title = undecorated(known, _BEFORE_BARE_SCORE.sub(",", rest))
    labels, rest = take_labels(known, rest)
    labels = labels._replace(day=day)
    if title:
        labels = labels.updated(labels_of_title(title))
    # The reader of games has no more use for the title, except to refuse several boards.
    bare = Line(text, title=title if title and title.boards > 1 else None)
    labelled = LogLine(bare, labels, has_title=title is not None)

    if words := words_alone(known, rest):
        return labelled._replace(line=bare._replace(others=words))
    try:
        line = read_line(known, rest.strip())
    except InputError as error:
        return _faulty(rest, labelled, str(error))
    return labelled._replace(line=line._replace(text=text, title=bare.title))


def _faulty(text: str, labelled: LogLine, problem: str) -> LogLine:
    pieces = len(re.findall(r"\w+", text))
    is_one_row = bool(SQUARE.search(text)) or pieces <= _MOST_PIECES_OF_A_ROW
    rows = (WrittenRow(None, None),) * (1 if is_one_row else 2)
    return labelled._replace(line=labelled.line._replace(rows=rows), problem=problem)


def is_prose(known: Lexicon, read: LogLine) -> bool:
    """Whether the words of a line are a remark. A game with a mistyped word is not one."""
    words = read.line.others
    if read.line.rows or not words:
        return False
    if read.has_title and len(words) == 1:  # such as the sender's name, unless it won at once
        return read.labels.score != 1
    if len(words) == 1:
        is_mistyped_word = abs(len(words[0]) - known.length) <= 1
        return not is_mistyped_word or words[0].casefold() == "wordle"

    starts_as_a_game = all(map(known.find, words[:2]))
    of_the_length = sum(1 for word in words if len(word) == known.length or known.find(word))
    has_one_slip = len(words) == 2 and of_the_length == 1 and words[0].islower()
    return not (starts_as_a_game or has_one_slip or is_majority(of_the_length, len(words)))
