"""The opener page in Chromium, against the books and the commands."""

import re

import polars as pl
from playwright.sync_api import expect

import oracle
import wordle_tree
from browsing import choose, next_day
from wordle_tree.book.format import read_book
from wordle_tree.shipped import BOOKS

FIELD = "Your first word"
WHOLE_SHEET = ".sheet[aria-busy=false] li"


def figures_of(word, **options):
    book = BOOKS / ("hard.parquet" if options else "normal.parquet")
    (row,) = wordle_tree.openers(word, by="optimal", book=book, **options).rows(named=True)
    return row


def test_an_opener_has_its_rank_its_losses_and_its_sheet(visit, default_site):
    row = figures_of("crane")
    page = visit((default_site / "opener.html").as_uri())
    page.get_by_label(FIELD).fill("CRANE")
    normal, hard = (page.locator("#result section").nth(place) for place in (0, 1))
    figures = [f"{row['rank']:,}", f"{row['mean']:.3f}", f"{row['behind']:.3f}"]
    expect(normal.locator("dd")).to_have_text(figures)
    expect(hard).to_contain_text("it loses 1 game.")

    page.reload()
    expect(page.locator(".columns .own")).to_have_count(1)
    rows = pl.read_parquet(BOOKS / "normal.parquet").filter(pl.col("left") > 0, opener="crane")
    sheet = rows.filter(pl.col("colours") != "GGGGG").select("guess", "left").rows()
    expect(page.locator(WHOLE_SHEET)).to_have_count(len(sheet))
    shown = page.locator(WHOLE_SHEET).all_text_contents()
    assert sorted(shown) == sorted(f"crane{guess}{left}" for guess, left in sheet)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1

    book = read_book(BOOKS / "hard.parquet")
    for word, sentence in (
        (book.about.fit[0], f"beats none of the best {len(book.ranks):,} openers"),
        (min({*book.about.cannot_fit} - {*book.openers}), "It cannot win every game."),
        ("tarse", "Rank of 14,8551"),
    ):
        page.get_by_label(FIELD).fill(word)
        expect(hard).to_contain_text(sentence)
    page.get_by_label(FIELD).fill("cranw")
    expect(page.locator("#result")).to_contain_text("not an accepted word")


def test_an_opener_that_loses_says_how_far_behind_it_is_and_why_it_has_no_rank(visit, default_site):
    row = figures_of("house", hard=True)
    page = visit((default_site / "opener.html").as_uri() + "#+hard/house")
    hard = page.locator("#result section").first
    expect(hard.locator("dd")).to_have_text([f"{row['mean']:.3f}", f"{row['behind']:.3f}"])
    expect(hard).to_contain_text("It has no rank, because")


def test_the_sheet_follows_the_settings_and_agrees_with_play(visit, joint_site, small_files):
    page = visit((joint_site / "index.html").as_uri())
    choose(page, "Common words")
    expect(page).to_have_url(re.compile("tree-3/"))
    page = next_day(page, (joint_site / "opener.html").as_uri() + "#aback")
    expect(page.locator("#plain-ranks")).to_be_visible()

    answers = small_files[0].read_text().split()
    groups = oracle.split("aback", [word for word in answers if word != "aback"])
    expect(page.locator(WHOLE_SHEET)).to_have_count(len(groups))
    links = page.locator(WHOLE_SHEET).get_by_role("link")
    advised = links.all_text_contents()
    assert set(advised) <= set(answers)
    links.first.click()
    expect(page.locator("h1")).to_have_text(f"Guess 2: {advised[0]}")
