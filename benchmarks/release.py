"""Whole commands beside an earlier release. Usage: release.py FOLDER [--quick]

Make the folder with `pip install --no-deps --target FOLDER` from a checkout of that release.
"""

import argparse
import statistics
import tempfile

from timing import WORDLE_TREE, print_row, run

BARE = "--no-site", "--no-fallback"
CASES = [
    (("build", "--budget", "8", "--no-site"), 3),
    (("build", "--hard", "--no-site"), 3),
    (("build", "--strategy", "most-parts", "--no-site"), 3),
    (("build", "--opener", "tarse", "--prove", *BARE), 3),
    (("build", "--opener", "tarse", "--prove", "--hard", *BARE), 3),
    (("build", "--lists", "original", "--prove", *BARE), 3),
    (("build", "--prove", *BARE), 3),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--quick", action="store_true", help="Leave out the longest proof.")
    given = parser.parse_args()
    programs = ("env", f"PYTHONPATH={given.folder}", *WORDLE_TREE), WORDLE_TREE
    print_row("Command", "Earlier", "Now", "Ratio", "Peak memory now")
    with tempfile.TemporaryDirectory() as out:
        for arguments, repeats in CASES[:-1] if given.quick else CASES:
            pairs = [[run(*p, *arguments, "--out", out) for p in programs] for _ in range(repeats)]
            old, new = (
                statistics.median(r.seconds for r in runs) for runs in zip(*pairs, strict=True)
            )
            label = " ".join(argument for argument in arguments if argument not in BARE)
            memory = f"{pairs[0][1].megabytes:.0f} MB"
            print_row(f"`{label}`", f"{old:.1f} s", f"{new:.1f} s", f"{new / old:.2f}", memory)


if __name__ == "__main__":
    main()
