"""Opening books: their rows, their readers, and the committed ones."""

import json
import random
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import polars as pl
import pytest

import cases
import oracle
import wordle_tree
from conftest import DEFAULT_TREE, start, wait_for_records, write_words
from wordle_tree import shipped
from wordle_tree.book.format import read_book
from wordle_tree.game.objective import Cost
from wordle_tree.inputs.reading import read_inputs
from wordle_tree.inputs.settings import Settings
from wordle_tree.race import orders, schedules, standings
from wordle_tree.race.evaluate import evaluate
from wordle_tree.race.promise import by_promise
from wordle_tree.search.context import SearchContext
from wordle_tree.shipped import BOOKS

RANK = "openers", "--by", "optimal"


@pytest.mark.parametrize("seed", range(2, 50, 2))
def test_a_whole_book_agrees_with_brute_force(seed, tmp_path):
    case, path = cases.case(seed + seed // 16 * 100, tmp_path), tmp_path / "book.parquet"
    wordle_tree.openers(by="optimal", book=path, allow_losses=True, **case.options)
    book, brute = pl.read_parquet(path), case.brute
    assert {*book["opener"]} == brute.vocabulary
    for (opener,), rows in book.group_by("opener"):
        groups = oracle.split(opener, case.answers)
        assert dict(rows["colours", "left"].rows()) == {m: len(g) for m, g in groups.items()}
        assert (rows["lost"].sum(), rows["total"].sum()) == brute.from_opening([opener], case.cap)
        for marks, guess, total, lost, worst, exact in rows.drop("opener", "left").rows():
            if groups[marks] != [opener]:
                mass, played = sum(map(brute.weights.get, groups[marks])), [(opener, marks)]
                assert brute.from_rows(played, case.cap, guess) == (lost, total - mass)
                assert lost or brute.from_rows(played, worst, guess) == (0, total - mass)
                assert lost or brute.from_rows(played, worst - 1) > (0, total - mass)
            assert exact


@pytest.mark.parametrize("seed", range(2, 26, 2))
def test_the_best_partners_agree_with_brute_force(seed, tmp_path):
    case = cases.case(seed + seed // 16 * 100, tmp_path)
    first = case.chance.choice(case.guesses)
    others = sorted(case.brute.vocabulary - {first})
    best = sorted((case.brute.from_opening([first, word], case.cap), word) for word in others)[:3]
    table = wordle_tree.openers(
        f"{first},*", by="optimal", top=3, allow_losses=True, **case.options
    )
    assert table["lost", "score", "word"].rows() == [(*c, f"{first},{word}") for c, word in best]


@pytest.fixture
def shelved(cli, build, small):
    """A tree, with a book of its ten best openers and of aback."""
    build(*small)
    assert cli(*RANK, *small, "--top", 10, "aback", "--book", "output/books/b.parquet").status == 0
    return Path("output/books/b.parquet")


def test_a_book_answers_as_the_search_does(cli, small, shelved):
    marks = oracle.split("aback", small[1].read_text().split())
    asks = [("lookup", f"aback:{colours}", "--json") for colours in marks]
    asks.append(("review", "aback", marks["BBBBB"][0], "--json"))
    with_book = [json.loads(cli(*ask).out) for ask in asks]
    shelved.unlink()
    without = [json.loads(cli(*ask).out) for ask in asks]
    for one, other in zip(with_book[:-1], without[:-1], strict=True):
        assert one == other | {"expected": pytest.approx(other["expected"])}
    assert [row["given_away"] for row in with_book[-1]["rows"]] == pytest.approx(
        [row["given_away"] for row in without[-1]["rows"]]
    )


def test_a_book_gives_ranks_and_a_sheet_and_is_not_rewritten(cli, small_files, small, shelved):
    before = shelved.stat().st_mtime_ns
    lists = {"answers": small_files[0], "guesses": small_files[1], "by": "optimal"}
    top = wordle_tree.openers(**lists, top=10, book=shelved)
    assert top.drop("rank", "behind").equals(wordle_tree.openers(**lists, top=10))
    assert top["rank"].to_list() == top["score"].rank("min").to_list()
    assert top["behind"][0] == 0 < top["behind"][-1]
    outcome = cli(*RANK, *small, "aback", "--book", shelved)
    assert "has no rank" in outcome.err
    assert "then play" in outcome.out
    assert shelved.stat().st_mtime_ns == before
    assert [path.name for path in shelved.parent.iterdir()] == [shelved.name]


def test_a_bad_book_is_refused_and_kept(cli, small, shelved):
    whole = shelved.read_bytes()
    flipped = whole[:200] + bytes([whole[200] ^ 1]) + whole[201:]
    for content, more, cause in [
        (whole, ["--hard"], "other lists or rules"),
        (whole[:-100], [], "damaged"),
        (flipped, [], "damaged"),
        (b"my notes", [], "not a book"),
    ]:
        shelved.write_bytes(content)
        for command in ((*RANK, *small, "aback"), ("lookup", "aback:BBBBB")):
            outcome = cli(*command, *more, "--book", shelved)
            assert (outcome.status, cause in outcome.err, shelved.read_bytes()) == (
                2,
                True,
                content,
            )
    shelved.write_bytes(whole)
    assert cli("lookup", "--hard", "aback:BBBBB").status == 0  # not named, so only passed over


def test_a_kill_loses_no_finished_opener(cli, small, shelved):
    before, checkpoint = shelved.read_bytes(), Path(f"{shelved}.checkpoint")
    process = start(*RANK, *small, "--all", "--book", shelved)
    wait_for_records(checkpoint, 30, process)
    process.kill()
    process.communicate()
    assert shelved.read_bytes() == before
    saved = {json.loads(line)["word"] for line in checkpoint.read_bytes().split(b"\n")[1:-1]}
    assert (
        f"Resumed from {len(saved)} saved" in cli(*RANK, *small, "--top", 60, "--book", shelved).err
    )
    assert saved <= {*pl.read_parquet(shelved)["opener"]}


def test_another_command_keeps_what_a_killed_one_had_finished(cli, small, shelved):
    checkpoint = Path(f"{shelved}.checkpoint")
    process = start(*RANK, *small, "--all", "--book", shelved)
    wait_for_records(checkpoint, 30, process)
    process.kill()
    process.communicate()
    saved = {json.loads(line)["word"] for line in checkpoint.read_bytes().split(b"\n")[1:-1]}
    other = max({*small[3].read_text().split()} - saved - {*pl.read_parquet(shelved)["opener"]})
    assert cli(*RANK, *small, other, "--book", shelved).status == 0
    assert saved | {other} <= {*pl.read_parquet(shelved)["opener"]}


def test_first_choices_keep_to_the_vocabulary_and_the_rule_for_ties(cli, build, small):
    common, book = (*small, "--vocabulary", "answers"), Path("output/books/b.parquet")
    best = build(*small, "--prove")["root"]["guess"]
    answers = build(*common, "--prove")["answers"]
    without = json.loads(cli("lookup", "--top", 9, "--json").out)["choices"]
    outsiders = wordle_tree.openers(answers=small[1], guesses=small[3], top=9)["word"]
    assert cli(*RANK, *common, "--top", 12, best, *outsiders, "--book", book).status == 0
    pl.DataFrame({"mine": [1]}).write_parquet(book.with_name("a.parquet"))
    choices = json.loads(cli("lookup", "--top", 9, "--json").out)["choices"]
    assert [c["guess"] for c in choices] == [c["guess"] for c in without]
    assert {*outsiders, best} - {*answers} == {*read_book(book).about.outside} != set()


def test_the_top_of_openers_that_all_lose(small_files):
    lists = {"answers": small_files[0], "by": "optimal", "max_guesses": 2, "top": 2}
    assert wordle_tree.openers(**lists).equals(wordle_tree.openers(**lists, allow_losses=True))


@pytest.mark.parametrize("is_too_low", [False, True])
def test_a_foretold_last_place_changes_no_ranking(is_too_low, small_files, monkeypatch):
    lists = {"answers": small_files[0], "by": "optimal", "hard": True, "threads": 1}
    whole, foretold = wordle_tree.openers(**lists), []
    monkeypatch.setattr(orders, "_LIKELY_WINNERS", 1)
    monkeypatch.setattr(standings, "_SAMPLE_FROM_PLACES", 1)
    monkeypatch.setattr(standings, "_SAMPLE_STRIDE", 4)

    def limit(known):
        foretold.append(known.forecast_last_place() < known.last_place())
        return Cost(0, whole["score"][3]) if is_too_low else known.forecast_last_place()

    *trials, last = schedules.FILL_PLACES
    monkeypatch.setattr(
        schedules, "FILL_PLACES", (*(replace(t, limit=limit) for t in trials), last)
    )
    top = wordle_tree.openers(**lists, top=24)
    assert top.equals(whole.head(24).select(top.columns))
    assert is_too_low or any(foretold)


def test_the_book_notes_which_openers_fit(cli, tmp_path):
    words = [letter + "ight" for letter in "flmn"] + ["flame", "lemon", "mango", "zzzzz"]
    lists = "--answers", write_words(tmp_path / "a.txt", words), "--hard", "--max-guesses", 3
    assert cli(*RANK, *lists, "--top", 1, "--fits", "--book", "b").status == 0
    about = json.loads(pl.read_parquet_metadata("b")["wordle-tree-book"])
    brute = oracle.BruteForce(dict.fromkeys(words, 1), words, oracle.HARD)
    fit = {word for word in words if not brute.from_opening([word], 3)[0]}
    assert {*about["fit"], *pl.read_parquet("b")["opener"]} == fit
    assert {*about["cannot_fit"]} == {*words} - fit != set()


def test_a_lookup_from_a_book_loads_no_search():
    command = [sys.executable, "-X", "importtime", "-m", "wordle_tree", "lookup"]
    for more in ([], ["--hard"]):
        ask = [*command, "--tree", DEFAULT_TREE, *more, "stare:BBYBY"]
        done = subprocess.run(ask, capture_output=True, text=True, check=True)
        assert "numba" not in done.stderr
    assert done.stdout == "pagle\n"


def test_the_committed_books_are_complete():
    normal, hard = (read_book(BOOKS / f"{mode}.parquet") for mode in ("normal", "hard"))
    accepted = {*oracle.bundled("nyt-guesses")}
    assert normal.ranks.keys() == accepted
    assert len(hard.ranks) >= 1000
    for book, total in ((normal, 11230), (hard, 11637)):
        assert (book.ranks["tarse"], book.openers["tarse"].cost) == (1, Cost(0, total))
    fit = {*hard.about.fit} | {word for word, entry in hard.openers.items() if not entry.cost.lost}
    unfit = {*hard.about.cannot_fit} | {
        w for w, e in hard.openers.items() if e.exact and e.cost.lost
    }
    assert unfit == accepted - fit
    assert hard.openers.keys() >= {*oracle.POPULAR}
    assert len(fit) == 7453  # as Alex Selby published, for three answers fewer

    context = SearchContext(read_inputs(Settings(hard=True)).board)
    for opening in random.Random(0).sample(
        by_promise(context.board)[:5000], 24
    ):  # poor ones are slow
        found = evaluate(context, opening, schedules.SEE_WHICH_FIT.effort, limit=Cost(1))
        assert (not found.bound.lost) == (opening.name(context.board) in fit)


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_committed_books_are_current(mode, default_tree, tmp_path, monkeypatch):
    path = BOOKS / f"{mode}.parquet"
    assert path.stat().st_size <= 10_000_000
    rows = pl.read_parquet(path).filter("exact", pl.col("left").is_between(2, 150), lost=0)
    wordle_tree.next_guess(default_tree, hard=mode == "hard", book=path)  # of the same lists
    monkeypatch.setattr(shipped, "BOOKS", tmp_path / "none")
    wordle_tree.publish(default_tree, tmp_path, site=False)
    bare = wordle_tree.load(tmp_path)
    rows = rows.filter(pl.col("opener") != bare.root.guess)
    for number in random.Random(0).sample(range(rows.height), 40):
        opener, marks, left, guess, total, *_ = rows.row(number)
        advice = wordle_tree.next_guess(bare, [(opener, marks)], hard=mode == "hard")
        assert (advice.guess, len(advice.words), advice.exact) == (guess, left, True)
        assert advice.expected == pytest.approx(total / left)
