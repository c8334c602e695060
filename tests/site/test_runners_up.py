"""The runners-up that the generator finds, and the files in which it keeps them."""

import pytest

import oracle
import wordle_tree
from conftest import write_words
from wordle_tree import shipped
from wordle_tree.progress import silent
from wordle_tree.site import runners_up
from wordle_tree.site.runners_up import runners_up_of, search_runners_up

WORDS = oracle.bundled("original-answers")[::24]


@pytest.fixture(scope="module")
def trees(tmp_path_factory):
    """Poor openers, which leave a large group."""
    words = write_words(tmp_path_factory.mktemp("words") / "w.txt", [*WORDS, "fuzzy", "mamma"])
    return [wordle_tree.build(answers=words, opener=opener) for opener in ("fuzzy", "mamma")]


@pytest.mark.parametrize("path", shipped.TREES, ids=["normal", "hard"])
def test_the_shipped_files_are_current(path, monkeypatch):
    """If not, run `python -m wordle_tree.site.runners_up`."""
    tree = wordle_tree.load(path)
    fresh = search_runners_up(tree, silent)
    monkeypatch.delattr(runners_up, "search_runners_up")
    assert runners_up_of([tree], None, silent) == [fresh]
    assert "BBBBB" in fresh


def test_they_are_kept_until_their_tree_leaves_the_site(trees, tmp_path, monkeypatch):
    first, second = runners_up_of(trees, tmp_path, silent)
    assert first["BBBBB"] != second["BBBBB"]
    assert len(list(tmp_path.iterdir())) == 2
    monkeypatch.delattr(runners_up, "search_runners_up")
    assert runners_up_of(trees[1:], tmp_path, silent) == [second]
    assert len(list(tmp_path.iterdir())) == 1


def test_a_damaged_file_is_made_again(trees, tmp_path):
    found = runners_up_of(trees[:1], tmp_path, silent)
    (file,) = tmp_path.iterdir()
    whole = file.read_bytes()
    file.write_bytes(whole[:-9])
    assert runners_up_of(trees[:1], tmp_path, silent) == found
    assert file.read_bytes() == whole
