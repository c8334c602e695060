"""The site in a real Chromium, found on PATH or named by the CHROMIUM variable."""

import json
import os
import random
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

import oracle
from conftest import DEFAULT_TREE, ODD_WORDS
from wordle_tree import load
from wordle_tree.game.rules import colour
from wordle_tree.tree.format import walk

ROOT = json.loads(DEFAULT_TREE.read_bytes())["root"]
SQUARES = str.maketrans("BYG", "⬛🟨🟩")


@pytest.fixture(scope="module")
def browser():
    names = os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "no Chromium on PATH or in $CHROMIUM"
        )
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=path, args=quiet)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module", params=["file", "http"])
def url(request, tmp_path_factory):
    """From a file of a site to its address; over HTTP, that has a prefix of two folders."""
    if request.param == "file":
        yield lambda path: path.as_uri()
        return
    base = tmp_path_factory.getbasetemp()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=base)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield lambda path: f"http://127.0.0.1:{server.server_port}/{path.relative_to(base)}"
        server.shutdown()


@pytest.fixture
def visit(browser):
    """Open a page at phone width. Any console error or outside request fails the test."""
    problems, contexts = [], []

    def call(address, **options):
        contexts.append(browser.new_context(viewport={"width": 360, "height": 740}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda said: said.type == "error" and problems.append(said.text))
        page.on(
            "requestfailed", lambda sent: "ABORTED" in sent.failure or problems.append(sent.url)
        )
        local = "file:", "http://127.0.0.1"
        page.on("request", lambda sent: sent.url.startswith(local) or problems.append(sent.url))
        page.goto(address)
        return page

    yield call
    found = list(problems)
    for context in contexts:
        context.close()
    assert found == []


def suggestion(page):
    return "".join(page.locator("#current button").all_text_contents())


def by_mouse(page, marks):
    for place, mark in enumerate(marks):
        for _ in range("BYG".index(mark)):
            page.locator("#current button").nth(place).click()
    page.get_by_role("button", name="Next guess").click()


def by_keyboard(page, marks):
    page.keyboard.type(marks.lower())
    page.keyboard.press("Enter")


def play_out(page, answer, enter):
    guesses = []
    while guess := suggestion(page):
        guesses.append(guess)
        enter(page, oracle.colours(guess, answer))
        assert len(guesses) <= 10
    expect(page.locator("h1")).to_contain_text("Solved in")
    return guesses


def play_own_word(page, word):
    page.get_by_label("Type another word").fill(word)
    page.keyboard.press("Enter")


@pytest.mark.parametrize("enter", [by_mouse, by_keyboard])
class TestWholeGames:
    @pytest.mark.parametrize(("answer", "listed"), [("gorge", True), ("aahed", False)])
    def test_on_the_tree(self, visit, url, default_site, enter, answer, listed):
        page = visit(url(default_site / "index.html"))
        assert play_out(page, answer, enter) == oracle.play(ROOT, answer)
        expect(page.get_by_text("not a listed one")).to_have_count(0 if listed else 1)

    def test_own_opener(self, visit, url, default_site, enter):
        page = visit(url(default_site / "index.html"))
        play_own_word(page, "QAJAQ")
        enter(page, "BBBBB")
        left = oracle.split("qajaq", oracle.bundled("nyt-answers"))["BBBBB"]
        expect(page.locator("#facts")).to_contain_text(f"{len(left):,} answers left")
        expect(page.get_by_text("off the tree")).to_be_visible()
        assert len(play_out(page, "gorge", enter)) <= 5

    def test_mistap_and_undo(self, visit, url, default_site, enter):
        page = visit(url(default_site / "index.html"))
        enter(page, "GGGGY")
        expect(page.get_by_role("alert")).to_contain_text("nowhere else to go")
        page.locator(".fixes button").first.click()
        expect(page.locator("#played li")).to_have_count(1)
        page.get_by_role("button", name="Undo").click()
        assert suggestion(page) == ROOT["guess"]
        page.reload()
        assert play_out(page, "gorge", enter) == oracle.play(ROOT, "gorge")

    def test_hard_mode(self, visit, url, joint_site, enter):
        page = visit(url(joint_site / "index.html"))
        page.get_by_role("link", name="salet, hard mode").click()
        page.wait_for_load_state()
        hard_root = json.loads((joint_site / "tree-2/tree.json").read_bytes())["root"]
        assert play_out(page, "hatch", enter) == oracle.play(hard_root, "hatch", hard=True)
        page.get_by_role("button", name="Restart").click()
        play_own_word(page, "catty")
        rows = [(guess, oracle.colours(guess, "hatch")) for guess in play_out(page, "hatch", enter)]
        assert rows[0][0] == "catty"
        assert all(oracle.is_legal(rows[n][0], *row) for n in range(len(rows)) for row in rows[:n])


def test_the_game_lives_in_the_address(visit, url, default_site):
    page = visit(url(default_site / "index.html"))
    by_keyboard(page, "BBBBB")
    assert suggestion(visit(page.url)) == ROOT["next"]["BBBBB"]["guess"]
    page.go_back()
    expect(page.locator("h1")).to_have_text(f"Start with {ROOT['guess']}")
    damaged = visit(url(default_site / "index.html") + "#%E0%A4:BB/<img>")
    expect(damaged.get_by_role("alert")).to_contain_text("does not fit")


def test_shortcuts_and_coming_back_to_the_game(visit, url, default_site):
    page = visit(url(default_site / "index.html"))
    for guess in oracle.play(ROOT, "gorge")[:-1]:
        play_own_word(page, f"{guess} {oracle.colours(guess, 'gorge')}")
    for tab in ("About", "Play"):
        page.get_by_role("link", name=tab, exact=True).click()
        page.wait_for_load_state()
    page.get_by_role("button", name="That was the answer").click()
    expect(page.locator("#facts")).to_have_text("The answer was gorge.")


def test_backspace_erases_tapped_tiles_before_rows(visit, default_site):
    page = visit((default_site / "index.html").as_uri() + "#crane:BBBBB")
    page.get_by_role("button", name="Letter 2").click()
    page.keyboard.press("Backspace")
    expect(page.locator("#current .Y")).to_have_count(0)
    expect(page.locator("#played li")).to_have_count(1)
    page.keyboard.press("Backspace")  # over the first tile
    page.keyboard.press("Backspace")
    expect(page.locator("h1")).to_have_text("You played crane")


def test_a_mistap_in_an_earlier_row_is_offered(visit, default_site):
    page = visit((default_site / "index.html").as_uri() + "#crane:BBBBB/crank")
    by_keyboard(page, "GBBBB")
    expect(page.get_by_role("alert")).to_contain_text("Row 1 says that letter 1 is not “c”")
    page.locator(".fixes button", has_text="row 1").first.click()
    assert page.url.endswith("#crane:GBBBB/crank:GBBBB")


def test_pasted_squares(visit, url, default_site):
    page = visit(url(default_site / "index.html"))
    rows = [
        oracle.colours(guess, "gorge").translate(SQUARES) for guess in oracle.play(ROOT, "gorge")
    ]
    page.get_by_label("paste your squares").fill(rows[0])
    expect(page.locator("#played li")).to_have_count(1)
    page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        "Wordle 1,234 4/6\n\n" + "\n".join(rows),
    )
    expect(page.locator("#facts")).to_have_text("The answer was gorge.")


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


def test_filter_and_icicle(visit, default_site):
    page = visit((default_site / "browse/index.html").as_uri())
    page.get_by_role("button", name="Letter 1").click(click_count=3)
    green_first = [key for key, node in ROOT["next"].items() if key[0] == "G" and node["left"]]
    expect(page.locator("section > .branches li:visible")).to_have_count(len(green_first))
    page.locator(".icicle a").nth(1).click()
    largest = max(ROOT["next"].values(), key=lambda node: node["left"])
    expect(page.locator("h1:visible")).to_have_text(f"Guess 2: {largest['guess']}")


def test_find_a_word(visit, url, default_site):
    page = visit(url(default_site / "find.html"))
    page.get_by_label("Word", exact=True).fill("AAHED")
    assert page.locator("#result li").all_text_contents() == oracle.play(ROOT, "aahed")
    page.locator("#result li a").last.click()
    expect(page.locator("h1:visible")).to_contain_text("aahed")


def test_search_a_table(visit, joint_site):
    page = visit((joint_site / "openers.html").as_uri())
    expect(page.locator("tbody tr:visible")).to_have_count(100)
    last = (joint_site.parent / "openers.csv").read_text().splitlines()[-1].partition(",")[0]
    page.get_by_label("Search").fill(last.upper())
    expect(page.locator("tbody tr:visible th")).to_have_text([last])


def test_words_that_look_like_markup_stay_text(visit, joint_site):
    page = visit("about:blank")
    for answer in ODD_WORDS:
        page.goto((joint_site / "tree-3/index.html").as_uri())
        assert play_out(page, answer, by_keyboard)[-1] == answer
        page.reload()
        page.get_by_text("See this position").click()
        expect(page.locator("h1:visible .word")).to_have_text(answer)


def test_scripts_agree_with_python(visit, default_site):
    page = visit((default_site / "index.html").as_uri())
    chance = random.Random(0)
    triples = [
        ["".join(chance.choices("abß😀", k=length)) for _ in range(3)]
        for length in range(2, 11)
        for _ in range(600)
    ]
    found = page.evaluate(
        """triples => triples.map(words => {
            const [guess, answer, later] = words.map(word => [...word]);
            const colours = Rules.colour(guess, answer);
            return [colours, Rules.obeysHints(later, guess, colours)];
        })""",
        triples,
    )
    assert found == [[colour(g, a), oracle.is_legal(x, g, colour(g, a))] for g, a, x in triples]

    unpacked = page.evaluate(
        """() => (function moves(node) {
            return [node.guess.text, ...[...node.next.values()].flatMap(moves)];
        })(Tree.root)"""
    )
    assert unpacked == [node.guess for _, node in walk(load(DEFAULT_TREE).root)]


PAGES = [
    "index.html",
    "index.html#aback:BBBBB",
    "browse/index.html",
    "browse/BBBBB.html",
    "find.html#aahed",
    "words/1.html",
    "about.html",
    "sheet.html",
    "openers.html",
    "compare.html",
    *(f"tree-4/{name}.html" for name in ("index", "browse/index", "about", "sheet")),
]


@pytest.mark.parametrize(
    ("theme", "palette"), [("light", False), ("dark", False), ("dark", True), ("light", True)]
)
def test_accessible_and_no_sideways_scrolling(visit, joint_site, theme, palette):
    page = visit((joint_site / "about.html").as_uri(), reduced_motion="reduce")
    page.get_by_label("Theme").select_option(theme)
    page.get_by_label("Colour-blind").set_checked(palette)
    for address in PAGES[1:4] + PAGES[6:7] if palette else PAGES:
        page.goto(f"{joint_site.as_uri()}/{address}")
        if address.startswith("index"):
            by_keyboard(page, "GGGGY")
        assert page.evaluate("getComputedStyle(document.body).colorScheme") == theme
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address
        violations = Axe().run(page, options={"preload": False}).response["violations"]
        assert [(v["id"], v["nodes"][0]["html"]) for v in violations] == [], address
