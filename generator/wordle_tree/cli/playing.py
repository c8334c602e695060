"""The `lookup` and `play` commands."""

import sys
from dataclasses import asdict
from typing import Annotated

import typer

from wordle_tree.advice.guide import guide_for
from wordle_tree.advice.next_move import pairs_in
from wordle_tree.cli import options as o
from wordle_tree.cli.console import print_json, print_row, say, say_remarks
from wordle_tree.cli.game import NOT_LISTED, Game, print_choices
from wordle_tree.errors import InputError
from wordle_tree.game.modes import Mode
from wordle_tree.game.rules import Row, colour
from wordle_tree.transcripts.typed_rows import split_rows
from wordle_tree.tree.format import DEFAULT_PATH, load, mode_of
from wordle_tree.tree.games import game_for

_PLAY_HELP = (
    "Play the word shown and type its colours: B grey, Y yellow, G green, or 012, or squares.\n"
    "If you played another word, type it first: crane BYBBG. If the game rejects the word: skip.\n"
    "Also: hint, list (the words left), top (other good moves), undo, restart, quit."
)
_WHOLE_WORD = 3  # hints
_TOP = 5


def lookup(
    typed: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORD:COLOURS", help="The rows so far; B grey, Y yellow, G green."),
    ] = None,
    path: o.TreeOption = DEFAULT_PATH,
    answer: Annotated[
        str | None, o.option("--answer", "WORD", None, "Show the whole game for this answer.")
    ] = None,
    hard: o.Hard = False,
    ultra_hard: o.UltraHard = False,
    top: Annotated[int | None, o.option("--top", "N", None, "List the N best moves.")] = None,
    tries: Annotated[
        list[str] | None, o.option("--try", "WORD", None, "List this move too; may repeat.")
    ] = None,
    words: Annotated[bool, o.option("--words", None, None, "Name all the words left.")] = False,
    book: o.Book = None,
    as_json: o.AsJson = False,
) -> None:
    """Give the next guess after some rows, or the whole game for an answer.

    \b
    Examples:
      wordle-tree lookup
      wordle-tree lookup crane:BYBBG sloth:00120
      wordle-tree lookup --hard stare:BBYBY --top 3 --try angel
      wordle-tree lookup --answer gorge --json
    """
    if answer is not None and (typed or tries or top is not None):
        raise InputError("Give either rows, --top and --try, or --answer, not both.")
    for text in typed or []:
        if text.startswith("--") and any(c.isalpha() and c not in "bygBYG" for c in text):
            raise InputError(f"There is no option {text}. See `wordle-tree lookup --help`.")
    game = Game(guide_for(load(path), Mode.of(hard, ultra_hard), book))
    if answer is not None:
        _show_game(game, answer, as_json)
        return
    remarks: list[str] = []
    pairs = pairs_in(game.guide, typed or [], remarks)
    say_remarks(remarks)
    game.add(pairs)
    advice = game.advice(top, tries or [])
    if as_json:
        print_json({**asdict(advice), "left": len(advice.words)})
        return
    if advice.choices:
        print_choices(advice)
    else:
        print(advice.guess)
    say(game.describe(None if words else "add --words to see them"))


def _show_game(game: Game, typed: str, as_json: bool) -> None:
    tree, known = game.guide.tree, game.guide.lexicon
    answer = known.read(typed)
    if game.guide.mode is mode_of(tree):
        game.rows = game_for(tree, answer)
    while not (game.rows and game.rows[-1].wins):
        guess = known.read(game.advice().guess)
        game.rows = (*game.rows, Row(guess, colour(guess, answer)))
    rows = [Row(known.show(row.guess), row.colours) for row in game.rows]
    if as_json:
        path, colours = zip(*rows, strict=True)
        print_json({"path": path, "colours": colours, "listed": answer in tree.answers})
        return
    for row in rows:
        print_row(row)
    if answer not in tree.answers:
        say(NOT_LISTED)


def play(
    path: o.TreeOption = DEFAULT_PATH,
    hard: o.Hard = False,
    ultra_hard: o.UltraHard = False,
    hints: Annotated[
        bool, o.option("--hints", None, None, "Show nothing until you type hint.")
    ] = False,
    book: o.Book = None,
) -> None:
    """Get each next guess at a prompt, with undo.

    \b
    Examples:
      wordle-tree play
      wordle-tree play --hard --hints
      wordle-tree play --tree hard/tree.json
    """
    game = Game(guide_for(load(path), Mode.of(hard, ultra_hard), book))
    say(
        "Type each row, as in crane BYBBG, or hint, undo, restart or quit." if hints else _PLAY_HELP
    )
    while not (advice := game.advice()).solved:
        print(f"Guess {len(game.rows) + 1}" + f": {advice.guess}" * (not hints), flush=True)
        if not hints:
            say(game.describe("type list to see them"))
        elif advice.lost:
            say(game.prospect())
        if not _prompt(game, hints):
            return
    for row in game.rows:
        print_row(row._replace(guess=game.guide.lexicon.show(row.guess)))
    print(game.describe(None))


def _prompt(game: Game, hidden: bool) -> bool:
    """Ask until the rows change. Return False to quit."""
    before, hints = game.rows, 0
    while game.rows == before:
        print("> ", end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        command = line.strip().lower()
        if not line or command in ("q", "quit", "exit"):
            return False
        if command in ("u", "undo", "r", "restart"):
            game.rows = game.rows[:-1] if command[0] == "u" else ()
            break
        if command in ("h", "hint"):
            hints = min(hints + 1, _WHOLE_WORD)
            print(game.hint(hints), flush=True)
        elif command in ("l", "list"):
            print(", ".join(game.words()), flush=True)
        elif command == "top":
            print_choices(game.advice(_TOP))
        elif command in ("?", "help"):
            say(_PLAY_HELP)
        else:
            try:
                if command in ("s", "skip"):
                    game.skip()
                    break
                rows, remarks = split_rows(game.guide.lexicon, [line])
                say_remarks(remarks)
                game.add(rows, may_assume=not hidden or hints == _WHOLE_WORD)
            except InputError as error:
                say(str(error))
    return True
