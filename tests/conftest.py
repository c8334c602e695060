import json
import subprocess
import sys
import time
from typing import NamedTuple

import pytest
from hypothesis import settings

import oracle
import wordle_tree
from wordle_tree.cli import run

pytest_plugins = ["browsing", "sites"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

DEFAULT_TREE = oracle.ROOT / "data" / "solved" / "tree.json"
COMMAND = [sys.executable, "-m", "wordle_tree"]


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(scope="session", autouse=True)
def compiled_search():
    """Compile before any test, so that none finds the notice of that among its messages."""
    wordle_tree.build(answers=["ab", "ba", "aa"])


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Run a command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        capsys.readouterr()
        return Outcome(run([str(argument) for argument in arguments]), *capsys.readouterr())

    return call


@pytest.fixture
def build(cli, tmp_path):
    """Build a tree without its site, and return it as plain JSON."""

    def call(*arguments):
        outcome = cli("build", "--no-site", *arguments)
        assert outcome.status == 0, outcome.err
        return json.loads((tmp_path / "output" / "tree.json").read_bytes())

    return call


def start(*arguments, **options):
    """Start a command as a process of its own."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], **pipes, **options)


def wait_for_records(path, count, process):
    while not path.exists() or path.read_bytes().count(b"\n") <= count:
        assert process.poll() is None, process.communicate()
        time.sleep(0.01)


def write_words(path, words):
    path.write_text("\n".join(words) + "\n", "utf-8")
    return path


@pytest.fixture(scope="session")
def small_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")
    answers = oracle.bundled("original-answers")[::12]
    guesses = sorted({*answers, *oracle.bundled("original-guesses")[::30]})
    return write_words(folder / "answers.txt", answers), write_words(
        folder / "guesses.txt", guesses
    )


@pytest.fixture(scope="session")
def small(small_files):
    """The options for lists of 193 answers and about 600 guesses."""
    return "--answers", small_files[0], "--guesses", small_files[1]


@pytest.fixture(scope="session")
def small_tree(small_files):
    return wordle_tree.build(answers=small_files[0], guesses=small_files[1])


@pytest.fixture(scope="session")
def default_tree():
    return wordle_tree.load(DEFAULT_TREE)
