"""The search for losses, on sets too large for the brute force of totals: wide families."""

import random
import re
from functools import cache

import pytest

import oracle
from wordle_tree.board.board import Board
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import Cost, Objective
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.search.position import Position
from wordle_tree.search.searcher import Query
from wordle_tree.search.team import Team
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


@pytest.mark.parametrize("seed", range(36))
def test_the_fewest_losses_agree_with_trying_every_guess(seed):
    chance, mode = random.Random(seed), (1, 2, 1, 0)[seed % 4]
    accepted = oracle.bundled("nyt-guesses")

    def some(shape, count):
        return chance.sample([word for word in accepted if re.fullmatch(shape, word)], count)

    answers = {*some(".a.ed", 19), *some(chance.choice([".a.er", ".i.ed"]), 18 * (seed % 3 == 0))}
    answers = sorted(answers | {*some(chance.choice([".ated", "...ed", ".a.e."]), 6)})
    others = {*some(".*[ade].*", chance.choice([4, 12, 50]))} - {*answers}
    weights = {word: chance.choice([1, 2, 5]) if seed % 5 == 0 else 1 for word in answers}
    least = fewest_losses(weights, [*answers, *sorted(others)], mode, 4)

    rules = Mode(mode), 4, Objective((*weights.values(),))
    board = Board(Puzzle((*answers,), (*sorted({*answers, *others}),), *rules))
    position = Position(Team(board, 1 << 16).searcher, targets_among(board, board.targets), ())
    for limit in (max(least, 1), least + 1, 1000):
        position.searcher.start_afresh()
        cost, guess = position.fewest_losses(Query(Cost(limit)))
        assert (cost.lost, guess is not None) == (least, least < limit)
