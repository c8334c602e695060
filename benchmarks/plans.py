"""Partners, plans and the best pair, on the default lists. Usage: plans.py [--quick]

The best pair takes most of the time, and --quick leaves it out.
"""

import sys
import tempfile

import wordle_tree
from timing import WORDLE_TREE, Run, print_row, run
from wordle_tree.tree.card import card_of


def print_run(command: str, found: str, total: str, result: Run) -> None:
    print_row(f"`{command}`", found, total, f"{result.seconds:.1f} s", f"{result.megabytes:.0f} MB")


def rank(opening: str, top: int) -> None:
    result = run(*WORDLE_TREE, "openers", "--by", "optimal", opening, "--top", top)
    best, total, *_ = result.output.splitlines()[2].split()
    print_run(f'openers --by optimal "{opening}" --top {top}', best, total, result)


def plan(second_words: int) -> None:
    command = "build", "--opener", "tarse", "--second-words", str(second_words)
    with tempfile.TemporaryDirectory() as out:
        result = run(*WORDLE_TREE, *command, "--no-site", "--out", out)
        tree = wordle_tree.load(out)
    total = f"{tree.stats.total:,}"
    if tree.plan and tree.plan.lower_bound:
        total += f", and none is below {tree.plan.lower_bound:,}"
    print_run(" ".join(command), ", ".join(card_of(tree.root).words), total, result)


def main() -> None:
    wordle_tree.build(answers=["ab", "ba", "aa"])  # so that no run is timed with a compile
    print_row("Command", "Best", "Total", "Time", "Peak memory")
    rank("crane,*", top=3)
    plan(second_words=5)
    if "--quick" not in sys.argv:
        rank("*,*", top=1)


if __name__ == "__main__":
    main()
