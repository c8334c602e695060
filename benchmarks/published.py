"""Seeded openers beside the totals that alex1770/wordle publishes. Usage: published.py FOLDER"""

import argparse
import random
import time
from pathlib import Path

import wordle_tree
from peer import ADDED_SINCE_2023
from timing import bundled, print_row


def published(path: Path) -> dict[str, int]:
    """The total of each opener that fits."""
    rows = (line.split() for line in path.read_text().splitlines())
    return {row[0]: int(row[2]) for row in rows if row[1] != "Infinity"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="The peer's, with its results_* files.")
    folder = parser.parse_args().folder
    answers = sorted({*bundled("nyt-answers")} - ADDED_SINCE_2023)
    print_row("Mode", "Openers", "Drawn from", "Totals that differ", "Time")
    for mode, name, count in (("normal", "easy", 500), ("hard", "hard", 100)):
        theirs = published(folder / f"results_{name}_nyt20230701")
        words, start = random.Random(0).sample(sorted(theirs), count), time.perf_counter()
        table = wordle_tree.openers(
            *words, by="optimal", lists="nyt", answers=answers, hard=mode == "hard", table_mb=450
        )
        ours = dict(table.filter("fits")["word", "score"].rows())
        differ = ", ".join(word for word in words if ours.get(word) != theirs[word]) or "None"
        print_row(mode, count, f"{len(theirs):,}", differ, f"{time.perf_counter() - start:.0f} s")


if __name__ == "__main__":
    main()
