"""Advice on the tree and off it, reviews, and the hardest requests that we know of."""

import tempfile
import time
from collections.abc import Iterator

import wordle_tree
from timing import WORDLE_TREE, bundled, print_row, run
from wordle_tree.advice.advisor import Advisor
from wordle_tree.tree.format import walk

Rows = list[tuple[str, str]]

MOST_TRIES = 100
USUAL = [
    "lookup adieu:YBBBB",
    "lookup --hard stare:BBYBY",
    "review adieu crane ghost gorge",
    "lookup adieu:YBBBB --top 5",
    "lookup --hard stare:BBYBY --top 5",
    "lookup --ultra-hard stare:BBYBY",  # no book has this mode
]
# Each leaves about 1,800 words, so the request's whole allowance of work is spent.
HARDEST = [
    "review --hard fuzzy mamma gorge",
    "review fuzzy fuzzy fuzzy fuzzy fuzzy gorge",
    "lookup --hard fuzzy:BBBBB --top 5",
    "lookup --hard qajaq:BBBBB --top 100",
    "review --ultra-hard qajaq fuzzy vivid gorge",
]
NEVER_LOSE = ["review adieu crane ghost gorge", "review qajaq fuzzy vivid gorge"]


def positions_below(node: wordle_tree.Node, rows: Rows) -> Iterator[Rows]:
    yield rows
    for colours, child in node.next.items():
        yield from positions_below(child, [*rows, (node.guess, colours)])


def time_the_tree(tree: wordle_tree.Tree) -> None:
    positions = list(positions_below(tree.root, []))
    for label in ("the first time", "again"):
        start = time.perf_counter()
        for rows in positions:
            wordle_tree.next_guess(tree, rows)
        rate = len(positions) / (time.perf_counter() - start)
        print_row(f"`next_guess` at every position of the tree, {label}", f"{rate:,.0f} a second")


def time_the_choices(tree: wordle_tree.Tree) -> None:
    """As a site needs them."""
    advisor = Advisor(tree, budget=8)
    positions = [rows for rows, node in walk(tree.root) if node.left > 2]
    start = time.perf_counter()
    for rows in positions:
        assert all(choice.exact for choice in advisor.top_choices(rows, 5))
    label = f"The five best moves at each of the tree's {len(positions):,} larger positions"
    print_row(label, f"{time.perf_counter() - start:.1f} s")


def time_a_command(command: str, *more: str, label: str = "") -> None:
    """The faster of two runs, as the first may have to compile."""
    seconds = min(run(*WORDLE_TREE, *command.split(), *more, "--json").seconds for _ in range(2))
    print_row(f"`{command}`{label}", f"{seconds:.2f} s")


def time_a_never_lose_tree() -> None:
    """Every accepted word counts there, so a position has about five times the words."""
    with tempfile.TemporaryDirectory() as out:
        run(*WORDLE_TREE, "build", "--never-lose", "--no-site", "--out", out)
        for command in NEVER_LOSE:
            time_a_command(command, "--tree", out, label=" on a never-lose tree")


def main() -> None:
    print_row("Work", "Speed")
    tree = wordle_tree.load()
    time_the_tree(tree)
    time_the_choices(tree)
    for command in (*USUAL, *HARDEST):
        time_a_command(command)
    tries = [f"--try={word}" for word in bundled("nyt-guesses")[::100][:MOST_TRIES]]
    time_a_command("lookup --ultra-hard --top 100", *tries, label=f" with {MOST_TRIES} tries")
    time_a_never_lose_tree()


if __name__ == "__main__":
    main()
