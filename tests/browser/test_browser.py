"""The pages under Tree and About, in Chromium."""

import json
import re
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

import oracle
from browsing import QuietHandler, choose, serving
from conftest import DEFAULT_TREE, write_words
from sites import ODD_WORDS, succeed
from wordle_tree import load, next_guess, shipped
from wordle_tree.tree.format import walk

ROOT = json.loads(DEFAULT_TREE.read_bytes())["root"]
LIKELIEST = sorted(ROOT["next"].values(), key=lambda node: -node["left"])
WIDE = {"width": 1100, "height": 800}  # at which "Why this move" is open
SLIP_MS = 550  # after which a second tap at one place is meant


def heading(page):
    return page.locator("h1:visible")


def root_of(site, name):
    return json.loads((site.parent / name / "tree.json").read_bytes())["root"]


# With no JavaScript


@pytest.mark.parametrize("answer", ["gorge", "aahed"])
def test_browse_to_a_leaf_without_javascript(visit, url, default_site, answer):
    page = visit(url(default_site / "index.html"), java_script_enabled=False)
    page.locator("main noscript a").click()
    game = oracle.play(ROOT, answer)
    shown = page.locator("section:visible")
    for turn, guess in enumerate(game[:-1], 1):
        expect(heading(page)).to_have_text(f"Guess {turn}: {guess}")
        link = shown.locator(f"[data-colours={oracle.colours(guess, answer)}] a")
        if not link.is_visible():
            shown.locator(".fallback summary").click()
        link.click()
    expect(heading(page)).to_have_text(f"Guess {len(game)}: {answer}")
    shown.locator("nav a").nth(1).click()
    expect(heading(page)).to_have_text(f"Guess 2: {game[1]}")


def test_the_script_and_the_plain_page_say_the_same(visit, joint_site):
    said = """root => [...root.querySelectorAll("h1, p.facts, .branches li")]
        .map((element) => element.textContent.replace(/\\s/g, ""))
        .filter((text) => !text.startsWith("Tap"))"""
    plain = visit("about:blank", java_script_enabled=False)
    drawn = visit("about:blank")
    positions = [
        rows for rows, node in walk(load(joint_site.parent / "normal").root) if node.left > 3
    ]
    for rows in positions[:6]:
        first, *later = [row.colours for row in rows] or ["index"]
        address = f"{(joint_site / 'browse').as_uri()}/{first}.html#{'-'.join(later)}"
        plain.goto(address)
        drawn.goto(address)
        drawn.wait_for_selector(".branches")
        drawn.locator(".more").evaluate_all("all => all.map((more) => more.hidden || more.click())")
        expected = plain.locator("section:visible").evaluate(said)
        shown = drawn.locator("#position").evaluate(said)
        assert Counter(shown) == Counter(expected)


# The map


def point_at(page, turn, share):
    """The point on the screen in the row of this guess, at a share of the map's width."""
    box = page.locator("canvas").bounding_box()
    rows = page.locator(".turns span").count()
    return box["x"] + share * box["width"], box["y"] + (turn - 0.5) / rows * box["height"]


def span_in(address):
    start, end = re.search(r"@([\d.]+)~([\d.]+)", address).groups()
    return float(start), float(end)


def pixels_of(page, paint):
    """How many pixels of the map have a colour of its key."""
    count = """paint => {
        const key = getComputedStyle(document.querySelector(`[data-paint=${paint}]`));
        const colour = key.backgroundColor.match(/\\d+/g).map(Number);
        const canvas = document.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const isIt = (at) => colour.every((part, place) => Math.abs(data[at + place] - part) < 3);
        return data.filter((alpha, at) => at % 4 === 3 && alpha > 180 && isIt(at - 3)).length;
    }"""
    return page.evaluate(count, paint)


def test_a_tap_zooms_and_the_trail_and_back_lead_out(visit, default_site):
    page = visit((default_site / "browse/index.html").as_uri(), has_touch=True)
    expect(page.locator(".map-key")).to_contain_text("in 6: 7")
    assert pixels_of(page, "longest") > 300  # though they are 7 games in 3,161
    # The likeliest branch comes first, and is as wide as its share of the games.
    edge = LIKELIEST[0]["left"] / ROOT["left"]
    page.touchscreen.tap(*point_at(page, 2, edge + 0.02))
    expect(heading(page)).to_have_text(f"Guess 2: {LIKELIEST[1]['guess']}")
    page.go_back()
    expect(heading(page)).to_have_text(f"Guess 1: {ROOT['guess']}")
    page.wait_for_timeout(SLIP_MS)
    for _ in range(2):  # a double tap is one
        page.touchscreen.tap(*point_at(page, 2, edge - 0.02))
    expect(page).to_have_url(re.compile(f"#{ROOT['guess']}:BBBBB$"))
    page.wait_for_timeout(SLIP_MS)
    page.touchscreen.tap(*point_at(page, 3, 0.02))
    third = max(LIKELIEST[0]["next"].values(), key=lambda node: node["left"])
    expect(heading(page)).to_have_text(f"Guess 3: {third['guess']}")
    page.reload()
    expect(heading(page)).to_have_text(f"Guess 3: {third['guess']}")
    page.locator("#trail a").first.click()
    expect(heading(page)).to_have_text(f"Guess 1: {ROOT['guess']}")


def test_fingers_magnify_and_drag_the_map_and_still_scroll_the_page(visit, default_site):
    page = visit((default_site / "browse/index.html").as_uri(), has_touch=True, is_mobile=True)
    browser = page.context.new_cdp_session(page)

    def touch(*paths):
        """Each finger goes from one point to another."""
        for step in range(7):
            share = step / 6
            points = [
                {"id": finger, "x": x0 + share * (x1 - x0), "y": y0 + share * (y1 - y0)}
                for finger, ((x0, y0), (x1, y1)) in enumerate(paths)
            ]
            kind = "touchMove" if step else "touchStart"
            browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    at = [point_at(page, 3, share) for share in (0.1, 0.4, 0.6, 0.9)]
    touch((at[1], at[0]), (at[2], at[3]))
    expect(page).to_have_url(re.compile("@"))
    assert span_in(page.url) == pytest.approx((0.375, 0.625), abs=0.01)
    touch((at[2], at[1]))
    expect(page).to_have_url(re.compile("@0.4"))
    dragged = page.url
    assert span_in(dragged) == pytest.approx((0.425, 0.675), abs=0.01)
    touch((point_at(page, 5, 0.5), point_at(page, 1, 0.5)))
    page.wait_for_function("scrollY > 50")
    assert page.url == dragged


def test_a_click_among_thin_cells_magnifies_and_the_view_has_an_address(visit, default_site):
    page = visit((default_site / "browse/index.html").as_uri(), reduced_motion="reduce")
    page.mouse.click(*point_at(page, 3, 0.9))
    expect(page).to_have_url(re.compile("@"))
    assert span_in(page.url) == pytest.approx((0.72, 0.92), abs=0.01)
    page.mouse.move(0, 0)
    picture = page.locator("canvas").evaluate("canvas => canvas.toDataURL()")
    page.reload()
    assert page.locator("canvas").evaluate("canvas => canvas.toDataURL()") == picture
    page.get_by_role("button", name="Zoom out").click()
    assert span_in(page.url) == pytest.approx((0.6, 1), abs=0.01)


def test_the_map_works_by_keyboard(visit, default_site):
    page = visit((default_site / "browse/index.html").as_uri())
    page.get_by_role("button", name="Zoom in").focus()
    for key in ("Tab", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    second = LIKELIEST[1]
    expect(page.locator("#map-status")).to_contain_text(
        f"{second['guess']} · {second['left']} left"
    )
    page.keyboard.press("Enter")
    expect(heading(page)).to_have_text(f"Guess 2: {second['guess']}")
    page.keyboard.press("Escape")
    expect(heading(page)).to_have_text(f"Guess 1: {ROOT['guess']}")


def test_a_searched_word_lights_its_path(visit, default_site):
    page = visit((default_site / "browse/index.html").as_uri() + "#BBBBB")
    assert pixels_of(page, "callout") == 0
    page.get_by_label("Light up a word").fill("FAZED")
    game = oracle.play(ROOT, "fazed")
    expect(page.locator("#found .row")).to_have_text(game)
    expect(heading(page)).to_have_text(f"Guess 1: {game[0]}")  # it is not under BBBBB
    page.reload()
    assert pixels_of(page, "callout") > 1000
    page.locator("#found a").last.click()
    expect(heading(page)).to_have_text(f"Guess {len(game)}: fazed")
    page.get_by_label("Light up a word").fill("fazzd")
    expect(page.locator("#found")).to_contain_text("not an accepted word")


def test_the_filter_finds_the_branches_of_listed_and_other_words(visit, default_site):
    page = visit((default_site / "browse/index.html").as_uri())
    others = [
        word
        for word in oracle.bundled("nyt-guesses")
        if word == ROOT["guess"] or not ROOT["next"][oracle.colours(ROOT["guess"], word)]["left"]
    ]
    expect(page.locator(".fallback summary")).to_contain_text(f"{len(others)} unlisted")
    for place in range(1, 6):
        page.get_by_role("button", name=f"Letter {place}").click(click_count=3)
        matching = [key for key in [*ROOT["next"], "GGGGG"] if key.startswith("G" * place)]
        expect(page.locator(".filter-status")).to_contain_text(f"{len(matching)} match")
    expect(page.locator(".branches li:visible")).to_contain_text("Solved")


def test_the_nearest_position_stands_in_for_a_missing_one(visit, default_site):
    second = next(key for key, node in LIKELIEST[0]["next"].items() if node["left"] > 3)
    page = visit((default_site / "browse/BBBBB.html").as_uri() + f"#{second}-GGGGY")
    expect(heading(page)).to_contain_text("Guess 3")
    expect(page.get_by_role("alert")).to_contain_text("nearest")
    page.goto((default_site / "browse/index.html").as_uri() + "#crane:BBBBB")
    expect(heading(page)).to_contain_text("Guess 1")
    page.get_by_role("link", name="Play on from those rows").click()
    expect(page).to_have_url(re.compile("site/index.html#crane:BBBBB"))


def test_words_that_look_like_markup_stay_text_and_have_addresses(visit, odd_site):
    page = visit((odd_site / "browse/index.html").as_uri())
    page.set_viewport_size(WIDE)
    for word in ODD_WORDS:
        page.get_by_label("Light up a word").fill(word)
        page.locator("#found a").last.click()
        page.reload()
        expect(heading(page).locator(".word")).to_have_text(word)
        expect(page.locator(".why-word").first).to_have_text(word)


# Why this move

MOVES_AT = """async (addresses) => {
    const found = [];
    for (const address of addresses) {
        const earlier = document.querySelector(".why-moves");
        location.hash = address;
        const ranked = () => document.querySelector(".why-moves[aria-busy=false]");
        while (!ranked() || ranked() === earlier) await new Promise((go) => setTimeout(go, 2));
        found.push(Array.from(ranked().children, (move) => [
            move.dataset.word,
            move.querySelector(".why-cost").textContent,
            !move.textContent.includes("estimate"),
        ]));
    }
    return found;
}"""


def check_runners_up(visit, site, tree):
    """At 200 seeded positions with a choice to make, and the 20 largest."""
    largest_first = sorted(walk(tree.root), key=lambda found: -found[1].left)
    others = [rows for rows, node in largest_first[20:] if node.next]
    positions = [rows for rows, _ in largest_first[:20]] + Random(0).sample(others, 200)
    page = visit("about:blank", reduced_motion="reduce")
    page.set_viewport_size(WIDE)
    page.goto((site / "browse/index.html").as_uri() + "#BBBBB")
    page.wait_for_selector(".why-moves")
    addresses = ["-".join(row.colours for row in rows) or "start" for rows in positions]
    for rows, shown in zip(positions, page.evaluate(MOVES_AT, addresses), strict=True):
        choices = next_guess(tree, rows, top=5).choices
        if len(rows) == tree.rules.max_guesses - 1:  # the page leaves out what is sure to lose
            choices = [choice for choice in choices if choice.risk < 1]
        assert shown == [[c.guess, f"{c.expected:.3f}", c.exact] for c in choices], rows


def test_the_runners_up_are_those_of_lookup(visit, default_site, default_tree):
    check_runners_up(visit, default_site, default_tree)


@pytest.mark.long
def test_the_runners_up_are_those_of_lookup_in_hard_mode(visit, tmp_path):
    succeed("render", shipped.HARD_TREE, "--out", tmp_path)
    check_runners_up(visit, tmp_path / "site", load(shipped.HARD_TREE))


def test_any_word_can_be_tried_against_the_move(visit, joint_site):
    tree = load(joint_site.parent / "hard")
    colours, node = max(
        ((key, node) for key, node in tree.root.next.items() if "G" in key),
        key=lambda branch: branch[1].left,
    )
    rows = [(tree.root.guess, colours)]
    best = {choice.guess for choice in next_guess(tree, rows, top=5).choices}
    legal = [word for word in tree.guesses if oracle.is_legal(word, *rows[0])]
    tried = next(word for word in legal if word not in best)
    (cost,) = [
        c.expected for c in next_guess(tree, rows, tries=[tried]).choices if c.guess == tried
    ]
    left = oracle.split(tree.root.guess, tree.answers)[colours]

    page = visit((joint_site / "tree-2/browse/index.html").as_uri() + f"#{colours}")
    page.get_by_text("Why this move").click()
    groups = len(oracle.split(node.guess, left))
    expect(page.locator(".why")).to_contain_text(f"the {len(left)} words into {groups} groups")
    field = page.get_by_label("Try any word")
    field.fill(tried.upper())
    field.press("Enter")
    move = page.locator(f".why [data-word={tried}]")
    expect(move.locator(".why-cost")).to_have_text(f"{cost:.3f}")
    largest = max(map(len, oracle.split(tried, set(left) - {tried}).values()))
    expect(move.locator("ul b").first).to_have_text(str(largest))
    field.fill(next(word for word in tree.guesses if word not in legal))
    field.press("Enter")
    expect(page.locator(".why-problem")).to_contain_text("Hard mode would not allow")


# Other trees, and addresses


def test_released_addresses_of_other_trees_still_open(visit, url, joint_site):
    root = root_of(joint_site, "hard")
    colours, node = next(iter(root["next"]["BBBBB"]["next"].items()))
    page = visit(url(joint_site / "tree-2/browse/BBBBB.html") + f"#{colours}")
    expect(heading(page)).to_have_text(f"Guess 3: {node['guess']}")
    expect(page.locator("#settings-line")).to_contain_text("Hard mode")
    page.goto(url(joint_site / "tree-2/words/1.html"))
    page.locator("#result").get_by_role("link", name="aback").click()
    expect(page.locator("#result .row")).to_have_text(oracle.play(root, "aback"))


@contextmanager
def host_with_404_page(site):
    """Serve a site under a prefix, as a static host does, with no plain pages but the first's."""

    class Handler(QuietHandler):
        def send_head(self):
            is_forwarding = re.search(r"tree-\d/browse/[BYG]", self.path)
            if Path(self.translate_path(self.path)).is_file() and not is_forwarding:
                return super().send_head()
            self.send_response(404)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            return (site / "404.html").open("rb")

    with serving(site.parent, Handler) as origin:
        yield f"{origin}/{site.name}"


def test_a_missing_page_leads_back_from_any_depth(browser, joint_site):
    with host_with_404_page(joint_site) as top, browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{top}/no/such/page.html")
        expect(heading(page)).to_have_text("No such page")
        expect(page.get_by_role("link", name="Play")).to_have_attribute("href", f"{top}/index.html")
        page.goto(f"{top}/tree-3/browse/BBBBB.html")
        second = root_of(joint_site, "common")["next"]["BBBBB"]["guess"]
        expect(heading(page)).to_have_text(f"Guess 2: {second}")


def test_the_tree_and_find_follow_the_settings(visit, url, joint_site):
    page = visit(url(joint_site / "find.html") + "#aback")
    choose(page, "Hard")
    expect(page).to_have_url(re.compile("tree-2/find.html#aback"))
    page.goto(url(joint_site / "browse/index.html"))
    expect(page).to_have_url(re.compile("tree-2/browse/index.html"))


def test_a_link_to_play_opens_the_position_that_it_stood_beside(visit, url, joint_site):
    """Whatever mode is kept."""
    page = visit(url(joint_site / "about.html"))
    choose(page, "Hard")
    expect(page).to_have_url(re.compile("tree-2/about.html"))
    game = oracle.play(root_of(joint_site, "normal"), "aback")
    for turn, guess in enumerate(game[:2], 1):
        page.goto(url(joint_site / "find.html") + "#aback")
        page.get_by_role("link", name=f"Play from guess {turn}").click()
        expect(heading(page)).to_contain_text(guess)
        expect(page.locator("#settings-line")).to_contain_text("Normal mode")
    page.goto(url(joint_site / "find.html") + "#aback")
    page.locator("#result .row").nth(1).click()
    page.get_by_role("link", name="Play from here").click()
    expect(page).to_have_url(re.compile(f"site/index.html#{game[0]}:"))
    expect(heading(page)).to_contain_text(game[1])


# Find, the tables and About


def test_find_a_word(visit, default_site):
    page = visit((default_site / "find.html").as_uri())
    page.get_by_label("Word", exact=True).fill("AAHED")
    expect(page.locator("#result .row")).to_have_text(oracle.play(ROOT, "aahed"))
    page.locator("#result .row").last.click()
    expect(heading(page)).to_contain_text("aahed")


def test_find_passes_over_accents_and_ends_at_the_cap(visit, cli, tmp_path):
    words = write_words(tmp_path / "w.txt", ["égida", "jamón", "mango", "tango", "fango", "rango"])
    cli("build", "--answers", words, "--max-guesses", 1, "--allow-losses")
    page = visit((tmp_path / "output/site/find.html").as_uri())
    for typed, word in (("egi", "égida"), ("jamon", "jamón")):
        page.get_by_label("Word", exact=True).fill(typed)
        page.locator("#result").get_by_role("link", name=word).click()
        expect(page.locator("#result .row").last).to_have_text(word)
        expect(page.locator("#result .play-on")).to_have_count(1)


def test_a_table_is_searched_sorted_and_continued(visit, joint_site):
    page = visit((joint_site / "openers.html").as_uri())
    expect(page.locator("main")).to_contain_text("For 193 answers")
    expect(page.locator("tbody tr:visible")).to_have_count(100)
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("tbody tr")).to_have_count(200)
    page.get_by_label("Sort by").select_option(label="score ↑")
    scores = [float(text) for text in page.locator("tbody td:nth-child(2)").all_text_contents()]
    assert scores == sorted(scores) != scores[::-1]
    last = (joint_site.parent / "openers.csv").read_text().splitlines()[-1].partition(",")[0]
    page.get_by_label("Search").fill(last.upper())
    expect(page.locator("tbody tr:visible th")).to_have_text([last])
    page.get_by_label("Search").fill("qqq")
    expect(page.locator("#matches")).to_have_text("No row has “qqq”.")


def test_a_table_explains_itself_and_keeps_its_search(visit, joint_site):
    page = visit((joint_site / "openers.html").as_uri())
    expect(page.locator(".meanings")).to_contain_text("itself a listed answer")
    page.get_by_label("Search").fill("el")
    shown = page.locator("tbody").inner_text()
    page.get_by_role("link", name="Strategies").click()
    expect(page.get_by_label("Search")).to_have_value("el")
    expect(page.locator("tbody th", has_text="elimination-plus").locator("small")).not_to_be_empty()
    page.go_back()
    choose(page, "Hard")
    expect(page.locator("main .notice")).to_contain_text("Normal mode: this table is not for")
    expect(page.locator("tbody")).to_have_text(shown, use_inner_text=True)
    page.goto((joint_site / "tree-3/openers.html").as_uri())
    expect(page.locator("main .notice")).to_contain_text("does not follow your choice of words")


def test_the_tree_downloads_from_a_folder_on_disk(visit, default_site):
    page = visit((default_site / "about.html").as_uri())
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert download.value.path().read_bytes() == DEFAULT_TREE.read_bytes()


def test_the_sheet_fits_one_page(visit, default_site):
    page = visit((default_site / "sheet.html").as_uri())
    margin = dict.fromkeys(["top", "bottom", "left", "right"], "0.5in")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, margin=margin))) == 1
