import csv
import io
import json
import random
import re
import sys
from collections import Counter
from datetime import date
from pathlib import Path

import pytest

import oracle
import wordle_tree
from conftest import DEFAULT_TREE
from wordle_tree import InputError, grade, review
from wordle_tree.advice.advisor import Advisor
from wordle_tree.advice.planner import Planner
from wordle_tree.cli.sums import par_skill_and_luck
from wordle_tree.game.modes import Mode
from wordle_tree.game.rules import Row
from wordle_tree.greedy.strategies import STRATEGIES

SAVED = oracle.ROOT / "tests/stored/games-1.json"


def near(value):
    return pytest.approx(value, abs=1e-9)


@pytest.fixture(scope="module")
def lists(small_files):
    return {"answers": small_files[0], "guesses": small_files[1]}


@pytest.fixture(scope="module")
def greedy_tree(lists):
    return wordle_tree.build(**lists, strategy="letter-rank", allow_losses=True, fallback=False)


@pytest.fixture
def tree_file(small_tree, tmp_path):
    wordle_tree.publish(small_tree, tmp_path / "output", site=False)
    return tmp_path / "output/tree.json"


def mean_of(tree):
    return tree.stats.total / len(tree.answers)


def seeded_games(tree, count):
    """Games with a few openers, stray probes, losses and answers that are not listed."""
    chance = random.Random(33)
    openers = chance.sample(tree.guesses, 4)
    for _ in range(count):
        answer = chance.choice(tree.answers if chance.random() < 0.9 else tree.guesses)
        carelessness = chance.choice([0, 0, 0.3, 0.9])
        words = [chance.choice(openers)]
        left = tree.guesses
        while words[-1] != answer and len(words) < 6:
            left = oracle.split(words[-1], left)[oracle.colours(words[-1], answer)]
            words.append(chance.choice(tree.guesses if chance.random() < carelessness else left))
        yield {"guesses": words, "answer": answer, "hard": chance.random() < 0.3}


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_strategy_gives_away_its_total_less_the_best(small_tree, lists, strategy):
    other = wordle_tree.build(**lists, strategy=strategy, allow_losses=True, fallback=False)
    graded = grade(small_tree, other)
    assert graded.given_away * graded.games == near(other.stats.total - small_tree.stats.total)
    assert graded.luck_by_turn == near([0] * other.stats.worst)
    assert (graded.mean, graded.par) == near((mean_of(other), mean_of(small_tree)))
    assert (graded.games, graded.skipped, graded.exact) == (len(other.answers), 0, True)


@pytest.mark.long
@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_strategy_on_the_default_lists(default_tree, strategy):
    other = wordle_tree.build(strategy=strategy, allow_losses=True, fallback=False)
    graded = grade(default_tree, other)
    assert graded.given_away * graded.games == pytest.approx(other.stats.total - 11_230)
    assert graded.luck == near(0)


def test_the_best_tree_has_nothing_to_change(cli, tree_file):
    graded = json.loads(cli("grade", tree_file.parent, "--json").out)
    assert (graded["given_away"], graded["costliest"], graded["changes"]) == (0, [], [])
    assert cli("grade", tree_file).out.endswith("There is no habit to change.\n")


def test_a_strategy_is_graded_under_the_odds_of_the_tree(lists, greedy_tree, tmp_path):
    odds = {word: 1 + place % 7 for place, word in enumerate(greedy_tree.answers)}
    (tmp_path / "odds.csv").write_text("".join(f"{word},{n}\n" for word, n in odds.items()))
    tree = wordle_tree.build(**lists, weights=tmp_path / "odds.csv", weighted=True, fallback=False)
    graded = grade(tree, greedy_tree)
    lengths = dict(graded.rows.select("answer", "guesses").rows())
    assert graded.mean == near(
        sum(odds[word] * lengths[word] for word in odds) / sum(odds.values())
    )
    assert graded.luck == near(0)
    assert "odds" in graded.notes[0]


@pytest.fixture(scope="module")
def graded_and_reviewed(small_tree):
    games = list(seeded_games(small_tree, 100))
    reviews = [
        review(small_tree, game["guesses"], answer=game["answer"], hard=game["hard"])
        for game in games
    ]
    return grade(small_tree, games), reviews


def test_the_rows_equal_those_of_review(graded_and_reviewed):
    graded, reviews = graded_and_reviewed
    for row, game in zip(graded.rows.iter_rows(named=True), reviews, strict=True):
        assert (row["answer"], row["mode"], row["lost"]) == (
            game.answer,
            game.mode,
            not game.solved,
        )
        sums = game.par, game.rows["given_away"].sum(), game.rows["luck"].sum()
        assert (row["par"], row["given_away"], row["luck"]) == near(sums)
    for field, by_turn in ("given_away", graded.by_turn), ("luck", graded.luck_by_turn):
        sums = [
            sum(game.rows[field][turn : turn + 1].sum() for game in reviews) for turn in range(6)
        ]
        assert by_turn == near([total / 100 for total in sums])
    assert graded.mean == near(sum(game.score for game in reviews) / 100)
    assert graded.mean == near(graded.par + graded.given_away - graded.luck)
    assert graded.lost == sum(not game.solved for game in reviews) > 0
    assert graded.distribution == Counter(len(game.rows) for game in reviews if game.solved)


def test_the_decisions_and_changes_follow_from_the_reviews(graded_and_reviewed):
    graded, reviews = graded_and_reviewed
    costs, habits, times = Counter(), Counter(), Counter()
    for game in reviews:
        before = ()
        for row in game.rows.iter_rows(named=True):
            could_win = row["guess"] in row["words"], row["best"] in row["words"]
            kinds = [("opener", ())] if not before else []
            if len(before) == 1:
                kinds.append(("second-word", (game.mode, before)))
            if before and could_win in ((True, False), (False, True)):
                kinds.append(("probe" if could_win[0] else "possible-word", ()))
            if row["given_away"] > 1e-9:
                costs[game.mode, before, row["guess"], row["best"]] += row["given_away"]
                times.update(kinds)
                habits.update(dict.fromkeys(kinds, row["given_away"] / 100))
            before = (*before, (row["guess"], row["colours"]))

    assert [one.given_away for one in graded.costliest] == near(sorted(costs.values())[:-11:-1])
    for one in graded.costliest:
        assert one.given_away == near(costs[one.mode, one.rows, one.guess, one.best])
    for change in graded.changes:
        place = (change.example.mode, change.example.rows) if change.kind == "second-word" else ()
        assert (change.gain, change.times) == near(
            (habits[change.kind, place], times[change.kind, place])
        )
    gains = [change.gain for change in graded.changes]
    assert gains == sorted(gains, reverse=True)
    assert {change.kind for change in graded.changes} == {kind for kind, _ in habits}
    commonest = sorted(count for (kind, _), count in times.items() if kind == "second-word")[-3:]
    assert sorted(c.times for c in graded.changes if c.kind == "second-word") == commonest


@pytest.mark.parametrize("mode", Mode)
def test_a_played_word_costs_what_it_does_as_a_choice_even_if_it_is_illegal(small_tree, mode):
    grading, choosing = Advisor(small_tree, mode), Advisor(small_tree, mode)
    for game in seeded_games(small_tree, 25):
        rows = ()
        for guess in game["guesses"]:
            played = grading.turn(rows, guess).played
            assert played.exact
            assert played.rank == choosing.price(rows, guess).rank
            rows = (*rows, Row(guess, oracle.colours(guess, game["answer"])))


def test_no_luck_is_printed_as_none():
    terms = par_skill_and_luck(par=11_230 / 3161, given_away=50 / 3161, score=11_280 / 3161)
    assert terms == "Par 3.553 + 0.015 given away - 0.000 of good luck"


def test_each_position_is_searched_once(tree_file, greedy_tree, monkeypatch):
    searched = Counter()
    best, price = Planner.best, Planner._price

    def counted_best(self, situation, allowance):
        searched[situation.rows] += 1
        return best(self, situation, allowance)

    def counted_price(self, situation, guess, *more):
        searched[situation.rows, guess] += 1
        return price(self, situation, guess, *more)

    monkeypatch.setattr(Planner, "best", counted_best)
    monkeypatch.setattr(Planner, "_price", counted_price)
    games = [game | {"hard": False} for game in seeded_games(greedy_tree, 40)]
    grade(wordle_tree.load(tree_file), games * 2)
    assert len(searched) > 40
    assert set(searched.values()) == {1}


def test_a_function_is_asked_once_about_each_position(small_tree, greedy_tree):
    asked = []

    def solver(rows):
        asked.append(tuple(rows))
        node = greedy_tree.root
        for _, colours in rows:
            node = node.next[colours]
        return node.guess.upper()

    assert grade(small_tree, solver).rows.equals(grade(small_tree, greedy_tree).rows)
    assert len(asked) == len(set(asked))


def test_a_solver_that_never_wins_loses_and_one_with_a_wrong_word_is_named(small_tree):
    word = small_tree.root.guess
    stuck = grade(small_tree, lambda rows: word)
    assert stuck.lost == len(set(small_tree.answers) - {word})
    assert stuck.mean > 6
    with pytest.raises(InputError, match=r"the game for \w+: 'qzqzq' is not in"):
        grade(small_tree, lambda rows: "qzqzq")
    with pytest.raises(InputError, match="must return a word, not None"):
        grade(small_tree, lambda rows: None)


@pytest.mark.parametrize("layout", ["paths", "text", "csv", "nested", "tree.json"])
def test_a_tree_in_any_layout_on_standard_input(cli, tree_file, greedy_tree, monkeypatch, layout):
    def nested(node):
        return {"word": node.guess, "then": {key: nested(n) for key, n in node.next.items()}}

    wordle_tree.publish(greedy_tree, "other", site=False)
    if layout == "nested":
        text = json.dumps(nested(greedy_tree.root))
    elif layout == "tree.json":
        text = Path("other/tree.json").read_text()
    else:
        text = cli("export", "other", "--format", layout).out
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    graded = json.loads(cli("grade", "-", "--json").out)
    assert (graded["games"], graded["skipped"]) == (len(greedy_tree.answers), 0)
    assert (graded["mean"], graded["luck"]) == near((mean_of(greedy_tree), 0))


def test_the_stored_file_of_saved_games(default_tree):
    graded = grade(default_tree, SAVED)
    assert (graded.games, graded.lost, graded.skipped, graded.assisted) == (5, 2, 1, 1)
    assert graded.rows.select("date", "mode", "answer", "guesses", "advice").rows() == [
        (date(2026, 3, 1), "normal", "gorge", 4, False),
        (date(2026, 3, 2), "hard", "might", 3, False),
        (date(2026, 3, 3), "normal", "wight", 6, False),
        (date(2026, 3, 4), "normal", None, 6, False),
        (date(2026, 3, 5), "normal", "gorge", 2, True),
        (None, "normal", "verge", 3, False),
        (date(2026, 3, 7), None, None, None, False),
    ]
    assert graded.problems[0].place == "game 7"
    assert graded.given_away == near(graded.rows.filter(advice=False)["given_away"].mean())
    with_advice = grade(default_tree, SAVED, with_advice=True)
    assert (with_advice.games, with_advice.assisted) == (6, 0)
    assert with_advice.given_away == near(graded.rows["given_away"].mean())


def test_games_that_cannot_be_played_are_named(default_tree):
    games = ["adieu gorge", "⬛⬛⬛🟨⬛\n🟩🟩🟩🟩🟩", "adieu:BBBYB", "gorge adieu gorge"]
    graded = grade(default_tree, [*games, "adieu:GGGGY gorge:GGGGG"])
    assert (graded.games, graded.skipped) == (1, 4)
    reasons = "needs its words", "unfinished", "no row can follow", "No word gives"
    for number, (problem, reason) in enumerate(zip(graded.problems, reasons, strict=True), 2):
        assert problem.place == f"game {number}"
        assert reason in problem.reason


def test_the_csv_is_guarded_and_reads_back(cli):
    command = "grade", "--tree", DEFAULT_TREE
    Path("mine.csv").write_text("date,words\n2026-03-01,adieu crane gorge\n")
    assert "is not a table from `grade`" in cli(*command, SAVED, "--csv", "mine.csv").err
    assert "would overwrite" in cli(*command, "mine.csv", "--csv", "mine.csv").err

    for _ in range(2):  # it may replace its own kind
        first = cli(*command, SAVED, "--json", "--csv", "graded.csv")
        assert first.status == 0
    assert "Skipped game 7: 'qzqzq'" in first.err
    rows = list(csv.DictReader(Path("graded.csv").read_text().splitlines()))
    assert [row["lost"] for row in rows] == ["no", "no", "yes", "yes", "no", "no", ""]
    again = json.loads(cli(*command, "graded.csv", "--json").out)
    # The fourth game is known by its colours, which the table does not have.
    assert (again["games"], again["lost"], again["skipped"], again["assisted"]) == (4, 1, 2, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "no games in it"), ("gorge\n", "no game can be graded, of 1.\n  line 1: gorge is alone")],
)
def test_a_log_with_no_game_is_an_error(cli, text, message):
    Path("log.txt").write_text(text)
    outcome = cli("grade", "log.txt")
    assert outcome.status == 2
    assert message in outcome.err


def example(language):
    page = (oracle.ROOT / "docs/grade.md").read_text("utf-8")
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)[0]


def test_the_examples_of_the_docs(cli, tree_file, capsys):
    exec(example("python"), names := {})
    assert names["grade"].games == len(names["tree"].answers)
    assert "given away" in capsys.readouterr().out

    Path("games.json").write_text(example("json"))
    graded = json.loads(cli("grade", "games.json", "--tree", DEFAULT_TREE, "--json").out)
    assert (graded["games"], graded["lost"], graded["assisted"]) == (2, 1, 1)

    log, printed = example("console").split("$ wordle-tree grade my-games.txt\n")
    Path("my-games.txt").write_text(log.partition("\n")[2])
    assert cli("grade", "my-games.txt", "--tree", DEFAULT_TREE).out.split() == printed.split()
