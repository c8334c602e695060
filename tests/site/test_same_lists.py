"""A site is for one pair of lists, and says what is new about them."""

import re
from pathlib import Path

import pytest

import oracle
from conftest import write_words
from wordle_tree import load
from wordle_tree.progress import silent
from wordle_tree.publishing.publish import publish_site
from wordle_tree.publishing.sources import SiteSources
from wordle_tree.tree.diff import diff_trees

GUESSES = oracle.bundled("original-answers")[::40]
ANSWERS = GUESSES[:30]
EXTRA = GUESSES[-1]


@pytest.fixture
def lists(tmp_path):
    """Give the options for some answers."""

    def call(answers, guesses=GUESSES):
        files = write_words(tmp_path / "a.txt", answers), write_words(tmp_path / "g.txt", guesses)
        return "--answers", files[0], "--guesses", files[1]

    return call


def about(folder="output"):
    page = Path(folder, "site/about.html").read_text("utf-8").partition("<main>")[2]
    return re.sub(r"<[^>]*>", "", page)


@pytest.mark.parametrize(
    ("answers", "guesses", "difference"),
    [
        ([*ANSWERS, EXTRA], GUESSES, f"adds 1 answer ({EXTRA})"),
        ([*ANSWERS[1:], EXTRA], GUESSES, f"lacks 1 answer ({ANSWERS[0]})"),
        (ANSWERS, GUESSES[:-1], f"lacks 1 accepted word ({EXTRA})"),
    ],
)
def test_a_tree_of_other_lists_is_refused_by_name(cli, lists, answers, guesses, difference):
    cli("build", *lists(ANSWERS), "--no-site", "--out", "first")
    cli("build", *lists(ANSWERS), "--no-site", "--hard", "--out", "same")
    cli("build", *lists(answers, guesses), "--no-site", "--out", "other")
    outcome = cli("render", "first", "same", "other")
    assert outcome.status == 2
    assert f"other/tree.json {difference}" in " ".join(outcome.err.split())
    assert "same/" not in outcome.err
    assert not Path("output/site").exists()


def test_a_table_of_other_lists_is_refused_though_their_sizes_are_the_same(cli, lists):
    cli("openers", *lists([*ANSWERS[1:], EXTRA]), "--csv", "old.csv")
    cli("openers", *lists(ANSWERS), "--csv", "new.csv")
    cli("build", *lists(ANSWERS), "--no-site")
    outcome = cli("render", "--openers", "old.csv", "--openers", "new.csv")
    assert outcome.status == 2
    assert "old.csv is for other words" in " ".join(outcome.err.split())
    assert "new.csv" not in outcome.err
    assert cli("render", "--openers", "new.csv").status == 0
    assert "Lists:" not in Path("output/site/openers.html").read_text("utf-8")


def test_a_table_of_an_earlier_release_is_judged_by_the_sizes_of_its_lists(cli, lists):
    cli("build", *lists(ANSWERS), "--no-site")
    Path("c.csv").write_text("strategy,opener,total\nentropy,aback,70\n")
    description = "For {} answers and 58 accepted words, in normal mode.\n"
    Path("c.csv.about").write_text(description.format(30))
    assert cli("render", "--compare", "c.csv").status == 0
    Path("c.csv.about").write_text(description.format("3,161"))
    assert "c.csv is for 3,161 answers" in " ".join(cli("render", "--compare", "c.csv").err.split())


def test_a_history_may_add_past_answers_and_its_last_day_is_shown(cli, lists, tmp_path):
    days = [f"2024-03-01,{ANSWERS[0]}", f"2024-03-02,{EXTRA}", "2024-03-03,zzzzy"]
    history = write_words(tmp_path / "h.csv", days)
    cli("build", *lists(ANSWERS), "--no-site", "--out", "plain")
    cli("build", *lists(ANSWERS), "--no-site", "--history", history, "--out", "odds")
    cli("build", *lists(ANSWERS[1:-1]), "--no-site", "--history", history, "--out", "short")
    assert cli("render", "odds", "plain").status == 0
    assert cli("render", "plain", "odds").status == 0
    assert "past answers up to March 3, 2024." in about()
    assert cli("render", "plain", "odds", "--language", "es").status == 0
    assert "3 de marzo de 2024" in about()
    assert "short/tree.json lacks" in " ".join(cli("render", "plain", "short").err.split())


def test_about_says_what_changed_and_gives_no_old_figure(cli, lists):
    cli("build", *lists(ANSWERS[:-3]), "--no-site", "--out", "old")
    cli("build", *lists([*ANSWERS[1:], EXTRA]), "--no-site", "--out", "new")
    old = load("old")
    new = load("new")
    sources = SiteSources(trees=[Path("new/tree.json")], changes=diff_trees(old, new))
    publish_site(Path("output"), sources, silent)
    news = about().partition("The last update")[2].partition("What was checked")[0]
    assert f"4 answers added: {', '.join([*ANSWERS[-3:], EXTRA])}." in news
    assert f"1 answer removed: {ANSWERS[0]}." in news
    assert f"rose by {new.stats.total - old.stats.total}." in news
    assert not {str(old.stats.total), str(old.stats.words)} & set(re.findall(r"\d+", news))


def test_about_says_how_many_openers_the_site_knows(cli, lists):
    book = "--book", "output/books/normal.parquet"
    cli("openers", "--by", "optimal", *lists(ANSWERS), *GUESSES[:3], *book)
    cli("build", *lists(ANSWERS))
    assert "Normal mode: the site knows 3 of the 58 openers." in about()
