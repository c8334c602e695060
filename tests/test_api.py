import inspect
from pathlib import Path

import numpy as np
import pytest

import wordle_tree
from wordle_tree import InputError
from wordle_tree.inputs.commands import NOT_FOR_COMPARING, NOT_FOR_RANKING
from wordle_tree.inputs.settings import DEFAULTS, Settings


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"hard": "no"}, "hard must be true or false"),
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


FUNCTIONS = [name for name in wordle_tree.__all__ if name.islower()]
NEEDED = {"guess": "crane", "answer": "crane", "words": ["crane"], "games": ["crane gorge"]}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_argument_of_the_wrong_type_is_named(name, default_tree):
    function = getattr(wordle_tree, name)
    parameters = inspect.signature(function).parameters.values()
    named = [parameter for parameter in parameters if parameter.kind != parameter.VAR_POSITIONAL]
    values = NEEDED | {"tree": default_tree}
    needed = {p.name: values[p.name] for p in named if p.default is p.empty}
    for parameter in named:
        for wrong in (object(), [object()], b"bytes"):
            with pytest.raises(InputError, match=parameter.name):
                function(**needed | {parameter.name: wrong})


@pytest.mark.parametrize(
    ("name", "without"),
    [("build", ()), ("openers", NOT_FOR_RANKING), ("compare", NOT_FOR_COMPARING)],
)
def test_signatures_have_the_settings_and_their_defaults(name, without):
    keywords = getattr(wordle_tree, name).__kwdefaults__
    expected = {setting: value for setting, value in DEFAULTS.items() if setting not in without}
    assert {setting: keywords[setting] for setting in keywords.keys() & DEFAULTS} == expected


def test_build_documents_every_argument():
    documented = inspect.getdoc(wordle_tree.build)
    assert [name for name in DEFAULTS if f"\n    {name}: " not in documented] == []


def test_names_and_keywords_may_have_capitals():
    typed = Settings(vocabulary="Answers", lists="NYT", strategy="Optimal")
    assert typed == Settings(vocabulary="answers", lists="nyt")
    assert typed.proves
    assert Settings(history="NYT").input_files == []


def test_a_path_is_a_file_whatever_its_name():
    assert [Path(file) for file in Settings(vocabulary=Path("answers")).input_files] == [
        Path("answers")
    ]
