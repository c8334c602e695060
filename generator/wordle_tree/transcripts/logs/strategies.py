"""A whole strategy as a log: the game that a tree or a solver plays for each answer."""

from collections.abc import Callable, Sequence
from functools import cache

from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.modes import Mode
from wordle_tree.game.rules import LONGEST_GAME, Row, colour
from wordle_tree.text import count_of, name_some
from wordle_tree.transcripts.game_text import Transcript
from wordle_tree.transcripts.lines import WrittenRow
from wordle_tree.transcripts.logs.games import GameRules, Log, LoggedGame
from wordle_tree.transcripts.solver_games import SolverGames
from wordle_tree.tree.format import Tree, mode_of
from wordle_tree.tree.games import Rows, play

Solver = Callable[[list[tuple[str, str]]], str]
"""From the `(guess, colours)` rows so far to the next word."""

_OTHERS_SHOWN = 3


def games_of_tree(rules: GameRules, tree: Tree) -> Log:
    """The games for the tree's own listed answers, in its own mode."""
    games = []
    for answer in tree.answers:
        words = [row.guess for row in play(tree.root, answer) or ()]
        games.append(_game_for(rules.known, answer, words, mode_of(tree)))
    return Log(games)


def games_of_solver(rules: GameRules, solver: SolverGames) -> Log:
    """The games of another solver's tree. One for a word that is not listed is left out."""
    listed = set(rules.answers)
    games = [
        _game_for(rules.known, answer, words)
        for answer, words in solver.games.items()
        if answer in listed
    ]
    notes = list(solver.notes)
    if others := sorted(solver.games.keys() - listed):
        count = count_of(len(others), "word")
        some = name_some(others, _OTHERS_SHOWN)
        notes.append(f"left out the games of {count} not among the answers ({some})")
    if missing := [answer for answer in rules.answers if answer not in solver.games]:
        count = count_of(len(missing), "listed answer")
        notes.append(f"it has no game for {count} ({name_some(missing, _OTHERS_SHOWN)})")
    return Log(games, tuple(notes))


def games_of_function(rules: GameRules, solver: Solver) -> Log:
    """Play a solver against every listed answer. It is asked once about each position."""

    @cache
    def next_word(rows: Rows) -> str:
        word = solver([(rules.known.show(row.guess), row.colours) for row in rows])
        if not isinstance(word, str):
            raise InputError(f"The function in games must return a word, not {word!r:.40}.")
        return word

    games = []
    for answer in rules.answers:
        games.append(_game_for(rules.known, answer, _words_played(rules, next_word, answer)))
    return Log(games)


def _words_played(rules: GameRules, next_word: Callable[[Rows], str], answer: str) -> list[str]:
    """Play to the win, or to a word that the lists lack. A game with no end stops at the cap."""
    rows: Rows = ()
    while len(rows) < LONGEST_GAME - 1:
        typed = next_word(rows)
        guess = rules.known.find(typed)
        if guess is None or guess == answer:
            return [*(row.guess for row in rows), typed]
        rows = (*rows, Row(guess, colour(guess, answer)))
    return [row.guess for row in rows[: rules.cap]]


def _game_for(
    known: Lexicon, answer: str, words: Sequence[str], mode: Mode | None = None
) -> LoggedGame:
    place = f"the game for {known.show(answer)}"
    if not words:
        return LoggedGame(place, problem="The tree does not reach it.")
    try:
        rows = tuple(WrittenRow(known.read(word), None) for word in words)
        return LoggedGame(place, Transcript(rows, mode), known.read(answer))
    except InputError as error:
        return LoggedGame(place, problem=str(error))
