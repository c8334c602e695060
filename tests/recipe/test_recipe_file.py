"""A wrong recipe is named, and nothing is written. `init` writes a right one."""

import json
from pathlib import Path

import pytest

import oracle
import wordle_tree
from conftest import write_words
from recipes import ANSWERS, RECIPE, files_in, write_recipe

LISTS = '[lists]\nanswers = "answers.txt"\n'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("titel = 'x'", 'no key "titel". The nearest is "title"'),
        ("[tree.normal]", 'The nearest is "trees"'),
        ("[lists]\nanwsers = 'a'", '[lists]: there is no key "anwsers". The nearest is "answers"'),
        ("[trees.a]\nmax_guesses = 7", 'The nearest is "max-guesses"'),
        ("[books.a]\ntops = 7", '[books.a]: there is no key "tops". The nearest is "top"'),
        ("answers = 'answers.txt'", "belongs in [lists]"),
        ("[lists]\ntitle = 'x'", "belongs at the top"),
        ("[books.a]\ntop = 1\nstrategy = 'entropy'", '"strategy" has no effect here'),
        ("[trees.a]\nhard = 'yes'", "hard must be true or false"),
        ("[trees.a]\nhard = True", "true and false in lower case"),
        ("[trees.a]\nmax-guesses = '7'", "max-guesses must be a whole number"),
        ("[trees.a]\nanswers = {a = 1}", "not a table"),
        ("[trees]\nhard = true", "a table of its own"),
        ("lists = 'nyt'", "must be a table"),
        ("[trees.a]\nstrategy = 'entropy'\nbudget = 8", "--budget needs the optimal strategy"),
        ("[lists]\nanswers = 'missing.txt'", "missing.txt"),
        (LISTS + "[trees.a]\nopener = 'zzzzz'", "not in the list"),
        (LISTS + "[books.a]\nopeners = ['zzzzz']", "not in the list"),
        (LISTS + "[books.a]", "say which openers"),
        (LISTS + "[books.a]\ntop = 0", "at least 1"),
        (LISTS + "[books.a]\ntop = 3\nall = true", "cannot go with top"),
        (LISTS + "[books.a]\ntop = 3\n[books.b]\nall = true", "the same game"),
        (LISTS + "[tables.a]\ncommand = 'rank'", '"compare" or "openers"'),
        (LISTS + "[trees.a]\n[trees.site]", "another use"),
        (LISTS + "[trees.a]\n[trees.'../b']", "letters, digits"),
        (LISTS + "[trees.a]\n[trees.A]", "but for capitals"),
        (LISTS + "[trees.a]\n[trees.b]\nanswers = 'guesses.txt'", "other lists than [trees.a]"),
        (LISTS + "[books.b]\ntop = 1\nguesses = 'guesses.txt'", "[books.b] is for other lists"),
        ("language = 'xx'\n" + LISTS, "xx"),
        ("game-url = 'example.org'\n" + LISTS, "https://"),
        ("out = 'answers.txt'\n" + LISTS, "not a writable folder"),
        ("[trees.a", "not TOML"),
    ],
)
def test_a_wrong_recipe_is_named_and_nothing_is_written(cli, tmp_path, text, cause):
    before = files_in(write_recipe(tmp_path, text))
    outcome = cli("update")
    assert (outcome.status, outcome.out) == (2, "")
    assert "wordle-tree.toml" in outcome.err
    assert cause in outcome.err
    assert files_in(tmp_path) == before


def test_shared_options_go_only_where_they_apply(tmp_path):
    shared = "budget = 4\nendgame = 2\nallow-losses = true\nno-fallback = true\n"
    parts = "[trees.a]\n[trees.b]\nstrategy = 'entropy'\n[books.c]\ntop = 1\n"
    tables = "[tables.d]\n[tables.e]\ncommand = 'openers'\n"
    write_recipe(tmp_path, LISTS + shared + parts + tables)
    assert len(wordle_tree.update(tmp_path, dry_run=True, scheduler="unused").stale) == 6


def test_a_missing_recipe_points_to_init(cli):
    assert "wordle-tree init" in cli("update").err


def test_a_table_does_not_replace_a_list(cli, tmp_path):
    write_words(tmp_path / "words.csv", ANSWERS)
    write_recipe(tmp_path, "out = '.'\n[lists]\nanswers = 'words.csv'\n[tables.words]")
    assert "would overwrite" in cli("update").err
    assert Path("words.csv").read_text().split() == ANSWERS


def test_a_dry_run_names_what_is_stale_and_writes_nothing(cli, tmp_path):
    before = files_in(write_recipe(tmp_path / "game", "\ufeff" + RECIPE.replace("\n", "\r\n")))
    found = json.loads(cli("update", "game", "--dry-run", "--json").out)
    names = ["trees.normal", "trees.hard", "books.normal", "tables.compare", "site"]
    assert found == {"stale": names, "current": []}
    assert files_in(tmp_path / "game") == before


def test_our_own_recipe_proves_nothing_that_is_shipped(tmp_path):
    (tmp_path / "wordle-tree.toml").write_bytes((oracle.ROOT / "wordle-tree.toml").read_bytes())
    reasons = wordle_tree.update(tmp_path, dry_run=True).reasons
    served = [name for name, reason in reasons.items() if "shipped" in reason]
    assert served == ["trees.normal", "trees.hard", "books.normal", "books.hard"]


def test_the_recipe_for_the_bundled_lists_needs_no_search(cli):
    assert cli("init").status == 0
    reasons = wordle_tree.update(dry_run=True).reasons
    assert [name for name, reason in reasons.items() if "shipped" not in reason] == ["site"]


def test_init_writes_a_working_recipe_for_lists_elsewhere(cli, tmp_path):
    write_words(tmp_path / 'my "words".txt', ANSWERS)
    title = 'Año "1" \\ {x}'
    assert cli("init", "game/r.toml", "--answers", 'my "words".txt', "--title", title).status == 0
    text = Path("game/r.toml").read_text("utf-8")
    examples = ("# [t", "# hard", "# allow", "# vocab", "# openers", "# game", "# language")
    lines = [line[2:] if line.startswith(examples) else line for line in text.splitlines()]
    Path("game/r.toml").write_text("\n".join(lines), "utf-8")
    assert cli("update", "game/r.toml").status == 0
    assert wordle_tree.load("game/output/hard").answers == ANSWERS
    assert "\\ {x}" in Path("game/output/site/index.html").read_text("utf-8")


def test_init_never_replaces_a_recipe(cli, tmp_path):
    write_recipe(tmp_path)
    assert cli("init").status == 2
    assert Path("wordle-tree.toml").read_text() == RECIPE
