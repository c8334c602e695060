"""What the benchmarks share."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).parent.parent / "data"
WORDLE_TREE = (sys.executable, "-m", "wordle_tree")
# An installed package has its bytecode, but a checkout may not.
compileall.compile_dir(DATA.parent / "generator", quiet=1)


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def run(*command: object, cwd: Path | None = None, status: int = 0) -> Run:
    """Time a whole process, and take its peak memory (as Linux reports it).

    Its messages would break up the tables, so they are shown only if it fails.
    """
    arguments = [str(part) for part in command]
    with tempfile.TemporaryFile("w+") as messages:
        start = time.perf_counter()
        with subprocess.Popen(
            arguments, stdout=subprocess.PIPE, stderr=messages, text=True, cwd=cwd
        ) as process:
            assert process.stdout is not None
            output = process.stdout.read()
            _, ended, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if os.waitstatus_to_exitcode(ended) != status:
            messages.seek(0)
            sys.exit(f"{messages.read()}Failed: {' '.join(arguments)}")
    return Run(seconds, usage.ru_maxrss * 1024 / 1e6, output)


def wordle_tree_in(folder: Path, *variables: str) -> tuple[str, ...]:
    """The command of the release that is installed in a folder, with more of `env`'s variables."""
    return "env", f"PYTHONPATH={folder.resolve()}", *variables, *WORDLE_TREE


def best_seconds(task: Callable[[], object], repeats: int) -> float:
    """The fastest of several calls, after one to compile and warm up."""
    task()
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        task()
        times.append(time.perf_counter() - start)
    return min(times)


def bundled(name: str) -> list[str]:
    return (DATA / f"{name}.txt").read_text().split()


def write_words(path: Path, words: Iterable[str]) -> Path:
    path.write_text("".join(f"{word}\n" for word in words))
    return path


def size_of_site(site: Path) -> str:
    sizes = [path.stat().st_size for path in site.rglob("*") if path.is_file()]
    return f"{sum(sizes) / 1e6:.1f} MB in {len(sizes):,} files"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
