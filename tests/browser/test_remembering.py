"""The player's mode and tree are kept, from page to page and from day to day."""

import re

import pytest
from playwright.sync_api import expect

import oracle
import wordle_tree
from wordle_tree.cli import run

KINDS = [], ["--hard"], ["--vocabulary", "answers"], ["--never-lose"], ["--ultra-hard"]


@pytest.fixture(scope="module")
def site(tmp_path_factory, small):
    out = tmp_path_factory.mktemp("kinds")
    commands = [
        [
            "build",
            *small,
            *kind,
            "--budget",
            0.05,
            "--allow-losses",
            "--no-site",
            "--out",
            out / str(n),
        ]
        for n, kind in enumerate(KINDS)
    ]
    commands += [["compare", *small, *KINDS[n], "--csv", out / f"{n}.csv"] for n in (0, 1)]
    tables = "--compare", out / "0.csv", "--compare", out / "1.csv"
    commands.append(["render", *(out / str(n) for n in range(5)), *tables, "--out", out])
    for command in commands:
        assert run([*map(str, command)]) == 0
    return out / "site"


def choose(page, name):
    page.locator(".switcher").get_by_role("link", name=name, exact=True).click()
    expect(page.locator(".switcher [aria-current]")).to_have_text(name)


def next_day(page, address):
    later = page.context.new_page()
    later.goto(address)
    return later


def test_hard_mode_is_kept_overnight(visit, url, site):
    page = visit(url(site / "index.html") + "#aback:BBBBB")
    page.locator("#hard").click()
    expect(page).to_have_url(re.compile("tree-2/index.html#aback:BBBBB$"))
    for name in ("index.html", "review.html"):
        later = next_day(page, url(site / name))
        expect(later).to_have_url(re.compile(f"tree-2/{name}"))
        expect(later.locator("#hard")).to_be_checked()
    page.locator("#hard").click()
    expect(page.locator(".switcher [aria-current]")).to_have_text("Normal")
    expect(next_day(page, url(site / "index.html")).locator("#hard")).not_to_be_checked()


def test_another_tree_keeps_the_mode_and_is_remembered(visit, url, site):
    page = visit(url(site / "tree-4/index.html") + "#+hard/aback:BBBBB")
    choose(page, "Common words")
    expect(page).to_have_url(re.compile(r"tree-3/index.html#\+hard/aback:BBBBB$"))
    later = next_day(page, url(site / "index.html"))
    expect(later.locator(".switcher [aria-current]")).to_have_text("Common words")
    expect(later.locator("#hard")).to_be_checked()
    choose(later, "Normal")
    expect(later.locator("#hard")).not_to_be_checked()


def test_a_review_has_the_figures_of_the_mode_that_is_chosen(visit, site, small):
    words = small[1].read_text().split()[:3]
    page = visit((site / "review.html").as_uri() + f"#+mine/{'/'.join(words)}")
    for name, folder in (("Hard mode", "1"), ("Normal", "0")):
        choose(page, name)
        par = wordle_tree.review(wordle_tree.load(site.parent / folder), words).par
        expect(page.locator("#sum")).to_contain_text(f"Par {par:.2f} ")
        expect(page.locator("#hard")).to_be_checked(checked=folder == "1")


def test_a_tree_leads_to_the_tables_of_its_mode(visit, site):
    page = visit((site / "compare.html").as_uri())
    choose(page, "Hard mode")
    expect(page.locator("main")).to_contain_text("in hard mode")
    page.get_by_role("link", name="Tables").click()
    expect(page).to_have_url(re.compile("tree-2/compare-2.html"))


def test_ultra_hard_mode_plays_and_browses(visit, site, small):
    answer = small[1].read_text().split()[-1]
    page = visit(
        (site / "tree-5/index.html").as_uri() + f"#aback:{oracle.colours('aback', answer)}"
    )
    expect(page.get_by_label("Ultra-hard mode")).to_be_checked()
    expect(page.locator("h1")).to_contain_text(re.compile(r"Guess 2: \w{5}$"))
    advised = page.locator("h1 .word").text_content()
    assert oracle.colours("aback", advised) == oracle.colours("aback", answer)
    page.keyboard.type("aback")
    expect(page.locator("#remark")).to_contain_text("Ultra-hard mode would not allow")
    page.get_by_role("link", name="Browse").click()
    expect(page.locator("h1:visible")).to_contain_text("Guess 1")
