"""Running the compiler in processes of its own, one for each size of label."""

import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack

from wordle_tree.native.notice import COMPILING, announce_compile
from wordle_tree.progress import Progress, Step, silent


def compile_side_by_side(package: str, label_sizes: Sequence[int]) -> dict[int, bytes]:
    """Return the object code of a package's kernels for each size. Ctrl-C ends the compilers."""
    with announce_compile() as progress, ExitStack() as running:
        compilers = {}
        for size in label_sizes:
            compilers[size] = running.enter_context(_start(package, size))
            running.callback(compilers[size].kill)
        code = {}
        for size, compiler in compilers.items():
            code[size] = _wait_for_code(compiler, progress)
            progress = silent  # the others have kept pace with the first
        return code


def _start(package: str, label_bytes: int) -> subprocess.Popen[bytes]:
    """The compiler has to import the same modules as this process, however they were found."""
    command = [sys.executable, "-P", "-m", "wordle_tree.native.compiler", package, str(label_bytes)]
    return subprocess.Popen(
        command,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


def _wait_for_code(compiler: subprocess.Popen[bytes], progress: Progress) -> bytes:
    """The compiler sends `(done, total)` as it goes, and last the code."""
    assert compiler.stdout is not None
    assert compiler.stderr is not None
    while True:
        try:
            message = pickle.load(compiler.stdout)
        except (EOFError, pickle.UnpicklingError):
            complaint = compiler.stderr.read().decode(errors="replace")
            raise RuntimeError(f"The search could not be compiled.\n{complaint}") from None
        if isinstance(message, bytes):
            return message
        done, total = message
        progress(Step(COMPILING, done, total))
