"""A seeded sample of a book, beside an earlier release. Usage: book.py FOLDER [--openers N]"""

import argparse
import random
import tempfile
from pathlib import Path

from timing import WORDLE_TREE, bundled, print_row, run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="As for release.py.")
    parser.add_argument("--openers", type=int, default=200)
    given = parser.parse_args()
    words = random.Random(0).sample(bundled("nyt-guesses"), 200)[: given.openers]
    rank = *WORDLE_TREE, "openers", "--by", "optimal", *words
    with tempfile.TemporaryDirectory() as folder:
        old = run("env", f"PYTHONPATH={given.folder.resolve()}", *rank)
        new = run(*rank, "--book", Path(folder, "book.parquet"))
    totals = ([line.split()[:2] for line in one.output.splitlines()[2:]] for one in (old, new))
    assert next(totals) == next(totals)
    print_row("Openers", "Earlier", "Now", "Times as fast", "Peak memory now")
    times = f"{old.seconds:.0f} s", f"{new.seconds:.0f} s", f"{old.seconds / new.seconds:.1f}"
    print_row(len(words), *times, f"{new.megabytes:.0f} MB")


if __name__ == "__main__":
    main()
