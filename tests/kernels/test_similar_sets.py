"""Bounds from earlier scans, and the order of guesses that makes them tight."""

import random

import numpy as np
import pytest

import oracle
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import Objective
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.kernels.similar_sets import inherited_score, note_scan
from wordle_tree.matrix.board import Board
from wordle_tree.search.context import SearchContext
from wordle_tree.search.position import Position
from wordle_tree.search.searcher import Move, Query
from wordle_tree.search.views import targets_among


def start(weights, guesses, mode=0, cap=6, **objective):
    objective = Objective((*weights.values(),), **objective)
    board = Board(Puzzle((*weights,), (*guesses,), Mode(mode), cap, objective))
    targets = targets_among(board, board.targets)
    return Position(SearchContext(board, 1 << 20).searcher, targets, (), every_guess=True)


def bound_then_note(view, work, rows, score):
    bound = inherited_score(view, work, rows, 0)
    note_scan(view, work, rows, 0, score)
    return bound


@pytest.mark.parametrize("heaviest", [1, 2])
def test_an_inherited_score_is_never_too_low_and_is_sometimes_exact(heaviest):
    chance = random.Random(heaviest)
    guesses = oracle.random_words(chance, 12, 3, "abcdefghij")
    weights = {word: chance.choice([1, heaviest]) for word in guesses}
    position = start(weights, guesses)
    spelt, work, margins = [guesses[w] for w in position.words], position.searcher.work, []
    work.recent_scores[0] = np.iinfo(work.recent_scores.dtype).max
    for _ in range(300):
        rows = sorted(chance.sample(range(len(spelt)), chance.randint(3, 6)))
        best = max(oracle.score(guess, [spelt[r] for r in rows], weights) for guess in guesses)
        margins.append(bound_then_note(position.view, work, np.array(rows, np.uint32), best) - best)
    assert min(margins) == 0


def cost_of_each_guess(position):
    """A guess that is tried alone is in no line, and has no neighbours to take bounds from."""
    moves = [Move(word, at, None, 0) for at, word in enumerate(position.view.guess.tolist())]
    return {move.guess: position.cost_after(move, Query()) for move in moves}


def check_lists(position):
    alone = cost_of_each_guess(position)
    for places in (70, 150, 250, 350):
        position.searcher.start_afresh()
        last = sorted(alone.values())[places - 1]
        _, moves = position.best_moves(position.words, (), Query(last.just_above), places)
        assert {m.guess: m.cost for m in moves} == {w: c for w, c in alone.items() if c <= last}
        assert not position.searcher.work.turns[
            "is_in_letter_order"
        ].any()  # or another set would inherit


def made_up(seed):
    chance = random.Random(seed)
    guesses = oracle.random_words(chance, 400, 4, "abcdefghij")
    answers = sorted(chance.sample(guesses, 280))
    return {word: chance.choice([1, 1, 4] if seed % 2 else [1]) for word in answers}, guesses


@pytest.mark.parametrize("seed", range(6))
def test_a_list_has_the_guesses_that_cost_least_when_tried_alone(seed):
    check_lists(start(*made_up(seed), cap=3 if seed in (2, 5) else 8, never_lose=seed > 3))


@pytest.mark.parametrize("mode", [1, 2])
def test_no_bound_passes_between_groups_that_allow_other_guesses(mode):
    chance, words = random.Random(0), oracle.bundled("nyt-guesses")
    answers = chance.sample([word for word in words if word[0] == "s"], 260)
    others = chance.sample([word for word in words if word[0] != "s"], 300)
    check_lists(start(dict.fromkeys(sorted(answers), 1), sorted(answers + others), mode, 20))
