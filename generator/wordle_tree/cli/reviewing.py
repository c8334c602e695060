"""The commands that look back at games: `review` and `replay`."""

import os
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordle_tree.advice.played import read_request
from wordle_tree.advice.review import ReviewedGame, ReviewedRow, review_game
from wordle_tree.cli import options as o
from wordle_tree.cli.console import print_fields, print_json, print_table, progress_bar, say_notes
from wordle_tree.cli.saving import check_csv, save_csv
from wordle_tree.cli.summary import distribution_of
from wordle_tree.cli.sums import par_skill_and_luck
from wordle_tree.cli.trees import tree_or_shipped
from wordle_tree.errors import InputError
from wordle_tree.progress import Step
from wordle_tree.storage.guard import REPLAY_TABLE
from wordle_tree.text import count_of, name_some
from wordle_tree.tree.format import Tree, lexicon_of, load

if TYPE_CHECKING:
    from wordle_tree.advice.replay import ReplayedGame

_WORDS_SHOWN = 10  # about a line of a terminal
_ROUNDING_ERROR = 1e-12  # risks that differ by less are equal


def review(
    words: Annotated[list[str], typer.Argument(metavar="WORD", help="The words that you played.")],
    answer: Annotated[
        str | None, o.option("--answer", "WORD", None, "The answer, if it is not the last word.")
    ] = None,
    path: o.TreeOption = None,
    hard: o.Hard = False,
    ultra_hard: o.UltraHard = False,
    book: o.Book = None,
    as_json: o.AsJson = False,
) -> None:
    """Measure a game against perfect play: the guesses that each row gave away, and its luck.

    \b
    Examples:
      wordle-tree review adieu crane ghost gorge
      wordle-tree review stare light might --answer wight --hard
      wordle-tree review adieu:BBBYB crane:BYBBG
      wordle-tree review "$(cat share.txt)"    # with each word beside its row
    """
    tree = load(tree_or_shipped(path, hard=hard or ultra_hard))
    _refuse_a_file(words, tree)
    advisor, transcript = read_request(tree, words, hard=hard, ultra_hard=ultra_hard, book=book)
    with progress_bar() as progress:
        progress(Step("Reviewing"))
        game = review_game(advisor, transcript, answer)
    say_notes(game.notes)
    if as_json:
        print_json(game)
    else:
        _print_review(game, tree.rules.max_guesses)


def _refuse_a_file(words: list[str], tree: Tree) -> None:
    """`grade` takes a file or standard input, so people try them here too."""
    first = words[0]
    names_a_file = first == "-" or os.path.isfile(first)  # noqa: PTH113  Path fails on long text
    if len(words) == 1 and names_a_file and not lexicon_of(tree).find(first):
        raise InputError(
            'review takes the game itself, not a file. Write: review "$(cat FILE)". '
            "For a file of many games, use grade."
        )


def _print_review(game: ReviewedGame, cap: int) -> None:
    cells = []
    for row in game.rows:
        best = row.best if row.exact else f"{row.best}*"
        cells.append((row.guess, row.colours, row.left, best, row.given_away, row.luck))
    print_table(["guess", "colours", "words left", "best", "given away", "luck"], cells)
    print(f"\n{_sum_of(game)}")
    print("Par is what perfect play expects; a word gives away what it expects beyond the best.")

    guesses_needed = len(game.rows) if game.solved else len(game.rows) + 1
    if guesses_needed > cap:
        answer = f" The answer was {game.answer}." if game.answer else ""
        print(f"The game was lost: the cap is {cap}.{answer}")
    _print_words_left(game)
    for row in game.rows:
        if abs(row.risk - row.best_risk) > _ROUNDING_ERROR:
            print(
                f"The risk of losing was {row.risk:.2%} after {row.guess}, "
                f"and {row.best_risk:.2%} after {row.best}."
            )
    if not all(row.exact for row in game.rows):
        print("* The best known; not every figure of this row is proven.")


def _sum_of(game: ReviewedGame) -> str:
    given_away = sum(row.given_away for row in game.rows)
    if game.solved:
        score = count_of(len(game.rows), "guess", "guesses")
    else:
        score = f"{game.score:.3f} guesses expected"
    return f"{par_skill_and_luck(game.par, given_away, game.score)} = {score}."


def _print_words_left(game: ReviewedGame) -> None:
    """Name the words that each guess chose among, and the best guess that could have won."""
    _print_best_listed(game.rows[0])
    for earlier, row in pairwise(game.rows):
        if earlier.listed and not row.listed:
            word = game.answer or "The answer"
            print(
                f"{word} is not a listed answer, so from {row.guess} on all accepted words count."
            )
        print(f"Left before {row.guess}: {name_some(row.words, _WORDS_SHOWN)}.")
        _print_best_listed(row)
    if any(row.left > _WORDS_SHOWN for row in game.rows[1:]):
        print("--json has all the words.")


def _print_best_listed(row: ReviewedRow) -> None:
    more = row.best_listed_given_away
    if more is None:
        return
    cost = f"{more:.3f} more" if more >= 0 else f"{-more:.3f} fewer but with more risk of losing"
    print(f"The best listed answer beside {row.best} is {row.best_listed}, at {cost}.")


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Words or a history, or nyt.")],
    path: o.TreeOption = None,
    column: Annotated[
        str | None, o.option("--column", "NAME", None, "The column or key that has the words.")
    ] = None,
    encoding: Annotated[
        str, o.option("--encoding", "NAME", None, "The file's encoding.")
    ] = "utf-8",
    newest_first: Annotated[
        bool, o.option("--newest-first", None, None, "A file with no dates runs backwards.")
    ] = False,
    csv: o.Csv = None,
    excel: o.Excel = False,
) -> None:
    """Play a list of words or a history through a tree.

    \b
    Examples:
      wordle-tree replay nyt
      wordle-tree replay history.csv --tree hard/tree.json --csv games.csv
    """
    from wordle_tree.advice.replay import ReplayedGame, replay_file

    path = tree_or_shipped(path)
    tree = load(path)
    check_csv(csv, excel, [file, path], REPLAY_TABLE)
    games, notes = replay_file(tree, file, column, encoding, newest_first=newest_first)
    print_fields(_summary_of(games))
    say_notes(notes)
    save_csv(csv, ReplayedGame._fields, games, excel)


def _summary_of(games: list["ReplayedGame"]) -> list[tuple[str, str]]:
    lengths = [game.guesses for game in games if game.guesses]
    lost = [game.answer for game in games if game.guesses and game.lost]
    not_reached = [game.answer for game in games if not game.guesses]

    fields = [("Games", f"{len(games):,}")]
    if lengths:
        fields.append(("Mean", f"{sum(lengths) / len(lengths):.4f}"))
        fields.append(("Distribution", distribution_of(Counter(lengths))))
    fields.append(("Lost", f"{len(lost):,}: {name_some(lost)}" if lost else "0"))
    if not_reached:
        words = name_some(not_reached)
        fields.append(("Not reached", f"{len(not_reached):,}, left out of the mean: {words}"))
    return fields
