"""The search for losses, on real families, where it strikes most guesses untried."""

import random
import re
from functools import cache

import pytest

import oracle
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import Cost, Objective
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.kernels.costs import cost_of, lost_in
from wordle_tree.kernels.modes import mark_legal
from wordle_tree.kernels.scan import scan
from wordle_tree.kernels.solve import least_cost, losses_shown_by_families
from wordle_tree.matrix.board import Board
from wordle_tree.search.context import SearchContext
from wordle_tree.search.position import Position
from wordle_tree.search.searcher import Query
from wordle_tree.search.views import targets_among


def losses_by_guess(weights, guesses, mode, cap):
    """Try every guess, and return the fewest losses after each.

    Sets of words are bits, and the answers come first among the guesses."""

    def bits(words):
        return sum(1 << guesses.index(word) for word in words)

    def parts(guess):
        for marks, group in oracle.split(guess, weights).items():
            if group != [guess]:
                yield bits(group), bits(g for g in guesses if oracle.RULES[mode](g, guess, marks))

    splits = [[*parts(guess)] for guess in guesses]

    @cache
    def lost(words, legal, left):
        if words.bit_count() <= left:
            return 0
        if left <= 1:
            penalties = [
                penalty for bit, penalty in enumerate(weights.values()) if words >> bit & 1
            ]
            return sum(penalties) - max(penalties) * left
        return min(
            sum(
                lost(words & part, legal & after, left - 1) for part, after in split if words & part
            )
            for bit, split in enumerate(splits)
            if legal >> bit & 1
        )

    return {
        guess: sum(lost(part, after, cap - 1) for part, after in split)
        for guess, split in zip(guesses, splits, strict=True)
    }


def some(chance, shape, count):
    return chance.sample(
        [w for w in oracle.bundled("nyt-guesses") if re.fullmatch(shape, w)], count
    )


def start(weights, others, mode, cap):
    rules = Mode(mode), cap, Objective((*weights.values(),))
    board = Board(Puzzle((*weights,), (*sorted({*weights, *others}),), *rules))
    return Position(SearchContext(board, 1 << 16).searcher, targets_among(board, board.targets), ())


@pytest.mark.parametrize("seed", [*range(36), 377])  # the last one turns on ultra-hard greys
def test_the_fewest_losses_agree_with_trying_every_guess(seed):
    chance, mode = random.Random(seed), (1, 2, 1, 0)[seed % 4]
    answers = some(chance, ".a.ed", 19)
    answers += some(chance, chance.choice([".a.er", ".i.ed"]), 18 * (seed % 3 == 0))
    answers = sorted({*answers, *some(chance, chance.choice([".ated", "...ed", ".a.e."]), 6)})
    others = {*some(chance, ".*[ade].*", chance.choice([4, 12, 50]))} - {*answers}
    weights = {word: chance.choice([1, 2, 5]) if seed % 5 == 0 else 1 for word in answers}
    least = min(losses_by_guess(weights, [*answers, *sorted(others)], mode, 4).values())
    position = start(weights, others, mode, 4)
    for limit in (max(least, 1), least + 1, 1000):
        position.searcher.start_afresh()
        cost, guess = position.fewest_losses(Query(Cost(limit)))
        assert (cost.lost, guess is not None) == (least, least < limit)


@pytest.mark.parametrize("seed", range(4))
def test_guesses_that_lose_alike_are_all_listed(seed):
    chance, mode = random.Random(seed), seed % 2
    answers = sorted({*some(chance, ".ated", 7), *some(chance, "s.o..", 3)})
    others, weights = some(chance, "s.[oa]..", 5), dict.fromkeys(answers, 1)
    brute = oracle.BruteForce(weights, {*answers, *others}, mode)
    position = start(weights, others, mode, 3)
    position = position.with_every_guess(position.words, ())
    _, moves = position.best_moves(position.words, (), Query(), places=100)
    assert {position.board.puzzle.guesses[move.guess]: move.cost for move in moves} == {
        guess: Cost(*brute.from_rows([], 3, guess)) for guess in brute.guesses
    }


@pytest.mark.parametrize("seed", range(24))
def test_a_guess_that_is_struck_out_loses_at_least_the_limit(seed):
    """Limits rise on one table, so its bounds are often above what a group's families show."""
    chance, mode = random.Random(seed), (1, 1, 1, 2, 1, 0)[seed % 6]
    shapes = [".a.ed", ".ated", ".aked", "ba.ed", ".ared"]
    answers = sorted(
        {word for shape in shapes for word in some(chance, shape, chance.randint(5, 7))}
    )
    others = sorted({*some(chance, "[^a]*", 8), *some(chance, "..[qxzj]..", 8)} - {*answers})
    weights = dict.fromkeys(answers, 1)
    truth = losses_by_guess(weights, [*answers, *others], mode, 4)
    position = start(weights, others, mode, 4)
    position = position.with_every_guess(position.words, ())
    searcher, view, rows = position.searcher, position.view.for_losses, position.board.all_rows
    guesses = [position.board.puzzle.guesses[word] for word in position.view.guess]
    scores, struck = searcher.work.scores[0].ravel()[: len(guesses)], 0
    for limit in range(1, max(truth.values()) + 2):
        for column, guess in enumerate(guesses):
            mark_legal(view, searcher.work, rows, 0)
            scan(view, searcher.work, rows, 0, wanted_score=0)
            cost = searcher.cost_after(view, rows, (), Query(Cost(limit)), column)
            assert min(cost.lost, limit) == min(truth[guess], limit)
            ruled_out = [other for other, score in zip(guesses, scores, strict=True) if not score]
            assert all(truth[other] >= limit for other in ruled_out)
            struck += len(ruled_out)
    assert (struck > 0) == (mode != 2)  # in ultra-hard mode no guess dominates another


@pytest.mark.parametrize("seed", range(8))
def test_a_core_loses_by_itself_all_that_its_set_was_shown_to(seed):
    chance = random.Random(seed)
    shapes = [".ated", ".ills", "sha.e", ".a.ed"]
    answers = sorted({word for shape in shapes for word in some(chance, shape, 6)})
    position = start(dict.fromkeys(answers, 1), [], 1, 3)
    searcher, view, rows = position.searcher, position.view.for_losses, position.board.all_rows
    position.fewest_losses(Query(Cost(1)))  # this sets the workspace up for a proof
    cores = 0
    for limit in range(1, 16):
        searcher.start_afresh()
        searched = least_cost(view, searcher.work, rows, 0, cost_of(limit, 0))
        # The table may now have a higher bound than the families account for.
        by_families = losses_shown_by_families(view, searcher.work, rows, 0, cost_of(99, 0))
        for found in (searched, by_families):
            if core := [answers[row] for row in searcher.work.core[0, : found.core_size]]:
                guesses = [*core, *sorted({*answers} - {*core})]
                alone = min(losses_by_guess(dict.fromkeys(core, 1), guesses, 1, 3).values())
                assert alone >= lost_in(found.cost)
                cores += 1
    assert cores > 1
