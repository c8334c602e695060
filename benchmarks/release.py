"""Whole commands beside an earlier release. Usage: release.py FOLDER [CASE...] [--repeats N]

Make the folder with `pip install --no-deps --target FOLDER` from a checkout of that release.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from timing import DATA, WORDLE_TREE, bundled, print_row, run

BARE = "--no-site", "--no-fallback"
ORIGINAL = "--lists", "original"
SOME_OPENERS = tuple(bundled("original-guesses")[::320])  # with a cap of 5, few of them fit
CASES: dict[str, tuple[object, ...]] = {
    "budget": ("build", "--budget", 8, "--no-site"),
    "hard-budget": ("build", "--hard", "--budget", 8, "--no-site"),
    "greedy": ("build", "--strategy", "most-parts", "--no-site"),
    "opener": ("build", "--opener", "tarse", "--prove", *BARE),
    "hard-opener": ("build", "--opener", "tarse", "--prove", "--hard", *BARE),
    "odds": ("build", "--history", "nyt", "--no-site"),
    "refusal": ("build", "--hard", "--opener", "crane", *BARE),
    "original": ("build", *ORIGINAL, "--prove", *BARE),
    "unfit": ("openers", "--by", "optimal", *ORIGINAL, "--hard", "--max-guesses", 5, *SOME_OPENERS),
    "proof": ("build", "--prove", *BARE),
    "never-lose": ("build", "--never-lose", "--no-site"),
    "long-list": ("build", "--answers", DATA.resolve() / "original-guesses.txt", "--no-site"),
    "hard-original": ("build", *ORIGINAL, "--hard", "--prove", *BARE),
    "hard-proof": ("build", "--hard", "--prove", *BARE),
}


def label_of(arguments: tuple[object, ...]) -> str:
    shown = [getattr(a, "name", a) for a in arguments if a not in (*BARE, *SOME_OPENERS)]
    return f"`{' '.join(map(str, shown))}`" + f", {len(SOME_OPENERS)} words" * (len(arguments) > 40)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"Of {', '.join(CASES)}.")
    parser.add_argument("--repeats", type=int, default=3)
    given = parser.parse_args()
    programs = ("env", f"PYTHONPATH={given.folder.resolve()}", *WORDLE_TREE), WORDLE_TREE
    print_row("Command", "Earlier", "Now", "Ratio", "Peak memory now")
    with tempfile.TemporaryDirectory() as out:
        for name in given.cases or CASES:
            status = int(name == "refusal")
            pairs = [
                [run(*program, *CASES[name], cwd=Path(out), status=status) for program in programs]
                for _ in range(given.repeats)
            ]
            old, new = (
                statistics.median(r.seconds for r in runs) for runs in zip(*pairs, strict=True)
            )
            times = f"{old:.1f} s", f"{new:.1f} s", f"{new / old:.2f}"
            print_row(label_of(CASES[name]), *times, f"{pairs[0][1].megabytes:.0f} MB")


if __name__ == "__main__":
    main()
