"""`update` redoes just what is out of date, and ends as a run from nothing would."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest
from filelock import FileLock

import oracle
import wordle_tree
from conftest import write_words
from recipes import ANSWERS, NEW_ANSWER, RECIPE, add_answer, files_in, write_recipe
from wordle_tree.recipe.books import BookPart

EVERYTHING = ["trees.normal", "trees.hard", "books.normal", "tables.compare", "site"]


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = write_recipe(tmp_path_factory.mktemp("published"))
    assert wordle_tree.update(folder).stale == EVERYTHING
    return folder


@pytest.fixture
def out(published, cli, tmp_path):
    """The output folder of a copy of that recipe, in the current folder."""
    shutil.copytree(published, tmp_path, dirs_exist_ok=True)
    return tmp_path / "output"


def edit_recipe(old, new):
    assert old in RECIPE
    Path("wordle-tree.toml").write_text(RECIPE.replace(old, new))


def test_the_parts_are_those_of_the_single_commands(cli, out):
    lists = "--answers", "answers.txt", "--guesses", "guesses.txt"
    cli("build", *lists, "--hard", "--prove", "--no-site", "--out", "alone")
    cli("compare", *lists, "--csv", "alone/compare.csv")
    assert Path("alone/tree.json").read_bytes() == (out / "hard/tree.json").read_bytes()
    assert Path("alone/compare.csv").read_bytes() == (out / "compare.csv").read_bytes()
    assert (out / "site/opener.html").exists()


def test_what_is_current_is_decided_by_content(cli, out):
    before = files_in(out)
    write_words(Path("answers.txt"), ["# the same words", *map(str.upper, reversed(ANSWERS))])
    edit_recipe("hard = true", "hard = true\nthreads = 1")
    os.utime(out / "tree.json", (0, 0))
    assert json.loads(cli("update", "--json").out) == {"stale": [], "current": EVERYTHING}
    assert files_in(out) == before


@pytest.mark.parametrize(
    ("change", "stale"),
    [
        (lambda out: edit_recipe("Ours", "Theirs"), ["site"]),
        (lambda out: edit_recipe("hard = true", "ultra-hard = true"), ["trees.hard", "site"]),
        (lambda out: edit_recipe("[tables.compare]", ""), ["site"]),
    ],
    ids=["title", "rule", "fewer parts"],
)
def test_a_change_redoes_only_what_it_touches(out, change, stale):
    before = files_in(out / "site")
    change(out)
    assert wordle_tree.update().stale == stale
    assert files_in(out / "site") != before
    assert wordle_tree.update(dry_run=True).stale == []


@pytest.mark.parametrize(
    ("name", "content", "part"),
    [
        ("hard/tree.json", None, "trees.hard"),
        ("tree.json", b'{"format":"wordle-tree","ver', "trees.normal"),
        ("books/normal.parquet", None, "books.normal"),
        ("compare.csv", b"strategy,opener,total\n", "tables.compare"),
        ("site/about.html", b"edited", "site"),
        (".wordle-tree/stamps.json", b"[", "tables.compare"),
    ],
)
def test_a_lost_or_damaged_file_is_made_again(out, name, content, part):
    before = files_in(out)
    if content is None:
        (out / name).unlink()
    else:
        (out / name).write_bytes(content)
    assert set(wordle_tree.update().stale) == {part, "site"}
    assert files_in(out) == before


def test_one_new_answer_gives_what_a_run_from_nothing_gives(cli, out, tmp_path):
    old_tree = (out / "tree.json").read_bytes()
    add_answer(tmp_path)
    said = cli("update").out
    assert re.search(r"trees\.hard +1 answer added", said)
    assert f"1 added: {NEW_ANSWER}" in said
    assert (out / "previous.json").read_bytes() == old_tree
    assert NEW_ANSWER in (out / "site/about.html").read_text("utf-8")

    fresh = write_recipe(tmp_path / "fresh", answers=[*ANSWERS, NEW_ANSWER])
    wordle_tree.update(fresh)
    expected = files_in(fresh / "output")
    found = files_in(out)
    # About says what changed, and the worker's script has a hash of the pages that it keeps.
    differing = {Path(name).name for name in expected if found[name] != expected[name]}
    assert differing <= {"about.html", "offline.js", "site.json"}
    assert {name for name in found if name.startswith("site/")} <= expected.keys()

    old = json.loads(old_tree)["stats"]
    about = (out / "site/about.html").read_text("utf-8")
    fresh_about = expected["site/about.html"].decode()
    for figure in (f"{old['total']:,}", f"{old['mean']:.3f}", f"{old['words']} answers"):
        assert about.count(figure) == fresh_about.count(figure)


def test_a_new_answer_carries_the_book_over(out, tmp_path, monkeypatch):
    from wordle_tree.ranking import filling

    given = []

    def spy(*arguments, earlier, fill_book=filling.fill_book, **options):
        given.append(earlier)
        return fill_book(*arguments, earlier=earlier, **options)

    monkeypatch.setattr(filling, "fill_book", spy)
    add_answer(tmp_path)
    wordle_tree.update()
    assert len(given) == 2  # for the named opener, and then for all
    for path, puzzle in given:
        assert (path.name, list(puzzle.answers)) == ("normal.parquet", ANSWERS)


def test_ctrl_c_while_filling_leaves_a_whole_site_and_the_old_book(cli, out, monkeypatch):
    def press_ctrl_c(*_):
        raise KeyboardInterrupt

    old_book = (out / "books/normal.parquet").read_bytes()
    add_answer(out.parent)
    with monkeypatch.context() as patched:
        patched.setattr(BookPart, "fill", press_ctrl_c)
        assert cli("update").status == 130
    assert NEW_ANSWER in wordle_tree.load(out / "site").answers
    assert (out / "site/opener.html").exists()
    assert (out / "books/normal.parquet").read_bytes() == old_book

    assert wordle_tree.update().stale == ["books.normal", "site"]
    assert [path.name for path in (out / "books").glob("*.parquet")] == ["normal.parquet"]
    assert (out / "books/normal.parquet").read_bytes() != old_book


def test_a_tree_that_cannot_fit_changes_nothing_that_was_published(cli, out):
    before = files_in(out)
    add_answer(out.parent)
    edit_recipe("hard = true", "hard = true\nmax-guesses = 2")
    outcome = cli("update")
    assert outcome.status == 1
    assert "trees.hard: Proven: no tree wins" in outcome.err
    after = files_in(out)
    assert {name: after[name] for name in before} == before

    edit_recipe("hard = true", "hard = true")
    assert "an earlier run built it" in wordle_tree.update().reasons["trees.normal"]


def test_a_tree_that_was_only_tried_out_is_not_named_on_the_site(cli, out):
    before = files_in(out / "site")
    cli("build", "--answers", "guesses.txt", "--no-site")
    assert wordle_tree.update().stale == ["trees.normal", "site"]
    assert files_in(out / "site") == before


def test_a_tree_built_during_an_update_is_not_taken_for_the_recipes(cli, out, monkeypatch):
    def fill_and_build(*arguments, fill=BookPart.fill):
        wordle_tree.publish(wordle_tree.build(answers=ANSWERS[:9]), site=False)
        return fill(*arguments)

    add_answer(out.parent)
    with monkeypatch.context() as patched:
        patched.setattr(BookPart, "fill", fill_and_build)
        assert "changed during the update" in cli("update").err
    assert wordle_tree.update().stale == ["trees.normal", "site"]
    assert NEW_ANSWER in wordle_tree.load(out).answers


def test_a_damaged_book_is_never_replaced(cli, out):
    book = out / "books/normal.parquet"
    damaged = book.read_bytes()[:-9]
    book.write_bytes(damaged)
    outcome = cli("update")
    assert (outcome.status, book.read_bytes()) == (2, damaged)
    assert "normal.parquet" in outcome.err


def test_a_second_update_at_once_is_refused(cli, out):
    with FileLock(out / ".wordle-tree/update.lock"):
        assert "Another update" in cli("update").err


def test_a_history_and_a_table_of_openers(cli, tmp_path):
    days = [f"2026-03-{day:02},{word}" for day, word in enumerate([*ANSWERS[:9], NEW_ANSWER], 1)]
    write_words(tmp_path / "days.csv", days)
    more = "[trees.odds]\nhistory = 'days.csv'\n[tables.best]\ncommand = 'openers'\ntop = 3"
    write_recipe(tmp_path, RECIPE.partition("[trees.hard]")[0] + more)
    assert cli("update").status == 0
    assert NEW_ANSWER in wordle_tree.load("output/odds").answers
    assert len(Path("output/best.csv").read_text().splitlines()) == 1 + 3
    write_words(tmp_path / "days.csv", [*days, f"2026-03-11,{ANSWERS[9]}"])
    assert wordle_tree.update().stale == ["trees.odds", "site"]


SPANISH = """\
language = "es"
title = "Palabrita"
[lists]
answers = "palabras.txt"
fold = "accents"
[trees.normal]
[trees.dificil]
hard = true
[books.normal]
top = 5
"""


def test_ten_lines_give_a_spanish_site(cli, tmp_path):
    words = "árbol avión barco bolsa calle campo cielo dulce fuego gatos huevo lápiz leche libro"
    words += " madre mundo noche nubes padre perro playa queso reloj silla sueño tigre verde"
    write_words(tmp_path / "palabras.txt", words.split())
    Path("wordle-tree.toml").write_text(SPANISH, "utf-8")
    assert cli("update").status == 0
    assert 'lang="es"' in Path("output/site/opener.html").read_text("utf-8")
    hard = json.loads(Path("output/site/tree-2/tree.json").read_bytes())
    assert (hard["rules"]["hard"], hard["optimal"]) == (True, "proven")
    assert all(oracle.play(hard["root"], word)[-1] == word for word in hard["answers"])


def test_a_book_that_is_still_to_be_filled_is_not_said_to_be_lost(tmp_path):
    folder = write_recipe(tmp_path, re.sub(r"openers = .*\n", "", RECIPE))
    wordle_tree.update(folder)
    add_answer(folder)
    notes = wordle_tree.update(folder).notes
    assert (folder / "output/site/opener.html").exists()
    assert not [note for note in notes if "page on openers" in note]
