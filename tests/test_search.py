import json
import math
import random

import pytest

import oracle
from conftest import write_words
from wordle_tree import NoTreeError
from wordle_tree.pipeline.build import build_tree
from wordle_tree.pipeline.inputs import read_inputs
from wordle_tree.pipeline.reports import exact_ranking
from wordle_tree.pipeline.settings import Settings
from wordle_tree.progress import silent
from wordle_tree.search import pair_bounds, subtrees, verdicts
from wordle_tree.tree.format import encode


def random_lists(chance, large):
    """Repeated letters come from small alphabets, and families from shared endings."""
    length = chance.choice([3, 4] if large else [2, 3, 4, 5, 6])
    alphabet = "abcdefghijkl"[: chance.randint(4 if large else 2, 12)]
    answers = oracle.random_words(chance, 26 if large else chance.randint(1, 10), length, alphabet)
    for word in chance.sample(answers, min(chance.randint(0, 2), len(answers))):
        answers += [letter + word[1:] for letter in alphabet[: chance.randint(2, 7)]]
    others = oracle.random_words(chance, chance.randint(0, 12), length, alphabet + "z")
    return sorted({*answers}), sorted({*answers, *others})


@pytest.mark.parametrize("seed", range(400))
def test_agrees_with_brute_force(seed, tmp_path, monkeypatch):
    chance = random.Random(seed)
    answers, guesses = random_lists(chance, large=seed % 16 == 0)
    hard, cap = chance.random() < 0.5, chance.choice([1, 2, 3, 3, 4, 4, 4, 5, 5, 6])
    if seed % 3 != 1:  # take the paths that are meant for long lists
        monkeypatch.setattr(subtrees, "_NARROW_FROM", 1)
        monkeypatch.setattr(verdicts, "_PATIENCE", 0)
        monkeypatch.setattr(pair_bounds, "_WORTH_SHARING", 1)
    options = {
        "answers": write_words(tmp_path / "a.txt", answers),
        "guesses": write_words(tmp_path / "g.txt", guesses),
        "hard": hard,
        "max_guesses": cap,
        "threads": chance.choice([1, 2]),
        "table_mb": chance.choice([0, 1]),  # 0 is a table of one entry
    }
    least_total = oracle.brute_force(answers, guesses, hard)
    totals = {opener: least_total(opener, cap) for opener in guesses}

    def build(**more):
        return build_tree(read_inputs(Settings(**options, **more)), silent)

    def least_worst(opener):
        return next(c for c in range(1, cap + 1) if least_total(opener, c) == totals[opener])

    ranking = exact_ranking(read_inputs(Settings(**options, prove=True)), [], None, silent)
    assert {word: score or math.inf for word, score in ranking["word", "score"].rows()} == totals
    for word, worst in ranking.filter("fits")["word", "worst"].rows():
        assert worst == least_worst(word)
    top = exact_ranking(read_inputs(Settings(**options, prove=True)), [], 3, silent)
    assert top.equals(ranking.head(3))

    opener = chance.choice(guesses)
    for more, total in (
        ({"prove": True}, min(totals.values())),
        ({"opener": opener}, totals[opener]),
    ):
        if total == math.inf:
            with pytest.raises(NoTreeError, match="Proven: no tree"):
                build(**more)
            continue
        tree = build(**more)
        root = json.loads(encode(tree))["root"]
        lengths = [len(oracle.play(root, word, hard)) for word in answers]
        assert (sum(lengths), max(lengths)) == (total, least_worst(root["guess"]))
        assert tree.optimal == ("proven" if "prove" in more else "for-opener")

    # With little or no budget the tree may be worse, but the claims must stay true.
    try:
        tree = build(budget=chance.choice([0, 1e-6, 1e-4, 8]))
    except NoTreeError as error:
        assert "Proven" not in str(error) or min(totals.values()) == math.inf  # noqa: PT017
    else:
        assert tree.optimal == "unproven" or tree.stats.total == totals[tree.root.guess]


@pytest.mark.parametrize("budget", [0, 0.02, 0.4])
def test_budgeted_result_does_not_depend_on_threads(build, budget):
    options = "--lists", "original", "--no-fallback", "--budget", budget
    trees = [build(*options, "--threads", threads) for threads in (1, 3)]
    assert trees[0] == trees[1]
    assert trees[0]["stats"]["total"] <= 7949
    assert trees[0]["optimal"] == "unproven" or budget > 0


def test_exact_result_does_not_depend_on_the_table(build, small):
    assert build(*small, "--prove", "--table-mb", 0) == build(*small, "--prove", "--threads", 1)


def test_running_out_of_budget_is_not_called_a_proof(cli):
    outcome = cli("build", "--lists", "original", "--hard", "--max-guesses", 5, "--budget", 0.001)
    assert outcome.status == 1
    assert "budget ran out" in outcome.err
    assert "Proven" not in outcome.err


def test_weights_are_said_not_to_enter_the_objective(cli, small):
    outcome = cli("build", *small, "--no-site", "--weights", "wordfreq:en")
    assert "The weights do not enter the objective" in outcome.out
    assert "Weighted mean" in outcome.out
