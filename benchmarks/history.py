"""Fit odds on the days before a cut, and play the days from it on."""

import csv
import tempfile
from pathlib import Path

import wordle_tree
from timing import DATA, print_row, write_words

CUTS = "2026-02-02", "2026-06-01"  # when answers began to repeat, and four months later


def main() -> None:
    days = list(csv.DictReader((DATA / "nyt-history.csv").read_text().splitlines()))
    default = wordle_tree.build()
    print_row("Cut", "Days from it", "Default tree", "`--exclude`", "`--history`")
    for cut in CUTS:
        later = [day["word"] for day in days if day["date"] >= cut]
        with tempfile.TemporaryDirectory() as folder:
            lines = [f"{day['date']},{day['word']}" for day in days if day["date"] < cut]
            past = write_words(Path(folder, "past.csv"), lines)
            trees = default, wordle_tree.build(exclude=past), wordle_tree.build(history=past)
        means = [wordle_tree.replay(tree, later)["guesses"].mean() for tree in trees]
        print_row(cut, len(later), *(f"{mean:.3f}" for mean in means))


if __name__ == "__main__":
    main()
