"""The `lookup` and `play` commands."""

import sys
from dataclasses import asdict
from functools import cache, partial
from typing import Annotated

import typer

from wordle_tree.advice.advisor import Advisor
from wordle_tree.advice.next_move import advise, game_so_far
from wordle_tree.advice.played import PlayedGame, read_request
from wordle_tree.cli import options as o
from wordle_tree.cli.console import print_json, print_row, say, say_notes
from wordle_tree.cli.game import GameInPlay
from wordle_tree.cli.sentences import LAST_HINT, NOT_LISTED, describe, hint, print_choices, prospect
from wordle_tree.cli.trees import tree_or_shipped
from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.modes import Mode
from wordle_tree.game.rules import Row, colour, parse_colours
from wordle_tree.transcripts.decoration import undecorated, with_plain_squares
from wordle_tree.transcripts.game_text import Transcript, read_text
from wordle_tree.tree.format import load, mode_of
from wordle_tree.tree.games import game_for

_PLAY_HELP = (
    "Play the word shown and type its colours: B grey, Y yellow, G green, or 012, or squares.\n"
    "If you played another word, type it first: crane BYBBG. If the game rejects the word: skip.\n"
    "Also: hint, list (the words left), top (other good moves), undo, restart, quit."
)
_HINTS_HELP = "Type each row, as in crane BYBBG, or hint, undo, restart or quit."
_MOVES_IN_TOP = 5


def lookup(
    typed: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORD:COLOURS", help="The rows so far; B grey, Y yellow, G green."),
    ] = None,
    path: o.TreeOption = None,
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
    _refuse_unknown_options(typed or [])
    tree = load(tree_or_shipped(path, hard=hard or ultra_hard))
    advisor, transcript = read_request(
        tree, typed or [], hard=hard, ultra_hard=ultra_hard, book=book
    )
    if answer is not None:
        _show_game(advisor, advisor.lexicon.read(answer), as_json)
        return

    game = game_so_far(advisor, transcript)
    say_notes(game.notes)
    advice = advise(advisor, game, top, tries or [])
    if as_json:
        print_json({**asdict(advice), "left": len(advice.words)})
        return
    if advice.choices:
        print_choices(advice)
    else:
        print(advice.guess)
    way_to_all = None if words else "add --words to see them"
    say(describe(advisor, advice, len(game.rows), way_to_all))


def _refuse_unknown_options(typed: list[str]) -> None:
    """The parser lets unknown options through, since colours such as --y-- look like them."""
    for text in typed:
        letters = {mark for mark in text.upper() if mark.isalpha()}
        if text.startswith("--") and not letters <= set("BYG"):
            raise InputError(f"There is no option {text}. See `wordle-tree lookup --help`.")


def _show_game(advisor: Advisor, answer: str, as_json: bool) -> None:
    """Print the game that following the advice gives for this answer."""
    game = PlayedGame(
        game_for(advisor.tree, answer) if advisor.mode is mode_of(advisor.tree) else ()
    )
    while not game.is_won:
        guess = advisor.advised(game.rows).guess
        game = PlayedGame((*game.rows, Row(guess, colour(guess, answer))))

    is_listed = answer in advisor.weights
    if as_json:
        path = [advisor.lexicon.show(row.guess) for row in game.rows]
        colours = [row.colours for row in game.rows]
        print_json({"path": path, "colours": colours, "listed": is_listed})
        return
    _print_rows(advisor, game.rows)
    if not is_listed:
        say(NOT_LISTED)


def _print_rows(advisor: Advisor, rows: tuple[Row, ...]) -> None:
    for row in rows:
        print_row(Row(advisor.lexicon.show(row.guess), row.colours))


def play(
    path: o.TreeOption = None,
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
    tree = load(tree_or_shipped(path, hard=hard or ultra_hard))
    game = GameInPlay(cache(partial(Advisor, tree, book=book)), Mode.of(hard, ultra_hard))
    say(_HINTS_HELP if hints else _PLAY_HELP)
    while not (advice := game.advice()).solved:
        played = len(game.rows)
        if hints:
            print(f"Guess {played + 1}", flush=True)
            if advice.lost:
                say(prospect(advice, played, game.advisor.cap))
        else:
            print(f"Guess {played + 1}: {advice.guess}", flush=True)
            say(describe(game.advisor, advice, played, "type list to see them"))
        if not _take_turn(game, is_advice_hidden=hints):
            return
    _print_rows(game.advisor, game.rows)
    print(describe(game.advisor, advice, len(game.rows), None))


def _take_turn(game: GameInPlay, *, is_advice_hidden: bool) -> bool:
    """Answer the player's lines until the advice may have changed. Return False to quit."""
    hints_given = 0
    while True:
        print("> ", end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        if not line:
            return False
        try:
            match line.strip().lower():
                case "q" | "quit" | "exit":
                    return False
                case "u" | "undo":
                    game.undo()
                    return True
                case "r" | "restart":
                    game.restart()
                    return True
                case "s" | "skip":
                    game.skip()
                    return True
                case "h" | "hint":
                    hints_given += 1
                    print(hint(game.advice(), hints_given), flush=True)
                case "l" | "list":
                    print(", ".join(game.advisor.likeliest_first(game.advice().words)), flush=True)
                case "top":
                    print_choices(game.best_moves(_MOVES_IN_TOP))
                case "?" | "help":
                    say(_PLAY_HELP)
                case _:
                    advice_was_shown = not is_advice_hidden or hints_given >= LAST_HINT
                    if _enter_rows(game, line, advice_was_shown):
                        return True
        except InputError as error:
            say(str(error))


def _enter_rows(game: GameInPlay, line: str, advice_was_shown: bool) -> bool:
    """Add what the line says to the game. Return whether the rows or the mode changed."""
    before = game.rows, game.advisor.mode
    transcript = read_text(game.advisor.lexicon, line)
    if transcript == Transcript():
        _refuse_unless_decoration(game.advisor.lexicon, line)
    say_notes(game.add(transcript, advice_was_shown=advice_was_shown))
    if game.word_waiting:
        say(f"Now type the colours of {game.advisor.lexicon.show(game.word_waiting)}.")
    return (game.rows, game.advisor.mode) != before


def _refuse_unless_decoration(known: Lexicon, line: str) -> None:
    """Stray marks beside a game are passed over, but alone on a line they are a mistyped row."""
    rest, _ = undecorated(known, with_plain_squares(line))
    if rest.strip():
        parse_colours(rest.strip(), known.length)
