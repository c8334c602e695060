"""Certificates that the writer makes. `test_checker` has the rules one by one."""

import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import cases
import oracle
import wordle_tree
from conftest import write_words
from wordle_tree.progress import silent
from wordle_tree.proof import checker
from wordle_tree.proof.writer import certificate_of
from wordle_tree.tree.format import encode


@pytest.fixture(scope="module")
def proven(small_files, tmp_path_factory):
    """A tree as plain JSON, and its certificate's arrays."""
    tree = wordle_tree.build(answers=small_files[0], guesses=small_files[1], prove=True)
    path = tmp_path_factory.mktemp("proof") / "proof.npz"
    path.write_bytes(certificate_of(tree, silent))
    return json.loads(encode(tree)), dict(np.load(path))


def check(tree, arrays, folder):
    np.savez(folder / "changed.npz", **arrays)
    return checker.check(tree, folder / "changed.npz")


def test_the_commands_and_the_lone_file(cli, build, small):
    total = build(*small, "--prove")["stats"]["total"]
    assert cli("certify", "--out", "proof").status == 0
    found = f"no tree from any opener has a total under {total}"
    assert found in cli("verify", "--certificate", "proof").out
    shutil.copy(checker.__file__, "lone.py")
    lone = [sys.executable, "lone.py", "output/tree.json", "proof"]
    assert found in subprocess.check_output(lone, text=True)

    whole = Path("proof").read_bytes()
    for damaged in (whole[:-99], whole[:300] + b"!" + whole[301:], b"my notes"):
        Path("proof").write_bytes(damaged)
        outcome = cli("verify", "--certificate", "proof")
        assert (outcome.status, "Claim 0 fails" in outcome.err) == (1, True)
        assert "pickle" not in outcome.err
    np.savez("other.npz", mine=[1])
    for name in ("proof", "other.npz"):
        assert "would be replaced" in cli("certify", "--out", name).err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--hard"], "is for hard mode"),
        (["--strategy", "entropy"], "not proven best"),
        (["--opener", "aback,abbey"], "several fixed words"),
        (["--max-guesses", 3, "--allow-losses", "--opener", "aback"], "counts lost games"),
    ],
)
def test_other_kinds_of_tree_are_refused(cli, build, small, options, cause):
    options = [
        o.replace("abbey", small[1].read_text().split()[1]) if o != 3 else o for o in options
    ]
    build(*small, *options)
    outcome = cli("certify", "--out", "proof")
    assert (outcome.status, cause in outcome.err, Path("proof").exists()) == (2, True, False)


def test_a_raised_bound_and_a_missing_claim_are_rejected(proven, tmp_path):
    tree, arrays = proven
    assert "claims hold" in check(tree, arrays, tmp_path)
    for claim in random.Random(0).sample(range(1, len(arrays["sizes"])), 5):
        bounds = arrays["bounds"].copy()
        bounds[claim] += arrays["sizes"][claim]
        with pytest.raises(checker.Rejected, match=f"Claim {claim} fails"):
            check(tree, arrays | {"bounds": bounds}, tmp_path)
    links = arrays["links"]
    without_claim_1 = links[(links[:, 0] != 1) & (links[:, 3] != 1)]
    without_claim_1[:, [0, 3]] = np.maximum(without_claim_1[:, [0, 3]] - 1, 0)
    fewer = {name: np.delete(arrays[name], 1) for name in ("sizes", "bounds")}
    with pytest.raises(checker.Rejected, match="Claim 0 fails"):
        check(tree, arrays | fewer | {"links": without_claim_1}, tmp_path)
    with pytest.raises(checker.Rejected, match="out of order"):
        check(tree, arrays | {"links": links.repeat(2, axis=0)}, tmp_path)


def test_other_lists_are_rejected(proven, tmp_path):
    tree, arrays = proven
    for change in ({"answers": tree["answers"][1:]}, {"guesses": [*tree["guesses"], "salet"]}):
        with pytest.raises(checker.Rejected, match=r"Claim \d+ fails"):
            check(tree | change, arrays, tmp_path)


def test_a_tree_that_is_one_guess_worse_is_rejected(proven, tmp_path):
    tree, arrays = json.loads(json.dumps(proven[0])), proven[1]
    marks, leaf = next((m, n) for m, n in tree["root"]["next"].items() if n["left"] == 1)
    detour = {oracle.colours(tree["root"]["guess"], leaf["guess"]): leaf}
    tree["root"]["next"][marks] = {"guess": tree["root"]["guess"], "next": detour}
    for raised in (0, 1):
        bounds = arrays["bounds"] + raised * (np.arange(len(arrays["bounds"])) == 0)
        with pytest.raises(checker.Rejected, match="Claim 0 fails"):
            check(tree, arrays | {"bounds": bounds}, tmp_path)


def test_a_wasted_opener_proves_nothing(cli, build, tmp_path):
    lists = write_words(tmp_path / "a", ["aa", "bb"]), write_words(tmp_path / "g", ["cc"])
    tree = build("--answers", lists[0], "--guesses", lists[1], "--opener", "cc", "--prove")
    assert "wastes its opener" in cli("certify", "--out", "proof").err
    bare = {"version": 1, "sizes": [2], "bounds": [7], "links": np.zeros((0, 4), int)}
    slow = {"guess": "cc", "next": {"BB": tree["root"]}}
    with pytest.raises(checker.Rejected, match="Claim 0 fails"):
        check(tree | {"root": slow}, bare, tmp_path)


@pytest.mark.parametrize("seed", range(2, 42, 2))
def test_no_bound_above_the_brute_force_is_accepted(seed, tmp_path):
    case = cases.case(seed, tmp_path)
    options = case.options | {"hard": False, "ultra_hard": False, "max_guesses": 30}
    brute = oracle.BruteForce(case.brute.weights, case.guesses, vocabulary=case.brute.vocabulary)
    costs = {word: brute.from_opening([word], 30)[1] for word in sorted(brute.vocabulary)}
    telling = [w for w in costs if len(oracle.split(w, case.answers)) > 1] or case.answers
    for opener in (None, case.chance.choice(telling)):
        built = wordle_tree.build(**options, opener=opener, prove=True)
        (tmp_path / "p.npz").write_bytes(certificate_of(built, silent))
        tree, arrays = json.loads(encode(built)), dict(np.load(tmp_path / "p.npz"))
        least = costs[opener] if opener else min(costs.values())
        assert f"under {least:,}." in check(tree, arrays, tmp_path)
    if least == min(costs.values()):
        return
    # A worse opener is passed off as the best of all, with its other claims raised at random.
    for most in range(3):
        raised = [0] + [case.chance.randint(0, 9 * most) for _ in arrays["bounds"][1:]]
        forged = arrays | {"bounds": arrays["bounds"] + raised}
        with pytest.raises(checker.Rejected):
            check(tree | {"optimal": "proven"}, forged, tmp_path)
