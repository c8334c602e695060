"""The one reader of many games: it tells the layouts apart."""

import re

from wordle_tree.lists.listing import WordFile
from wordle_tree.lists.reader import check_is_text_within_limit
from wordle_tree.transcripts.decoration import with_plain_squares
from wordle_tree.transcripts.logs.from_json import read_json_log
from wordle_tree.transcripts.logs.from_table import read_table_log
from wordle_tree.transcripts.logs.from_text import read_text_log
from wordle_tree.transcripts.logs.games import GameRules, Log
from wordle_tree.transcripts.logs.strategies import games_of_solver
from wordle_tree.transcripts.solver_lines import read_lines
from wordle_tree.transcripts.solver_trees import json_in, without_fences

# The colour codes that a solver prints for a terminal, and Excel's line that names the delimiter.
_NOT_CONTENT = re.compile(r"\x1b\[[\d;]*m|\Asep=.")


def read_log(file: WordFile, rules: GameRules, text: str) -> Log:
    """Read a log in any layout of `docs/grade.md`. Only a fault of the whole file is an error."""
    check_is_text_within_limit(file, text)
    if nested := json_in(text):
        return read_json_log(file, rules, nested)
    text = _NOT_CONTENT.sub("", without_fences(text))
    if _has_numbered_wins(text, rules.known.length):
        return games_of_solver(rules, read_lines(file, text, rules.known))
    text = with_plain_squares(text)
    return read_table_log(file, rules, text) or read_text_log(rules, text)


def _has_numbered_wins(text: str, length: int) -> bool:
    """Whether lines end as in `salet BBBBB1 courd GGGGG2`, where each may lean on the one above."""
    return re.search(rf"\bG{{{length}}}\d+\W*$", text, re.MULTILINE | re.IGNORECASE) is not None
