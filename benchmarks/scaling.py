"""A huge list, and ranking on threads and on Dask. Usage: scaling.py [large] [ranking]"""

import random
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from timing import WORDLE_TREE, bundled, print_row, run, write_words


def measure(label: str, *arguments: object) -> None:
    result = run(*WORDLE_TREE, *arguments)
    print_row(label, f"{result.seconds:.1f} s", f"{result.megabytes:,.0f} MB")


def large(folder: Path) -> None:
    """Ten times as many answers and guesses, made up from the letter pairs of real words."""
    real, chance = bundled("nyt-guesses"), random.Random(0)
    follows = defaultdict(list)
    for word in real:
        for place in range(5):
            follows[place, word[place - 1 : place]].append(word[place])
    words: set[str] = set()
    while len(words) < 10 * len(real):
        word = ""
        for place in range(5):
            word += chance.choice(follows[place, word[-1:]])
        words.add(word)
    answers = chance.sample(sorted(words), 10 * len(bundled("nyt-answers")))
    lists = (
        "--answers",
        write_words(folder / "a.txt", answers),
        "--guesses",
        write_words(folder / "g.txt", words),
    )
    label = f"`build --max-guesses 8` on {len(answers):,} answers and {len(words):,} guesses"
    measure(label, "build", *lists, "--max-guesses", 8, "--out", folder)


def ranking(folder: Path) -> None:
    from distributed import LocalCluster

    top_ten = "openers", "--lists", "original", "--by", "optimal", "--top", 10
    measure("`openers --lists original --by optimal --top 10`", *top_ten)
    for workers, name in ((1, "one Dask worker of one thread"), (2, "two such workers")):
        local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
        with LocalCluster(n_workers=workers, threads_per_worker=1, **local) as cluster:
            measure(f"The same on {name}", *top_ten, "--scheduler", cluster.scheduler_address)


def main() -> None:
    parts = {part.__name__: part for part in (large, ranking)}
    with tempfile.TemporaryDirectory() as folder:
        print_row("Command", "Time", "Peak memory")
        for name in sys.argv[1:] or parts:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
