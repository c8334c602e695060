"""The size of the first page, and the speed of Play and Review in Chromium.

Run `make scripts` first. Give the folder of a site, such as output/site; with none, the shipped
trees are rendered.
"""

import gzip
import random
import shutil
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from timing import DATA, WORDLE_TREE, bundled, print_row, run

HARNESS = DATA.parent / "build" / "scripts" / "harness.js"
PHONE = ViewportSize(width=360, height=640)
CAP = 6
OPENERS_TIMED = 20
# An everyday game, and then those that leave the most words for longest.
REVIEWS = [
    "+normal/adieu/crane/ghost/gorge",
    "+normal/fuzzy/mummy/crane/plate",
    "+normal/xylyl/qajaq/mamma/eerie",
    "+hard/pizza/crane/slate",
    "+hard/fuzzy/crane/slate",
    "+hard/qajaq/xylyl/immix/fuzzy/bobby/sense",
]
# Each needs a part of a book that no earlier page has fetched.
STALLED_REVIEWS = ["+normal/stare/sloth/viper/wiper", "+hard/qajaq/xylyl/immix/fuzzy/bobby/sense"]

SECOND_MOVE = """async () => {
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    while (/thinking/.test(document.querySelector("h1").textContent)) {
        await new Promise(requestAnimationFrame);
    }
    return (performance.now() - start) / 1000;
}"""
ALL_ROWS_SHOWN = (
    "document.querySelector('.cards li') && !document.querySelector('[aria-busy=true]')"
)
INSTALLED = "navigator.serviceWorker.controller"


@contextmanager
def serving(site: Path, is_stalled: threading.Event) -> Iterator[str]:
    """Serve a site on this machine. While it `is_stalled`, it takes requests and answers none."""
    is_over = threading.Event()

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self) -> None:
            if is_stalled.is_set():
                is_over.wait()
            else:
                super().do_GET()

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site)) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            is_over.set()
            server.shutdown()


def gzipped_kb(paths: list[Path]) -> str:
    return f"{sum(len(gzip.compress(path.read_bytes())) for path in paths) / 1e3:.0f} kB"


def sizes(page: Page, site: Path) -> None:
    """The first page is every file that a phone asks for to show it."""
    asked: set[str] = set()
    page.on("request", lambda request: asked.add(request.url))
    page.goto(f"{site.as_uri()}/index.html")
    names = [url.removeprefix(f"{site.as_uri()}/") for url in asked if url.startswith("file:")]
    print_row("The first page, with the whole tree, gzipped", gzipped_kb([site / n for n in names]))
    largest = max(site.glob("books/*/*"), key=lambda path: path.stat().st_size)
    print_row("The largest part of a book, gzipped", gzipped_kb([largest]))


def open_game(page: Page, site: Path, game: str) -> None:
    """Open Play afresh, and wait for any move to the tree of the game's mode."""
    page.goto("about:blank")
    page.goto(f"{site.as_uri()}/index.html#{game}")
    page.wait_for_load_state("networkidle")


def second_moves(page: Page, site: Path) -> None:
    """Each from a page that has fetched nothing of the book but what it asks for by itself."""
    for mode in ("normal", "hard"):
        times = []
        for word in random.Random(0).sample(bundled("nyt-guesses"), OPENERS_TIMED):
            open_game(page, site, f"+{mode}/{word}@BBBBB")
            times.append(page.evaluate(SECOND_MOVE))
        print_row(
            f"The second move after five greys, on {OPENERS_TIMED} seeded openers, {mode} mode",
            f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s",
        )


def following(page: Page, site: Path) -> None:
    open_game(page, site, "+normal")
    page.add_script_tag(path=HARNESS)
    for mode in ("normal", "hard"):
        for opener in ("adieu", "stare", "crane"):
            played = page.evaluate("given => harness.follow(...given)", [opener, mode])
            lengths = [len(game) for game in played["games"]]
            lost = [length for length in lengths if length > CAP]
            slowest = f"slowest later move {played['slowestLaterMove']:.2f} s"
            result = f"{sum(lengths):,}, {len(lost)} lost; {slowest}"
            print_row(f"Following it from {opener}, {mode} mode", result)


def review(page: Page, top: str, game: str, condition: str = "") -> None:
    """Time from asking for the page until every row has figures, and until they are final."""
    page.goto("about:blank")
    start = time.perf_counter()
    page.goto(f"{top}/review.html#+mine/{game}", wait_until="commit")
    page.wait_for_function(ALL_ROWS_SHOWN)
    shown = time.perf_counter() - start
    page.wait_for_selector(".waterfall")
    final = time.perf_counter() - start
    name = game.removeprefix("+").replace("/", " mode: ", 1).replace("/", " ")
    print_row(f"A review{condition}, {name}", f"all rows {shown:.1f} s, final {final:.1f} s")


def on_a_stalled_connection(browser: Browser, site: Path) -> None:
    """After one visit, the server takes every request and answers none."""
    for game in STALLED_REVIEWS:
        is_stalled = threading.Event()
        with serving(site, is_stalled) as origin, browser.new_context(viewport=PHONE) as context:
            page = context.new_page()
            page.goto(f"{origin}/index.html")
            page.wait_for_function(INSTALLED)
            is_stalled.set()
            review(page, origin, game, " on a stalled connection")


def measure(site: Path) -> None:
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        page = browser.new_page(viewport=PHONE)
        print_row("Measure", "Result")
        sizes(page, site)
        for game in REVIEWS:
            review(page, site.as_uri(), game)
        on_a_stalled_connection(browser, site)
        second_moves(page, site)
        following(page, site)


def main() -> None:
    if len(sys.argv) > 1:
        measure(Path(sys.argv[1]).resolve())
        return
    with tempfile.TemporaryDirectory() as folder:
        run(*WORDLE_TREE, "render", cwd=Path(folder))
        measure(Path(folder, "output", "site"))


if __name__ == "__main__":
    main()
