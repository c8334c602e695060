"""The worked example and the reference search of docs/search.md."""

import random
import re
import runpy
from types import SimpleNamespace

import pytest

import oracle

TUTORIAL = (oracle.ROOT / "docs" / "search.md").read_text("utf-8")
SIX_WORDS = ["batch", "catch", "hatch", "latch", "match", "patch"]
NO_CAP = 30

reference = SimpleNamespace(**runpy.run_path(str(oracle.ROOT / "benchmarks/reference_search.py")))


def test_the_six_words_are_solved_rightly():
    weights = dict.fromkeys(SIX_WORDS, 1)
    brute = oracle.BruteForce(weights, [*SIX_WORDS, "blimp", "chomp"])
    costs = {guess: brute.from_opening([guess], NO_CAP)[1] for guess in brute.guesses}
    expected = []
    for guess in ("blimp", "chomp", "catch", "batch"):
        groups = "; ".join(map(" ".join, oracle.split(guess, SIX_WORDS).values()))
        score = oracle.score(guess, SIX_WORDS, weights)
        expected.append(f"| {guess} | {groups} | {costs[guess]} | {score} | {18 - score} |")
    assert re.findall(r"^\| [a-z]{5} \| batch.*", TUTORIAL, re.MULTILINE) == expected
    assert costs["hatch"] == costs["catch"]
    assert costs["latch"] == costs["match"] == costs["patch"] == costs["batch"]
    assert f"The set costs {min(costs.values())}," in TUTORIAL


@pytest.mark.parametrize("seed", range(12))
def test_no_technique_changes_the_cost(seed):
    chance = random.Random(seed)
    guesses = oracle.random_words(chance, 16, 2 + seed % 2, "abcdefgh")
    answers = tuple(sorted(chance.sample(guesses, 9)))
    brute = oracle.BruteForce(dict.fromkeys(answers, 1), guesses)
    _, least = brute.best(answers, brute.guesses, NO_CAP)
    techniques = list(reference.Technique)
    for count in range(len(techniques) + 1):
        assert reference.Search(guesses, techniques[:count]).cost(answers) == least


def test_the_quick_rows_of_the_first_table_are_current():
    answers = reference.left_after(*reference.ROWS[0])
    techniques = list(reference.Technique)
    with_the_table = techniques.index(reference.Technique.TABLE) + 1
    for count in range(with_the_table, len(techniques) + 1):
        assert reference.row_of(answers, techniques[:count]) in TUTORIAL
