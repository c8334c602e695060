"""Histories, the odds fitted to them, and `replay`."""

import csv
import json
from datetime import date, timedelta
from pathlib import Path

import pytest

import oracle
import wordle_tree
from conftest import DEFAULT_TREE, write_words
from wordle_tree.history.days import Day, read_history
from wordle_tree.history.odds import fit_odds
from wordle_tree.lists.listing import Reading

WORDS = oracle.bundled("original-answers")[::-150]
DATES = [date(2023, 12, 28) + timedelta(days) for days in range(len(WORDS))]


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    ("start", "row", "end"),
    [
        ("date,number,word\n", "{0},{1},{2}\n", ""),
        ("My games\n\nWord;Date\n", "{2};{0:%d.%m.%Y}\n", ""),
        ("", "{0:%m/%d/%y}\t{2}\n", ""),
        ("", "{0:%d/%m/%Y} {2}\n", ""),
        ("", "{0:%B %d, %Y} {2}\n", ""),
        ("", "{0:%A, %d %b %Y}: {2}\n", ""),
        ("", "{2} #{1} {0:%Y%m%d}\n", ""),
        ("", "Wordle {1}: {2}\n", ""),
        ("", "{1}. {2}\n", ""),
        ("{", '"{0}": "{2}",', "}"),
        ("{", '"{2}": [[{1}, "{0}"]],', "}"),
        ("[", '{{"id": {1}, "solution": "{2}", "print_date": "{0}T00:00:00Z"}},', "]"),
    ],
)
def test_a_history_as_people_keep_it(tmp_path, start, row, end, step):
    rows = [row.format(day, n + 900, WORDS[n].upper()) for n, day in enumerate(DATES)]
    path = write_words(tmp_path / "h.txt", [start + "".join(rows[::step]) + end])
    days, _ = read_history(path, Reading(length=5))
    assert [day.word for day in days] == WORDS
    assert [day.date for day in days] == (DATES if "{0" in row else [None] * len(WORDS))


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "{0:%B %d} {2}"),
        ("", "{0:%B %d} - #{1} - {2}"),
        ("year,month,day,word", "{0:%Y,%m,%d},{2}"),
        (",number,word", "{3},{1},{2}"),
        ("date,word", "{0:%y-%m-%d},{2}"),
        ("date,word", "{0:%d-%b},{2}"),
        ("scraped,date,word", "2025-01-01,{0},{2}"),
        ("game,word", "Wordle {1},{2}"),
    ],
)
def test_the_order_comes_from_the_right_column(tmp_path, header, row, step):
    days = list(enumerate(DATES))[::step]
    rows = [row.format(day, n + 900, WORDS[n], index) for index, (n, day) in enumerate(days)]
    days, _ = read_history(write_words(tmp_path / "h.csv", [header, *rows]), Reading(length=5))
    assert [day.word for day in days] == WORDS


def test_scores_give_no_order(tmp_path):
    rows = [f"{word},{4 + n * n % 3}" for n, word in enumerate(WORDS)]
    days, _ = read_history(write_words(tmp_path / "h.csv", ["word,guesses", *rows]), Reading())
    assert [day.word for day in days] == WORDS


def test_days_that_could_be_months(tmp_path):
    path = write_words(tmp_path / "h", ["01/02/2024 cigar", "02/02/2024 rebut", "03/02/2024 sissy"])
    assert read_history(path, Reading())[0][-1] == (date(2024, 2, 3), "sissy")


def test_a_rate_is_hits_plus_one_over_the_sizes():
    odds = fit_odds(["aa", "bb", "cc", "dd"], [Day(None, word) for word in ("aa", "bb", "aa")])
    unplayed, played = (2 + 1) / (4 + 3 + 2), (1 + 1) / (0 + 1 + 2)
    lighter = round(255 * unplayed / played)
    assert odds.weights == {"aa": 255, "bb": 255, "cc": lighter, "dd": lighter}


def test_build_from_a_history(cli, small, tmp_path):
    played = ["zzzzz", *small[1].read_text().split()[:30]][::-1]
    said = cli("build", *small, "--history", write_words(tmp_path / "h", played), "--no-site").out
    tree = wordle_tree.load()
    weights = dict(zip(tree.answers, tree.weights, strict=True))
    assert tree.objective.weighted
    assert 0 < weights["zzzzz"] == weights[played[3]] < weights[tree.answers[40]]
    assert "Added 1 past answer: zzzzz" in said
    assert "31 words played before" in said


def test_the_bundled_history_has_three_classes():
    days, _ = read_history("nyt", Reading())
    odds = fit_odds(oracle.bundled("nyt-answers"), days)
    assert (len(days), len({*odds.weights.values()})) == (1890, 3)
    assert f"**{days[-1].date}**" in (oracle.ROOT / "data" / "README.md").read_text()


def test_replay(cli, default_tree, tmp_path):
    root = json.loads(DEFAULT_TREE.read_bytes())["root"]
    late = next(word for word in default_tree.guesses if len(oracle.play(root, word)) > 6)
    words = ["gorge", "cigar", "gorge", late]
    lengths = [len(oracle.play(root, word)) for word in words]
    path = write_words(tmp_path / "w.txt", [*words, "zzzzz"])
    said = cli("replay", path, "--tree", DEFAULT_TREE, "--csv", "games.csv").out
    assert f"{sum(lengths) / 4:.4f}" in said
    assert f"1: {late}" in said
    assert "left out of the mean: zzzzz" in said
    rows = csv.DictReader(Path("games.csv").read_text().splitlines())
    assert [row["guesses"] for row in rows] == [*map(str, lengths), ""]
    for source in (path, [*words, "zzzzz"]):
        assert wordle_tree.replay(default_tree, source)["guesses"].to_list() == [*lengths, None]
