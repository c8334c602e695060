"""The `lookup` and `play` commands."""

import sys
from typing import Annotated

import typer

from wordle_tree.advice.guide import guide_for
from wordle_tree.advice.next_move import Advice, next_guess, parse_row
from wordle_tree.advice.typed_rows import split_rows
from wordle_tree.cli import options as o
from wordle_tree.cli.console import print_json, print_row, say
from wordle_tree.errors import InputError
from wordle_tree.game.rules import Row, broken_hint, colour
from wordle_tree.text import count_of, name_some
from wordle_tree.tree.format import DEFAULT_PATH, Tree, load
from wordle_tree.tree.games import game_for

_NOT_LISTED = "The answer is not a listed one."
_PLAY_HELP = (
    "Play the word shown and type its colours: B grey, Y yellow, G green, or 012, or squares.\n"
    "If you played another word, type it first: crane BYBBG. Also: hint, undo, restart, quit."
)
_WHOLE_WORD = 3  # hints


class _Game:
    def __init__(self, tree: Tree, hard: bool) -> None:
        self.tree, self.guide = tree, guide_for(tree, hard)
        self.rows: list[Row] = []

    def advice(self) -> Advice:
        return next_guess(self.tree, self.rows, hard=self.guide.hard)

    def add(self, texts: list[str], *, may_assume: bool = True) -> None:
        """Colours with no word belong to the suggested one."""
        for word, colours in split_rows(self.guide.vocabulary, texts):
            if not word and not may_assume:
                raise InputError("Type the word that you played first, as in: crane BYBBG")
            row = parse_row(self.tree, word or self.advice().guess, colours)
            broken = [broken_hint(row.guess, hint) for hint in self.rows if self.guide.hard]
            if any(broken):
                say(f"Hard mode would not allow {row.guess}: {next(filter(None, broken))}.")
            self.guide.situation((*self.rows, row))  # refuses impossible colours
            self.rows.append(row)

    def describe(self) -> str:
        advice, played = self.advice(), len(self.rows)
        lines = [] if advice.listed else [_NOT_LISTED]
        if advice.solved:
            over = f", which is over the cap of {self.guide.cap}" * advice.lost
            return " ".join([f"Solved in {count_of(played, 'guess', 'guesses')}{over}.", *lines])
        words = self.guide.likeliest_first(advice.words)
        lines.append(_words_left(advice) + (f": {name_some(words, 20)}" if played else "."))
        if not advice.on_tree:
            proof = "It is proven best." if advice.exact else "It is the best found, with no proof."
            lines.append(f"You are off the tree, so this move was computed on the spot. {proof}")
        return "\n".join([*lines, self.prospect()])

    def prospect(self) -> str:
        advice, cap = self.advice(), self.guide.cap
        if len(self.rows) >= cap:
            return f"The game is over: all {cap} guesses are used."
        risk = f" A loss is now possible: {advice.lost:,} of these would need more than {cap}."
        return f"Expect {advice.expected:.2f} guesses in all." + risk * (advice.lost > 0)

    def hint(self, level: int) -> str:
        advice = self.advice()
        letter = f"The best word to play starts with {advice.guess[0]}."
        return (f"{_words_left(advice)}.", letter, f"Play {advice.guess}.")[level - 1]


def _words_left(advice: Advice) -> str:
    return f"{count_of(len(advice.words), 'answer' if advice.listed else 'other word')} left"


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
    as_json: o.AsJson = False,
) -> None:
    """Give the next guess after some rows, or the whole game for an answer.

    \b
    Examples:
      wordle-tree lookup
      wordle-tree lookup crane:BYBBG sloth:00120
      wordle-tree lookup --hard stare:BBYBY
      wordle-tree lookup --answer gorge --json
    """
    if answer is not None and typed:
        raise InputError("Give either rows or --answer, not both.")
    for text in typed or []:
        if text.startswith("--") and any(c.isalpha() and c not in "bygBYG" for c in text):
            raise InputError(f"There is no option {text}. See `wordle-tree lookup --help`.")
    game = _Game(load(path), hard)
    if answer is not None:
        _show_game(game, answer, as_json)
        return
    game.add(typed or [])
    if any(map(str.strip, typed or [])) and not game.rows:
        raise InputError("There are no rows of colours or squares in that text.")
    advice = game.advice()
    if as_json:
        print_json({**vars(advice), "left": len(advice.words)})
    else:
        print(advice.guess)
        say(game.describe())


def _show_game(game: _Game, typed: str, as_json: bool) -> None:
    tree, known = game.tree, game.guide.vocabulary
    answer = known.read(typed)
    if game.guide.hard == tree.rules.hard:
        game.rows = list(game_for(tree, answer))
    while not (game.rows and game.rows[-1].wins):
        guess = known.read(game.advice().guess)
        game.rows.append(Row(guess, colour(guess, answer)))
    rows = [Row(known.show(row.guess), row.colours) for row in game.rows]
    if as_json:
        path, colours = zip(*rows, strict=True)
        print_json({"path": path, "colours": colours, "listed": answer in tree.answers})
        return
    for row in rows:
        print_row(row)
    if answer not in tree.answers:
        say(_NOT_LISTED)


def play(
    path: o.TreeOption = DEFAULT_PATH,
    hard: o.Hard = False,
    hints: Annotated[
        bool, o.option("--hints", None, None, "Show nothing until you type hint.")
    ] = False,
) -> None:
    """Get each next guess at a prompt, with undo.

    \b
    Examples:
      wordle-tree play
      wordle-tree play --hard --hints
      wordle-tree play --tree hard/tree.json
    """
    game = _Game(load(path), hard)
    say(
        "Type each row, as in crane BYBBG, or hint, undo, restart or quit." if hints else _PLAY_HELP
    )
    while not (advice := game.advice()).solved:
        print(f"Guess {len(game.rows) + 1}" + f": {advice.guess}" * (not hints), flush=True)
        if not hints:
            say(game.describe())
        elif advice.lost:
            say(game.prospect())
        if not _prompt(game, hints):
            return
    for row in game.rows:
        print_row(row._replace(guess=game.guide.vocabulary.show(row.guess)))
    print(game.describe())


def _prompt(game: _Game, hidden: bool) -> bool:
    """Ask until the rows change. Return False to quit."""
    before, hints = list(game.rows), 0
    while game.rows == before:
        print("> ", end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        command = line.strip().lower()
        if not line or command in ("q", "quit", "exit"):
            return False
        if command in ("u", "undo", "r", "restart"):
            game.rows = game.rows[:-1] if command[0] == "u" else []
            break
        if command in ("h", "hint"):
            hints = min(hints + 1, _WHOLE_WORD)
            print(game.hint(hints), flush=True)
        elif command in ("?", "help"):
            say(_PLAY_HELP)
        else:
            try:
                game.add([line], may_assume=not hidden or hints == _WHOLE_WORD)
            except InputError as error:
                say(str(error))
    return True
