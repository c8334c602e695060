"""A vocabulary, the rule for ties, and several moves at once."""

import io
import json
import sys
from pathlib import Path

import pytest

import cases
import oracle
import wordle_tree
from conftest import DEFAULT_TREE, write_words
from wordle_tree.advice.planner import Planner

TREE = "--tree", DEFAULT_TREE


def by_the_rule(case, rows):
    """Every useful guess: by cost, longest game, being possible, being listed, and the alphabet."""
    brute = case.brute
    words = [w for w in case.answers if all(oracle.colours(g, w) == marks for g, marks in rows)]

    def key(guess):
        cost = brute.from_rows(rows, case.cap, guess)
        caps = (cap for cap in range(len(rows), 99) if brute.from_rows(rows, cap, guess) == cost)
        return (
            cost,
            0 if cost[0] else next(caps),
            guess not in words,
            guess not in case.answers,
            guess,
        )

    guesses = brute.advisable(brute.legal(case.guesses, rows), words)
    return sorted(
        (guess for guess in guesses if len(oracle.split(guess, words)) > 1), key=key
    ), words


@pytest.mark.parametrize("seed", range(80))
def test_choices_agree_with_brute_force(seed, tmp_path):
    case = cases.case(seed * 2 + seed % 2, tmp_path)
    tree = wordle_tree.build(**case.options, allow_losses=True, budget=0.001)
    for _ in range(3):
        answer, opener = case.chance.choice(case.answers), case.chance.choice(case.guesses)
        rows = [(opener, oracle.colours(opener, answer))]
        ranked, words = by_the_rule(case, rows)
        if len(words) < 2 or opener == tree.root.guess:
            continue
        own = case.chance.choice(case.brute.legal(case.guesses, rows))
        advice = wordle_tree.next_guess(tree, rows, top=3, tries=[own])
        found = [choice.guess for choice in advice.choices]
        assert advice.guess == ranked[0]
        assert {own, *ranked[:3], next(w for w in ranked if w in case.answers)} <= {*found}
        assert [w for w in found if w in ranked] == [w for w in ranked if w in found]
        mass = sum(case.brute.weights[word] for word in words)
        for choice in (choice for choice in advice.choices if choice.guess in (*ranked, own)):
            lost, total = case.brute.from_rows(rows, case.cap, choice.guess)
            assert (choice.risk, choice.expected) == pytest.approx((lost / mass, 1 + total / mass))
            assert (choice.exact, choice.listed) == (True, choice.guess in case.answers)


def test_a_quicker_word_shows_its_risk(cli):
    said = cli("lookup", *TREE, "--hard", "stare:BBYBY", "--try", "angel", "--json").out
    best, *others = json.loads(said)["choices"]
    (angel,) = (choice for choice in others if choice["guess"] == "angel")
    assert (best["guess"], best["lost"]) == ("pagle", 0)
    assert (round(best["expected"] - angel["expected"], 2), round(angel["risk"], 3)) == (
        0.08,
        0.009,
    )
    assert "must contain e" in cli("lookup", *TREE, "--hard", "stare:BBYBY", "--try", "piano").err


def test_a_word_outside_the_vocabulary_is_offered_if_it_saves_a_game():
    family = [letter + "ight" for letter in "flmn"]
    options = {"answers": family, "guesses": ["flame", "zzzzz"], "max_guesses": 3}
    tree = wordle_tree.build(**options, vocabulary="answers", allow_losses=True)
    advice = wordle_tree.next_guess(tree, [("zzzzz", "BBBBB")], top=1)
    assert advice.guess == "fight"
    assert [(c.guess, c.lost) for c in advice.choices] == [("flame", 0), ("fight", 2)]


def test_a_vocabulary_holds_on_the_tree_and_off_it(cli, build, small):
    tree = build(*small, "--vocabulary", "answers", "--prove")
    assert (tree["version"], tree["vocabulary"]) == (3, tree["answers"])
    for word in tree["guesses"]:
        game = oracle.play(tree["root"], word)
        assert word not in tree["answers"] or {*game} <= {*tree["answers"]}
    other = next(word for word in tree["guesses"] if word not in tree["answers"])
    for marks in oracle.split(other, tree["answers"]):
        assert cli("lookup", f"{other}:{marks}").out.strip() in tree["answers"]
    assert "Confirmed" in cli("verify", "--optimality").out
    assert build(*small, "--vocabulary", "answers", "--opener", other)["root"]["guess"] == other

    free = build(*small) | {"version": 3, "vocabulary": tree["answers"]}
    Path("tree.json").write_text(json.dumps(free))
    assert "outside the vocabulary" in cli("verify", "tree.json").err


def test_the_words_left_are_named(cli):
    assert "more (add --words" in cli("lookup", *TREE, "BBBBB").err
    assert "young" in cli("lookup", *TREE, "BBBBB", "--words").err
    said = cli("review", *TREE, "tarse", "pinol", "might", "wight").out
    assert "Left before wight: " in said
    assert "wight" in said.partition("Left before wight: ")[2]


def test_review_shows_a_listed_word_beside_an_obscure_one(default_tree):
    marks = next(
        m
        for m, node in default_tree.root.next.items()
        if 20 < node.left < 60 and node.guess not in default_tree.answers
    )
    answer = oracle.split("tarse", default_tree.answers)[marks][0]
    row = wordle_tree.review(default_tree, ["tarse", answer]).rows.row(1, named=True)
    assert row["best"] not in default_tree.answers
    assert row["best_listed"] in default_tree.answers
    assert 0 <= row["best_listed_given_away"] <= row["given_away"]


def test_a_rejected_word_is_skipped(cli, monkeypatch, default_tree):
    marks = next(m for m, node in default_tree.root.next.items() if node.left == 2)
    first, second = oracle.split("tarse", default_tree.answers)[marks]
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"{marks}\nskip\nlist\n"))
    lines = cli("play", *TREE).out.splitlines()
    assert {line.removeprefix("Guess 2: ") for line in lines[1:3]} == {first, second}
    assert lines[3] == lines[2].removeprefix("Guess 2: ")


def test_advice_off_a_never_lose_tree_keeps_its_objective(cli, build, tmp_path):
    family = [letter + "ight" for letter in "flmn"]
    options = {
        "answers": family[:2],
        "guesses": [*family, "flame", "zzzzz", "zzzzy"],
        "max_guesses": 3,
    }
    tree = wordle_tree.build(**options, never_lose=True)
    advice = wordle_tree.next_guess(tree, [("zzzzz", "BBBBB")])
    assert (advice.guess, advice.late) == ("flame", 0)
    wordle_tree.publish(tree, site=False)
    assert "promise to win every word has ended" in cli("lookup", "zzzzz:BBBBB", "zzzzy:BBBBB").err


def test_the_api_takes_what_the_commands_take(default_tree):
    text = "Wordle 1 3/6\n\n⬛⬛⬛🟨⬛ ADIEU\n⬛🟨⬛⬛🟩 CRANE"
    pairs = [("adieu", "BBBYB"), ("crane", "BYBBG")]
    for rows in (text, pairs, ["adieu:BBBYB", "crane:BYBBG"]):
        assert wordle_tree.next_guess(default_tree, rows).guess == "ghost"
    game = wordle_tree.review(default_tree, [("tarse", "YBBBB"), ("might", "BGGGG")])
    assert (game.answer, game.solved, game.rows.height) == ("", False, 2)
    assert wordle_tree.build(answers=iter(["Crane", "slate"])).answers == ["crane", "slate"]


@pytest.fixture
def family_tree(tmp_path):
    """One word of a family is by far the likeliest, and only flame tells them all apart."""
    family = [letter + "ight" for letter in "flmn"]
    weights = write_words(tmp_path / "w.csv", ["fight,200", "light,1", "might,1", "night,1"])
    lists = {"answers": family, "guesses": [*family, "flame", "zzzzz"], "weights": weights}
    return lambda cap: wordle_tree.build(**lists, weighted=True, max_guesses=cap)


def test_a_listed_answer_that_is_quicker_but_riskier_is_said_to_be(cli, family_tree):
    wordle_tree.publish(family_tree(cap=3), site=False)
    said = cli("review", "zzzzz", "flame", "fight").out
    # Playing fight second wins 200 games of 203 a guess sooner, but loses two.
    assert "beside flame is fight, at 0.970 fewer but with more risk of losing." in said


def test_a_best_move_without_a_proof_gives_way_to_a_better_listed_one(family_tree, monkeypatch):
    def falls_short(planner, situation, allowance):
        (probe,) = planner.prices(situation, ["flame"], allowance, for_ranking=True)
        return probe._replace(exact=False)

    monkeypatch.setattr(Planner, "best", falls_short)
    row = wordle_tree.review(family_tree(cap=6), ["zzzzz", "night", "fight"]).rows.row(
        1, named=True
    )
    assert (row["best"], row["best_listed"], row["exact"]) == ("fight", None, False)
