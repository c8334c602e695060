"""The page's own search and its books, against the command and against brute force."""

import random

import pytest

import cases
import oracle
import wordle_tree
from browsing import with_harness
from conftest import write_words

MODES = "normal", "hard", "ultra-hard"
ADVISE = "([positions, mode, more]) => harness.advise(positions, mode, more)"


def flags(mode):
    return {"hard": mode == "hard", "ultra_hard": mode == "ultra-hard"}


def words_left(answers, rows):
    return [w for w in answers if all(oracle.colours(g, w) == marks for g, marks in rows)]


def seeded_rows(chance, answers, guesses, counts):
    answer = chance.choice(answers)
    words = chance.sample([word for word in guesses if word != answer], chance.choice(counts))
    return [(word, oracle.colours(word, answer)) for word in words]


@pytest.mark.parametrize(
    ("mode", "more"),
    [("normal", ""), ("hard", ""), ("ultra-hard", ""), ("normal", "weights"), ("hard", "answers")],
)
def test_it_advises_the_commands_word(visit, tmp_path, mode, more):
    chance, answers = random.Random(len(more)), oracle.bundled("original-answers")
    options = {"vocabulary": "answers"} if more == "answers" else {}
    if more == "weights":
        lines = [f"{word},{chance.choice([1, 3, 24])}" for word in answers]
        options["weights"] = write_words(tmp_path / "w.csv", ["word,weight", *lines])
    tree = wordle_tree.build(lists="original", opener="salet", budget=0, fallback=False, **options)
    wordle_tree.publish(tree, tmp_path)
    others = oracle.bundled("original-guesses")
    positions = [seeded_rows(chance, answers, answers, [2, 2, 2, 3, 4, 5]) for _ in range(50)]
    positions += [seeded_rows(chance, others, answers, [3]) for _ in range(10)]
    page = with_harness(visit((tmp_path / "site/index.html").as_uri()))
    found = page.evaluate(ADVISE, [positions, mode, False])
    for rows, seen in zip(positions, found, strict=True):
        advice = wordle_tree.next_guess(tree, rows, **flags(mode))
        if seen["exact"] and advice.exact:
            theirs = advice.guess, pytest.approx(advice.expected), advice.lost > 0
            assert (seen["guess"], seen["expected"], seen["risk"] > 0) == theirs, rows
    assert sum(seen["exact"] for seen in found) >= 58


def test_it_agrees_with_brute_force(visit, tmp_path):
    page = visit("about:blank")
    for seed in range(2, 24):
        case = cases.case(seed, tmp_path)
        if len(case.guesses) <= 3:
            continue
        tree = wordle_tree.build(**case.options, allow_losses=True, budget=0)
        wordle_tree.publish(tree, tmp_path / str(seed))
        page.goto((tmp_path / f"{seed}/site/index.html").as_uri())
        positions = [
            seeded_rows(case.chance, case.answers, case.guesses, [1, 1, 2]) for _ in range(5)
        ]
        found = with_harness(page).evaluate(ADVISE, [positions, MODES[case.mode], True])
        for rows, seen in zip(positions, found, strict=True):
            mass = sum(map(case.brute.weights.get, words_left(case.answers, rows)))
            assert seen["exact"]
            assert case.brute.from_rows(rows, case.cap, seen["guess"]) == case.brute.from_rows(
                rows, case.cap
            )
            for move in (seen, *seen["choices"]):
                lost, total = case.brute.from_rows(rows, case.cap, move["guess"])
                assert move["expected"] == pytest.approx(len(rows) + total / mass)
                assert move["risk"] == pytest.approx(lost / mass)


def test_its_choices_are_the_commands(visit, default_site, default_tree):
    chance, answers = random.Random(0), default_tree.answers
    positions = [seeded_rows(chance, answers, answers, [2]) for _ in range(12)]
    positions = [[], *(rows for rows in positions if len(words_left(answers, rows)) < 150)]
    page = with_harness(visit((default_site / "index.html").as_uri()))
    for rows, seen in zip(
        positions, page.evaluate(ADVISE, [positions, "normal", True]), strict=True
    ):
        choices = wordle_tree.next_guess(default_tree, rows, top=5).choices
        assert [(c["guess"], c["expected"]) for c in seen["choices"]] == [
            (choice.guess, pytest.approx(choice.expected)) for choice in choices
        ]


@pytest.mark.parametrize("count", [8, pytest.param(200, marks=pytest.mark.long)])
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_its_reviews_equal_the_commands(visit, default_site, default_tree, mode, count):
    chance = random.Random(0)
    games = [oracle.casual_game(chance, default_tree.answers, mode == "hard") for _ in range(count)]
    page = with_harness(visit((default_site / "index.html").as_uri()))
    found = page.evaluate("([games, mode]) => harness.review(games, mode)", [games, mode])
    estimates = 0
    for words, seen in zip(games, found, strict=True):
        rows = wordle_tree.review(default_tree, words, **flags(mode)).rows.rows(named=True)
        for row, verdict in zip(rows, seen["rows"], strict=True):
            given_away = verdict["played"]["expected"] - verdict["best"]["expected"]
            if row["exact"] and verdict["exact"]:
                assert verdict["best"]["guess"] == row["best"], words
                assert given_away == pytest.approx(row["given_away"]), words
                assert verdict["listed"] in (None, row["best_listed"]), words
        estimates += any(r["exact"] > v["exact"] for r, v in zip(rows, seen["rows"], strict=True))
    assert estimates <= count // 50


@pytest.mark.parametrize(
    ("opener", "total", "lost_in_hard_mode"),
    [
        ("crane", 11320, 1),
        pytest.param("adieu", 11826, 37, marks=pytest.mark.long),
        pytest.param("stare", 11355, 0, marks=pytest.mark.long),
    ],
)
def test_following_it_from_popular_openers(visit, default_site, opener, total, lost_in_hard_mode):
    page = with_harness(visit((default_site / "index.html").as_uri()))
    follow = "([opener, mode]) => harness.follow(opener, mode)"
    normal, hard = (page.evaluate(follow, [opener, mode]) for mode in MODES[:2])
    assert (normal["lost"], normal["total"]) == (0, total)
    assert hard["lost"] <= lost_in_hard_mode
