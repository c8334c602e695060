"""Reading the usual number of words in each layout, ten times as many, and far too many."""

import json
import random
import string
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import islice, product
from pathlib import Path

from timing import WORDLE_TREE, best_seconds, bundled, print_row, run
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.lists.check import MAX_WORDS
from wordle_tree.lists.listing import MAX_ENTRIES, Reading
from wordle_tree.lists.reader import read_listing
from wordle_tree.transcripts.solver_trees import read_solver_tree

LAYOUTS: dict[str, Callable[[list[str]], str]] = {
    "lines.txt": "\n".join,
    "one-line.txt": ", ".join,
    "table.csv": lambda words: "word,count\n" + "".join(f"{word},7\n" for word in words),
    "array.json": json.dumps,
    "source.js": lambda words: f"const words = {json.dumps(words)};",
    "stems.dic": lambda words: "9\n" + "/S\n".join(words),
    "games.tree": lambda words: "".join(f"{words[0]},{word}\n" for word in words[1:]),
}
BAD_INPUT = 2  # the command's exit status
MOST_SECONDS_TO_REFUSE = 2  # about a second is the aim; the rest is for a busy machine


def made_up_words(count: int) -> list[str]:
    words = list(islice(map("".join, product(string.ascii_lowercase, repeat=5)), count))
    random.Random(0).shuffle(words)
    return words


def read(path: Path, known: Lexicon) -> object:
    if path.suffix == ".tree":
        return read_solver_tree(path, known, (), "utf-8")
    return read_listing(path, Reading())


def time_reading(folder: Path) -> None:
    usual = len(bundled("nyt-guesses"))
    words = made_up_words(10 * usual)
    print_row("File", f"{usual:,} words", "Ten times as many", "Ratio")
    for name, write in LAYOUTS.items():
        path = folder / name
        seconds = []
        for count in (usual, 10 * usual):
            path.write_text(write(words[:count]))
            seconds.append(best_seconds(partial(read, path, Lexicon(words)), repeats=1))
        print_row(name, *(f"{one:.2f} s" for one in seconds), f"{seconds[1] / seconds[0]:.0f}")


def time_refusing(folder: Path) -> None:
    """Time the whole of `build` on lists past each of the two limits."""
    counts = MAX_ENTRIES + 1, MAX_ENTRIES, 2 * MAX_WORDS
    words = made_up_words(max(counts))
    print_row("Refusing", *(f"{count:,} words" for count in counts))
    slowest = 0.0
    for name in ("lines.txt", "one-line.txt", "table.csv", "array.json"):
        cells = []
        for count in counts:
            (folder / name).write_text(LAYOUTS[name](words[:count]))
            refusal = run(*WORDLE_TREE, "build", "--answers", name, cwd=folder, status=BAD_INPUT)
            cells.append(f"{refusal.seconds:.2f} s")
            slowest = max(slowest, refusal.seconds)
        print_row(name, *cells)
    if slowest > MOST_SECONDS_TO_REFUSE:
        sys.exit(f"A refusal took {slowest:.1f} s.")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        time_reading(Path(folder))
        time_refusing(Path(folder))


if __name__ == "__main__":
    main()
