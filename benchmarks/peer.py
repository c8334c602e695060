"""Whole processes beside alex1770/wordle. Usage: peer.py PATH_OF_ITS_BINARY"""

import argparse
import re
import statistics
import tempfile
from pathlib import Path

import wordle_tree
from timing import DATA, WORDLE_TREE, bundled, print_row, run, write_words

ADDED_SINCE_2023 = {"capon", "kefir", "loris"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path)
    peer = parser.parse_args().peer.resolve()
    with tempfile.TemporaryDirectory() as name:
        compare(peer, Path(name))


def compare(peer: Path, folder: Path) -> None:
    words = sorted(set(bundled("nyt-answers")) - ADDED_SINCE_2023)
    answers = write_words(folder / "answers.txt", words)
    nyt = "--lists", "nyt", "--answers", answers
    prove = *WORDLE_TREE, "build", "--prove", "--no-site", "--no-fallback", "--out", folder
    run(*prove, "--answers", write_words(folder / "warm.txt", words[::4]))

    theirs = [
        run(
            peer,
            "-a",
            DATA.resolve() / "nyt-guesses.txt",
            "-h",
            answers,
            "-w",
            "tarse",
            *mode,
            cwd=folder,
        )
        for mode in ([], ["-H"])
    ]
    cases = [
        ("3,158 answers, from tarse", (*nyt, "--opener", "tarse"), theirs[0], 5),
        ("The same in hard mode", (*nyt, "--opener", "tarse", "--hard"), theirs[1], 5),
    ]
    print_row("Work", "Result", "Peer", "Two threads", "One thread")
    for label, options, their_run, repeats in cases:
        cells = []
        for threads in (2, 1):
            runs = [run(*prove, *options, "--threads", threads) for _ in range(repeats)]
            seconds = statistics.median(one.seconds for one in runs)
            cells.append(f"{seconds:.2f} s ({their_run.seconds / seconds:.0f} times faster)")
        tree = wordle_tree.load(folder / "tree.json")
        assert re.search(rf"\b{tree.stats.total}\b", their_run.output)
        peer_time = f"{their_run.seconds:.0f} s"
        print_row(label, f"{tree.root.guess} {tree.stats.total:,}", peer_time, *cells)


if __name__ == "__main__":
    main()
