"""A log in plain text: a line or a block for each game, or share texts one after another."""

from itertools import zip_longest

from wordle_tree.game.rules import Row
from wordle_tree.lists.body import is_styled_apart
from wordle_tree.lists.cells import is_majority
from wordle_tree.text import name_some, quoted
from wordle_tree.transcripts.lines import Line
from wordle_tree.transcripts.logs.games import Entry, GameRules, Log, games_of
from wordle_tree.transcripts.logs.log_lines import LogLine, is_prose, read_log_line

_BLANK = LogLine(Line(""))
_REMARKS_SHOWN = 3


def read_text_log(rules: GameRules, text: str) -> Log:
    """Cut a text into games. Lines of other text are named in a note."""
    lines = [read_log_line(rules.known, line) for line in text.split("\n")]
    remarks = {}
    for place, line in enumerate(lines):
        if is_prose(rules.known, line):
            remarks[place + 1] = " ".join(line.line.others)
            lines[place] = line.without_words() if line.has_title else _BLANK

    blocks = [block for block in _cut_into_blocks(lines, rules.cap) if block.is_a_game]
    with_squares = sum(1 for block in blocks if block.has_squares)
    of_several_rows = sum(1 for block in blocks if block.has_squares or block.words > 1)
    if is_majority(with_squares, of_several_rows):
        blocks, chat = _without_chat(blocks)
        remarks |= chat
    _doubt_title(blocks)
    for block in blocks:
        _doubt_length(block, rules.cap)

    quotes = [f"{quoted(remarks[number])} (line {number})" for number in sorted(remarks)]
    notes = (f"passed over the text {name_some(quotes, _REMARKS_SHOWN)}",) if quotes else ()
    return games_of(rules, [block.entry for block in blocks]).after_notes(notes)


class _Block:
    """The lines that belong to one game so far."""

    def __init__(self, number: int) -> None:
        self.number = number  # of its first line
        self.entry = Entry(f"line {number}")
        self.words = 0
        self.colourings = 0
        self.lines_with_rows = 0
        self.has_title = False
        self.has_squares = False
        self.has_line_of_several_rows = False
        self.is_won = False

    @property
    def is_a_game(self) -> bool:
        """A date alone may head a month or a day off, but a title is of a game."""
        return self.lines_with_rows > 0 or self.has_title

    def add(self, line: LogLine) -> None:
        self.entry.add(line)
        self.words += line.words
        self.colourings += line.colourings
        self.has_title |= line.has_title
        self.has_squares |= line.line.has_squares
        self.has_line_of_several_rows |= line.rows > 1
        if line.rows:
            self.lines_with_rows += 1
        if line.colourings:
            self.is_won = Row("", line.line.rows[-1].colours or "").wins


def _cut_into_blocks(lines: list[LogLine], cap: int) -> list[_Block]:
    with_rows = [line for line in lines if line.rows]
    has_a_line_a_game = is_majority(sum(1 for line in with_rows if line.rows > 1), len(with_rows))
    blocks: list[_Block] = []
    follows_gap = False
    for number, (line, below) in enumerate(zip_longest(lines, lines[1:], fillvalue=_BLANK), 1):
        if line.is_blank:
            follows_gap = True
            continue
        if not blocks:
            belongs = False
        elif line.rows:
            may_continue = not has_a_line_a_game and not _ends_at(blocks[-1], follows_gap, cap)
            belongs = _takes_rows(blocks[-1], line, may_continue=may_continue)
        else:
            belongs = _takes_labels(blocks[-1], line, below, follows_gap=follows_gap)
        if not belongs:
            blocks.append(_Block(number))
        blocks[-1].add(line)
        follows_gap = False
    return blocks


def _ends_at(block: _Block, is_gap: bool, cap: int) -> bool:
    """Whether a game is over. A grid that is pasted with empty lines in it goes on after each."""
    if block.is_won or block.has_line_of_several_rows:
        return True
    is_unfinished_grid = 0 < block.colourings < cap
    return is_gap and not is_unfinished_grid


def _takes_labels(block: _Block, line: LogLine, below: LogLine, *, follows_gap: bool) -> bool:
    """Whether a line with only labels is of this game. Most head their game, but some close it."""
    if block.has_title and line.has_title:
        return False
    if not block.lines_with_rows:
        return True
    if line.names_a_game:
        is_named = block.has_title or bool(block.entry.labels.day)
        return not is_named and not follows_gap and below.is_blank
    heads_next_game = below.rows > 0 and (follows_gap or bool(block.entry.labels.answer))
    return not heads_next_game


def _takes_rows(block: _Block, line: LogLine, *, may_continue: bool) -> bool:
    """Whether a line with words or colours is of this game."""
    if not block.lines_with_rows:
        return not (block.has_title and line.has_title)
    if _names_another_game(block, line):
        return False
    gives_missing_words = not line.colourings and 0 < line.words <= block.colourings - block.words
    gives_missing_colours = not line.words and 0 < line.colourings <= block.words - block.colourings
    starts_titled_grid = block.has_title and not block.colourings and line.line.has_squares
    if gives_missing_words or gives_missing_colours or starts_titled_grid:
        return True
    return may_continue and line.rows == 1


def _names_another_game(block: _Block, line: LogLine) -> bool:
    """A log with a line for each guess may repeat the date or puzzle on each, or count the rows."""
    ours = block.entry.labels
    day = line.labels.day
    number = line.labels.number
    numbers_next_row = number == str(block.words + 1) and ours.number == str(block.words)
    has_other_number = number is not None and number != ours.number and not numbers_next_row
    has_other_day = day is not None and day != ours.day
    return line.has_title or has_other_day or has_other_number


def _without_chat(blocks: list[_Block]) -> tuple[list[_Block], dict[int, str]]:
    """Among shared grids, "great start" is no game. Return the games, and the chat by its line."""
    games = []
    chat = {}
    for block in blocks:
        if block.has_title or block.colourings or block.entry.problem:
            games.append(block)
        elif block.words == 1:
            chat[block.number] = block.entry.lines[-1].line.text
        else:
            block.entry.problem = (
                "Among shared games, words alone may be chat. "
                f"If they are a game, add its score, as in {block.words}/6."
            )
            games.append(block)
    return games, chat


def _doubt_title(blocks: list[_Block]) -> None:
    """A title such as "Daily games" is all words of the game. Only its capitals set it apart."""
    starts = [block.entry.lines[0] for block in blocks]
    first_words = [line.line.others[0] for line in starts if line.line.others]
    if len(first_words) < 2 or not starts[0].line.others or starts[0].names_a_game:
        return
    first, *others = first_words
    is_written_apart = all(is_styled_apart(first, other) for other in others)
    opens_another_game = first.casefold() in map(str.casefold, others)
    if is_written_apart and not opens_another_game and not blocks[0].colourings:
        blocks[0].entry.problem = (
            f"{quoted(starts[0].line.text)} may be a title. "
            "Put # before it if it is, or else write it like the other games."
        )


def _doubt_length(block: _Block, cap: int) -> None:
    """With a word on each line and nothing between games, it is not known where one ends."""
    most_lines = cap + 1  # a lost game, and its answer
    if not block.colourings and block.lines_with_rows > most_lines:
        block.entry.problem = block.entry.problem or (
            f"Its {block.lines_with_rows:,} lines are too many for one game. "
            "Leave an empty line between games, or write each game on one line."
        )
