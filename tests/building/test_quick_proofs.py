"""A tree for other lists is proven over all openers unasked, where that is quick."""

import json

import pytest

import oracle
import wordle_tree
from wordle_tree import shipped
from wordle_tree.building import quick_proofs
from wordle_tree.building.build import build_tree
from wordle_tree.inputs.reading import read_inputs
from wordle_tree.inputs.settings import Settings
from wordle_tree.progress import silent
from wordle_tree.tree.format import puzzle_of

ANSWERS = oracle.bundled("original-answers")[::20]


@pytest.mark.parametrize("hard", [False, True])
def test_other_lists_get_the_tree_of_a_proof_from_any_first_bound(hard):
    proven = wordle_tree.build(answers=ANSWERS, hard=hard, prove=True)
    assert proven.optimal == "proven"
    for likely_opener in (None, ANSWERS[-1], "zzzzz"):
        inputs = read_inputs(Settings(answers=ANSWERS, hard=hard))
        assert build_tree(inputs, silent, likely_opener).tree == proven


@pytest.mark.parametrize("options", [{"budget": 8}, {"opener": ANSWERS[0]}], ids=json.dumps)
def test_a_budget_or_an_opener_asks_for_less(options):
    assert wordle_tree.build(answers=ANSWERS, **options).optimal == "for-opener"


def test_a_slow_proof_is_not_started(monkeypatch):
    monkeypatch.setattr(quick_proofs, "_MOST_EFFORT", 0)
    assert wordle_tree.build(answers=ANSWERS) == wordle_tree.build(answers=ANSWERS, budget=8)


@pytest.mark.parametrize("path", shipped.TREES, ids=["normal", "hard"])
def test_the_default_lists_count_as_quick_and_every_word_as_an_answer_does_not(path):
    tree = wordle_tree.load(path)
    assert quick_proofs.is_proof_quick(puzzle_of(tree), tree.root)
    tree.answers = tree.guesses
    tree.rules.max_guesses = 100
    assert not quick_proofs.is_proof_quick(puzzle_of(tree), tree.root)
