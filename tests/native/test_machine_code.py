"""Compiling, the cache of machine code, and other processors. Most need processes of their own."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pytest
from llvmlite.binding import get_host_cpu_features

import oracle
from conftest import start, write_words
from wordle_tree.kernels.patterns import colour_words
from wordle_tree.native.cache import CodeFile

NOTICE = "Compiling the search"
TINY_KERNELS = """
from typing import Annotated
from wordle_tree.arrays import Array
from wordle_tree.native.data import LABEL, ArrayOf
from wordle_tree.native.functions import kernel

@kernel
def item(numbers: Annotated[Array, ArrayOf(LABEL, "index")], index: int) -> int:
    return numbers[index] + {}
"""
CALL = """
import sys
from contextlib import nullcontext
import numpy as np
from tiny.kernels import item
from wordle_tree.native.notice import compiles_announced_by

with compiles_announced_by(lambda: print("compiled") or nullcontext(lambda step: None)):
    print(item(np.array([5, 6, 7], sys.argv[1]), int(sys.argv[2])))
"""


@pytest.fixture
def call_tiny(tmp_path):
    """Call a package with one small kernel, which compiles far sooner than the search."""
    (tmp_path / "tiny").mkdir()
    (tmp_path / "tiny" / "__init__.py").touch()

    def call(dtype="u1", index=1, plus=0, **variables):
        (tmp_path / "tiny" / "kernels.py").write_text(TINY_KERNELS.format(plus))
        done = subprocess.run(
            [sys.executable, "-B", "-c", CALL, dtype, str(index)],
            cwd=tmp_path,
            env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")} | variables,
            capture_output=True,
            text=True,
        )
        return done.stdout.split() if done.returncode == 0 else done.returncode

    return call


def test_one_compile_serves_every_size_of_label_until_the_source_changes(call_tiny):
    assert call_tiny("u1") == ["compiled", "6"]
    assert call_tiny("u1") == call_tiny("u2") == ["6"]
    assert call_tiny("u2", plus=1) == ["compiled", "7"]


def test_a_damaged_or_unwritable_cache_only_costs_a_compile(call_tiny, tmp_path):
    call_tiny()
    for path in (tmp_path / "cache").iterdir():
        path.write_bytes(path.read_bytes()[:99])
    assert call_tiny() == ["compiled", "6"]
    assert call_tiny() == ["6"]
    assert call_tiny(NUMBA_CACHE_DIR=str(path / "below-a-file")) == ["compiled", "6"]


def test_code_for_another_key_or_with_any_damage_is_not_read(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    CodeFile("theirs").write(b"their code")
    (foreign,) = tmp_path.iterdir()
    ours = CodeFile("ours")
    ours.write(b"our code")
    (path,) = {*tmp_path.iterdir()} - {foreign}
    sound = path.read_bytes()
    assert ours.read() == b"our code"
    for content in (foreign.read_bytes(), b"", sound[:-1], sound + b".", sound[:-1] + b"?"):
        path.write_bytes(content)
        assert ours.read() is None


def test_checked_bounds_stop_an_index_outside_its_array(call_tiny):
    assert call_tiny(index=2, NUMBA_BOUNDSCHECK="1") == ["compiled", "7"]
    for index in (3, -1):
        assert isinstance(call_tiny(index=index, NUMBA_BOUNDSCHECK="1"), int)


def test_an_array_of_another_type_or_layout_is_refused():
    spelling, words = np.ones((4, 3), np.uint8), np.arange(4, dtype=np.uint32)
    for wrong in (
        (spelling, 0, words.astype(np.int64), np.empty(4, np.uint8)),
        (spelling, 0, words[::2], np.empty(4, np.uint8)),
        (spelling.ravel(), 0, words, np.empty(4, np.uint8)),
        (spelling, 0, words, np.empty(4, np.uint16)),
    ):
        with pytest.raises(TypeError):
            colour_words(*wrong)


def test_a_warm_search_does_not_import_numba():
    script = "import sys, wordle_tree; wordle_tree.build(answers=['ab', 'ba', 'aa']);"
    subprocess.run([sys.executable, "-c", f"{script} sys.exit('numba' in sys.modules)"], check=True)


@pytest.mark.parametrize(("features", "checks_bounds"), [("", "1"), ("+avx2", "0")])
def test_lesser_processors_build_the_same_trees_within_bounds(
    features, checks_bounds, small, tmp_path
):
    if features and not get_host_cpu_features().get("avx2"):
        pytest.skip("needs AVX2")
    other = {
        "NUMBA_CACHE_DIR": str(tmp_path / "cache"),
        "NUMBA_CPU_NAME": "generic",
        "NUMBA_CPU_FEATURES": features,
        "NUMBA_BOUNDSCHECK": checks_bounds,
    }
    six = write_words(tmp_path / "six.txt", oracle.random_words(Random(0), 400, 6, "abcdef"))

    def build(name, options, variables):
        out = tmp_path / name
        process = start("build", *options, "--no-site", "--out", out, env=os.environ | variables)
        messages = process.communicate()[1]
        assert process.returncode == 0, messages
        return (out / "tree.json").read_bytes(), NOTICE in messages

    builds = [
        (*small, "--hard", "--prove"),
        (*small, "--ultra-hard", "--max-guesses", 3, "--allow-losses", "--budget", 0.1),
        ("--lists", "original", "--opener", "crwth", "--no-fallback"),
        ("--answers", six, "--budget", 0.1),
        ("--answers", six, "--strategy", "minimax"),
    ]
    for number, options in enumerate(builds):
        with ThreadPoolExecutor() as pool:
            ours, theirs = pool.map(build, ("ours", "theirs"), [options] * 2, ({}, other))
        assert theirs == (ours[0], number == 0)
