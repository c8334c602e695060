"""Partners, plans and the best pair, on the default lists. Usage: plans.py [--quick] [EARLIER]

The best pair takes most of the time, and --quick leaves it out. EARLIER is the folder of another
release, as for release.py, whose search for partners is timed too.
"""

import argparse
import tempfile
from pathlib import Path

import wordle_tree
from timing import WORDLE_TREE, Run, print_row, run, wordle_tree_in
from wordle_tree.tree.card import card_of


def print_run(label: str, found: str, total: str, result: Run) -> None:
    print_row(label, found, total, f"{result.seconds:.1f} s", f"{result.megabytes:.0f} MB")


def rank(opening: str, top: int, earlier: Path | None = None) -> None:
    program = wordle_tree_in(earlier) if earlier else WORDLE_TREE
    result = run(*program, "openers", "--by", "optimal", opening, "--top", top)
    best, total, *_ = result.output.splitlines()[2].split()
    label = f'`openers --by optimal "{opening}" --top {top}`'
    print_run("The same in the earlier release" if earlier else label, best, total, result)


def plan(second_words: int) -> None:
    command = "build", "--opener", "tarse", "--second-words", str(second_words)
    with tempfile.TemporaryDirectory() as out:
        result = run(*WORDLE_TREE, *command, "--no-site", "--out", out)
        tree = wordle_tree.load(out)
    total = f"{tree.stats.total:,}"
    if tree.plan and tree.plan.lower_bound:
        total += f", and none is below {tree.plan.lower_bound:,}"
    print_run(f"`{' '.join(command)}`", ", ".join(card_of(tree.root).words), total, result)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", nargs="?", type=Path)
    parser.add_argument("--quick", action="store_true")
    given = parser.parse_args()
    wordle_tree.build(answers=["ab", "ba", "aa"])  # so that no run is timed with a compile
    print_row("Command", "Best", "Total", "Time", "Peak memory")
    rank("crane,*", top=3)
    if given.earlier:
        rank("crane,*", top=3, earlier=given.earlier)
    plan(second_words=5)
    if not given.quick:
        rank("*,*", top=1)


if __name__ == "__main__":
    main()
