"""The pages other than Play and Review, in Chromium."""

import json
import random
import re

import polars as pl
import pytest
from playwright.sync_api import expect

import oracle
from browsing import with_harness
from conftest import DEFAULT_TREE, write_words
from wordle_tree import load, openers
from wordle_tree.book.format import read_book
from wordle_tree.game.rules import colour
from wordle_tree.tree.format import walk

ROOT = json.loads(DEFAULT_TREE.read_bytes())["root"]


@pytest.mark.parametrize("answer", ["gorge", "aahed"])
def test_browse_to_a_leaf_without_javascript(visit, url, default_site, answer):
    page = visit(url(default_site / "index.html"), java_script_enabled=False)
    page.locator("noscript a").click()
    game, shown = oracle.play(ROOT, answer), page.locator("section:visible")
    for turn, guess in enumerate(game[:-1], 1):
        expect(shown.locator("h1")).to_have_text(f"Guess {turn}: {guess}")
        link = shown.locator(f"[data-colours={oracle.colours(guess, answer)}] a")
        if not link.is_visible():
            shown.locator(".fallback summary").click()
        link.click()
    expect(shown.locator("h1")).to_have_text(f"Guess {len(game)}: {answer}")
    shown.locator("nav a").nth(1).click()
    expect(shown.locator("h1")).to_have_text(f"Guess 2: {game[1]}")


def test_filter_and_chart(visit, default_site):
    page = visit((default_site / "browse/index.html").as_uri())
    page.get_by_role("button", name="Letter 1").click(click_count=3)
    green_first = [key for key, node in ROOT["next"].items() if key[0] == "G" and node["left"]]
    expect(page.locator("section > .branches li:visible")).to_have_count(len(green_first))
    page.locator(".likeliest a").first.click()
    largest = max(ROOT["next"].values(), key=lambda node: node["left"])
    expect(page.locator("h1:visible")).to_have_text(f"Guess 2: {largest['guess']}")


def test_find_a_word(visit, url, default_site):
    page = visit(url(default_site / "find.html"))
    page.get_by_label("Word", exact=True).fill("AAHED")
    assert page.locator("#result .row").all_text_contents() == oracle.play(ROOT, "aahed")
    page.locator("#result .row").last.click()
    expect(page.locator("h1:visible")).to_contain_text("aahed")


def test_search_a_table(visit, joint_site):
    page = visit((joint_site / "openers.html").as_uri())
    expect(page.locator("tbody tr:visible")).to_have_count(100)
    last = (joint_site.parent / "openers.csv").read_text().splitlines()[-1].partition(",")[0]
    page.get_by_label("Search").fill(last.upper())
    expect(page.locator("tbody tr:visible th")).to_have_text([last])


def test_a_table_sorts_goes_on_and_says_what_it_is(visit, joint_site):
    page = visit((joint_site / "tree-2/openers.html").as_uri())
    expect(page.locator("main")).to_contain_text("For 193 answers")
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("tbody tr")).to_have_count(200)
    page.get_by_label("Sort by").select_option(label="score ↑")
    scores = [float(text) for text in page.locator("tbody td:nth-child(2)").all_text_contents()]
    assert scores == sorted(scores) != scores[::-1]
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page).to_have_url(re.compile("tree-2/index.html"))


def test_other_colours_are_those_of_their_branches(visit, default_site):
    page = visit((default_site / "browse/index.html").as_uri())
    others = [
        word
        for word in oracle.bundled("nyt-guesses")
        if word == ROOT["guess"] or not ROOT["next"][oracle.colours(ROOT["guess"], word)]["left"]
    ]
    expect(page.locator(".fallback summary")).to_contain_text(f"{len(others)} unlisted")
    for place in range(1, 6):
        page.get_by_role("button", name=f"Letter {place}").click(click_count=3)
        shown = page.locator(".branches li:visible").count()
        expect(page.locator(".filter-status")).to_contain_text(f"{shown} match")
    expect(page.locator(".branches li:visible")).to_contain_text("Solved")


def test_find_and_browse_lead_into_play(visit, default_site):
    page = visit((default_site / "find.html").as_uri())
    page.get_by_label("Word", exact=True).press_sequentially("gorge")
    page.keyboard.press("Backspace")
    page.get_by_role("link", name="gorge").click()
    second = oracle.play(ROOT, "gorge")[1]
    page.get_by_role("link", name="Play from guess 2").click()
    expect(page.locator("h1")).to_have_text(f"Guess 2: {second}")
    page.get_by_text("See this position").click()
    page.get_by_role("link", name="Play from here").click()
    expect(page.locator("#heading")).to_have_text(f"Guess 2: {second}")


@pytest.mark.parametrize(
    ("here", "there"),
    [
        ("index.html#aback:BBBBB", "index.html#aback:BBBBB"),
        ("find.html#aback", "find.html#aback"),
        ("sheet.html", "sheet.html"),
        ("words/2.html", "words/2.html"),
        ("compare.html", "compare.html"),
        ("browse/BBBBB.html", r"index.html#\+browse/\w+:BBBBB"),
    ],
)
def test_switching_trees_keeps_the_place(visit, joint_site, here, there):
    page = visit(f"{joint_site.as_uri()}/{here}")
    page.locator(".switcher").get_by_role("link", name="Hard mode").click()
    expect(page).to_have_url(re.compile(f"/tree-2/{there}$"))


def test_a_missing_anchor_a_download_and_the_theme_after_back(visit, default_site):
    page = visit((default_site / "browse/BBBBB.html").as_uri() + "#GGGGY")
    expect(page.get_by_role("alert")).to_contain_text("no position at that address")
    page.get_by_role("link", name="About").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert download.value.path().read_bytes() == DEFAULT_TREE.read_bytes()
    page.get_by_label("Theme").select_option("dark")
    page.go_back()
    expect(page.get_by_label("Theme")).to_have_value("dark")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_sheet_fits_one_page(visit, default_site, paper):
    page = visit((default_site / "sheet.html").as_uri())
    margin = dict.fromkeys(["top", "bottom", "left", "right"], "0.5in")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, margin=margin))) == 1


def test_hebrew_runs_from_the_right_and_folds(visit, cli, tmp_path):
    words = write_words(tmp_path / "w.txt", ["שולחן", "נעימה", "ילדים", "מכתבי"])
    cli("build", "--answers", words, "--fold", "ן=נ,ם=מ", "--title", "<b>מילה")
    page = visit((tmp_path / "output/site/index.html").as_uri() + "#שולחנ:BBBBY")
    expect(page.locator("h1 .word")).to_have_attribute("lang", "he")
    expect(page.locator("h1 .word")).to_have_text("נעימה")
    expect(page.locator(".played .row")).to_have_text("שולחן")
    expect(page.locator(".brand")).to_have_text("<b>מילה")
    first, second = (page.locator(".played button").nth(n).bounding_box()["x"] for n in (0, 1))
    assert first > second


def test_scripts_agree_with_python(visit, default_site):
    page = visit((default_site / "index.html").as_uri())
    chance = random.Random(0)
    triples = [
        ["".join(chance.choices("abß😀", k=length)) for _ in range(3)]
        for length in range(2, 11)
        for _ in range(600)
    ]
    found = with_harness(page).evaluate("triples => triples.map(harness.rules)", triples)
    assert found == [
        [colour(g, a), oracle.is_legal(x, g, colour(g, a)), colour(g, x) == colour(g, a)]
        for g, a, x in triples
    ]
    unpacked = page.evaluate("harness.moves()")
    assert unpacked == [node.guess for _, node in walk(load(DEFAULT_TREE).root)]


def test_an_opener_has_its_rank_its_losses_and_its_sheet(visit, url, default_site):
    book = DEFAULT_TREE.parent / "books" / "normal.parquet"
    (row,) = openers("crane", by="optimal", book=book).rows(named=True)
    page = visit(url(default_site / "opener.html"))
    page.get_by_label("Your first word").fill("CRANE")
    figures = f"{row['rank']:,}", f"{row['mean']:.3f}", f"{row['behind']:.3f}"
    expect(page.locator("#result section").first.locator("dd")).to_have_text([*figures])
    expect(page.locator("#result")).to_contain_text("Rank of 14,855")
    expect(page.locator("#result section").last).to_contain_text("it loses 1 game.")
    page.reload()
    expect(page.locator(".columns .own")).to_have_count(1)
    rows = pl.read_parquet(book).filter(pl.col("left") > 0, opener="crane").rows(named=True)
    assert sorted(page.locator(".sheet li").all_text_contents()) == sorted(
        f"crane{row['guess']}{row['left']}" for row in rows if row["colours"] != "GGGGG"
    )
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1
    hard = read_book(book.with_name("hard.parquet"))
    for word, sentence in (
        (hard.about.fit[0], f"beats none of the best {len(hard.ranks):,} openers"),
        (min({*hard.about.cannot_fit} - {*hard.openers}), "It cannot win every game."),
        ("tarse", "Rank of 14,8551"),
    ):
        page.get_by_label("Your first word").fill(word)
        expect(page.locator("#result section").last).to_contain_text(sentence)
    page.get_by_label("Your first word").fill("cranw")
    expect(page.locator("#result")).to_contain_text("not an accepted word")


def test_a_search_and_an_order_are_kept(visit, joint_site):
    page = visit((joint_site / "openers.html").as_uri())
    expect(page.locator(".meanings")).to_contain_text("itself a listed answer")
    page.get_by_label("Search").fill("en")
    page.get_by_label("Sort by").select_option(label="score ↑")
    shown = page.locator("tbody").inner_text()
    page.get_by_role("link", name="Strategies").first.click()
    expect(page.get_by_label("Search")).to_have_value("en")
    page.go_back()
    page.locator(".switcher").get_by_role("link", name="Hard mode").click()
    expect(page.locator(".notice")).to_contain_text("Normal mode: this table is not for")
    expect(page.locator("tbody")).to_have_text(shown, use_inner_text=True)


def test_the_nearest_position_stands_in_for_a_missing_one(visit, default_site):
    second = next(m for m, node in ROOT["next"]["BBBBB"]["next"].items() if node["left"] > 3)
    page = visit((default_site / "browse/BBBBB.html").as_uri() + f"#{second}-GGGGY")
    expect(page.locator("h1:visible")).to_contain_text("Guess 3")
    expect(page.get_by_role("alert")).to_contain_text("nearest")


def test_find_passes_over_accents_and_ends_at_the_cap(visit, cli, tmp_path):
    words = write_words(tmp_path / "w.txt", ["égida", "jamón", "mango", "tango", "fango", "rango"])
    cli("build", "--answers", words, "--max-guesses", 1, "--allow-losses")
    page = visit((tmp_path / "output/site/find.html").as_uri())
    for typed, word in (("egi", "égida"), ("jamon", "jamón")):
        page.get_by_label("Word", exact=True).fill(typed)
        page.locator("#result").get_by_role("link", name=word).click()
        expect(page.locator("#result .row").last).to_have_text(word)
        expect(page.locator("#result .play-on")).to_have_count(1)
