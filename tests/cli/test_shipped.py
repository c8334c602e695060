"""With no tree of its own, a command uses those in the package and says so."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

import oracle
import wordle_tree
from wordle_tree import shipped


@pytest.mark.parametrize(
    "command",
    [
        ("lookup", "tarse:BBBBB"),
        ("lookup", "--hard", "tarse:BBBBB"),
        ("review", "tarse", "aback"),
        ("replay", "nyt"),
        ("export", "--format", "paths"),
        ("verify",),
    ],
    ids=" ".join,
)
def test_a_command_works_in_an_empty_folder(cli, tmp_path, command):
    outcome = cli(*command)
    assert outcome.status == 0
    assert outcome.err.count("using the shipped") == 1
    assert not list(tmp_path.iterdir())


def test_hard_mode_is_on_the_hard_tree(cli):
    root = json.loads(shipped.HARD_TREE.read_bytes())["root"]
    advice = json.loads(cli("lookup", "--hard", f"{root['guess']}:BYBBB", "--json").out)
    assert (advice["guess"], advice["on_tree"]) == (root["next"]["BYBBB"]["guess"], True)


@pytest.mark.parametrize(
    ("path", "total"), [(shipped.NORMAL_TREE, 11_230), (shipped.HARD_TREE, 11_637)]
)
def test_the_trees_are_proven_and_for_the_default_lists(path, total):
    tree = json.loads(path.read_bytes())
    assert tree["optimal"] == "proven"
    assert tree["guesses"] == oracle.bundled("nyt-guesses")
    games = [oracle.play(tree["root"], word) for word in oracle.bundled("nyt-answers")]
    assert sum(map(len, games)) == total


def test_ones_own_tree_comes_first_and_a_named_one_must_exist(cli):
    assert wordle_tree.load().stats.words == 3161
    assert cli("lookup", "--tree", "output/tree.json").status == 2
    with pytest.raises(wordle_tree.InputError, match="no tree at"):
        wordle_tree.load("output/tree.json")
    Path("output").mkdir()
    shutil.copy(oracle.ROOT / "tests/stored/tree-1.json", "output/tree.json")
    assert "shipped" not in cli("lookup").err
    assert wordle_tree.load().stats.words < 3161
    Path("output/tree.json").write_text("{")
    assert "corrupt" in cli("lookup").err


def test_the_package_lists_every_folder_and_shipped_file():
    project = tomllib.loads((oracle.ROOT / "pyproject.toml").read_text("utf-8"))
    setuptools = project["tool"]["setuptools"]
    folders = (oracle.ROOT / "generator/wordle_tree").glob("*/__init__.py")
    assert {f"wordle_tree.{path.parent.name}" for path in folders} <= set(setuptools["packages"])
    patterns = setuptools["package-data"]["wordle_tree.data"]
    packed = {path for pattern in patterns for path in shipped.FOLDER.parent.glob(pattern)}
    assert {*shipped.TREES, *shipped.BOOKS.glob("*.parquet")} <= packed
