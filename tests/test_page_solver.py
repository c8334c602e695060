"""The page's own search, against the generator's and against brute force."""

import random

import pytest

import cases
import oracle
import wordle_tree
from conftest import write_words

ADVISE = """async ([positions, hard]) => {
    const search = Advice.using(newSearcher());
    const found = [];
    for (const typed of positions) {
        const rows = typed.map(([word, colours]) => ({ word: Tree.find(word), colours }));
        const { guess, expected, risk, exact } = await search.best(Advice.position(rows, hard));
        found.push([guess.text, expected, risk, exact]);
    }
    return found;
}"""
FOLLOW = (oracle.ROOT / "tests" / "follow.js").read_text()


def seeded_rows(chance, answers, guesses, counts):
    answer = chance.choice(answers)
    words = chance.sample([word for word in guesses if word != answer], chance.choice(counts))
    return [(word, oracle.colours(word, answer)) for word in words]


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("weighted", [False, True])
def test_what_it_proves_equals_the_generators_value(visit, tmp_path, weighted, hard):
    chance, answers = random.Random(weighted), oracle.bundled("original-answers")
    lines = [f"{word},{chance.choice([1, 3, 24]) if weighted else 1}" for word in answers]
    weights = write_words(tmp_path / "w.csv", ["word,weight", *lines])
    tree = wordle_tree.build(
        lists="original", opener="salet", weights=weights, budget=0, fallback=False
    )
    wordle_tree.publish(tree, tmp_path)
    positions = [seeded_rows(chance, answers, answers, [2, 2, 2, 3, 4]) for _ in range(75)]
    found = visit((tmp_path / "site/index.html").as_uri()).evaluate(ADVISE, [positions, hard])
    for rows, (_, expected, risk, exact) in zip(positions, found, strict=True):
        advice = wordle_tree.next_guess(tree, rows, hard=hard)
        if exact and advice.exact:
            assert (expected, risk > 0) == (pytest.approx(advice.expected), advice.lost > 0), rows
    assert sum(exact for *_, exact in found) >= 70


def test_it_agrees_with_brute_force(visit, tmp_path):
    page = visit("about:blank")
    for seed in range(2, 32):
        case = cases.case(seed, tmp_path)
        if len(case.guesses) > 3:
            tree = wordle_tree.build(**case.options, allow_losses=True, budget=0)
            wordle_tree.publish(tree, tmp_path / str(seed))
            page.goto((tmp_path / f"{seed}/site/index.html").as_uri())
            positions = [
                seeded_rows(case.chance, case.answers, case.guesses, [1, 1, 2]) for _ in range(6)
            ]
            found = page.evaluate(ADVISE, [positions, case.hard])
            for rows, (guess, expected, _, exact) in zip(positions, found, strict=True):
                left = [w for w in case.answers if all(oracle.colours(g, w) == c for g, c in rows)]
                best, mass = (
                    case.brute.from_rows(rows, case.cap),
                    sum(map(case.brute.weights.get, left)),
                )
                assert exact
                assert case.brute.from_rows(rows, case.cap, guess) == best
                assert expected == pytest.approx(len(rows) + best[1] / mass)


@pytest.mark.long
@pytest.mark.parametrize(
    ("opener", "total", "most_lost_in_hard_mode"),
    [("adieu", 11826, 40), ("stare", 11355, 2), ("crane", 11320, 5)],
)
def test_following_it_from_popular_openers(
    visit, default_site, opener, total, most_lost_in_hard_mode
):
    page = visit((default_site / "index.html").as_uri())
    normal, hard = (page.evaluate(FOLLOW, [opener, mode]) for mode in (False, True))
    assert normal["lost"] == 0
    assert total <= normal["total"] <= total * 1.001
    assert hard["lost"] <= most_lost_in_hard_mode
