"""One move has one price, whichever way it is asked for; and a request has one allowance."""

import pytest

import cases
import oracle
import wordle_tree
from wordle_tree import shipped
from wordle_tree.advice import advisor as advisors
from wordle_tree.advice.advisor import Advisor, advisor_for
from wordle_tree.game.modes import Mode
from wordle_tree.game.rules import Row


def figures(move):
    assert move.exact
    return move.expected, move.risk, move.lost


def rows_for(words, answer):
    return tuple(Row(word, oracle.colours(word, answer)) for word in words)


def check_against_brute_force(case, rows, move):
    weights = case.brute.weights
    mass = sum(
        weights[word] for word in case.answers if rows_for([g for g, _ in rows], word) == rows
    )
    lost, total = case.brute.from_rows(rows, case.cap, move.guess)
    assert move.expected == pytest.approx(len(rows) + total / mass)
    if "never_lose" in case.options:
        assert move.late == lost
    else:
        assert move.risk == pytest.approx(lost / mass)


@pytest.mark.parametrize("seed", range(2, 110, 2))
def test_a_move_has_the_same_exact_figures_by_every_road(seed, tmp_path):
    """The cases mix modes, caps, weights, vocabularies and never losing. Each road starts anew."""
    case = cases.case(seed + 2 * (seed % 16 == 0), tmp_path, never_lose=seed % 3 == 0)
    options = case.options | {"allow_losses": True}
    tree = wordle_tree.build(**options, prove=True)
    book = tmp_path / "book.parquet"
    wordle_tree.openers(by="optimal", book=book, **options)

    answer = case.chance.choice(case.answers)
    for opener in (None, tree.root.guess, case.chance.choice(case.guesses)):
        if opener == answer:
            continue
        rows = rows_for([opener] if opener else [], answer)
        top = {choice.guess: choice for choice in Advisor(tree).top_choices(rows, 4)}
        advised = Advisor(tree).advised(rows)
        own = case.chance.choice(case.brute.legal(case.guesses, rows))
        for guess in {*top, own}:
            priced = Advisor(tree).price(rows, guess)
            check_against_brute_force(case, rows, priced)
            tried = Advisor(tree).top_choices(rows, 1, [guess])
            turn = Advisor(tree).assess((*rows, *rows_for([guess], answer))).turns[-1]
            roads = [
                next(choice for choice in tried if choice.guess == guess),
                turn.played,
                Advisor(tree, book=book).price(rows, guess),
                *([top[guess]] if guess in top else []),
                *([advised] if guess == advised.guess and advised.exact else []),
            ]
            assert [figures(move) for move in roads] == [figures(priced)] * len(roads)
            check_against_brute_force(case, rows, turn.best)


def test_a_word_outside_the_vocabulary_is_priced_with_the_vocabulary_kept_after_it():
    """It would save a game only if another outside word could follow it."""
    family = [letter + "ight" for letter in "flmnrs"]
    options = {"answers": family, "guesses": ["flzzz", "mnzzz", "zzzzz"], "max_guesses": 4}
    tree = wordle_tree.build(**options, vocabulary="answers", allow_losses=True)
    rows = [("zzzzz", "BBBBB")]
    brute = oracle.BruteForce(dict.fromkeys(family, 1), tree.guesses, vocabulary=family)
    listed = wordle_tree.next_guess(tree, rows, top=1).choices
    assert not listed[0].listed
    for choice in listed:
        assert choice.lost == brute.from_rows(rows, 4, choice.guess)[0] > 1
        tried = wordle_tree.next_guess(tree, rows, tries=[choice.guess]).choices
        assert choice in tried


@pytest.mark.parametrize("seed", range(2, 26, 2))
def test_with_no_work_the_figures_are_those_of_real_play_and_claim_nothing(seed, tmp_path):
    case = cases.case(seed + 2 * (seed % 16 == 0), tmp_path, never_lose=seed % 3 == 0)
    tree = wordle_tree.build(**case.options, allow_losses=True, budget=0)
    opener = next(word for word in reversed(case.guesses) if word != case.answers[0])
    rows = rows_for([opener], case.answers[0])
    hurried = Advisor(tree, budget=0)
    for choice in hurried.top_choices(rows, 3):
        estimate = hurried.price(rows, choice.guess)
        best = Advisor(tree).price(rows, choice.guess)
        assert estimate.rank == best.rank if estimate.exact else estimate.rank >= best.rank


@pytest.mark.parametrize(
    "ask",
    [
        lambda advisor: advisor.top_choices(rows_for(["fuzzy"], "gorge"), 100),
        lambda advisor: [t.best for t in advisor.assess(rows_for(["fuzzy"] * 3, "gorge")).turns],
    ],
    ids=["choices", "review"],
)
def test_a_request_keeps_to_one_allowance_and_says_what_is_unproven(default_tree, ask):
    budget = 0.2
    advisor = Advisor(default_tree, Mode.HARD, budget=budget)
    assert not any(move.exact for move in ask(advisor))
    # Each move that is still owed when the work runs out gets an estimate, which is a little more.
    assert 0 < advisor._planner._context.searcher.spent < 1.5 * budget * advisors._REQUEST_WORK


def test_the_runners_up_after_tarse():
    advisor = Advisor(wordle_tree.load(shipped.NORMAL_TREE))
    _, build, godly, *_ = advisor.top_choices((Row("tarse", "BBBBB"),), 5)
    assert (build.guess, round(build.expected, 3), build.exact) == ("build", 3.947, True)
    assert (godly.guess, round(godly.expected, 3), godly.exact) == ("godly", 3.950, True)


def test_an_advisor_is_kept_for_its_own_tree_and_leaves_no_mark_on_it(small_tree, default_tree):
    before = dict(vars(small_tree))
    advisor = advisor_for(small_tree)
    assert advisor_for(default_tree).tree is default_tree
    assert advisor_for(small_tree) is advisor is not advisor_for(small_tree, Mode.HARD)
    assert vars(small_tree) == before
