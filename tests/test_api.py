import numpy as np
import pytest

import wordle_tree
from wordle_tree import InputError


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"hard": "no"}, "hard must be True or False"),
        ({"max_guesses": "6"}, "max_guesses must be a whole number"),
        ({"threads": 1.5}, "threads must be a whole number"),
        ({"budget": "lots"}, "budget must be a number"),
        ({"answers": [1, 2]}, "answers must be the path of a file or some words"),
        ({"lists": 1}, "lists must be text"),
    ],
    ids=str,
)
def test_an_option_of_the_wrong_type_is_named(options, cause):
    with pytest.raises(InputError, match=cause):
        wordle_tree.build(**options)


def test_numbers_of_other_kinds_give_the_same_file(small_files, tmp_path):
    for name, hard, cap in (("plain", True, 6), ("other", 1, np.int32(6))):
        tree = wordle_tree.build(answers=small_files[0], hard=hard, max_guesses=cap)
        wordle_tree.publish(tree, tmp_path / name, site=False)
    assert wordle_tree.load(tmp_path / "other") == wordle_tree.load(tmp_path / "plain")


@pytest.mark.parametrize("name", ["next_guess", "verify", "publish", "review", "replay"])
def test_a_path_is_no_tree(name):
    words = [["crane"]] * (name in ("review", "replay"))
    with pytest.raises(InputError, match="A Tree is needed"):
        getattr(wordle_tree, name)("output/tree.json", *words)


@pytest.mark.parametrize("rows", [["crane:BYBBG", ("sloth", "BBBBB")], [("crane",)]], ids=str)
def test_rows_are_pairs(default_tree, rows):
    with pytest.raises(InputError, match="list of pairs"):
        wordle_tree.next_guess(default_tree, rows)


def test_openers_are_separate_arguments():
    with pytest.raises(InputError, match="argument of its own"):
        wordle_tree.openers(["crane", "slate"])
