"""Each rule of the checker, against certificates that are made here by brute force and then forged.

Neither the search nor the writer has a part in these.
"""

import ast
import random
import sys
from functools import cache
from pathlib import Path

import numpy as np
import pytest

import oracle
from wordle_tree.proof import checker

NO_CAP = 30


class Honest:
    """A small game, and a certificate that gives every set which can arise its exact cost."""

    def __init__(self, weights, guesses):
        self.weights = weights
        self.answers = tuple(sorted(weights, key=lambda word: (-weights[word], word)))
        self.guesses = sorted({*weights, *guesses})
        self.brute = oracle.BruteForce(weights, self.guesses)
        sets = {self.answers}
        for size in range(len(self.answers), 1, -1):
            for words in [words for words in sets if len(words) == size]:
                sets.update(group for _, group in self.smaller_groups(words))
        self.sets = sorted(sets, key=lambda words: (-len(words), words))
        self.links = [
            self.link(words, guess, group[0], group)
            for words in self.sets
            for guess, group in self.smaller_groups(words)
        ]

    def smaller_groups(self, words):
        for guess in self.guesses:
            for group in oracle.split(guess, words).values():
                if group != [guess] and len(group) < len(words):
                    yield guess, tuple(group)

    def link(self, words, guess, answer, child):
        places = self.guesses.index(guess), self.answers.index(answer)
        return self.sets.index(words), *places, self.sets.index(child)

    def cost(self, words, guess=None):
        if guess:
            return self.brute.after(guess, words, self.brute.guesses, NO_CAP)[1]
        return self.brute.best(words, self.brute.guesses, NO_CAP)[1]

    def node(self, words, guess=None):
        guess = guess or min(self.guesses, key=lambda word: self.cost(words, word))
        groups = oracle.split(guess, words).items()
        branches = {marks: self.node(tuple(group)) for marks, group in groups if group != [guess]}
        return {"guess": guess, "next": branches}

    def tree(self, opener=None):
        return {
            "answers": list(self.weights),
            "guesses": self.guesses,
            "weights": list(self.weights.values()),
            "objective": {"weighted": True},
            "optimal": "for-opener" if opener else "proven",
            "root": self.node(self.answers, opener),
        }

    def arrays(self, opener=None, more_links=()):
        bounds = [self.cost(self.answers, opener), *map(self.cost, self.sets[1:])]
        return {
            "version": 1,
            "sizes": np.array([len(words) for words in self.sets]),
            "bounds": np.array(bounds),
            "links": np.array(sorted([*self.links, *more_links])),
        }


@cache
def random_game(seed):
    chance = random.Random(seed)
    words = oracle.random_words(chance, 10, 3, "abcd")
    heaviest = (1, 9, 255)[seed % 3]
    return Honest({word: chance.randint(1, heaviest) for word in chance.sample(words, 7)}, words)


@cache
def family():
    """Only `bfh` parts the four at once, and `zzz` tells nothing."""
    return Honest(dict.fromkeys(["bat", "fat", "hat", "mat"], 1), ["bfh", "bfz", "zzz"])


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Run the checker with tiny batches and blocks, so that small games cross their edges."""
    monkeypatch.setattr(checker, "CLAIMS_PER_BATCH", 8)
    monkeypatch.setattr(checker, "GUESSES_PER_BLOCK", 4)

    def call(tree, arrays):
        np.savez(tmp_path / "proof.npz", **arrays)
        return checker.check(tree, tmp_path / "proof.npz")

    return call


def changed(arrays, name, place, value):
    copy = arrays[name].copy()
    copy[place] = value
    return arrays | {name: copy}


def test_it_imports_nothing_of_ours():
    imported = set()
    for node in ast.walk(ast.parse(Path(checker.__file__).read_text("utf-8"))):
        if isinstance(node, ast.Import):
            imported.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            imported.add("." * node.level + (node.module or ""))
    packages = {name.partition(".")[0] for name in imported}
    assert packages - sys.stdlib_module_names == {"numpy", "numba"}


@pytest.mark.parametrize("length", [2, 5, 10])
def test_its_colours_are_the_games(length):
    words = oracle.random_words(random.Random(length), 40, length, "abя")
    patterns = checker.pattern_table(checker.letters_of(words), checker.letters_of(words))
    found = [[checker.colours_in(pattern, length) for pattern in row] for row in patterns]
    assert found == [[oracle.colours(guess, answer) for answer in words] for guess in words]


@pytest.mark.parametrize("seed", range(6))
def test_exact_costs_hold_and_one_more_for_any_claim_does_not(check, seed):
    game = random_game(seed)
    tree, arrays = game.tree(), game.arrays()
    total = arrays["bounds"][0]
    assert f"from any opener has a total under {total:,}." in check(tree, arrays)
    for claim, bound in list(enumerate(arrays["bounds"]))[1:]:
        with pytest.raises(checker.Rejected, match=f"Claim {claim} fails"):
            check(tree, changed(arrays, "bounds", claim, bound + 1))


@pytest.mark.parametrize("seed", range(6))
def test_a_tree_is_best_from_its_opener_and_only_the_best_from_any(check, seed):
    game = random_game(seed)
    for opener in game.guesses:
        if len(oracle.split(opener, game.answers)) == 1:
            continue
        tree, arrays = game.tree(opener), game.arrays(opener)
        assert f"from {opener} has" in check(tree, arrays)
        if game.cost(game.answers, opener) > game.cost(game.answers):
            with pytest.raises(checker.Rejected, match="Claim 0 fails: it does not rule out"):
                check(tree | {"optimal": "proven"}, arrays)


def test_the_opener_narrows_no_claim_but_the_first(check):
    game = random_game(0)
    opener = game.tree()["root"]["guess"]
    tree, arrays = game.tree(opener), game.arrays(opener)
    for claim, bound in list(enumerate(arrays["bounds"]))[1:]:
        with pytest.raises(checker.Rejected, match=f"Claim {claim} fails"):
            check(tree, changed(arrays, "bounds", claim, bound + 1))


def test_a_worse_tree_fails_whatever_claim_0_says(check):
    game = family()
    tree = game.tree("bfz")
    tree["root"]["next"]["BBB"] = game.node(("hat", "mat"), "bfh")  # which cannot win
    arrays = game.arrays("bfz")
    with pytest.raises(checker.Rejected, match="it has 9, but the tree's total is 10"):
        check(tree, arrays)
    with pytest.raises(checker.Rejected, match="Claim 0 fails: it does not rule out bfz"):
        check(tree, changed(arrays, "bounds", 0, 10))


def test_the_first_of_several_failing_claims_is_named(check):
    game = family()
    arrays = game.arrays()
    first_single = game.sets.index(("bat",))
    forged = changed(arrays, "bounds", slice(first_single, None), 2)
    with pytest.raises(checker.Rejected, match=f"Claim {first_single} fails: .* rule out bat"):
        check(game.tree(), forged)


def test_a_guess_that_tells_nothing_is_excused_unless_it_is_the_opener(check):
    """By its score `zzz` might cost 14, and these five cost 15."""
    game = Honest(dict.fromkeys(["bat", "fat", "hat", "mat", "pat"], 1), ["zzz"])
    assert "under 15." in check(game.tree(), game.arrays())
    slow = game.tree("zzz")
    slow["root"]["next"]["BBB"] = game.node(game.answers, "zzz")
    with pytest.raises(checker.Rejected, match="Claim 0 fails: it does not rule out zzz"):
        check(slow, changed(game.arrays(), "bounds", 0, 25))


def test_only_guesses_of_the_vocabulary_need_ruling_out(check):
    game = Honest(family().weights, [])
    tree = game.tree() | {"guesses": [*game.guesses, "zbf"]}
    assert "no tree of its vocabulary" in check(tree | {"vocabulary": game.guesses}, game.arrays())
    with pytest.raises(checker.Rejected, match="not rule out zbf"):
        check(tree, game.arrays())


def test_weights_count_only_if_the_objective_says_so(check):
    game = family()
    tree = game.tree() | {"weights": [9, 1, 1, 1], "objective": None}
    assert "under 8." in check(tree, game.arrays())


ALL = ("bat", "fat", "hat", "mat")


@pytest.mark.parametrize(
    "link",
    [
        (ALL, "bfz", "mat", ("hat", "mat")),
        (("fat", "hat", "mat"), "hat", "bat", ("fat", "mat")),
        (ALL, "bat", "bat", ("bat",)),
        (("hat", "mat"), "zzz", "hat", ("hat", "mat")),
    ],
    ids=["a second name", "named by an outsider", "all green", "resting on itself"],
)
def test_a_link_to_the_right_set_can_still_be_false(check, link):
    game = family()
    forged = game.arrays(more_links=[game.link(*link)])
    with pytest.raises(checker.Rejected, match="one of its links is false"):
        check(game.tree(), forged)


def test_no_link_may_lead_to_another_set(check):
    game = family()
    tree, arrays = game.tree(), game.arrays()
    for number, (*_, child) in enumerate(arrays["links"]):
        for other in {max(child - 1, 1), min(child + 1, len(game.sets) - 1)} - {child}:
            with pytest.raises(checker.Rejected, match=r"links is false|no link says"):
                check(tree, changed(arrays, "links", (number, 3), other))


def test_a_claim_needs_a_link_to_it(check):
    game = family()
    arrays = game.arrays()
    links = arrays["links"]
    with pytest.raises(checker.Rejected, match="Claim 1 fails: no link says"):
        check(game.tree(), arrays | {"links": links[links[:, 3] != 1]})


def test_a_group_with_no_link_has_just_its_plain_bound(check):
    """That is exact for the groups of `bfh`, but one short for those of the four answers alone."""
    no_links = {"version": 1, "sizes": [4], "links": np.zeros((0, 4), int)}
    assert "under 8." in check(family().tree(), no_links | {"bounds": [8]})
    with pytest.raises(checker.Rejected, match="Claim 0 fails: it does not rule out bat"):
        check(Honest(family().weights, []).tree(), no_links | {"bounds": [10]})


def test_links_may_not_repeat_or_be_out_of_order(check):
    game = family()
    arrays = game.arrays()
    for links in (arrays["links"].repeat(2, axis=0), arrays["links"][::-1]):
        with pytest.raises(checker.Rejected, match="out of order"):
            check(game.tree(), arrays | {"links": links})


def test_numbers_out_of_range_are_rejected(check):
    game = family()
    arrays = game.arrays()
    claims = len(game.sets)
    forgeries = [changed(arrays, "sizes", 1, size) for size in (0, 5)]
    for column, end in enumerate([claims, len(game.guesses), len(game.answers), claims]):
        forgeries.append(changed(arrays, "links", (0, column), -1))
        forgeries.append(changed(arrays, "links", (-1, column), end))
    forgeries.append(changed(arrays, "links", (0, 3), 0))
    for forged in forgeries:
        with pytest.raises(checker.Rejected, match="out of range"):
            check(game.tree(), forged)


@pytest.mark.parametrize("bound", [-(2**63), 2**63 - 1])
def test_bounds_that_would_overflow_are_rejected(check, bound):
    game = family()
    with pytest.raises(checker.Rejected, match="Claim 2 fails: its bound is not between"):
        check(game.tree(), changed(game.arrays(), "bounds", 2, bound))


def test_files_of_another_form_are_rejected(check):
    game = family()
    tree, arrays = game.tree(), game.arrays()
    for forged, cause in [
        (arrays | {"version": 2}, "another version"),
        (arrays | {"bounds": arrays["bounds"][:-1]}, "wrong shapes"),
        (arrays | {"links": arrays["links"][:, :3]}, "wrong shapes"),
        (changed(arrays, "sizes", 0, 3), "other lists"),
    ]:
        with pytest.raises(checker.Rejected, match=cause):
            check(tree, forged)
    for foreign, cause in [
        (tree | {"weights": [256, 1, 1, 1]}, "over 255"),
        (tree | {"guesses": ["bath"]}, "of one length"),
        (tree | {"answers": [word * 4 for word in ALL], "guesses": []}, "up to 10"),
    ]:
        with pytest.raises(checker.Rejected, match=cause):
            check(foreign, arrays)
