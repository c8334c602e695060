"""The speed of `update`. Usage: update.py [ANSWERS] [--cases CASE...] [--earlier FOLDER]

ANSWERS is a file of newer answers for the default guesses. Without one, 50 of the default answers
are exchanged for other words. FOLDER has an earlier release, as for release.py, whose `make site`
is timed too.
"""

import argparse
import random
import re
import shutil
import sys
import tempfile
from pathlib import Path

from timing import (
    DATA,
    WORDLE_TREE,
    bundled,
    print_row,
    run,
    size_of_site,
    wordle_tree_in,
    write_words,
)

OUR_RECIPE = (DATA.parent / "wordle-tree.toml").read_text()
CASES = "book", "site"
BOOK_OPENERS = 200
EXCHANGED_ANSWERS = 50
EARLIER_TREES = {
    "hard": ("--hard",),
    "odds": ("--history", "nyt"),
    "never-lose": ("--never-lose",),
    "common": ("--vocabulary", "answers"),
}


def unlisted_words(count: int) -> list[str]:
    unlisted = sorted(set(bundled("nyt-guesses")) - set(bundled("nyt-answers")))
    return random.Random(1).sample(unlisted, count)


def update(folder: Path, recipe: str) -> float:
    (folder / "wordle-tree.toml").write_text(recipe)
    return run(*WORDLE_TREE, "update", cwd=folder).seconds


def time_book(folder: Path) -> None:
    """A book after one more answer, beside the same book from nothing.

    The guesses lack one word of the default list, so that no shipped book can be carried over.
    """
    added, dropped = unlisted_words(2)
    guesses = [word for word in bundled("nyt-guesses") if word != dropped]
    openers = random.Random(0).sample(guesses, BOOK_OPENERS)
    lists = '[lists]\nanswers = "../answers.txt"\nguesses = "../guesses.txt"\n'
    tree = '[trees.normal]\nstrategy = "most-parts"\nallow-losses = true\nno-fallback = true\n'
    book = f"[books.normal]\nopeners = {openers}\n"
    carried, fresh = folder / "carried", folder / "fresh"
    carried.mkdir()
    fresh.mkdir()
    write_words(folder / "guesses.txt", guesses)
    write_words(folder / "answers.txt", bundled("nyt-answers"))
    update(carried, lists + tree + book)

    write_words(folder / "answers.txt", [*bundled("nyt-answers"), added])
    carrying = update(carried, lists + tree + book)
    from_nothing = update(fresh, lists + tree + book)
    books = {(place / "output/books/normal.parquet").read_bytes() for place in (carried, fresh)}
    if len(books) > 1:
        sys.exit("The book that was carried over differs from the one made from nothing.")
    print_row(
        f"A book of {BOOK_OPENERS} openers and its site, from nothing", f"{from_nothing:.1f} s"
    )
    share = carrying / from_nothing
    print_row("The same after one more answer", f"{carrying:.1f} s, or {share:.2f} of that")


def time_site(folder: Path, answers: Path | None) -> None:
    """Our own site from nothing, with nothing changed, and then for other answers."""
    print_row("Our site, from nothing", f"{update(folder, OUR_RECIPE):.0f} s")
    unchanged = min(update(folder, OUR_RECIPE) for _ in range(3))
    print_row("With nothing changed", f"{unchanged:.2f} s")
    print_row("Its size", size_of_site(folder / "output" / "site"))

    if answers:
        shutil.copy(answers, folder / "answers.txt")
    else:
        kept = random.Random(0).sample(bundled("nyt-answers"), len(bundled("nyt-answers")))
        exchanged = [*kept[EXCHANGED_ANSWERS:], *unlisted_words(EXCHANGED_ANSWERS)]
        write_words(folder / "answers.txt", exchanged)
    recipe = OUR_RECIPE.replace("[lists]\n", '[lists]\nlists = "nyt"\nanswers = "answers.txt"\n')
    # What remains, with no plans, is what an update makes before it first publishes.
    recipe = re.sub(r"(?m)^\[plans\..*\n(.+\n)*", "", recipe)
    recipe = re.sub(r"(?m)^(all|top|fits|budget) = .*\n", "", recipe)
    name = answers.name if answers else f"{EXCHANGED_ANSWERS} other answers"
    print_row(f"From there to {name}, with the popular openers", f"{update(folder, recipe):.0f} s")


def time_earlier_site(folder: Path, release: Path) -> None:
    """The commands of `make site` before there were recipes."""
    program = wordle_tree_in(release)
    shutil.copytree(DATA / "solved", folder / "output")
    commands = [
        *(("build", *flags, "--no-site", "--out", name) for name, flags in EARLIER_TREES.items()),
        ("compare", "--budget", "8", "--csv", "normal.csv"),
        ("compare", "--budget", "8", "--hard", "--csv", "hard.csv"),
        ("render", "output", *EARLIER_TREES, "--compare", "normal.csv", "--compare", "hard.csv"),
    ]
    seconds = sum(run(*program, *command, cwd=folder).seconds for command in commands)
    print_row("`make site` in the earlier release", f"{seconds:.0f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", nargs="?", type=Path)
    parser.add_argument("--cases", nargs="+", choices=CASES, default=CASES)
    parser.add_argument("--earlier", type=Path)
    given = parser.parse_args()
    print_row("Work", "Time")
    if "book" in given.cases:
        with tempfile.TemporaryDirectory() as folder:
            time_book(Path(folder))
    if "site" in given.cases:
        with tempfile.TemporaryDirectory() as folder:
            time_site(Path(folder), given.answers)
    if given.earlier:
        with tempfile.TemporaryDirectory() as folder:
            time_earlier_site(Path(folder), given.earlier)


if __name__ == "__main__":
    main()
