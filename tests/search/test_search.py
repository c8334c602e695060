import json
import random
import re
import string
from dataclasses import replace

import pytest

import cases
import oracle
import wordle_tree
from conftest import write_words
from wordle_tree import NoTreeError
from wordle_tree.building.build import build_tree
from wordle_tree.game.modes import Mode
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.inputs.reading import read_inputs
from wordle_tree.inputs.settings import Settings
from wordle_tree.kernels import pair_classes
from wordle_tree.matrix.board import Board
from wordle_tree.progress import silent
from wordle_tree.ranking.exact_ranking import exact_ranking
from wordle_tree.search import position
from wordle_tree.search.context import SearchContext
from wordle_tree.search.searcher import EXACT, Beam, Query
from wordle_tree.search.views import targets_among
from wordle_tree.tree.format import encode


def root_of(tree):
    return json.loads(encode(tree))["root"]


@pytest.mark.parametrize("seed", range(240))
def test_agrees_with_brute_force(seed, tmp_path, monkeypatch):
    if seed % 3 != 1:  # take the paths that are meant for long lists
        monkeypatch.setattr(position, "SORT_FROM", 1)
        monkeypatch.setattr(pair_classes, "_WORTH_SHARING", 1)
    case = cases.case(seed, tmp_path, never_lose=seed % 5 == 4)
    chance, brute, cap = case.chance, case.brute, case.cap
    may_lose = chance.random() < 0.6
    options = case.options | {"allow_losses": may_lose}
    costs = {opener: brute.from_opening([opener], cap) for opener in brute.vocabulary}

    def rank(top):
        return exact_ranking(read_inputs(Settings(**options, prove=True)), [], top, silent).table

    ranking = rank(None)
    for row in ranking.iter_rows(named=True):
        lost, total = costs[row["word"]]
        found = row.get("lost", 0), row["score"]
        assert found == (lost, total) if row.get("exact", True) else found >= (lost, total)
        assert row["fits"] == (not lost)
        assert row.get("exact", True) or (lost and not may_lose)
    assert ranking.height == len(costs)
    if may_lose or ranking.head(3)["fits"].all():
        assert (top := rank(3)).equals(ranking.head(3).select(top.columns))

    opening = chance.sample(case.guesses, min(chance.choice([1, 1, 2, 3]), len(case.guesses)))
    for more, cost in (
        ({"prove": True}, min(costs.values())),
        ({"opener": opening}, brute.from_opening(opening, cap)),
    ):
        if cost[0] and not may_lose:
            with pytest.raises(NoTreeError, match=r"Proven: no tree.*--allow-losses"):
                wordle_tree.build(**options, **more)
            continue
        tree = wordle_tree.build(**options, **more)
        assert brute.cost_of(root_of(tree), cap) == cost
        assert tree.optimal == ("proven" if "prove" in more else "for-opener")
        if not cost[0] and "never_lose" not in options and tree.stats.worst > 1:
            fixed = opening if "opener" in more else [tree.root.guess]
            assert brute.from_opening(fixed, tree.stats.worst - 1) > cost

    # With little or no budget the tree may be worse, but the claims must stay true.
    try:
        tree = wordle_tree.build(**options, budget=chance.choice([0, 1e-6, 1e-4, 8]))
    except NoTreeError as error:
        assert not may_lose
        assert "Proven" not in str(error) or min(costs.values())[0]  # noqa: PT017
    else:
        cost = brute.cost_of(root_of(tree), cap)
        assert tree.optimal == "unproven" or cost == costs[tree.root.guess]


@pytest.mark.parametrize("seed", range(9))
def test_never_losing_agrees_with_brute_force_on_several_blocks(seed):
    """Fixed words leave groups that are small enough for the brute force."""
    chance, mode = random.Random(seed), seed % 3
    words = oracle.random_words(chance, 140, 3, "abcdefghi")
    answers, opening = chance.sample(words, 50), ["abc", "def", "ghi"]
    words = sorted({*words, *opening})
    vocabulary = answers + chance.sample(words, 20) if seed % 2 else words
    weights = {word: int(word in answers) for word in words}
    rows = [(word, oracle.colours(word, answers[0])) for word in opening[: 1 + (mode == 0)]]
    options = {"hard": mode == 1, "ultra_hard": mode == 2, "max_guesses": len(rows) + 2}
    lists = {"answers": answers, "guesses": words, "vocabulary": vocabulary}
    tree = wordle_tree.build(
        **lists,
        **options,
        never_lose=True,
        allow_losses=True,
        opener=[w for w, _ in rows],
        prove=True,
    )
    brute = oracle.BruteForce(weights, words, mode, dict.fromkeys(words, 1), vocabulary)
    checked = 0
    for marks, node in root_of(tree)["next"].items():
        played = [(rows[0][0], marks)]
        group = oracle.split(*rows[0][:1], words)[marks]
        if 2 < len(group) <= 7:
            lengths = {word: len(oracle.play(node, word)) for word in group}
            lost = sum(length + 1 > len(rows) + 2 for length in lengths.values())
            fixed = rows[1][0] if rows[1:] and node["left"] > 1 else None
            cost = brute.from_rows(played, len(rows) + 2, fixed)
            assert (lost, sum(weights[word] * lengths[word] for word in group)) == cost
            checked += 1
    assert checked


def test_words_outside_the_vocabulary_may_split_better_later():
    """Once aaaa is ruled out, bcde makes five groups, where the vocabulary made two."""
    words = ["bbbb", "cccc", "dddd", "eeee", "bcde", "zzzz"]
    rules = {"vocabulary": "answers", "never_lose": True, "max_guesses": 4}
    tree = wordle_tree.build(answers=["aaaa"], guesses=words, opener="zzzz", prove=True, **rules)
    assert (tree.fallback.worst, tree.optimal) == (4, "for-opener")


def test_the_table_size_leaves_the_default_proof_on():
    assert Settings(table_mb=64).proves
    assert Settings(hard=True).proves
    assert not Settings(budget=8).proves


def test_a_family_of_26_is_proven(tmp_path):
    words = write_words(tmp_path / "a.txt", [letter + "ight" for letter in string.ascii_lowercase])
    tree = wordle_tree.build(answers=words, allow_losses=True, budget=0.05, opener="aight")
    assert (tree.optimal, tree.stats.total, tree.stats.late) == ("for-opener", 26 * 27 // 2, 20)


def test_a_long_list_moves_on_to_an_opener_that_fits(tmp_path):
    """Every word is an answer, and the most promising openers all lose."""
    words = oracle.bundled("original-guesses")[5::12]
    options = {"answers": write_words(tmp_path / "a.txt", words), "max_guesses": 4, "budget": 0.1}
    steps = []
    trees = [
        build_tree(read_inputs(Settings(**options, threads=threads)), steps.append).tree
        for threads in (1, 2)
    ]
    assert trees[0] == trees[1]
    assert max(len(oracle.play(root_of(trees[0]), word)) for word in words) == 4
    shown = [step.best for step in steps if step.stage.startswith("Looking")]
    assert shown[0] == "0 with no loss" != shown[-1]


def test_a_beam_for_the_total_keeps_the_tree_that_lost_nothing():
    words = tuple(oracle.bundled("original-guesses"))
    board = Board(Puzzle(words, words))
    played = (board.index["lanes"],)
    group = board.split(board.targets, *played)["YBBBG"]
    place = position.Position(SearchContext(board).searcher, targets_among(board, group), played)
    query = Query(beam=Beam(1, 8))
    assert place.fewest_losses(query)[0].lost == place.solve(group, played, query)[0].lost == 0


def test_a_beam_reports_no_less_than_the_best_total_with_no_cap():
    lists = (tuple(oracle.bundled(f"nyt-{name}")) for name in ("answers", "guesses"))
    puzzle, totals = Puzzle(*lists, Mode.HARD), []
    for cap, beam in ((6, Beam(1, 4)), (20, EXACT)):
        board = Board(replace(puzzle, max_guesses=cap))
        played = (board.index["crane"],)
        group = board.split(board.targets, *played)["BYYBY"]
        place = position.Position(
            SearchContext(board).searcher, targets_among(board, group), played
        )
        totals.append(place.solve(group, played, Query(beam=beam))[0].total)
    assert totals[0] >= totals[1]


@pytest.mark.parametrize(
    ("budget", "opener", "total", "claim"),
    [
        (0, "trace", 7954, "unproven"),  # no opener is compared, so the most promising stands
        (0.02, "trace", 7927, "unproven"),  # one above its best
        (0.4, "salet", 7920, "for-opener"),  # the optimum
    ],
)
def test_budgeted_result_does_not_depend_on_threads(build, budget, opener, total, claim):
    options = "--lists", "original", "--no-fallback", "--budget", budget
    tree, on_three_threads = (build(*options, "--threads", threads) for threads in (1, 3))
    assert tree == on_three_threads
    assert (tree["root"]["guess"], tree["stats"]["total"], tree["optimal"]) == (
        opener,
        total,
        claim,
    )


def test_the_first_beam_alone_comes_near_the_optimum():
    tree = wordle_tree.build(lists="original", opener="salet", budget=0, fallback=False)
    assert tree.stats.total <= 7949


def test_exact_result_does_not_depend_on_the_table(build, small):
    assert build(*small, "--prove", "--table-mb", 0) == build(*small, "--prove", "--threads", 1)


def test_running_out_of_budget_is_not_called_a_proof(cli):
    outcome = cli("build", "--lists", "original", "--hard", "--max-guesses", 5, "--budget", 0.001)
    assert outcome.status == 1
    assert "budget ran out" in outcome.err
    assert "Proven" not in outcome.err


def test_weights_are_said_not_to_enter_the_objective(cli, small):
    outcome = cli("build", *small, "--no-site", "--weights", "wordfreq:en")
    assert "The weights do not enter the objective" in outcome.out
    assert "Weighted mean" in outcome.out


def test_a_refusal_with_no_budget_names_a_real_number_of_losses(cli):
    said = cli("build", "--lists", "original", "--hard", "--budget", 0).err
    (lost,) = re.findall(r"loses at most ([\d,]+) game", said)
    tree = wordle_tree.build(
        lists="original", hard=True, budget=0, allow_losses=True, fallback=False
    )
    assert lost == str(tree.stats.late)


def test_a_likely_opener_is_solved_first_and_changes_no_tree(small_files):
    settings = Settings(answers=small_files[0], guesses=small_files[1], prove=True)
    plain = build_tree(read_inputs(settings), silent).tree
    for likely in ("aback", plain.root.guess, "?????"):
        steps = []
        assert build_tree(read_inputs(settings), steps.append, likely).tree == plain
        first = next(step.stage for step in steps if step.stage.startswith("Solving"))
        assert (first == f"Solving {likely}") == (likely in plain.guesses)
