"""The vector scans against plain counts, and the work of one search."""

import os
import random
import subprocess
import sys

import numpy as np
import pytest
from llvmlite.binding import get_host_cpu_features
from wordle_tree.search.question import Question
from wordle_tree.search.solver import Solver, Status

import oracle
from wordle_tree.board.board import Board
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.kernels.costs import UNBOUNDED
from wordle_tree.kernels.scan import scan
from wordle_tree.search import views


@pytest.mark.parametrize("seed", range(48))
def test_scores_equal_plain_counts(seed, monkeypatch):
    chance = random.Random(seed)
    length, alphabet = [(5, "abcdefgh"), (6, "abcdef"), (3, "abcdefg")][seed % 3]
    guesses = oracle.random_words(chance, 330, length, alphabet)
    answers = sorted(chance.sample(guesses, chance.choice([6, 40, 300])))
    weights = {word: chance.choice([1, 3, 255] if seed % 4 == 3 else [1]) for word in answers}
    hard = seed % 5 == 0
    board = Board(Puzzle((*answers,), (*guesses,), hard, 6, (*weights.values(),)))
    monkeypatch.setattr(views, "_RELABEL_FROM", 0 if seed % 8 else 500)
    view = views.sorted_view(board, views.targets_among(board, board.targets), board.all_guesses)
    columns, work = [guesses[word] for word in view.guess], Solver(board, 0).work

    for size in (3, 4, 5, 12, 17, 30, 100, 280, 300):
        words, legal, hinted_by = chance.sample(answers, min(size, len(answers))), guesses, -1
        if hard:
            hinted_by = chance.randrange(len(guesses))
            marks, words = max(
                oracle.split(guesses[hinted_by], words).items(), key=lambda g: len(g[1])
            )
            legal = [g for g in guesses if oracle.is_legal(g, guesses[hinted_by], marks)]
        rows = np.flatnonzero([guesses[word] in words for word in board.targets]).astype(np.uint32)
        true = np.array([oracle.score(g, words, weights) * (g in legal) for g in columns])
        for wanted in (0, UNBOUNDED, *np.unique(true)[-6:].tolist()):
            best, groups, _ = scan(view, work, rows, 4, hinted_by, wanted, False, False)
            shown = np.repeat(work.block_best[4, : len(view.ceiling)] > 0, 64)[: len(true)]
            scores = work.scores[4].ravel()[: len(true)] * shown
            assert best == true.max()
            assert ((scores == true) | (scores == 0) & (true < wanted)).all()
        assert groups >= max(len(oracle.split(guess, words)) for guess in legal)


def test_the_work_of_a_search_is_as_pinned():
    """A change here means that the search changed. If that was meant, check the benchmarks."""
    answers, guesses = (
        tuple(oracle.bundled(f"original-{name}")) for name in ("answers", "guesses")
    )
    board = Board(Puzzle(tuple(sorted(answers)), tuple(sorted({*guesses, *answers}))))
    solver, opener = Solver(board, 8 << 20), board.index["salet"]
    words = board.split(board.answers, opener)["BBBBB"]
    outcome = Question(solver, views.targets_among(board, words), (opener,)).solve()
    assert (len(words), outcome.status, outcome.cost) == (
        221,
        Status.BEST,
        609,
    )  # as in Selby's tree
    assert solver.spent == 1_495_429


COUNT_GROUPS = """
import numpy as np
from wordle_tree.kernels.arrange import count_groups

labels = np.random.default_rng(0).integers(0, 243, (300, 2, 64), np.uint8)
groups = np.empty((2, 64), np.uint16)
count_groups(labels, np.arange(300, dtype=np.uint32), 243, groups)
assert groups.ravel().tolist() == [len({*column}) for column in labels.reshape(300, -1).T.tolist()]
"""


@pytest.mark.parametrize("features", ["", "+avx2"])
def test_lesser_processors_count_alike(features):
    if features and not get_host_cpu_features().get("avx2"):
        pytest.skip("needs AVX2")
    processor = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": features}
    subprocess.run([sys.executable, "-c", COUNT_GROUPS], env=os.environ | processor, check=True)
