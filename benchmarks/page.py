"""The size of the site, and the speed of its solver in Chromium."""

import gzip
import re
import shutil
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import wordle_tree
from timing import DATA, print_row

FOLLOW = (DATA.parent / "tests" / "follow.js").read_text()


def sizes(site: Path) -> None:
    needed = {
        "index.html",
        *re.findall(r'(?:src|<link[^>]*href)="([^"]+)"', (site / "index.html").read_text()),
    }
    first = sum(len(gzip.compress((site / name).read_bytes())) for name in needed)
    print_row("The first page, with the whole tree, gzipped", f"{first / 1e3:.0f} kB")
    print_row(
        "A site of one tree",
        f"{sum(path.stat().st_size for path in site.rglob('*.*')) / 1e6:.1f} MB",
    )


def speeds(page: Page, site: Path) -> None:
    page.goto((site / "index.html").as_uri())
    for mode in ("normal", "hard"):
        for opener in ("adieu", "stare", "crane"):
            tally = page.evaluate(FOLLOW, [opener, mode == "hard"])
            result = (
                f"{tally['total']:,}, {tally['lost']} lost; slowest move {tally['slowest']:.1f} s"
            )
            print_row(f"Following it from {opener}, {mode} mode", result)
    start = time.perf_counter()
    page.goto((site / "review.html").as_uri() + "#+mine/adieu/crane/ghost/gorge")
    for label, selector in (
        ("its later rows", "li:nth-child(2)[aria-busy=false]"),
        ("all of it", ".waterfall"),
    ):
        page.wait_for_selector(selector)
        print_row(
            f"A review of adieu crane ghost gorge, {label}", f"{time.perf_counter() - start:.1f} s"
        )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        wordle_tree.publish(wordle_tree.load(DATA.parent / "output"), folder)
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        print_row("Measure", "Result")
        sizes(Path(folder, "site"))
        speeds(browser.new_page(), Path(folder, "site"))


if __name__ == "__main__":
    main()
