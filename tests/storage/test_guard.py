"""No output replaces an input or a file of another kind, and the refusal comes before any work."""

import os
import shutil
from pathlib import Path

import pytest

import oracle
import wordle_tree

STORED = oracle.ROOT / "tests" / "stored"
LISTS = "--answers", STORED / "answers.txt", "--guesses", STORED / "guesses.txt"
UNREAD = "--answers", "never-read.txt"
FILES = {
    "tree": (STORED / "tree-1.json").read_bytes(),
    "book": (STORED / "book-1.parquet").read_bytes(),
    "checkpoint": (STORED / "checkpoint-3.jsonl").read_bytes(),
    "certificate": (STORED / "certificate-1.npz").read_bytes(),
    "words": b"cigar\nrebut\n",
    "history": b"date,answer\n2026-01-01,cigar\n",
    "openers": b"word,score,rank\ncigar,1,1\n",
    "compare": b"strategy,opener,total\noptimal,cigar,1\n",
}
WRITERS = [
    ("openers", ("openers", *UNREAD, "--csv", "tree.json")),
    ("compare", ("compare", *UNREAD, "--csv", "tree.json")),
    (
        "replay",
        ("replay", "never-read.txt", "--tree", STORED / "tree-1.json", "--csv", "tree.json"),
    ),
    ("book", ("openers", "--by", "optimal", *UNREAD, "--book", "tree.json")),
    ("checkpoint", ("build", *UNREAD, "--checkpoint", "tree.json")),
    ("certificate", ("certify", "never-read.json", "--out", "tree.json")),
    ("tree", ("build", *UNREAD, "--out", ".")),
    ("tree", ("import", "never-read.txt", "--out", ".")),
    ("recipe", ("init", "tree.json", *UNREAD)),
]


@pytest.mark.parametrize(("kind", "command"), WRITERS, ids=[command[0] for _, command in WRITERS])
def test_only_a_file_of_the_same_kind_may_be_replaced(cli, kind, command):
    for other, content in FILES.items():
        Path("tree.json").write_bytes(content)
        outcome = cli(*command)
        assert outcome.status == 2
        assert ("would be replaced" in outcome.err) == (other != kind), other
        assert ("never-read" in outcome.err) == (other == kind), other
        assert Path("tree.json").read_bytes() == content


@pytest.mark.parametrize("link", [os.link, os.symlink], ids=["hard link", "symbolic link"])
def test_an_input_is_known_under_another_name(cli, link):
    Path("weights.csv").write_bytes(FILES["openers"])
    link("weights.csv", "table.csv")
    outcome = cli("openers", *LISTS, "--weights", "weights.csv", "--csv", "table.csv")
    assert "would overwrite weights.csv" in outcome.err


@pytest.mark.parametrize(
    "command",
    [
        ("openers", "--by", "optimal", "--book", "same", "--csv", "same"),
        ("openers", "--by", "optimal", "--book", "same", "--checkpoint", "same"),
        ("openers", "--by", "optimal", "--csv", "same", "--checkpoint", "same"),
        ("build", "--checkpoint", "output/tree.json"),
        ("build", "--checkpoint", "output/previous.json"),
    ],
    ids=" ".join,
)
def test_two_outputs_cannot_be_one_file(cli, tmp_path, command):
    assert "would overwrite" in cli(*command, *LISTS).err
    assert not list(tmp_path.iterdir())


def test_a_table_replaces_its_own_kind_even_as_a_spreadsheet_saved_it(cli):
    Path("t.csv").write_bytes('\ufeff"word";"score"\r\n"cigar";1\r\n'.encode())
    assert cli("openers", *LISTS, "--csv", "t.csv").status == 0
    assert Path("t.csv").read_text().startswith("word,score")


def test_the_api_has_the_same_guard(tmp_path):
    tree_file = shutil.copy(STORED / "tree-1.json", tmp_path)
    with pytest.raises(wordle_tree.InputError, match="not a book"):
        wordle_tree.openers(by="optimal", book=tree_file)
    with pytest.raises(wordle_tree.InputError, match="not a checkpoint"):
        wordle_tree.build(checkpoint=tree_file)
    (tmp_path / "previous.json").write_text("{}")
    with pytest.raises(wordle_tree.InputError, match="not a tree"):
        wordle_tree.publish(wordle_tree.load(tree_file), tmp_path)
