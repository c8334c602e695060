"""Reading the usual number of words, and ten times as many, in each layout."""

import json
import random
import string
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from timing import best_seconds, bundled, print_row
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.lists.listing import Reading
from wordle_tree.lists.reader import read_listing
from wordle_tree.transcripts.game_lines import read_game_lines

LAYOUTS: dict[str, Callable[[list[str]], str]] = {
    "lines.txt": "\n".join,
    "one-line.txt": ", ".join,
    "table.csv": lambda words: "word,count\n" + "".join(f"{word},7\n" for word in words),
    "array.json": json.dumps,
    "source.js": lambda words: f"const words = {json.dumps(words)};",
    "stems.dic": lambda words: "9\n" + "/S\n".join(words),
    "games.tree": lambda words: "".join(f"{words[0]},{word}\n" for word in words[1:]),
}


def read(path: Path, known: Lexicon) -> object:
    if path.suffix == ".tree":
        return read_game_lines(path, known, "utf-8")
    return read_listing(path, Reading())


def main() -> None:
    chance, usual = random.Random(0), len(bundled("nyt-guesses"))
    made_up = ("".join(chance.choices(string.ascii_lowercase, k=5)) for _ in range(11 * usual))
    words = [*dict.fromkeys(made_up)]
    print_row("File", f"{usual:,} words", "Ten times as many", "Ratio")
    with tempfile.TemporaryDirectory() as folder:
        for name, write in LAYOUTS.items():
            path, seconds = Path(folder, name), []
            for count in (usual, 10 * usual):
                path.write_text(write(words[:count]))
                seconds.append(best_seconds(partial(read, path, Lexicon(words)), 1))
            print_row(name, *(f"{one:.2f} s" for one in seconds), f"{seconds[1] / seconds[0]:.0f}")


if __name__ == "__main__":
    main()
