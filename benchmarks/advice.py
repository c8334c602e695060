"""Advice on the tree and off it, and a review."""

import time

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


def off_the_tree(hard: bool) -> None:
    tree, seconds = wordle_tree.load(TREE), {}
    wordle_tree.next_guess(tree, [("qajaq", "GBBBB")], hard=hard)
    for opener in ("adieu", "stare", "crane"):
        for colours in {wordle_tree.colours(opener, answer) for answer in tree.answers}:
            start = time.perf_counter()
            wordle_tree.next_guess(tree, [(opener, colours)], hard=hard)
            seconds[f"{opener}:{colours}"] = time.perf_counter() - start
    worst, flags = max(seconds, key=seconds.__getitem__), ["--hard"] * hard
    command = run(*WORDLE_TREE, "lookup", "--tree", TREE, "--json", *flags, worst)
    label = f"`{' '.join(['lookup', *flags, worst])}`, the slowest after adieu, stare or crane"
    print_row(label, f"{command.seconds:.1f} s")


def main() -> None:
    print_row("Work", "Speed")
    on_the_tree()
    off_the_tree(hard=False)
    off_the_tree(hard=True)
    for flags in ([], ["--hard"]):
        review = "review", *flags, "adieu", "crane", "ghost", "gorge"
        print_row(
            f"`{' '.join(review)}`", f"{run(*WORDLE_TREE, *review, '--tree', TREE).seconds:.1f} s"
        )


if __name__ == "__main__":
    main()
