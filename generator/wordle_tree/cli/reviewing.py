"""The commands that look back at games: `review` and `replay`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from wordle_tree.advice.guide import guide_for
from wordle_tree.advice.review import ReviewedGame, review_game
from wordle_tree.cli import options as o
from wordle_tree.cli.console import (
    print_fields,
    print_json,
    print_table,
    progress_bar,
    say_notes,
    say_remarks,
)
from wordle_tree.cli.saving import check_csv, save_csv
from wordle_tree.cli.summary import distribution_of
from wordle_tree.game.modes import Mode
from wordle_tree.progress import Step
from wordle_tree.text import count_of, name_some
from wordle_tree.tree.format import DEFAULT_PATH, load, tree_file

_WORDS_SHOWN = 10


def review(
    words: Annotated[list[str], typer.Argument(metavar="WORD", help="The words that you played.")],
    answer: Annotated[
        str | None, o.option("--answer", "WORD", None, "The answer, if it is not the last word.")
    ] = None,
    path: o.TreeOption = DEFAULT_PATH,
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
    """
    tree, remarks = load(path), list[str]()
    with progress_bar() as progress:
        progress(Step("Reviewing"))
        guide = guide_for(tree, Mode.of(hard, ultra_hard), book)
        game = review_game(guide, words, answer, remarks)
    say_remarks(remarks)
    if as_json:
        print_json(game)
    else:
        _print_review(game, tree.rules.max_guesses)


def _print_review(game: ReviewedGame, cap: int) -> None:
    header = ["guess", "colours", "words left", "best", "given away", "luck"]
    cells = [
        (r.guess, r.colours, r.left, r.best + "*" * (not r.exact), r.given_away, r.luck)
        for r in game.rows
    ]
    print_table(header, cells)
    par, given = round(game.par, 3), round(sum(row.given_away for row in game.rows), 3)
    luck = par + given - round(game.score, 3)  # so that the figures add up as shown
    score = count_of(len(game.rows), "guess", "guesses")
    score = score if game.solved else f"{game.score:.3f} guesses expected"
    gift = f"+ {abs(given):.3f} given away" if given >= 0 else f"- {-given:.3f} gained by a risk"
    fortune = f"- {abs(luck):.3f} of good luck" if luck > -1e-9 else f"+ {-luck:.3f} of bad luck"
    print(f"\nPar {par:.3f} {gift} {fortune} = {score}.")
    print("Par is what perfect play expects; a word gives away what it expects beyond the best.")
    if len(game.rows) + (not game.solved) > cap:
        print(
            f"The game was lost: the cap is {cap}."
            + f" The answer was {game.answer}." * bool(game.answer)
        )
    for earlier, row in zip([None, *game.rows], game.rows, strict=False):
        if earlier and earlier.listed and not row.listed:
            word = game.answer or "The answer"
            print(
                f"{word} is not a listed answer, so from {row.guess} on all accepted words count."
            )
        if earlier:
            print(f"Left before {row.guess}: {name_some(row.words, _WORDS_SHOWN)}.")
        if row.best_listed:
            more = f"{row.best_listed_given_away:.3f}"
            print(f"The best listed answer beside {row.best} is {row.best_listed}, at {more} more.")
    if any(row.left > _WORDS_SHOWN for row in game.rows[1:]):
        print("--json has all the words.")
    for row in game.rows:
        if abs(row.risk - row.best_risk) > 1e-12:
            print(f"The risk of losing was {row.risk:.2%} after {row.guess}, ", end="")
            print(f"and {row.best_risk:.2%} after {row.best}.")
    if not all(row.exact for row in game.rows):
        print("* The best known; not every figure of this row is proven.")


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Words or a history, or nyt.")],
    path: o.TreeOption = DEFAULT_PATH,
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
    from wordle_tree.advice.replay import ReplayedGame, read_games

    tree = load(path)
    check_csv(csv, excel, [file, tree_file(path)])
    games, notes = read_games(tree, file, column, encoding, newest_first)
    lengths = [game.guesses for game in games if game.guesses]
    late = [game.answer for game in games if game.guesses and game.lost]
    fields = [("Games", f"{len(games):,}")]
    if lengths:
        mean = f"{sum(lengths) / len(lengths):.4f}"
        fields += [("Mean", mean), ("Distribution", distribution_of(Counter(lengths)))]
    fields.append(("Lost", f"{len(late):,}" + f": {name_some(late)}" * bool(late)))
    if missed := [game.answer for game in games if not game.guesses]:
        fields.append(
            ("Not reached", f"{len(missed):,}, left out of the mean: {name_some(missed)}")
        )
    print_fields(fields)
    say_notes(notes)
    save_csv(csv, ReplayedGame._fields, games, excel)
