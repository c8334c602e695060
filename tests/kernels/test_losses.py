"""The search for losses, on real families, where it strikes most guesses untried."""

import random
import re
from functools import cache

import pytest

import oracle
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import Cost, Objective
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.matrix.board import Board
from wordle_tree.search.context import SearchContext
from wordle_tree.search.position import Position
from wordle_tree.search.searcher import Query
from wordle_tree.search.views import targets_among


def fewest_losses(weights, guesses, mode, cap):
    """Try every guess. Sets of words are bits, and the answers come first among the guesses."""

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
            stakes = [stake for bit, stake in enumerate(weights.values()) if words >> bit & 1]
            return sum(stakes) - max(stakes) * left
        return min(
            sum(
                lost(words & part, legal & after, left - 1) for part, after in split if words & part
            )
            for bit, split in enumerate(splits)
            if legal >> bit & 1
        )

    return lost(bits(weights), bits(guesses), cap)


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
    least = fewest_losses(weights, [*answers, *sorted(others)], mode, 4)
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
