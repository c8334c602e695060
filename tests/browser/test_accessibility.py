"""Every kind of page passes axe, and fits a narrow phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PAGES = [
    "index.html",
    "index.html#aback:BBBBB",
    "review.html#+mine/aahed/aback",
    "opener.html#aback",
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
    ("site", "width", "theme", "palette", "pages"),
    [
        ("joint_site", 320, "light", False, PAGES),
        ("spanish_site", 320, "dark", False, PAGES[:-4]),
        ("spanish_site", 1280, "light", False, PAGES[1:-4]),
        ("joint_site", 320, "dark", True, PAGES[1:4]),
        ("joint_site", 320, "light", True, PAGES[1:4]),
    ],
    ids=lambda value: len(value) if isinstance(value, list) else value,
)
def test_accessible_and_no_sideways_scrolling(request, visit, site, width, theme, palette, pages):
    top = request.getfixturevalue(site).as_uri()
    page = visit(f"{top}/about.html", reduced_motion="reduce")
    page.set_viewport_size({"width": width, "height": 740})
    page.locator("#theme").select_option(theme)
    page.locator("#palette").set_checked(palette)
    for address in pages:
        page.goto(f"{top}/{address}")
        if address.startswith("index"):
            expect(page.locator("h1")).not_to_contain_text("…")
            page.locator("#choices").evaluate("details => details.open = true")
            page.wait_for_selector("#moves button")
            page.keyboard.type("22221\n" * ("#" in address))
        page.wait_for_selector(
            {"rev": ".waterfall", "ope": ".sheet, .data"}.get(address[:3], "main")
        )
        assert page.evaluate("getComputedStyle(document.body).colorScheme") == theme
        assert page.evaluate("document.documentElement.scrollWidth") <= width, address
        violations = Axe().run(page, options={"preload": False}).response["violations"]
        assert [(v["id"], v["nodes"][0]["html"]) for v in violations] == [], address
