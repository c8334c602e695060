"""The site with no signal, and after it is regenerated, on mocks of hosts that change addresses."""

import re
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing import QuietHandler, serving, type_as_a_person
from conftest import write_words

INSTALLED = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const version = (await (await fetch("offline.js")).text()).match(/"version": "(\\w+)"/)[1];
    const cached = async () => `${await caches.keys()}`.split(" ").slice(2).join();
    while (!navigator.serviceWorker.controller || (await cached()) !== version) {
        await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return (await (await fetch(document.querySelector("[rel=manifest]").href)).json()).display;
}"""

EMPTY_THE_CACHE = """async () => {
    const [name] = await caches.keys();
    const count = (await (await caches.open(name)).keys()).length;
    await caches.delete(name);
    return [name, count];
}"""
REFILLED = """async ([name, count]) => {
    while ((await (await caches.open(name)).keys()).length < count) {
        await new Promise((resolve) => setTimeout(resolve, 20));
    }
}"""


class Caching(QuietHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def do_GET(self):
        del self.headers["If-Modified-Since"]  # two builds may fall in one second
        super().do_GET()


def without_suffix(address):
    return re.sub(r"(index)?\.html", "", address)


class Bare(Caching):
    """It serves `x.html` as `x` too."""

    def translate_path(self, path):
        file = super().translate_path(path)
        return f"{file}.html" if Path(f"{file}.html").exists() else file


class Redirecting(Bare):
    def do_GET(self):
        if not self.path.endswith(".html"):
            return super().do_GET()
        self.send_response(308)
        self.send_header("Location", without_suffix(self.path))
        return self.end_headers()


class Rewriting(Bare):
    def do_GET(self):
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if file.suffix != ".html":
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        links = r'(?<=href=")[^"]*\.html'
        page = re.sub(links, lambda link: without_suffix(link[0]) or "./", file.read_text("utf-8"))
        return self.wfile.write(page.encode())


@pytest.fixture
def publish(cli, tmp_path):
    def call(*words):
        cli("build", "--answers", write_words(tmp_path / "w.txt", words), "--opener", words[0])

    return call


@pytest.mark.parametrize("host", [Caching, Redirecting, Rewriting])
def test_offline_and_a_regenerated_site(browser, publish, tmp_path, host):
    context = browser.new_context()
    page = context.new_page()
    with serving(tmp_path / "output", host) as origin:
        for words in (["cigar", "rebut"], ["sissy", "humph", "awake"]):
            publish(*words)
            page.goto(f"{origin}/site/index.html")
            expect(page.locator("h1")).to_have_text(f"Start with {words[0]}")
            assert page.evaluate(INSTALLED) == "standalone"
    context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.reload()
    type_as_a_person(page, "awakebbbbb\n")
    expect(page.locator("h1")).to_contain_text("Guess 2: humph")
    page.get_by_role("link", name="Review").click()
    page.get_by_label("The words that you played").fill("awake humph")
    page.keyboard.press("Enter")
    expect(page.locator("#sum")).to_contain_text("= 2 guesses")
    page.get_by_role("button", name="Keep in My games").press("Enter")
    page.get_by_role("link", name="My games", exact=True).click()
    expect(page.locator("#basis")).to_contain_text("Means of 1 game")
    page.get_by_role("link", name="Tree", exact=True).click()
    expect(page.locator("h1")).to_have_text("Guess 1: sissy")
    page.get_by_role("link", name="Find", exact=True).click()
    page.get_by_label("Word", exact=True).fill("awake")
    expect(page.locator("#result li")).to_have_count(2)
    page.get_by_role("link", name="About", exact=True).click()
    expect(page.locator("h1")).to_have_text("No signal")
    page.get_by_role("link", name="Play").click()
    expect(page.locator("h1")).to_have_text("Start with sissy")
    context.close()


def test_a_cache_never_mixes_two_versions(browser, publish, tmp_path):
    context = browser.new_context(service_workers="block")
    page = context.new_page()
    with serving(tmp_path / "output", Caching) as origin:
        publish("cigar", "rebut")
        page.goto(f"{origin}/site/")
        publish("sissy", "humph")
        page.reload()
        expect(page.locator("h1")).to_have_text("Start with sissy")
    context.close()


def test_a_cache_that_was_emptied_fills_again(browser, publish, tmp_path):
    publish("cigar", "rebut")
    with browser.new_context() as context:
        page = context.new_page()
        with serving(tmp_path / "output") as origin:
            page.goto(f"{origin}/site/index.html")
            page.evaluate(INSTALLED)
            kept = page.evaluate(EMPTY_THE_CACHE)
            page.reload()
            page.evaluate(REFILLED, kept)
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.get_by_role("link", name="Review").click()
        expect(page.get_by_label("The words that you played")).to_be_visible()


def test_the_page_searches_when_the_server_never_answers(browser, default_site):
    is_stalled = threading.Event()
    is_over = threading.Event()

    class Stalling(QuietHandler):
        def do_GET(self):
            if is_stalled.is_set():
                is_over.wait()
            else:
                super().do_GET()

    with browser.new_context() as context, serving(default_site, Stalling) as origin:
        page = context.new_page()
        page.goto(f"{origin}/index.html")
        page.evaluate(INSTALLED)
        is_stalled.set()
        try:
            type_as_a_person(page, "house bbbby\n")
            expect(page.locator("h1")).to_have_text(re.compile(r"Guess 2: \w{5}$"))
            page.goto(f"{origin}/review.html#+mine/stare/sloth/viper/wiper")
            expect(page.locator(".cards li[aria-busy=false]")).to_have_count(4)
        finally:
            is_over.set()
