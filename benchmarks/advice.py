"""Advice on the tree and off it, and a review."""

import shutil
import tempfile
import time
from pathlib import Path

import wordle_tree
from timing import DATA, WORDLE_TREE, print_row, run

TREE = DATA.parent / "output" / "tree.json"


def on_the_tree() -> None:
    tree = wordle_tree.load(TREE)

    def positions(
        node: wordle_tree.Node, rows: list[tuple[str, str]]
    ) -> list[list[tuple[str, str]]]:
        below = (positions(child, [*rows, (node.guess, key)]) for key, child in node.next.items())
        return [rows, *(position for more in below for position in more)]

    every = positions(tree.root, [])
    for label in ("the first time", "again"):
        start = time.perf_counter()
        for rows in every:
            wordle_tree.next_guess(tree, rows)
        rate = len(every) / (time.perf_counter() - start)
        print_row(f"`next_guess` at every position of the tree, {label}", f"{rate:,.0f} a second")


def off_the_tree(tree: Path, label: str, *arguments: str) -> None:
    seconds = min(run(*WORDLE_TREE, *arguments, "--tree", tree, "--json").seconds for _ in range(2))
    print_row(f"`{' '.join(arguments)}`{label}", f"{seconds:.2f} s")


def main() -> None:
    print_row("Work", "Speed")
    on_the_tree()
    review = "adieu", "crane", "ghost", "gorge"
    with tempfile.TemporaryDirectory() as folder:
        bare = Path(shutil.copy(TREE, folder))
        for tree, label in ((TREE, ", from the book"), (bare, ", with no book")):
            off_the_tree(tree, label, "lookup", "adieu:YBBBB")
            off_the_tree(tree, label, "lookup", "--hard", "stare:BBYBY")
            off_the_tree(tree, label, "review", *review)
        off_the_tree(bare, "", "lookup", "adieu:YBBBB", "--top", "5")
        off_the_tree(bare, "", "lookup", "--hard", "stare:BBYBY", "--top", "5")


if __name__ == "__main__":
    main()
