"""The speed of the map on a slow phone, and the size of a whole site.

Give the folder of a site, such as output/site. With none, the shipped trees are rendered.
"""

import gzip
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from timing import WORDLE_TREE, print_row, run, size_of_site

SLOWDOWN = 4
REPEATS = 7
PHONE = ViewportSize(width=360, height=640)
PHONE_PIXEL_RATIO = 3

# A new ResizeObserver is called in the frame that is being made, or else in the next one. An urgent
# task that it posts runs once that frame has been painted, before the page's own timers.
WATCH_THE_MAP = """
window.painted = () => new Promise((go) => {
    new ResizeObserver((_, observer) => {
        observer.disconnect();
        scheduler.postTask(go, { priority: "user-blocking" });
    }).observe(document.body);
});
window.mapShown = new Promise((resolve) => {
    const clear = CanvasRenderingContext2D.prototype.clearRect;
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
        window.onMapDrawn?.();
        resolve();
        return clear.apply(this, box);
    };
}).then(painted).then(() => performance.now() / 1000);
"""
# From a click on the map, in the row of a guess, to the first frame that shows it moved.
ZOOM = """async (turn) => {
    const canvas = document.querySelector("canvas");
    const box = canvas.getBoundingClientRect();
    const rows = document.querySelectorAll(".turns span").length;
    const at = { clientX: box.left + 5, clientY: box.top + ((turn - 0.5) / rows) * box.height };
    const drawn = new Promise((resolve) => { window.onMapDrawn = resolve; });
    const start = performance.now();
    canvas.dispatchEvent(new MouseEvent("click", { ...at, bubbles: true }));
    await drawn.then(painted);
    return (performance.now() - start) / 1000;
}"""
SETTLE_MS = 1500  # for a new window to open, or a glide and its list of branches to end


def slow_phone(browser: Browser, *, glides: bool) -> Page:
    page = browser.new_page(
        viewport=PHONE,
        device_scale_factor=PHONE_PIXEL_RATIO,
        reduced_motion="no-preference" if glides else "reduce",
    )
    page.add_init_script(WATCH_THE_MAP)
    page.wait_for_timeout(SETTLE_MS)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return page


def summary(seconds: list[float]) -> str:
    return f"median {statistics.median(seconds):.3f} s, slowest {max(seconds):.3f} s"


def time_the_map(browser: Browser, site: Path) -> None:
    """Each time in a new page, so that nothing is cached or compiled."""
    shown = []
    for glides, what in (
        (True, "A zoom, to the first frame of its glide"),
        (False, "A zoom with reduced motion, to its end"),
    ):
        zooms = []
        for _ in range(REPEATS):
            page = slow_phone(browser, glides=glides)
            page.goto((site / "browse" / "index.html").as_uri())
            shown.append(page.evaluate("mapShown"))
            for turn in (2, 3, 1):  # in twice, and then out to the whole tree
                page.wait_for_timeout(SETTLE_MS)
                zooms.append(page.evaluate(ZOOM, turn))
                page.locator("#heading", has_text=f"Guess {turn}").wait_for()
            page.close()
        print_row(f"{what}, {SLOWDOWN} times slower", summary(zooms))
    print_row(
        f"The map, from the request to its first frame, {SLOWDOWN} times slower", summary(shown)
    )


def print_sizes(site: Path) -> None:
    trees = len(list(site.glob("**/tree.json")))
    print_row(f"A site of {trees} trees", size_of_site(site))
    (script,) = site.glob("assets/browse.*.js")
    print_row(
        "The map's script, gzipped", f"{len(gzip.compress(script.read_bytes())) / 1e3:.0f} kB"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        print_row("Measure", "Result")
        if len(sys.argv) > 1:
            site = Path(sys.argv[1]).resolve()
        else:
            site = Path(folder, "output", "site")
            rendering = run(*WORDLE_TREE, "render", cwd=Path(folder))
            print_row("Rendering the shipped trees and books", f"{rendering.seconds:.1f} s")
        print_sizes(site)
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        time_the_map(browser, site)


if __name__ == "__main__":
    main()
