"""Other objectives, and long lists. Usage: objectives.py [MORE_LISTS_OF_ANSWERS...]"""

import sys
import tempfile
from pathlib import Path

import wordle_tree
from timing import DATA, WORDLE_TREE, print_row, run

ORIGINAL, NYT = (DATA / f"{name}-guesses.txt" for name in ("original", "nyt"))
CASES = [
    ("--history", "nyt"),
    ("--opener", "crane,sloth"),
    ("--vocabulary", "answers"),
    ("--hard", "--opener", "slate", "--allow-losses"),
    ("--hard", "--opener", "crane", "--allow-losses"),
    ("--hard", "--opener", "adieu", "--allow-losses"),
    ("--never-lose",),
    ("--answers", ORIGINAL),
    ("--answers", NYT),
]


def main() -> None:
    more = [("--answers", Path(name), "--allow-losses") for name in sys.argv[1:]]
    print_row("`build --no-site`", "Opener", "Total", "Lost", "Claim", "Time", "Peak memory")
    with tempfile.TemporaryDirectory() as out:
        for options in [*more, *CASES]:
            result = run(*WORDLE_TREE, "build", "--no-site", "--out", out, *options)
            tree = wordle_tree.load(out)
            label = " ".join(str(getattr(option, "name", option)) for option in options)
            cost = f"{tree.stats.total:,}", tree.stats.late, f"`{tree.optimal}`"
            speed = f"{result.seconds:.1f} s", f"{result.megabytes:.0f} MB"
            print_row(f"`{label}`", tree.root.guess, *cost, *speed)


if __name__ == "__main__":
    main()
