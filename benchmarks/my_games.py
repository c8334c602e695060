"""My games in Chromium: grading a player's games, and opening the page with 1,000 of them.

Give the folder of a site, such as output/site; with none, the shipped trees are rendered.
"""

import datetime
import json
import random
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from grade import groups_of
from page import PHONE
from timing import WORDLE_TREE, bundled, print_row, run
from wordle_tree.game.rules import colour

GAMES = 1_000
OPENER = "stare"
OPENINGS = 5
MOST_SECONDS_TO_OPEN = 1
MOST_SECONDS_BLOCKED = 0.2  # the usual limit of a prompt answer to a tap
PATIENCE_MS = 600_000

WATCH_FOR_LONG_TASKS = """() => {
    window.longestTask = 0;
    new PerformanceObserver((tasks) => {
        longestTask = Math.max(longestTask, ...tasks.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
}"""
# From the start of the navigation to the frame after the one that has the figures.
SECONDS_TO_FIGURES = """async () => {
    while (!document.querySelector("#means data")) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return document.querySelector("#grading").hidden ? performance.now() / 1000 : Infinity;
}"""


def game_for(answer: str, answers: tuple[str, ...]) -> list[str]:
    """A player of habit: one opener, and then always the first word that is still possible."""
    game = [OPENER]
    left = answers
    while game[-1] != answer:
        left = groups_of(game[-1], left)[colour(game[-1], answer)]
        game.append(left[0])
    return game


def write_games(path: Path) -> Path:
    """A game for each day up to yesterday."""
    first_day = datetime.date.today() - datetime.timedelta(GAMES)
    answers = tuple(bundled("nyt-answers"))
    played = [game_for(answer, answers) for answer in random.Random(0).sample(answers, GAMES)]
    games = [
        {"date": str(first_day + datetime.timedelta(number)), "mode": "normal", "words": words}
        for number, words in enumerate(played)
    ]
    path.write_text(json.dumps({"format": "wordle-tree-games", "version": 1, "games": games}))
    return path


def seconds_to_open(page: Page, address: str) -> float:
    page.goto("about:blank")
    page.goto(address, wait_until="commit")
    return float(page.evaluate(SECONDS_TO_FIGURES))


def processor_seconds_to_open(page: Page, address: str) -> float:
    """The time of the page's own thread, which other work on the machine does not change."""
    page.goto(address.replace("games.html", "about.html"))  # so that the process stays the same
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def thread_time() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(float(one["value"]) for one in metrics if one["name"] == "ThreadTime")

    before = thread_time()
    page.goto(address, wait_until="commit")
    page.evaluate(SECONDS_TO_FIGURES)
    return thread_time() - before


def measure(site: Path, games: Path) -> None:
    address = f"{site.as_uri()}/games.html"
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        page = browser.new_page(viewport=PHONE)
        page.goto(address)
        start = time.perf_counter()
        page.set_input_files("#file", games)
        page.wait_for_selector("#grading")
        imported = time.perf_counter() - start
        page.evaluate(WATCH_FOR_LONG_TASKS)
        page.wait_for_selector("#grading", state="hidden", timeout=PATIENCE_MS)
        graded = time.perf_counter() - start
        blocked = page.evaluate("longestTask") / 1000
        opened = statistics.median(seconds_to_open(page, address) for _ in range(OPENINGS))
        worked = processor_seconds_to_open(page, address)

    print_row(f"My games, with {GAMES:,} games", "Result")
    print_row("Importing them", f"{imported:.2f} s")
    print_row("Grading them, in the background", f"{graded:.0f} s")
    print_row("The longest wait of the page meanwhile", f"{blocked:.2f} s")
    print_row(f"Opening the page once they are graded, median of {OPENINGS}", f"{opened:.2f} s")
    print_row("The processor time of the page's thread in that", f"{worked:.2f} s")
    if opened > MOST_SECONDS_TO_OPEN or blocked > MOST_SECONDS_BLOCKED:
        sys.exit("Too slow.")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        games = write_games(folder / "games.json")
        if len(sys.argv) > 1:
            measure(Path(sys.argv[1]).resolve(), games)
        else:
            run(*WORDLE_TREE, "render", cwd=folder)
            measure(folder / "output" / "site", games)


if __name__ == "__main__":
    main()
