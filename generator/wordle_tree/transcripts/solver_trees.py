"""Another solver's tree, as the game that it plays for each answer."""

import re
from collections.abc import Collection
from pathlib import Path

from wordle_tree.game.lexicon import Lexicon
from wordle_tree.lists.listing import Reading, WordFile
from wordle_tree.lists.reader import check_is_text_within_limit, text_of
from wordle_tree.transcripts.solver_games import SolverGames
from wordle_tree.transcripts.solver_json import read_nested
from wordle_tree.transcripts.solver_lines import read_lines

_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # of Markdown
# JSON, perhaps after a comment and a start such as `export default` or `const tree =`
_BEFORE_JSON = re.compile(r'\s*(?:(?://|#).*\s+)*(?:[\w. ]{1,60}=?\s*)?(?=\{\s*"|\[\s*["\[{])')


def read_solver_tree(
    path: Path, known: Lexicon, answers: Collection[str], encoding: str
) -> SolverGames:
    """Read a file in any layout of `import`. Where it has colours, they are checked."""
    file = WordFile(path.name, Reading(encoding))
    text = text_of(path, encoding)
    check_is_text_within_limit(file, text)
    if nested := json_in(text):
        return read_nested(file, nested, known, answers)
    return read_lines(file, without_fences(text), known)


def json_in(text: str) -> str | None:
    """The JSON that a text consists of, without any code or Markdown round it; or None."""
    text = without_fences(text)
    start = _BEFORE_JSON.match(text)
    return text[start.end() :].strip().rstrip(";") if start else None


def without_fences(text: str) -> str:
    return _FENCE.sub("", text)
