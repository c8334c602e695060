"""A seeded sample of a book: from nothing, and carried over after one answer is added.

Usage: book.py [FOLDER] [--openers N]. With a FOLDER, an earlier release ranks the sample too.
"""

import argparse
import random
import tempfile
import time
from pathlib import Path

from timing import WORDLE_TREE, bundled, print_row, run, write_words
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.inputs.reading import read_inputs
from wordle_tree.inputs.settings import Settings
from wordle_tree.progress import silent
from wordle_tree.ranking.filling import fill_book

SAMPLE = 200


def time_filling(
    path: Path, answers: list[str], openers: list[str], earlier: tuple[Path, Puzzle] | None = None
) -> tuple[float, Puzzle]:
    """Fill a book, and return the seconds that it took and its puzzle."""
    start = time.perf_counter()
    inputs = read_inputs(Settings(lists="nyt", answers=answers))
    fill_book(inputs, path, openers=openers, earlier=earlier, progress=silent)
    return time.perf_counter() - start, inputs.puzzle


def carry_over(folder: Path, openers: list[str], answers: list[str], added: str) -> None:
    old, fresh, carried = (folder / f"{name}.parquet" for name in ("old", "fresh", "carried"))
    _, old_puzzle = time_filling(old, answers, openers)
    from_nothing, _ = time_filling(fresh, [*answers, added], openers)
    carrying, _ = time_filling(carried, [*answers, added], openers, (old, old_puzzle))
    assert carried.read_bytes() == fresh.read_bytes()
    print_row("Openers", "From nothing", f"Carried over, with {added} added", "Share of the time")
    share = f"{carrying / from_nothing:.2f}"
    print_row(len(openers), f"{from_nothing:.1f} s", f"{carrying:.1f} s", share)


def beside_release(folder: Path, release: Path, openers: list[str], answers: list[str]) -> None:
    lists = "--lists", "nyt", "--answers", write_words(folder / "answers.txt", answers)
    rank = *WORDLE_TREE, "openers", "--by", "optimal", *lists, *openers
    old = run("env", f"PYTHONPATH={release.resolve()}", *rank, "--book", folder / "earlier.parquet")
    new = run(*rank, "--book", folder / "now.parquet")
    assert old.output == new.output
    print_row("Openers", "Earlier", "Now", "Times as fast", "Peak memory now")
    times = f"{old.seconds:.0f} s", f"{new.seconds:.0f} s", f"{old.seconds / new.seconds:.1f}"
    print_row(len(openers), *times, f"{new.megabytes:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="As for release.py.")
    parser.add_argument("--openers", type=int, default=SAMPLE)
    given = parser.parse_args()
    chance = random.Random(0)
    guesses = bundled("nyt-guesses")
    openers = chance.sample(guesses, SAMPLE)[: given.openers]
    # The default answers have a shipped book, which would leave nothing to search for.
    answers = bundled("nyt-answers")[1:]
    added = chance.choice(sorted(set(guesses) - set(bundled("nyt-answers"))))
    with tempfile.TemporaryDirectory() as folder:
        carry_over(Path(folder), openers, answers, added)
        if given.folder:
            beside_release(Path(folder), given.folder, openers, answers)


if __name__ == "__main__":
    main()
