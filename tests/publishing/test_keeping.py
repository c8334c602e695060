"""`build` keeps the tree that it replaces, and the rest of a site that is for the same lists."""

import json
import shutil
from pathlib import Path

import pytest

import wordle_tree
from recipes import NEW_ANSWER, add_answer, files_in, write_recipe

LISTS = "--answers", "answers.txt", "--guesses", "guesses.txt"


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = write_recipe(tmp_path_factory.mktemp("published"))
    wordle_tree.update(folder)
    return folder


@pytest.fixture
def site(published, cli, tmp_path):
    shutil.copytree(published, tmp_path, dirs_exist_ok=True)
    return tmp_path / "output" / "site"


def test_the_same_build_leaves_the_site_as_it_was(cli, site):
    before = files_in(site)
    assert "no longer" not in cli("build", *LISTS).out
    assert files_in(site) == before
    assert not Path("output/previous.json").exists()


def test_another_tree_for_the_same_lists_leads_the_same_site(cli, site, monkeypatch):
    hard = (site / "tree-2/tree.json").read_bytes()
    monkeypatch.chdir("output")
    lists = "--answers", "../answers.txt", "--guesses", "../guesses.txt"
    assert "no longer" not in cli("build", *lists, "--strategy", "minimax", "--out", ".").out
    assert wordle_tree.load(site).strategy.name == "minimax"
    assert (site / "tree-2/tree.json").read_bytes() == hard
    assert "Ours" in (site / "index.html").read_text("utf-8")


def test_other_lists_name_what_is_taken_down(cli, site):
    add_answer(Path())
    said = cli("build", *LISTS).out
    assert "for other lists: output/hard/tree.json, output/compare.csv." in said
    assert "lost its page on openers" in said
    assert not (site / "tree-2").exists()
    assert Path("output/hard/tree.json").exists()


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_text("my notes")])
def test_a_source_that_has_gone_or_changed_is_named(cli, site, spoil):
    cli("build", "--answers", "guesses.txt", "--no-site", "--out", "output/hard")
    spoil(Path("output/compare.csv"))
    outcome = cli("build", *LISTS)
    assert outcome.status == 0
    assert "this game: output/hard/tree.json, output/compare.csv." in outcome.out


def test_a_site_with_no_record_names_its_other_trees(cli, site):
    shutil.rmtree("output/.wordle-tree")
    assert "output/site/tree-2/tree.json" in cli("build", *LISTS).out


def test_a_site_from_render_is_kept_too(cli, site):
    shutil.move("output/hard", "elsewhere")
    shutil.move("output/books/normal.parquet", "named.parquet")
    cli("render", "output", "elsewhere", "--book", "named.parquet", "--language", "es")
    before = files_in(site)
    assert "no longer" not in " ".join(wordle_tree.publish(wordle_tree.load()))
    assert files_in(site) == before
    shutil.rmtree("elsewhere")
    assert "named.parquet" in cli("build", *LISTS, "--max-guesses", 7).out


def test_render_names_what_it_leaves_out(cli, site):
    outcome = cli("render", "output", Path("output/hard").absolute())
    assert "not named this time: output/compare.csv." in outcome.out + outcome.err


def test_the_replaced_tree_stays_and_diff_compares_the_two(cli, site):
    proven = Path("output/tree.json").read_bytes()
    assert "no output/previous.json" in cli("diff").err
    add_answer(Path())
    for _ in range(2):  # the same tree again must not displace it
        cli("build", *LISTS, "--no-site")
        assert Path("output/previous.json").read_bytes() == proven
    assert json.loads(cli("diff", "--json").out)["answers"]["added"] == [NEW_ANSWER]
    assert cli("diff", "output").out == cli("diff", "output/previous.json", "output").out

    Path("output/tree.json").write_bytes(proven[:99])
    cli("build", *LISTS, "--no-site")
    assert Path("output/previous.json").read_bytes() == proven
