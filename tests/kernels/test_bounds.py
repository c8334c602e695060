"""Each formula for a bound, against the true cost of every guess."""

import random

import numpy as np
import pytest

import oracle
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import Cost, Objective
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.kernels import costs, pair_classes
from wordle_tree.kernels.solve import bound_by_one_scan
from wordle_tree.matrix.board import Board
from wordle_tree.search.context import SearchContext
from wordle_tree.search.position import Position
from wordle_tree.search.searcher import UNLIMITED
from wordle_tree.search.views import targets_among


def view_of(board, every_guess=True):
    targets = targets_among(board, board.targets)
    return Position(SearchContext(board, 0).searcher, targets, (), every_guess=every_guess).view


def formulas(view, rows, left, score, groups, is_family, limit):
    floor = costs.best_case_cost(view, rows, left)
    bound = costs.bound_by_score(view, rows, left, floor, score, groups, is_family)
    return bound, costs.score_needed(view, rows, left, floor, limit)


def few_groups(chance):
    """Digits in two or three places, and guesses that test one place: the bounds are tight."""
    base = chance.choice([2, 3])
    alphabets = [letters[:base] for letters in ("abc", "def", "ghi")]
    words = [a + b + c for a in alphabets[0] for b in alphabets[1] for c in alphabets[2]]
    answers = chance.sample(words, chance.randint(4, 8))
    probes = ["azz", "zdz", "zzg", "adz", "abz", "zde"]
    return sorted(answers), sorted({*answers, *chance.sample(probes, 3)})


def family(chance):
    answers = [letter + "xy" for letter in "abcdefgh"[: chance.randint(4, 8)]]
    return answers, sorted({*answers, *chance.sample(["abz", "cdz", "efz", "ghz"], 3)})


@pytest.mark.parametrize("seed", range(60))
def test_no_bound_exceeds_a_true_cost(seed):
    chance, is_family = random.Random(seed), seed % 3 == 0
    answers, guesses = (family if is_family else few_groups)(chance)
    weights = {word: chance.choice([1, 2, 5] if seed % 2 else [1]) for word in answers}
    board = Board(Puzzle((*answers,), (*guesses,), objective=Objective((*weights.values(),))))
    view = view_of(board)
    brute = oracle.BruteForce(weights, guesses)
    most = max(len(oracle.split(guess, answers)) for guess in guesses)
    for guess in guesses:
        score = oracle.score(guess, answers, weights)
        for left in (2, 3, 4, 6):
            lost, total = brute.from_rows([], left, guess)
            limit = costs.cost_of(lost, total + 1)
            bound, needed = formulas(view, board.all_rows, left, score, most, is_family, limit)
            assert costs.lost_in(bound) <= lost
            assert costs.total_in(bound) <= total
            assert needed <= score


@pytest.mark.parametrize("size", [17, 25, 40])
def test_a_scan_that_stops_short_claims_no_more_than_a_whole_one(size):
    answers = sorted(random.Random(size).sample(oracle.bundled("original-answers"), size))
    board = Board(Puzzle((*answers,), (*answers,)))
    best = max(oracle.score(guess, answers, dict.fromkeys(answers, 1)) for guess in answers)
    searcher, view = SearchContext(board, 0).searcher, view_of(board)
    for limit in range(2 * size, 3 * size):
        searcher.start_afresh()
        searcher.work.work_limit = UNLIMITED
        bound = bound_by_one_scan(view, searcher.work, board.all_rows, 0, limit).cost
        assert min(limit, 3 * size - best) <= bound <= 3 * size - best


@pytest.mark.parametrize(("groups", "left", "found"), [(2, 3, 4), (3, 3, 9), (2, 4, 8)])
def test_each_guess_multiplies_the_reach(groups, left, found):
    words = tuple(letter * 2 for letter in "abcdefghijkl")
    board = Board(Puzzle(words, words))
    view = view_of(board)
    bound, _ = formulas(view, board.all_rows, left, groups + 1, groups, False, costs.LOSS)
    assert costs.lost_in(bound) == len(words) - found


@pytest.mark.parametrize("seed", range(12))
def test_an_openers_bound_holds_with_the_tightest_scores(seed):
    answers, guesses = few_groups(random.Random(seed))
    weights = dict.fromkeys(answers, 1)
    context = SearchContext(Board(Puzzle((*answers,), (*guesses,))), 0)
    whole = context.whole_board()
    for number, opener in enumerate(guesses):
        groups = oracle.split(opener, answers)
        scores = np.array(
            [
                max(oracle.score(g, groups[oracle.colours(opener, word)], weights) for g in guesses)
                for word in answers
            ],
            np.int32,
        )
        whole.pair_classes.pair_of[:] = 0
        whole.pair_classes.scores = scores[None]
        cost = Cost(*oracle.BruteForce(weights, guesses).from_opening([opener], 6))
        assert context.bound_cost(context.board.all_rows, (), number, cost.just_above) == cost


def test_a_class_limits_the_scores_of_its_groups(monkeypatch):
    monkeypatch.setattr(pair_classes, "_WORTH_SHARING", 1)
    words = oracle.random_words(random.Random(0), 120, 4, "abcd")
    context, weights = (
        SearchContext(Board(Puzzle((*words,), (*words,))), 0),
        dict.fromkeys(words, 1),
    )
    view, _, pairs = context.whole_board()
    for opener in range(0, 120, 7):
        pair_classes.note_class_scores(view, context.searcher.work, pairs, opener)
        limits = pairs.scores[pairs.pair_of[opener]]
        for group in oracle.split(words[opener], words).values():
            own = limits[:, [words.index(word) for word in group]]
            assert (own == own[:, :1]).all()  # the group lies inside one class of each pair
            assert own.min() >= max(oracle.score(guess, group, weights) for guess in words)
        assert limits.min() < len(words)


@pytest.mark.parametrize("mode", Mode)
def test_which_guesses_each_mode_may_drop(mode):
    answers, dominated, alike = ("abc", "bca", "cab"), "azz", "abz"
    board = Board(Puzzle(answers, (*answers, "aby", alike, dominated), mode))
    kept = view_of(board, every_guess=False).guess
    assert (board.index[dominated] in kept) == (mode is not Mode.NORMAL)
    assert (board.index[alike] in kept) == (mode is Mode.ULTRA_HARD)
