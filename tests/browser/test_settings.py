"""The kept settings, the tree that is shown and the mode of one game, which are three things."""

import re
import shutil

import pytest
from playwright.sync_api import expect

import oracle
import wordle_tree
from browsing import button, choose, next_day, paste, serving, share_text, type_as_a_person
from sites import succeed

COMMON = "--vocabulary", "answers"
# The first five are in the order that the first release's addresses and settings name.
TREES = [
    (),
    ("--hard",),
    ("--weighted", "--weights", "{weights}"),
    ("--never-lose",),
    COMMON,
    ("--hard", *COMMON),
    ("--ultra-hard",),
]
GAME = "aback:BBBBB"


@pytest.fixture(scope="module")
def site(tmp_path_factory, small):
    out = tmp_path_factory.mktemp("settings")
    weights = out / "weights.csv"
    answers = small[1].read_text().split()
    weights.write_text("".join(f"{word},{1 + place % 5}\n" for place, word in enumerate(answers)))
    folders = [out / str(number) for number in range(len(TREES))]
    for options, folder in zip(TREES, folders, strict=True):
        named = [option.format(weights=weights) for option in options]
        succeed(
            "build",
            *small,
            *named,
            "--budget",
            0.05,
            "--allow-losses",
            "--no-site",
            "--out",
            folder,
        )
    succeed("render", *folders, "--out", out)
    return out / "site"


@pytest.fixture
def at(site):
    return lambda address: f"{site.as_uri()}/{address}"


def expect_on(page, folder, line):
    expect(page).to_have_url(re.compile(rf"/site/{folder}\w+\.html"))
    expect(page.locator("#settings-on")).to_have_text(re.compile(f"^{line}$"))


def expect_usual(page):
    expect_on(page, "", "Normal mode · Any word · Listed answers")


def test_settings_combine_keep_the_game_and_last_overnight(visit, url, site):
    page = visit(url(site / "index.html") + f"#{GAME}")
    choose(page, "Hard mode", "Common words")
    expect(page).to_have_url(re.compile(f"tree-6/index.html#{GAME}$"))
    for name in ("index.html", "review.html"):
        expect_on(next_day(page, url(site / name)), "tree-6/", "Hard mode · Common words")
    choose(page, "Normal mode")
    expect_on(page, "tree-5/", "Normal mode · Common words")
    choose(page, "Any word")
    expect_usual(next_day(page, url(site / "index.html")))


def test_a_combination_with_no_tree_says_so_and_turns_nothing_off(visit, at):
    page = visit(at(f"index.html#{GAME}"))
    page.locator("#settings-line").click()
    statement = page.locator("#settings [role=status] p:visible")
    expect(statement).to_contain_text("a tree of its own")
    box = page.get_by_label("Hard mode").first.bounding_box()
    page.get_by_label("Hard mode").first.click()
    page.get_by_label("Weighted").click()
    expect(statement).to_contain_text("no tree for this combination. Play and Review search")
    assert page.get_by_label("Hard mode").first.bounding_box() == box
    button(page, "Done").click()
    expect_on(page, "tree-3/", "Hard mode · Weighted")

    choose(page, "Common words")
    expect_on(page, "tree-6/", "Hard mode · Common words")
    expect(page.locator("#not-followed")).to_be_visible()
    page.locator("#settings-line").click()
    expect(page.get_by_label("Weighted")).to_be_checked()
    expect(statement).to_contain_text("The advice will be for: Hard mode · Common words")


def test_an_address_keeps_its_mode_and_changes_nothing_that_is_kept(visit, at):
    page = visit(at("index.html"))
    choose(page, "Hard mode")
    expect_on(page, "tree-2/", "Hard mode")
    for game in (f"+normal/{GAME}", GAME):
        friends = next_day(page, at(f"index.html#{game}"))
        type_as_a_person(friends, "00000\n")
        friends.reload()
        expect_usual(friends)
    button(friends, "New game").click()
    expect_on(friends, "tree-2/", "Hard mode")


def test_a_star_is_that_games_alone(visit, at, small):
    page = visit(at(f"index.html#{GAME}"))
    paste(page, share_text("Wordle 1,234 2/6*", small[1].read_text().split()[:2]))
    expect_on(page, "tree-2/", "Hard mode")
    expect(page.locator("#remark")).to_contain_text("has a star")
    expect_usual(next_day(page, at("index.html")))
    page.go_back()
    expect(page).to_have_url(at(f"index.html#{GAME}"))


def test_a_reviewed_game_has_a_mode_of_its_own(visit, at, site, small):
    words = small[1].read_text().split()[:3]

    def expect_par_of(folder):
        par = wordle_tree.review(wordle_tree.load(site.parent / folder), words).par
        expect(page.locator("#sum")).to_contain_text(f"Par {par:.2f} ")

    page = visit(at("review.html"))
    page.get_by_label("The words that you played").fill(" ".join(words))
    choose(page, "Hard mode")
    expect_on(page, "tree-2/", "Hard mode")
    button(page, "Review").click()  # what was typed has come along
    expect_par_of("1")
    page.locator("#hard").click()
    expect_usual(page)
    expect_par_of("0")
    page.get_by_role("link", name="Play").click()
    expect_on(page, "tree-2/", "Hard mode")


def test_ultra_hard_mode_is_offered_where_it_has_a_tree(visit, at, small, joint_site):
    marks = oracle.colours("aback", small[1].read_text().split()[-1])
    page = visit(at(f"index.html#aback:{marks}"))
    choose(page, "Ultra-hard")
    expect_on(page, "tree-7/", "Ultra-hard mode")
    assert oracle.colours("aback", page.locator("h1 .word").text_content()) == marks
    type_as_a_person(page, "aback")
    expect(page.locator("#remark")).to_contain_text("Ultra-hard mode would not allow")

    page.goto((joint_site / "index.html").as_uri())
    page.locator("#settings-line").click()
    expect(page.get_by_role("radio", name=re.compile("mode"))).to_have_count(2)


def test_the_first_releases_addresses_keep_their_meaning(visit, at):
    page = visit("about:blank")
    for address, folder, line in [
        (f"tree-2/index.html#{GAME}", "tree-2/", "Hard mode"),
        (f"index.html#+hard/{GAME}", "tree-2/", "Hard mode"),
        (f"tree-5/index.html#+hard/{GAME}", "tree-6/", "Hard mode · Common words"),
        ("tree-4/index.html", "tree-4/", "Normal mode · Never lose"),
        ("tree-2/review.html#,YWJhY2s", "tree-2/", "Hard mode"),  # aback, with no mode
    ]:
        page.goto(at(address))
        expect_on(page, folder, line)
    page.goto(at(f"tree-2/index.html#+browse/{GAME}"))
    expect(page).to_have_url(re.compile("tree-2/browse/index.html"))


def test_the_first_releases_settings_are_read_and_each_site_keeps_its_own(visit, site, tmp_path):
    for name in ("one", "other"):
        shutil.copytree(site, tmp_path / name / "site")
    released = {
        "mode-/one/site/": "hard",
        "tree-/one/site/": "tree-5/",
        "first-words": "aback",
        "hints": "hidden",
        "theme": "dark",
        "palette": "blind",
    }
    with serving(tmp_path) as origin:
        page = visit(f"{origin}/one/site/about.html", service_workers="block")
        for name, value in released.items():
            page.evaluate("pair => localStorage.setItem(...pair)", [f"wordle-tree-{name}", value])

        page.goto(f"{origin}/other/site/index.html")
        button(page, "Forget aback").click()
        choose(page, "Hints only", "Colour-blind")
        expect_usual(page)

        page.goto(f"{origin}/one/site/index.html")
        expect_on(page, "tree-6/", "Hard mode · Common words · Hints only")
        expect(page.locator("h1")).to_have_text("Guess 1: your aback")
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        expect(page.locator("html")).to_have_attribute("data-palette", "blind")


def test_trees_with_the_same_settings_can_be_chosen_and_back_shows_the_theme(visit, cli, tmp_path):
    (tmp_path / "w.txt").write_text("cigar\nrebut\nsissy\n")
    for opener in ("cigar", "rebut"):
        cli("build", "--answers", "w.txt", "--opener", opener, "--no-site", "--out", opener)
    cli("render", "cigar", "rebut", "--out", "both")
    page = visit((tmp_path / "both/site/index.html").as_uri())
    choose(page, "From rebut")
    expect(page.locator("h1")).to_have_text("Start with rebut")
    page.get_by_role("link", name="Review").click()
    page.locator("#settings-line").click()
    page.get_by_label("Theme").select_option("dark")
    page.go_back()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
