"""Where books are found, and what a faulty or contested file does."""

import json
import resource
import subprocess
import sys
from pathlib import Path

import polars as pl
import pytest

import wordle_tree
from conftest import start
from wordle_tree.book.finding import find_books
from wordle_tree.book.format import read_book
from wordle_tree.inputs.reading import read_inputs
from wordle_tree.inputs.settings import Settings
from wordle_tree.ranking.reports import ranking

RANK = "openers", "--by", "optimal"
ASK = "lookup", "aback:BBBBB"


@pytest.fixture
def site(cli, build, small):
    """A normal and a hard tree, and for each a book of aback."""
    build(*small)
    assert cli("build", *small, "--hard", "--no-site", "--out", "output/hard").status == 0
    for name, mode in (("normal", []), ("hard", ["--hard"])):
        assert (
            cli(*RANK, *small, *mode, "aback", "--book", f"output/books/{name}.parquet").status == 0
        )
    return Path("output")


def test_every_tree_of_a_site_finds_its_books(cli, site, monkeypatch):
    monkeypatch.setitem(sys.modules, "wordle_tree.advice.planner", None)  # so no search can load
    for tree in (site, site / "hard"):
        assert json.loads(cli(*ASK, "--tree", tree, "--json").out)["exact"]


@pytest.mark.parametrize("cut", [slice(-100), slice(200, None)], ids=["no end", "no start"])
def test_a_damaged_book_fails_only_the_commands_that_need_it(cli, small, site, cut):
    hard = site / "books" / "hard.parquet"
    hard.write_bytes(hard.read_bytes()[cut])
    assert cli(*ASK).status == cli("lookup", "--tree", site / "hard").status == 0
    built = cli("build", *small)
    assert built.status == 0
    assert "hard.parquet is not a book, or is damaged" in " ".join((built.out + built.err).split())
    needed = cli(*ASK, "--hard")
    assert needed.status == 2
    assert "hard.parquet is not a book, or is damaged" in needed.err


def test_a_book_saved_again_by_polars_is_named_with_the_cause(cli, site):
    normal = site / "books" / "normal.parquet"
    pl.read_parquet(normal).write_parquet(normal)
    pl.DataFrame({"mine": [1]}).write_parquet(normal.with_name("mine.parquet"))
    (problem,) = find_books(site / "tree.json").problems
    assert "normal.parquet has a book's columns, but not the metadata" in problem
    outcome = cli(*ASK)
    assert (outcome.status, problem in outcome.err) == (2, True)


def test_two_runs_on_one_book_both_add_to_it(small_files, tmp_path):
    lists = {"answers": small_files[0], "guesses": small_files[1]}
    book = tmp_path / "book.parquet"
    other = small_files[0].read_text().split()[1]

    def run_another_meanwhile(step):
        if step.stage == "Writing the book":
            wordle_tree.openers(other, by="optimal", book=book, checkpoint=tmp_path / "2", **lists)

    inputs = read_inputs(Settings(**lists, checkpoint=tmp_path / "1"))
    ranking(inputs, ["aback"], None, run_another_meanwhile, book)
    assert read_book(book).openers.keys() == {"aback", other}


def test_a_book_that_cannot_be_written_is_named(small, tmp_path):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    wordle_tree.openers("aback", by="optimal", answers=small[1])  # so that nothing is to compile
    book = tmp_path / "big.parquet"
    process = start(*RANK, *small, "--top", 5, "--book", book, preexec_fn=limit_files)
    _, messages = process.communicate()
    assert process.returncode == 2
    assert f"Cannot write {book}" in messages
    assert "File too large" in messages
    assert not book.exists()


def test_the_shipped_book_ranks_an_opener_with_no_search(tmp_path):
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "wordle_tree",
        *RANK,
        "crane",
        "--top",
        "1",
    ]
    done = subprocess.run(command, capture_output=True, text=True, check=True, cwd=tmp_path)
    assert [line.split()[:2] for line in done.stdout.splitlines()[2:]] == [
        ["tarse", "11,230"],
        ["crane", "11,320"],
    ]
    assert "wordle_tree.kernels" not in done.stderr
    assert not list(tmp_path.iterdir())
