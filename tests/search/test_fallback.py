import json

import pytest

import oracle
from conftest import DEFAULT_TREE, write_words


@pytest.mark.parametrize("rules", [[], ["--hard"]])
def test_every_word_is_reached_and_no_listed_path_changes(build, small, rules):
    plain, extended = build(*small, *rules, "--no-fallback"), build(*small, *rules)
    for word in plain["answers"]:
        assert oracle.play(extended["root"], word) == oracle.play(plain["root"], word)
    others = sorted({*extended["guesses"]} - {*extended["answers"]})
    lengths = [len(oracle.play(extended["root"], word, bool(rules))) for word in others]
    assert plain["fallback"] is None
    assert (extended["fallback"]["words"], extended["fallback"]["total"]) == (
        len(others),
        sum(lengths),
    )


def test_default_tree_has_few_late_words():
    tree = json.loads(DEFAULT_TREE.read_bytes())
    late = sum(len(oracle.play(tree["root"], word)) > 6 for word in oracle.bundled("nyt-guesses"))
    assert late == tree["fallback"]["late"] <= 123


def test_of_equal_moves_the_one_with_fewer_long_games_is_taken(build, tmp_path):
    answers = write_words(tmp_path / "a.txt", ["focal", "local", "vocal"])
    guesses = write_words(tmp_path / "g.txt", ["tarse", "falls"])
    tree = build("--answers", answers, "--guesses", guesses, "--opener", "tarse")
    assert (tree["stats"]["total"], tree["stats"]["distribution"]) == (9, {"3": 3})


def test_fewer_late_words_come_before_a_lower_total(build, tmp_path):
    answers = write_words(tmp_path / "a.txt", ["eight"])
    guesses = write_words(tmp_path / "g.txt", ["fight", "light", "might", "flock"])
    tree = build(
        "--answers", answers, "--guesses", guesses, "--opener", "eight", "--max-guesses", 3
    )
    assert tree["root"]["next"]["BGGGG"]["guess"] == "flock"
    assert tree["fallback"]["late"] == 0


@pytest.mark.parametrize("common", ["fight", "might"])
def test_weights_put_the_common_word_first(build, tmp_path, common):
    answers = write_words(tmp_path / "a.txt", ["eight"])
    guesses = write_words(tmp_path / "g.txt", ["fight", "light", "might"])
    weights = write_words(tmp_path / "w.txt", [f"{common} 50", "light 1"])
    tree = build("--answers", answers, "--guesses", guesses, "--weights", weights)
    assert oracle.play(tree["root"], common) == ["eight", common]
