"""The commented recipe that `init` writes."""

import json
import os
from pathlib import Path

from wordle_tree.inputs.settings import Settings, flag_of, names_a_file
from wordle_tree.publishing.sources import is_language_file

_USUAL_OPENER = "crane"  # for an example on the bundled lists

_START = """\
# `wordle-tree update` makes all that this file describes, and redoes only what is out of date.
# Paths are relative to this file. A line that starts with # is an example: remove the # to use it.

out = "output"                      # the site goes into output/site
{title}
{language}
# game = "Palabrita"                # the game's name, if it is not Wordle
# game-url = "https://example.org"  # every page links back to it

# Options of `build` that all the trees, books and tables share.
[lists]
{lists}

# Each tree takes any option of `build`, spelt as on the command line.
# The first is output/tree.json, and the others are output/NAME/tree.json.
[trees.normal]
"""

_DEFAULT_LISTS = """\
# The bundled lists are used unless you name your own.
# answers = "answers.txt"
# guesses = "guesses.txt"\
"""

# For the default lists, the hard tree and both books are shipped, and so cost nothing.
_FOR_DEFAULT_LISTS = """
[trees.hard]
hard = true

# [trees.common]
# vocabulary = "answers"            # advise only words that may be the answer

# A book has perfect play after each opener, for the site's page on openers.
[books.normal]
openers = ["adieu", "crane"]        # solved before the site is first published
all = true                          # filled in afterwards; for other lists, try top = 100

[books.hard]
hard = true
top = 1000
"""

_FOR_OTHER_LISTS = """
# [trees.hard]
# hard = true
# allow-losses = true               # if no tree wins every game, take the one that loses fewest

# [trees.common]
# vocabulary = "answers"            # advise only words that may be the answer

# A book has perfect play after each opener, for the site's page on openers.
[books.normal]
# openers = [{opener}]               # solved before the site is first published
top = 20                            # or all = true; filled in afterwards
"""

_END = """
# A plan that a person can remember: an opener, and one of a few words after it.
# [plans.three]
# opener = {opener}
# second-words = 3

# A table of every strategy, side by side.
# [tables.compare]
"""


def recipe_text(
    settings: Settings, folder: Path, *, title: str | None, language: str | None, opener: str
) -> str:
    """A recipe for a file in `folder`, with the lists that the settings name.

    `opener` is any word of those lists, for an example.
    """
    lines = []
    for name in settings.given:
        value = getattr(settings, name)
        if names_a_file(name, value):
            value = _relative_to(folder, value)
        lines.append(f"{flag_of(name).removeprefix('--')} = {_toml(value)}")
    if language and is_language_file(language):
        language = _relative_to(folder, language)
    start = _START.format(
        title=f"title = {_toml(title)}" if title else '# title = "Our Wordle"',
        language=f"language = {_toml(language)}" if language else '# language = "es"',
        lists="\n".join(lines) or _DEFAULT_LISTS,
    )
    middle = _FOR_OTHER_LISTS.format(opener=_toml(opener)) if lines else _FOR_DEFAULT_LISTS
    return start + middle + _END.format(opener=_toml(opener if lines else _USUAL_OPENER))


def _relative_to(folder: Path, path: str) -> str:
    if Path(path).is_absolute():
        return path
    return Path(os.path.relpath(Path(path).resolve(), folder.resolve())).as_posix()


def _toml(value: object) -> str:
    """Texts, numbers, truth values and lists of them are written in TOML as they are in JSON."""
    return json.dumps(value, ensure_ascii=False)
