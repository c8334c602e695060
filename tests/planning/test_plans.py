"""Plans against trying every set of second words."""

import json
from itertools import combinations

import msgspec
import pytest

import oracle
import wordle_tree
from cases import case
from wordle_tree import InputError, NoTreeError, VerificationError
from wordle_tree.planning import choosing
from wordle_tree.tree.card import card_of
from wordle_tree.tree.format import Plan, encode


def best_total(game, opener, most):
    """None if no plan wins every game."""
    brute = game.brute
    settled = sum(brute.weights.values())
    rows = []
    for marks, group in oracle.split(opener, game.answers).items():
        legal = brute.legal(brute.guesses, [(opener, marks)])
        if len(group) > 1:
            words = [word for word in brute.advisable(legal, group) if word != opener]
            costs = {word: brute.after(word, tuple(group), legal, game.cap - 1) for word in words}
            rows.append({word: total for word, (lost, total) in costs.items() if not lost})
        elif group != [opener]:
            if game.cap == 1:
                return None
            settled += brute.weights[group[0]]
    # Of the words that cost the same in every group, one is enough.
    never = float("inf")
    columns = {tuple(row.get(word, never) for row in rows) for word in game.guesses}
    sets = combinations(columns, min(most, len(columns)))
    least = min(sum(map(min, zip(*chosen, strict=True))) for chosen in sets)
    return None if least == never else settled + least


@pytest.mark.parametrize("seed", range(96))
def test_a_plan_is_the_best_of_all(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(choosing, "_FIRST_CANDIDATES", 1 + seed % 3)  # so that lists seem long
    game = case(seed, tmp_path)
    if seed % 4:  # most of the low caps leave no plan
        game.cap = game.options["max_guesses"] = game.cap + 3
    opener = game.chance.choice(game.guesses)
    for most in (1, 2, 3):
        expected = best_total(game, opener, most)
        options = {**game.options, "opener": opener, "second_words": most, "prove": True}
        if expected is None:
            with pytest.raises(NoTreeError, match="Proven: no plan"):
                wordle_tree.build(**options)
            continue
        tree = wordle_tree.build(**options)
        root = json.loads(encode(tree))["root"]
        assert game.brute.cost_of(root, game.cap) == (0, expected)
        assert (tree.optimal, tree.plan) == ("for-opener", Plan(most))
        assert (
            len({node["guess"] for node in root.get("next", {}).values() if node["left"] > 1})
            <= most
        )


@pytest.fixture(scope="module")
def lists(small_files):
    return {"answers": small_files[0], "guesses": small_files[1], "fallback": False}


@pytest.fixture(scope="module")
def opener(small_tree):
    return small_tree.root.guess


@pytest.fixture(scope="module")
def plan(lists, opener):
    return wordle_tree.build(**lists, opener=opener, second_words=3)


def test_one_second_word_is_the_best_partner(lists, opener):
    tree = wordle_tree.build(**lists, opener=opener, second_words=1)
    partners = wordle_tree.openers(
        f"{opener},*", by="optimal", top=1, answers=lists["answers"], guesses=lists["guesses"]
    )
    assert tree.stats.total == partners["score"][0]


def test_enough_second_words_give_perfect_play(lists, opener, small_tree):
    tree = wordle_tree.build(**lists, opener=opener, second_words=1000)
    assert (tree.stats.total, tree.optimal) == (small_tree.stats.total, "for-opener")


def test_threads_do_not_change_a_plan(lists, opener, plan):
    assert wordle_tree.build(**lists, opener=opener, second_words=3, threads=1) == plan


def test_without_a_proof_the_gap_is_given(lists, opener, plan, monkeypatch, cli, tmp_path):
    monkeypatch.setattr(choosing, "_FIRST_CANDIDATES", 1)
    tree = wordle_tree.build(**lists, opener=opener, second_words=3, budget=0)
    assert tree.optimal == "unproven"
    assert tree.plan.lower_bound <= plan.stats.total <= tree.stats.total
    wordle_tree.publish(tree, tmp_path / "output", site=False)
    gap = tree.stats.total - tree.plan.lower_bound
    assert f"within {gap}:" in cli("verify").out


def test_the_card_gives_every_second_guess(plan):
    card = card_of(plan.root)
    listed = {colours: line.word for line in card.lines for colours in line.colours}
    assert len(card.words) == 3
    assert all(len(line.colours) <= len(card.otherwise.colours) for line in card.lines)
    for colours, child in plan.root.next.items():
        by_card = card.last_answers.get(colours) or listed.get(colours, card.otherwise.word)
        assert by_card == child.guess


def test_a_plan_is_stored_and_checked(plan, tmp_path):
    wordle_tree.publish(plan, tmp_path, site=False)
    assert wordle_tree.load(tmp_path) == plan
    assert plan.version == 4
    assert wordle_tree.verify(plan, optimality=True)


@pytest.mark.parametrize(
    ("stated", "fault"),
    [
        (Plan(2), "of which the plan allows 2"),
        (Plan(3, lower_bound=10**6), "above the total"),
        (Plan(8), 'claim "for-opener" is refuted'),
    ],
    ids=["limit", "bound", "claim"],
)
def test_verify_refuses_a_false_plan(plan, stated, fault):
    with pytest.raises(VerificationError, match=fault):
        wordle_tree.verify(msgspec.structs.replace(plan, plan=stated), optimality=True)


def test_a_plan_has_no_certificate(plan, cli, tmp_path):
    wordle_tree.publish(plan, tmp_path / "output", site=False)
    assert "limits its second words" in cli("certify", "--out", "proof.npz").err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opener": None}, "needs --opener"),
        ({"opener": "crane,sloth"}, "takes only one"),
        ({"second_words": 0}, "at least 1"),
        ({"strategy": "entropy"}, "needs the optimal strategy"),
        ({"allow_losses": True}, "--allow-losses cannot go with"),
        ({"never_lose": True}, "--never-lose cannot go with"),
    ],
    ids=str,
)
def test_options_that_make_no_plan(options, cause):
    with pytest.raises(InputError, match=cause):
        wordle_tree.build(**{"opener": "crane", "second_words": 2, **options})
