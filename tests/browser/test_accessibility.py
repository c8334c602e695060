"""Every kind of page passes axe, and fits a narrow phone."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

WHY = ".why-moves[aria-busy=false]"
# Each address, and what appears last on it.
PAGES = {
    "index.html": WHY,
    "index.html#aback:BBBBB": WHY,
    "review.html#+mine/aahed/aback": ".waterfall",
    "opener.html#aback": ".sheet li",
    "browse/index.html#BBBBB/=aback": WHY,
    "find.html#aahed": ".found-game",
    "hardest.html": "h1",
    "words/1.html": "h1",
    "sheet.html": "h1",
    "about.html": "h1",
    "openers.html#search=ab": ".searched",
    "compare.html": ".searched",
    "404.html": "h1",
}
WITH_PLANS = {
    "plans.html": "h1",
    "plan-3-second-words/sheet.html": ".card",
    "plan-2-words/sheet.html": ".sheet-parts",
}
WITH_TILES = ["review.html#+mine/aahed/aback", "browse/index.html#BBBBB/=aback"]
WITH_LONG_WORDS = {
    "index.html": WHY,
    "browse/index.html": WHY,
    "hardest.html": "h1",
    "sheet.html": "h1",
    "about.html": "h1",
}
PHONE = 320
DESKTOP = 1280
AXE_OPTIONS = {"preload": False, "resultTypes": ["violations"]}  # listing what passes is slow


def faults_of(page):
    violations = Axe().run(page, options=AXE_OPTIONS).response["violations"]
    faults = [(violation["id"], violation["nodes"][0]["html"]) for violation in violations]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        faults.append("it scrolls sideways")
    return faults


def open_every_panel(page):
    """Those that fill themselves in as they open must be open before their content is awaited."""
    page.locator("main details").evaluate_all("all => all.map((one) => { one.open = true; })")


@pytest.mark.parametrize(
    ("site", "width", "theme", "is_colour_blind", "pages"),
    [
        ("joint_site", PHONE, "light", False, PAGES),
        ("spanish_site", PHONE, "dark", False, PAGES | WITH_PLANS),
        ("spanish_site", DESKTOP, "light", False, PAGES | WITH_PLANS),
        ("long_site", PHONE, "light", False, WITH_LONG_WORDS),
        ("joint_site", PHONE, "dark", True, {name: PAGES[name] for name in WITH_TILES}),
        ("joint_site", PHONE, "light", True, {name: PAGES[name] for name in WITH_TILES}),
    ],
    ids=lambda value: len(value) if isinstance(value, dict) else value,
)
def test_every_page(request, visit, site, width, theme, is_colour_blind, pages):
    top = request.getfixturevalue(site).as_uri()
    page = visit(f"{top}/about.html", reduced_motion="reduce", color_scheme=theme)
    page.set_viewport_size({"width": width, "height": 740})
    page.locator("#settings-line").click()
    page.locator("#palette").set_checked(is_colour_blind)
    assert faults_of(page) == [], "the settings"
    page.locator("#settings .primary").press("Enter")
    for address, last_to_appear in pages.items():
        page.goto("about:blank")
        page.goto(f"{top}/{address}")
        open_every_panel(page)
        page.wait_for_selector(last_to_appear)
        if last_to_appear == WHY:
            page.locator(".why summary").first.click()
        assert faults_of(page) == [], address


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_a_plain_page_of_the_tree(visit, joint_site, width):
    """axe needs JavaScript, so it is given a copy of the page without its scripts."""
    plain = joint_site / "browse/BBBBB.html"
    page = visit((joint_site / "words/1.html").as_uri())  # which is as deep, for the styles
    page.set_viewport_size({"width": width, "height": 740})
    page.set_content(re.sub(r"<script.*?</script>", "", plain.read_text("utf-8")))
    assert page.locator("h1:visible").count() == 1
    assert faults_of(page) == []
