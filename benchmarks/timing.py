"""What the benchmarks share."""

import compileall
import os
import subprocess
import sys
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
    """Time a whole process, and take its peak memory (as Linux reports it)."""
    start = time.perf_counter()
    arguments = [str(part) for part in command]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, cwd=cwd) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, ended, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(ended) != status:
        sys.exit(f"Failed: {' '.join(arguments)}")
    return Run(time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6, output)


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


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
