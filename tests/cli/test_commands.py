import csv
import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import oracle
import wordle_tree
from conftest import DEFAULT_TREE, write_words

TREE = "--tree", DEFAULT_TREE
ROOT = json.loads(DEFAULT_TREE.read_bytes())["root"]
COMMANDS = ["build", "verify", "render", "lookup", "play", "openers", "compare", "diff", "export"]
COMMANDS += ["review", "grade", "replay", "import", "certify", "init", "update"]


def rows_for(answer):
    return [f"{guess}:{oracle.colours(guess, answer)}" for guess in oracle.play(ROOT, answer)]


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples(cli, command):
    outcome = cli(command, "--help")
    assert outcome.status == 0
    assert f"wordle-tree {command}" in outcome.out.partition("Examples:")[2]


def test_version(cli):
    assert re.fullmatch(r"wordle-tree \d+\.\d+\.\d+\n", cli("--version").out)


@pytest.mark.parametrize(
    "arguments", [["--help"], ["build", "--help"], ["lookup", *TREE, "BBBBB"]], ids=str
)
def test_quick_commands_skip_the_heavy_libraries(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "wordle_tree", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "wordle_tree.cli" in imports
    assert not re.search(r"\b(numba|polars)\b", imports)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("build --answers missing.txt", "No such file"),
        ("build --lists other", "nyt or original"),
        ("build --opener zzzzz", "not in the list"),
        ("build --opener cat", "5 letters"),
        ("build --strategy magic", "most-parts"),
        ("build --max-guesses 0", "from 1 to 100"),
        ("build --threads 0", "--threads"),
        ("build --budget nan", "--budget"),
        ("build --endgame 3", "greedy"),
        ("build --strategy entropy --prove", "--prove needs"),
        ("build --strategy entropy --checkpoint c", "optimal"),
        ("build --strategy most-parts --budget 8", "--budget needs the optimal"),
        ("build --strategy most-parts --table-mb 64", "--table-mb needs the optimal"),
        ("build --prove --budget 8", "cannot go with --budget"),
        ("build --no-site --title Ours", "cannot go with --no-site"),
        ("build --encoding cp1252", "none was given"),
        ("build --lists nyt --answers a --guesses b", "replace both"),
        ("openers --budget 8", "--budget needs the optimal"),
        ("openers --max-guesses 5", "--max-guesses needs --by optimal"),
        ("openers --allow-losses", "--allow-losses needs --by optimal"),
        ("verify --tree TREE", "No such option"),
        ("build --out /dev/null/x", "not a writable folder"),
        ("openers --by magic", "most-parts"),
        ("openers --by optimal --scheduler nonsense://127.0.0.1:1", "Dask scheduler"),
        ("verify output/tree.json", "wordle-tree build"),
        ("export --format xml", "paths, text, csv, dot"),
        ("lookup --tree TREE crane:GGGGY", "No word gives crane:GGGGY"),
        ("lookup --tree TREE crane:GGGGG crane:GGGGG", "game ended"),
        ("lookup --tree TREE zzzzz:BBBBB", "allowed guesses"),
        ("lookup --tree TREE crane", "needs its colours"),
        ("lookup --tree TREE --jsn", "no option"),
        ("lookup --tree TREE --answer zzzzz", "not in this tree"),
    ],
)
def test_bad_input_is_named(cli, arguments, cause):
    outcome = cli(*(DEFAULT_TREE if word == "TREE" else word for word in arguments.split()))
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err


def test_summary(cli, small):
    outcome = cli("build", "--answers", small[1])
    tree = wordle_tree.load()
    assert re.search(rf"Opener +{tree.root.guess}\nTotal +{tree.stats.total}\n", outcome.out)
    for expected in ("Mean", "Worst", "Distribution", "only allowed guesses", "index.html"):
        assert expected in outcome.out


@pytest.mark.parametrize(("answer", "listed"), [("gorge", True), ("aahed", False)])
def test_lookup_follows_the_tree(cli, answer, listed):
    rows, path = rows_for(answer), oracle.play(ROOT, answer)
    for turn, guess in enumerate(path):
        assert cli("lookup", *TREE, *rows[:turn]).out == guess + "\n"
    advice = json.loads(cli("lookup", *TREE, *rows[:-1], "--json").out)
    assert (advice["guess"], advice["listed"], advice["on_tree"]) == (answer, listed, True)
    assert ("not a listed one" in cli("lookup", *TREE, *rows[:-1]).err) != listed
    assert (
        json.loads(cli("lookup", *TREE, "--answer", answer.upper(), "--json").out)["path"] == path
    )


def test_lookup_takes_colours_alone(cli):
    assert cli("lookup", *TREE, "--y--").out == ROOT["next"]["BBYBB"]["guess"] + "\n"


def test_lookup_takes_a_folder_separate_colours_and_a_shared_grid(cli):
    expected = ROOT["next"]["BBYBB"]["guess"] + "\n"
    assert cli("lookup", "--tree", DEFAULT_TREE.parent, ROOT["guess"], "bbybb").out == expected
    assert cli("lookup", *TREE, "Wordle 1,234 3/6\n\n⬛⬛🟨⬛⬛ TARSE\n").out == expected


def test_lookup_warns_of_a_word_that_hard_mode_forbids(cli, build, small):
    build(*small, "--hard")
    other = next(word for word in small[3].read_text().split() if "a" not in word)
    first = next(word for word in small[3].read_text().split() if word[0] == "a" < word[1] > "b")
    rows = [f"{word}:{oracle.colours(word, 'aback')}" for word in (first, other)]
    assert "letter 1 must be a" in cli("lookup", *rows).err


def test_csv_never_replaces_an_input(cli, tmp_path):
    words = write_words(tmp_path / "w.txt", ["cigar", "rebut"])
    assert cli("compare", "--answers", words, "--csv", "w.txt").status == 2
    assert words.read_text() == "cigar\nrebut\n"


def test_lookup_off_the_tree(cli):
    outcome = cli("lookup", *TREE, "crane:BBYBG")
    words = oracle.split("crane", oracle.bundled("nyt-answers"))["BBYBG"]
    assert f"{len(words)} answers left: {words[0]}" in outcome.err
    assert "off the tree. From here, this move is proven best." in outcome.err


def test_games_off_the_tree_end_and_obey_hard_mode(small_files):
    tree = wordle_tree.build(
        answers=small_files[0], guesses=small_files[1], hard=True, fallback=False
    )
    for answer in tree.guesses[::20]:
        rows = [("aback", oracle.colours("aback", answer))]
        while not (advice := wordle_tree.next_guess(tree, rows)).solved:
            assert all(oracle.is_legal(advice.guess, *row) for row in rows)
            rows.append((advice.guess, oracle.colours(advice.guess, answer)))
            assert len(rows) <= 8
        assert advice.guess == answer


def test_play_with_a_mistake_and_undo(cli, monkeypatch):
    marks = [row.partition(":")[2] for row in rows_for("gorge")]
    typed = ["GGGGY", "crane bbbbb", "undo", " ".join(marks[0]), *marks[1:]]
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(typed) + "\n"))
    outcome = cli("play", *TREE)
    assert outcome.status == 0
    assert "No word gives" in outcome.err
    assert "You are off the tree" in outcome.err
    assert outcome.out.endswith(f"gorge GGGGG\nSolved in {len(marks)} guesses.\n")


def test_diff(cli, build, small, tmp_path):
    old = build(*small, "--strategy", "minimax")
    Path("output/tree.json").rename("old.json")
    answers = write_words(tmp_path / "a.txt", [*old["answers"][1:], "zzzzz"])
    new = build("--answers", answers, *small[2:])
    changes = json.loads(cli("diff", "old.json", "output/tree.json", "--json").out)
    assert changes["answers"] == {"added": ["zzzzz"], "removed": old["answers"][:1]}
    assert changes["opener"] == {"old": old["root"]["guess"], "new": new["root"]["guess"]}
    lengths = {
        word: {
            "old": len(oracle.play(old["root"], word)),
            "new": len(oracle.play(new["root"], word)),
        }
        for word in old["answers"][1:]
    }
    assert changes["longer"] == {w: n for w, n in lengths.items() if n["new"] > n["old"]} != {}
    assert changes["shorter"] == {w: n for w, n in lengths.items() if n["new"] < n["old"]} != {}
    assert "1 added: zzzzz" in cli("diff", "old.json", "output/tree.json").out


def test_export(cli, build, small):
    tree = build(*small)
    games = [oracle.play(tree["root"], word) for word in tree["answers"]]
    assert cli("export", "--format", "paths").out.split() == [",".join(game) for game in games]
    assert len(cli("export", "--format", "paths", "--fallback").out.split()) == len(tree["guesses"])
    assert sorted(cli("export", "--format", "text").out.splitlines()) == sorted(
        " ".join(f"{guess} {oracle.colours(guess, game[-1])}{n}" for n, guess in enumerate(game, 1))
        for game in games
    )
    rows = list(csv.DictReader(io.StringIO(cli("export", "--format", "csv").out)))
    assert [(row["answer"], int(row["guesses"])) for row in rows] == [
        (g[-1], len(g)) for g in games
    ]
    positions = {
        tuple(oracle.colours(g, game[-1]) for g in game[:n])
        for game in games
        for n in range(len(game))
    }
    assert cli("export", "--format", "dot").out.count(" -> ") == len(positions) - 1


def test_exported_words_stay_text(cli, build, tmp_path):
    words = ["=1+2", "-3=3", "10/5", '@a"\\', "true"]
    (tmp_path / "w.json").write_text(json.dumps(words))
    build("--answers", "w.json")
    rows = csv.DictReader(io.StringIO(cli("export", "--format", "csv").out))
    assert [row["answer"] for row in rows] == sorted("'" + word for word in words)
    assert r'label="@a\"\\"' in cli("export", "--format", "dot").out


def test_python_api(small_tree, tmp_path):
    wordle_tree.publish(small_tree, tmp_path)
    assert wordle_tree.load(tmp_path / "tree.json") == small_tree
    assert (tmp_path / "site" / "index.html").exists()
    advice = wordle_tree.next_guess(small_tree, [(small_tree.root.guess.upper(), "00000")])
    assert advice.guess == small_tree.root.next["BBBBB"].guess


def test_a_table_never_replaces_the_tree_of_a_folder(cli, build, small, tmp_path):
    before = build(*small)
    outcome = cli("replay", "nyt", "--tree", "output", "--csv", "output/tree.json")
    assert outcome.status == 2
    assert json.loads((tmp_path / "output" / "tree.json").read_bytes()) == before


def test_a_comparison_puts_fewer_losses_first(tmp_path):
    words = "chief chump coach conch dozen fling lurch lynch march mocha mulch patch perch pitch"
    words += " pooch snout torch vouch wench which"
    answers = write_words(tmp_path / "answers.txt", words.split())
    table = wordle_tree.compare(answers=answers, max_guesses=3, allow_losses=True)
    assert table["strategy"][0] == "optimal"
    assert table["lost"].is_sorted()
    assert not table["total"].is_sorted()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("lookup", "BYBBG:crane"), "as in crane:BYBBG"),
        (("review", "crane:BYBBG", "gorge"), "gorge needs its colours"),
        (("replay", "nyt", "--excel"), "--excel needs --csv"),
    ],
    ids=str,
)
def test_slips_are_named(cli, arguments, cause):
    outcome = cli(*arguments, *TREE)
    assert outcome.status == 2
    assert cause in outcome.err


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (("review", "tarse,gorge", *TREE), ("review", "tarse", "gorge", *TREE)),
        (("replay", "NYT", *TREE), ("replay", "nyt", *TREE)),
        (("export", DEFAULT_TREE, "--format", "CSV"), ("export", DEFAULT_TREE, "--format", "csv")),
    ],
    ids=["commas", "history", "format"],
)
def test_other_ways_of_typing_give_the_same(cli, typed, clean):
    assert cli(*typed).out == cli(*clean).out != ""


def test_review_says_how_to_give_it_a_file(cli, tmp_path):
    for name in ("game.txt", "gorge"):
        write_words(tmp_path / name, ["crane", "gorge"])
    assert "not a file" in cli("review", *TREE, "game.txt").err
    assert "not a file" in cli("review", *TREE, "-").err
    assert cli("review", *TREE, "gorge").status == 0
