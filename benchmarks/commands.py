"""More commands, a huge list and Dask. Usage: commands.py [everyday] [large] [ranking]"""

import os
import random
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from timing import WORDLE_TREE, bundled, print_row, run, write_words


def measure(label: str, *arguments: object) -> float:
    result = run(*WORDLE_TREE, *arguments)
    print_row(label, f"{result.seconds:.1f} s", f"{result.megabytes:,.0f} MB")
    return result.seconds


def everyday(folder: Path) -> None:
    out, tree = ("--out", folder), folder / "tree.json"
    greedy = "build", "--strategy", "most-parts", *out
    original = "--lists", "original"
    measure("`build`, compiling first", "build", *out)
    measure("`build --hard`", "build", "--hard", *out)
    measure("`build --strategy most-parts`", *greedy)
    measure(
        "The same on the original lists, no site or fallback",
        *greedy,
        *original,
        "--no-site",
        "--no-fallback",
    )
    measure("`openers --lists original`", "openers", *original)
    measure("`build --no-fallback --no-site`", "build", "--no-fallback", "--no-site", *out)
    measure("`build --no-site`", "build", "--no-site", *out)
    measure("`build`", "build", *out)
    measure("`render`", "render", tree, *out)
    measure("`lookup`", "lookup", "--tree", tree, "--json")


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
    label = f"{len(answers):,} answers, {len(words):,} guesses, `--max-guesses 8`"
    measure(label, "build", *lists, "--max-guesses", 8, "--out", folder)


def ranking(folder: Path) -> None:
    from distributed import LocalCluster

    top_ten = "openers", "--lists", "original", "--by", "optimal", "--top", 10
    prove = "build", "--lists", "original", "--prove", "--no-site", "--no-fallback", "--out", folder
    run(
        *WORDLE_TREE,
        "build",
        "--answers",
        write_words(folder / "warm.txt", bundled("nyt-answers")[::4]),
        "--prove",
        "--out",
        folder,
    )
    proof = measure("`build --prove`, original lists", *prove)
    print_row("Ratio", f"{measure('The proven top ten', *top_ten) / proof:.2f}", "")
    seconds = []
    for workers in (1, 2):
        local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
        with LocalCluster(n_workers=workers, threads_per_worker=1, **local) as cluster:
            scheduler = "--scheduler", cluster.scheduler_address
            seconds.append(measure(f"The same on {workers} Dask worker(s)", *top_ten, *scheduler))
    print_row("Ratio", f"{seconds[0] / seconds[1]:.2f}", "")


def main() -> None:
    parts = {part.__name__: part for part in (everyday, large, ranking)}
    with tempfile.TemporaryDirectory() as folder:
        os.environ["NUMBA_CACHE_DIR"] = f"{folder}/cache"
        print_row("Command", "Time", "Peak memory")
        for name in sys.argv[1:] or parts:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
