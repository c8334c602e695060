"""The size of the site, and the speed of its solver in Chromium. Run `make scripts` first."""

import gzip
import random
import re
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from timing import DATA, WORDLE_TREE, bundled, print_row, run

ROOT = DATA.parent
SECOND_MOVE = """async () => {
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    while (/thinking/.test(document.querySelector("h1").textContent)) {
        await new Promise(requestAnimationFrame);
    }
    return (performance.now() - start) / 1000;
}"""


def sizes(site: Path) -> None:
    links = re.findall(r'(?:src|<link[^>]*href)="([^"]+)"', (site / "index.html").read_text())
    first = sum(len(gzip.compress((site / name).read_bytes())) for name in {"index.html", *links})
    print_row("The first page, with the whole tree, gzipped", f"{first / 1e3:.0f} kB")
    part = max(path.stat().st_size for path in site.glob("books/*/*"))
    print_row("The largest part of a book, not gzipped", f"{part / 1e3:.0f} kB")
    whole = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
    print_row("A site of one tree and both books", f"{whole / 1e6:.1f} MB")


def second_moves(page: Page, index: str) -> None:
    """Each from a page that has fetched nothing of the book yet."""
    for mode in ("normal", "hard"):
        times = []
        for word in random.Random(0).sample(bundled("nyt-guesses"), 20):
            page.goto("about:blank")
            page.goto(f"{index}#+{mode}/{word}@BBBBB")
            times.append(page.evaluate(SECOND_MOVE))
        result = f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s"
        print_row(f"The second move after five greys, on 20 seeded openers, {mode} mode", result)


def following(page: Page, index: str) -> None:
    page.goto(index)
    page.add_script_tag(path=ROOT / "build" / "scripts" / "harness.js")
    for mode in ("normal", "hard"):
        for opener in ("adieu", "stare", "crane"):
            tally = page.evaluate("given => harness.follow(...given)", [opener, mode])
            slowest = f"slowest later move {tally['slowest'][1]:.2f} s"
            result = f"{tally['total']:,}, {tally['lost']} lost; {slowest}"
            print_row(f"Following it from {opener}, {mode} mode", result)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        run(*WORDLE_TREE, "render", ROOT / "output", "--out", folder)
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        site, page = Path(folder, "site"), browser.new_page()
        print_row("Measure", "Result")
        sizes(site)
        second_moves(page, (site / "index.html").as_uri())
        following(page, (site / "index.html").as_uri())
        start = time.perf_counter()
        page.goto((site / "review.html").as_uri() + "#+mine/adieu/crane/ghost/gorge")
        page.wait_for_selector(".waterfall")
        print_row("A review of adieu crane ghost gorge", f"{time.perf_counter() - start:.1f} s")


if __name__ == "__main__":
    main()
