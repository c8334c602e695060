"""A log as JSON: saved games, a list of games or of records, or a whole tree."""

import json
from contextlib import suppress
from typing import Any

import msgspec

from wordle_tree.lists.cells import is_majority
from wordle_tree.lists.listing import WordFile
from wordle_tree.transcripts.decoration import with_plain_squares
from wordle_tree.transcripts.logs import saved
from wordle_tree.transcripts.logs.from_table import TableRow, read_rows
from wordle_tree.transcripts.logs.games import Entry, GameRules, Log, games_of
from wordle_tree.transcripts.logs.log_lines import is_prose, read_log_line
from wordle_tree.transcripts.logs.strategies import games_of_solver, games_of_tree
from wordle_tree.transcripts.solver_json import parse_json, read_nested
from wordle_tree.tree import format as tree_format


def read_json_log(file: WordFile, rules: GameRules, text: str) -> Log:
    content = _parsed(file, text)
    if isinstance(content, dict):
        if content.get("format") == saved.FORMAT:
            return saved.read_saved(file, rules.known, content)
        if content.get("format") == tree_format.FORMAT:
            return _games_of_tree_file(file, rules, content)
        content = content.get("games", content)
    try:
        log = read_collection(file, rules, content)
    except RecursionError:
        raise file.error("it is nested too deeply to be a list of games.") from None
    if log is None:
        return games_of_solver(rules, read_nested(file, text, rules.known, rules.answers))
    return log


def _parsed(file: WordFile, text: str) -> Any:
    """One JSON value or, as in JSON Lines, one on each line."""
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) > 1 and all(line[0] in "[{" and line.rstrip()[-1] in "]}" for line in lines):
        with suppress(ValueError, RecursionError):  # the error for the whole text names the line
            return list(map(json.loads, lines))
    return parse_json(file, text)


def _games_of_tree_file(file: WordFile, rules: GameRules, content: dict[str, Any]) -> Log:
    try:
        return games_of_tree(rules, msgspec.convert(content, tree_format.Tree, str_keys=True))
    except (ValueError, RecursionError) as error:
        raise file.error(f"it is not a tree that this wordle-tree reads: {error}.") from None


def read_collection(file: WordFile, rules: GameRules, content: object) -> Log | None:
    """Read a list of games or of records, or the games by their answers. None for other shapes."""
    if isinstance(content, dict) and content and _are_games_by_answer(rules, content):
        content = [{"answer": answer, "guesses": words} for answer, words in content.items()]
    if not isinstance(content, list):
        return None
    if content and all(isinstance(item, dict) for item in content):
        return _read_records(file, rules, content)
    if not all(map(_is_game, content)):
        return None
    entries = [Entry(f"game {number}") for number in range(1, len(content) + 1)]
    for entry, game in zip(entries, content, strict=True):
        for line in _as_text(game).split("\n"):
            read = read_log_line(rules.known, line)
            is_remark = isinstance(game, str) and "\n" in game and is_prose(rules.known, read)
            entry.add(read.without_words() if is_remark else read)
    return games_of(rules, entries)


def _is_game(value: object) -> bool:
    """Whether it is text, or a list of words or of pairs of a word and its colours."""
    if not isinstance(value, list):
        return isinstance(value, str)
    parts = [part for row in value for part in (row if isinstance(row, list) else [row])]
    return all(isinstance(part, str) for part in parts)


def _are_games_by_answer(rules: GameRules, content: dict[Any, Any]) -> bool:
    """A nested tree may also have a word as its one key, but its branches are no list of words."""
    are_lists = all(isinstance(game, list) and _is_game(game) for game in content.values())
    answers = sum(1 for key in content if isinstance(key, str) and rules.known.find(key))
    return are_lists and len(content) > 1 and is_majority(answers, len(content))


def _read_records(file: WordFile, rules: GameRules, records: list[dict[Any, Any]]) -> Log | None:
    """The keys are the headings of a table."""
    keys = list(dict.fromkeys(key for record in records for key in record))
    header = list(map(str, keys))
    has_branches = any(isinstance(value, dict) for value in records[0].values())
    if len(records) == 1 and has_branches:  # a tree inside a list
        return None
    rows = [
        TableRow(f"game {number}", [_as_text(record.get(key)) for key in keys])
        for number, record in enumerate(records, 1)
    ]
    return read_rows(file, rules, header, rows)


def _as_text(value: object) -> str:
    """A value as a cell would have it. Each item of a list gets a line."""
    if value is None:
        return ""
    if isinstance(value, dict):
        value = [list(value.values())]
    if not isinstance(value, list):
        return with_plain_squares(str(value)).strip()
    return "\n".join(" ".join(_as_text(item).split("\n")) for item in value).strip()
