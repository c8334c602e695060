"""The `lookup` and `play` commands."""

import re
import sys
from typing import Annotated

import typer

from wordle_tree.advice.next_move import Advice, next_guess, parse_row
from wordle_tree.cli import options as o
from wordle_tree.cli.console import print_json, print_row, say
from wordle_tree.errors import InputError
from wordle_tree.game.rules import Row, broken_hint
from wordle_tree.text import count_of, name_some
from wordle_tree.tree.format import DEFAULT_PATH, Tree, load
from wordle_tree.tree.games import game_for

_SHARE_HEADING = re.compile(r"\w+ .*[\dX]/\d+\*?")  # Wordle 1,234 3/6
_NOT_LISTED = "The answer is not a listed one."
_PLAY_HELP = (
    "Play the word shown and type its colours: B grey, Y yellow, G green, or 012, or squares.\n"
    "If you played another word, type it first: crane BYBBG. Also: undo, restart, quit."
)


def lookup(
    typed: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORD:COLOURS", help="The rows so far; B grey, Y yellow, G green."),
    ] = None,
    path: o.TreeOption = DEFAULT_PATH,
    answer: Annotated[
        str | None, o.option("--answer", "WORD", None, "Show the whole game for this answer.")
    ] = None,
    as_json: o.AsJson = False,
) -> None:
    """Give the next guess after some rows, or the whole game for an answer.

    \b
    Examples:
      wordle-tree lookup
      wordle-tree lookup crane:BYBBG sloth:00120
      wordle-tree lookup --answer gorge --json
    """
    if answer is not None and typed:
        raise InputError("Give either rows or --answer, not both.")
    tree = load(path)
    if answer is not None:
        _show_game(tree, answer, as_json)
        return

    rows: list[Row] = []
    for text in _row_texts(tree, typed or []):
        if text.startswith("--") and any(
            letter not in "bygBYG" and letter.isalpha() for letter in text
        ):
            raise InputError(f"There is no option {text}. See `wordle-tree lookup --help`.")
        rows.append(_read_row(tree, rows, text))
    advice = next_guess(tree, rows)
    if as_json:
        print_json({**vars(advice), "left": len(advice.words)})
    else:
        print(advice.guess)
        say(_describe(advice, len(rows)))


def _show_game(tree: Tree, answer: str, as_json: bool) -> None:
    game = game_for(tree, answer)
    listed = game[-1].guess in tree.answers
    if as_json:
        path, colours = zip(*game, strict=True)
        print_json({"path": path, "colours": colours, "listed": listed})
        return
    for row in game:
        print_row(row)
    if not listed:
        say(_NOT_LISTED)


def _row_texts(tree: Tree, arguments: list[str]) -> list[str]:
    """Accept a whole shared grid as one argument, and a word and its colours as two."""
    texts: list[str] = []
    for line in (line.strip() for argument in arguments for line in argument.splitlines()):
        if texts and texts[-1].lower() in tree.guesses and ":" not in line:
            texts[-1] += f":{line}"
        elif line and not _SHARE_HEADING.fullmatch(line):
            texts.append(line)
    return texts


def _read_row(tree: Tree, earlier: list[Row], text: str) -> Row:
    """Read WORD:COLOURS, WORD COLOURS, or colours alone for the suggested word."""
    text = text.strip()
    word, _, colours = text.rpartition(":")
    if not word and len(text.partition(" ")[0]) >= tree.rules.word_length and " " in text:
        word, _, colours = text.partition(" ")
    if not word and text.lower() in tree.guesses:
        raise InputError(f"{text} needs its colours, as in {text}:{'B' * len(text)}.")
    row = parse_row(tree, word or next_guess(tree, earlier).guess, colours)
    broken = [broken_hint(row.guess, hint) for hint in earlier if tree.rules.hard]
    if any(broken):
        say(f"Hard mode would not allow {row.guess}: {next(filter(None, broken))}.")
    return row


def _describe(advice: Advice, played: int) -> str:
    if advice.solved:
        solved = f"Solved in {count_of(played, 'guess', 'guesses')}."
        return solved if advice.listed else f"{solved} {_NOT_LISTED}"
    left = count_of(len(advice.words), "answer" if advice.listed else "other word")
    lines = [] if advice.listed else [_NOT_LISTED]
    lines.append(f"{left} left" + (f": {name_some(advice.words, 20)}" if played else "."))
    if not advice.on_tree:
        lines.append("You are off the tree, so this move was computed on the spot.")
    return "\n".join(lines)


def play(path: o.TreeOption = DEFAULT_PATH) -> None:
    """Get each next guess at a prompt, with undo.

    \b
    Examples:
      wordle-tree play
      wordle-tree play --tree hard/tree.json
    """
    tree = load(path)
    rows: list[Row] = []
    say(_PLAY_HELP)
    advice = next_guess(tree, rows)
    while not advice.solved:
        print(f"Guess {len(rows) + 1}: {advice.guess}", flush=True)
        say(_describe(advice, len(rows)))
        changed = _prompt(tree, rows)
        if changed is None:
            return
        rows, advice = changed
    for row in rows:
        print_row(row)
    print(_describe(advice, len(rows)))


def _prompt(tree: Tree, rows: list[Row]) -> tuple[list[Row], Advice] | None:
    """Ask until the rows change, and return them with their advice. Return None to quit."""
    while True:
        print("> ", end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        command = line.strip().lower()
        if not line or command in ("q", "quit", "exit"):
            return None
        if command in ("u", "undo"):
            return rows[:-1], next_guess(tree, rows[:-1])
        if command in ("r", "restart"):
            return [], next_guess(tree)
        if not command or _SHARE_HEADING.fullmatch(line.strip()):
            continue
        if command in ("?", "help"):
            say(_PLAY_HELP)
            continue
        try:
            longer = [*rows, _read_row(tree, rows, line)]
            return longer, next_guess(tree, longer)
        except InputError as error:
            say(str(error))
