"""What a new user waits for, beside an earlier release. Usage: first_run.py FOLDER

Make the folder as for release.py. This one's wheel is built and installed into another.
"""

import argparse
import random
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from timing import DATA, bundled, print_row, run, wordle_tree_in, write_words

ROOT = DATA.resolve().parent
LOOKUPS = (("lookup", "crane:BYBBG"), ("lookup", "--hard", "slate:BBYBB"))
FIRST_BUILD = ("build", "--lists", "original", "--opener", "salet", "--no-site")
REPEATS = 5


def install_wheel(folder: Path) -> tuple[Path, int]:
    """Build a wheel from a copy of the sources, and return its installed folder and its bytes."""
    source = folder / "source"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "node_modules", "output"))
    pip = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
    run(*pip, "wheel", "--no-deps", "--wheel-dir", folder, source)
    wheel = next(folder.glob("*.whl"))
    run(*pip, "install", "--no-deps", "--target", folder / "installed", wheel)
    return folder / "installed", wheel.stat().st_size


def command_of(package: Path, cache: Path) -> tuple[str, ...]:
    return wordle_tree_in(package, f"NUMBA_CACHE_DIR={cache}")


def six_letter_words() -> list[str]:
    """Each original answer with a seeded letter at its end."""
    chance = random.Random(0)
    return [word + chance.choice("aeinrst") for word in bundled("original-answers")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    earlier_package = parser.parse_args().folder.resolve()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        package, wheel_bytes = install_wheel(folder)
        cache = folder / "cache"
        earlier = command_of(earlier_package, folder / "earlier-cache")
        now = command_of(package, cache)
        empty = folder / "empty"
        empty.mkdir()

        print_row("From an empty cache", "Earlier", "Now", "Ratio")
        for lookup in LOOKUPS:
            seconds = statistics.median(
                run(*now, *lookup, cwd=empty).seconds for _ in range(REPEATS)
            )
            print_row(f"`{' '.join(lookup)}`", "-", f"{seconds:.2f} s", "-")
        if cache.exists():
            sys.exit("A lookup compiled something.")

        words = six_letter_words()
        six = write_words(folder / "six.txt", words)
        builds = {
            f"`{' '.join(FIRST_BUILD)}`": FIRST_BUILD,
            "Then a list of six letters": (
                "build",
                "--answers",
                six,
                "--opener",
                words[0],
                "--no-site",
            ),
        }
        for label, build in builds.items():
            old = run(*earlier, *build, "--out", folder / "old", cwd=empty).seconds
            new = run(*now, *build, "--out", folder / "new", cwd=empty).seconds
            print_row(label, f"{old:.1f} s", f"{new:.1f} s", f"{new / old:.2f}")
        print_row("The wheel", "-", f"{wheel_bytes / 1e6:.1f} MB", "-")


if __name__ == "__main__":
    main()
