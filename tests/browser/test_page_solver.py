"""The page's own search and its books, against the command and against brute force."""

import random

import pytest

import cases
import oracle
import wordle_tree
from browsing import with_harness
from conftest import write_words
from wordle_tree.site.packing import data_script
from wordle_tree.tree.format import walk

MODES = "normal", "hard", "ultra-hard"
CAP = 6


@pytest.fixture
def page_of(visit):
    """A page with one tree and no book, which spares rendering a site."""
    page = visit("about:blank")

    def call(tree):
        page.reload()
        page.add_script_tag(content=data_script(tree, books={}).decode())
        return with_harness(page)

    return call


@pytest.fixture
def default_page(visit, default_site):
    return with_harness(visit((default_site / "index.html").as_uri()))


def harness(page, name, *arguments):
    return page.evaluate(f"given => harness.{name}(...given)", list(arguments))


def flags(mode):
    return {"hard": mode == "hard", "ultra_hard": mode == "ultra-hard"}


def words_left(answers, rows):
    return [w for w in answers if all(oracle.colours(g, w) == marks for g, marks in rows)]


def seeded_rows(chance, answers, guesses, counts):
    answer = chance.choice(answers)
    words = chance.sample([word for word in guesses if word != answer], chance.choice(counts))
    return [(word, oracle.colours(word, answer)) for word in words]


def is_legal_throughout(game):
    rows = [(guess, oracle.colours(guess, game[-1])) for guess in game]
    return all(
        oracle.is_legal(guess, *row) for turn, guess in enumerate(game) for row in rows[:turn]
    )


def test_its_rules_and_its_tree_are_the_generators(default_page, default_tree):
    chance = random.Random(0)
    triples = [
        ["".join(chance.choices("abß😀", k=length)) for _ in range(3)]
        for length in range(2, 11)
        for _ in range(600)
    ]
    found = default_page.evaluate("triples => triples.map(harness.rules)", triples)
    for (guess, answer, later), seen in zip(triples, found, strict=True):
        row = guess, oracle.colours(guess, answer)
        assert seen == [row[1], oracle.is_legal(later, *row), oracle.could_be_answer(later, *row)]
    assert harness(default_page, "moves") == [node.guess for _, node in walk(default_tree.root)]


@pytest.mark.parametrize(
    ("mode", "more"),
    [("normal", ""), ("hard", ""), ("ultra-hard", ""), ("normal", "weights"), ("hard", "answers")],
)
def test_it_advises_the_commands_word(page_of, tmp_path, mode, more):
    chance = random.Random(len(more))
    answers = oracle.bundled("original-answers")
    options = {"vocabulary": "answers"} if more == "answers" else {}
    if more == "weights":
        lines = [f"{word},{chance.choice([1, 3, 24])}" for word in answers]
        options["weights"] = write_words(tmp_path / "w.csv", ["word,weight", *lines])
    tree = wordle_tree.build(lists="original", opener="salet", budget=0, fallback=False, **options)
    others = oracle.bundled("original-guesses")
    positions = [seeded_rows(chance, answers, answers, [2, 2, 2, 3, 4, 5]) for _ in range(50)]
    positions += [seeded_rows(chance, others, answers, [3]) for _ in range(10)]
    for rows, seen in zip(
        positions, harness(page_of(tree), "advise", positions, mode), strict=True
    ):
        advice = wordle_tree.next_guess(tree, rows, **flags(mode))
        assert (seen["exact"], advice.exact) == (True, True), rows
        theirs = advice.guess, pytest.approx(advice.expected), advice.lost > 0
        assert (seen["guess"], seen["expected"], seen["risk"] > 0) == theirs, rows


def test_it_prices_every_move_as_brute_force_does(page_of, tmp_path):
    """The cases have every mode, weights and vocabularies. A tried word may be outside one."""
    for seed in range(2, 40):
        case = cases.case(seed, tmp_path)
        if len(case.guesses) <= 3:
            continue
        page = page_of(wordle_tree.build(**case.options, allow_losses=True, budget=0))
        mode = MODES[case.mode]
        positions = [
            seeded_rows(case.chance, case.answers, case.guesses, [1, 1, 2]) for _ in range(6)
        ]
        for rows, seen in zip(
            positions, harness(page, "advise", positions, mode, True), strict=True
        ):
            best = case.brute.from_rows(rows, case.cap)
            assert case.brute.from_rows(rows, case.cap, seen["guess"]) == best
            tried = harness(page, "price", rows, mode, case.chance.choice(case.guesses))
            mass = sum(case.brute.weights[word] for word in words_left(case.answers, rows))
            for move in (seen, tried, *seen["choices"]):
                lost, total = case.brute.from_rows(rows, case.cap, move["guess"])
                assert move["exact"]
                assert move["expected"] == pytest.approx(len(rows) + total / mass)
                assert move["risk"] == pytest.approx(lost / mass)


def test_its_choices_are_the_commands(default_page, default_tree):
    chance = random.Random(0)
    answers = default_tree.answers
    seeded = [seeded_rows(chance, answers, answers, [2]) for _ in range(12)]
    positions = [[], *(rows for rows in seeded if len(words_left(answers, rows)) < 150)]
    found = harness(default_page, "advise", positions, "normal", True)
    for rows, seen in zip(positions, found, strict=True):
        choices = wordle_tree.next_guess(default_tree, rows, top=5).choices
        assert [(choice["guess"], choice["expected"]) for choice in seen["choices"]] == [
            (choice.guess, pytest.approx(choice.expected)) for choice in choices
        ]


@pytest.mark.parametrize("count", [8, pytest.param(200, marks=pytest.mark.long)])
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_its_reviews_equal_the_commands(default_page, default_tree, mode, count):
    chance = random.Random(0)
    listed = set(default_tree.answers)
    games = [oracle.casual_game(chance, default_tree.answers, mode == "hard") for _ in range(count)]
    with_estimates = set()
    without_best_listed = set()  # the page names it only if its budget reaches to the proof
    for words, seen in zip(games, harness(default_page, "review", games, mode), strict=True):
        rows = wordle_tree.review(default_tree, words, **flags(mode)).rows.rows(named=True)
        for row, verdict in zip(rows, seen["rows"], strict=True):
            if not row["exact"]:
                continue
            if not verdict["exact"]:
                with_estimates.add(tuple(words))
                continue
            given_away = verdict["played"]["expected"] - verdict["best"]["expected"]
            assert verdict["best"]["guess"] == row["best"], words
            assert given_away == pytest.approx(row["given_away"]), words
            if verdict["listed"]:
                assert verdict["listed"] == row["best_listed"], words
            elif row["best"] not in listed:
                without_best_listed.add(tuple(words))
    assert len(with_estimates) <= count // 50, with_estimates
    assert len(without_best_listed) <= count // 20, without_best_listed


@pytest.mark.parametrize(
    ("opener", "total", "lost_in_hard_mode"),
    [
        ("crane", 11320, 1),
        pytest.param("adieu", 11826, 37, marks=pytest.mark.long),
        pytest.param("stare", 11355, 0, marks=pytest.mark.long),
    ],
)
def test_following_it_from_popular_openers(default_page, opener, total, lost_in_hard_mode):
    normal = harness(default_page, "follow", opener, "normal")["games"]
    assert sum(map(len, normal)) == total
    assert max(map(len, normal)) <= CAP
    hard = harness(default_page, "follow", opener, "hard")["games"]
    assert sum(len(game) > CAP for game in hard) == lost_in_hard_mode


def test_hard_mode_with_common_words_is_legal_and_loses_what_its_tree_says(page_of):
    options = {"hard": True, "vocabulary": "answers", "allow_losses": True, "fallback": False}
    tree = wordle_tree.build(opener="crane", budget=0, **options)
    games = harness(page_of(tree), "follow", "crane", "hard")["games"]
    assert sorted(game[-1] for game in games) == sorted(tree.answers)
    assert all(map(is_legal_throughout, games))
    assert {guess for game in games for guess in game} <= set(tree.answers)
    assert tree.objective.lost  # or the next line would show nothing
    assert sorted(game[-1] for game in games if len(game) > CAP) == sorted(tree.objective.lost)
