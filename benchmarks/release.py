"""Whole commands beside an earlier release. Usage: release.py FOLDER [CASE...]

Make the folder with `pip install --no-deps --target FOLDER` from a checkout of that release.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from timing import DATA, WORDLE_TREE, Run, bundled, print_row, run, wordle_tree_in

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


# A case is run again, for a median, until it has had this many runs or taken this long.
MOST_RUNS = 5
ENOUGH_SECONDS = 20


def label_of(arguments: tuple[object, ...]) -> str:
    shown = [getattr(a, "name", a) for a in arguments if a not in (*BARE, *SOME_OPENERS)]
    label = f"`{' '.join(map(str, shown))}`"
    return f"{label}, {len(SOME_OPENERS)} words" if SOME_OPENERS[0] in arguments else label


def measure(name: str, earlier: Path, out: Path) -> None:
    """The two releases take turns, so that a busy spell slows both alike."""
    earlier_command = wordle_tree_in(earlier)
    status = 1 if name == "refusal" else 0
    old_runs: list[Run] = []
    new_runs: list[Run] = []
    spent = 0.0
    while len(new_runs) < MOST_RUNS and spent < ENOUGH_SECONDS:
        old_runs.append(run(*earlier_command, *CASES[name], cwd=out, status=status))
        new_runs.append(run(*WORDLE_TREE, *CASES[name], cwd=out, status=status))
        spent += old_runs[-1].seconds + new_runs[-1].seconds
    old = statistics.median(each.seconds for each in old_runs)
    new = statistics.median(each.seconds for each in new_runs)
    times = f"{old:.1f} s", f"{new:.1f} s", f"{new / old:.2f}"
    print_row(label_of(CASES[name]), *times, f"{new_runs[0].megabytes:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"Of {', '.join(CASES)}.")
    given = parser.parse_args()
    print_row("Command", "Earlier", "Now", "Ratio", "Peak memory now")
    with tempfile.TemporaryDirectory() as out:
        for name in given.cases or CASES:
            measure(name, given.folder.resolve(), Path(out))


if __name__ == "__main__":
    main()
