"""The vector scans against plain counts, and the work of one search."""

import random

import numpy as np
import pytest

import oracle
from wordle_tree.game.modes import Mode
from wordle_tree.game.objective import Cost, Objective
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.kernels.costs import UNBOUNDED
from wordle_tree.kernels.modes import mark_legal
from wordle_tree.kernels.scan import scan
from wordle_tree.matrix.board import Board
from wordle_tree.search import views
from wordle_tree.search.context import SearchContext
from wordle_tree.search.position import Position
from wordle_tree.search.searcher import Query


@pytest.mark.parametrize("seed", range(48))
def test_scores_equal_plain_counts(seed):
    chance = random.Random(seed)
    length, alphabet = [(5, "abcdefgh"), (6, "abcdef"), (3, "abcdefg")][seed % 3]
    guesses = oracle.random_words(chance, 330, length, alphabet)
    answers = sorted(chance.sample(guesses, chance.choice([6, 40, 300])))
    weights = {word: chance.choice([1, 3, 255] if seed % 4 == 3 else [1]) for word in answers}
    mode = seed % 5 % 3
    board = Board(Puzzle((*answers,), (*guesses,), Mode(mode), 6, Objective((*weights.values(),))))
    searcher, targets = SearchContext(board, 0).searcher, views.targets_among(board, board.targets)
    view = views.new_view(searcher, targets, board.all_guesses.copy(), is_sorted=seed % 8 > 0)
    columns, work = [guesses[word] for word in view.guess], searcher.work

    for size in (3, 4, 5, 12, 17, 30, 100, 280, 300):
        words, legal, hinted_by = chance.sample(answers, min(size, len(answers))), guesses, -1
        if mode:
            hinted_by = work.turns[0]["guess"] = chance.randrange(len(guesses))
            marks, words = max(
                oracle.split(guesses[hinted_by], words).items(), key=lambda g: len(g[1])
            )
            legal = [g for g in guesses if oracle.RULES[mode](g, guesses[hinted_by], marks)]
        rows = np.flatnonzero([guesses[word] in words for word in board.targets]).astype(np.uint32)
        true = np.array([oracle.score(g, words, weights) * (g in legal) for g in columns])
        assert mark_legal(view, work, rows, 1) == len(legal)
        for wanted in (0, UNBOUNDED, *np.unique(true)[-6:].tolist()):
            best, groups, _ = scan(view, work, rows, 1, 0, wanted, False, False)
            shown = np.repeat(work.block_best[1] > 0, 64)[: len(true)]
            scores = work.scores[1].ravel()[: len(true)] * shown
            assert best == true.max()
            assert ((scores == true) | (scores == 0) & (true < wanted)).all()
        assert groups >= max(len(oracle.split(guess, words)) for guess in legal)


def test_the_work_of_a_search_is_as_pinned():
    """A change here means that the search changed. If that was meant, check the benchmarks."""
    answers, guesses = (
        tuple(oracle.bundled(f"original-{name}")) for name in ("answers", "guesses")
    )
    board = Board(Puzzle(tuple(sorted(answers)), tuple(sorted({*guesses, *answers}))))
    searcher, played = SearchContext(board, 8 << 20).searcher, (board.index["salet"],)
    words = board.split(board.answers, *played)["BBBBB"]
    position = Position(searcher, views.targets_among(board, words), played)
    cost, _ = position.solve(words, played, Query())
    assert (len(words), cost) == (221, Cost(0, 609))  # as in Selby's tree
    assert searcher.spent == 1_117_250

    played = (board.index["crwth"],)  # a set so large that most groups are bounded by similar sets
    words = board.split(board.answers, *played)["BBBBB"]
    Position(searcher, views.targets_among(board, words), played).solve(words, played, Query())
    assert searcher.spent == 29_655_063
