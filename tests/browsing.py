"""Fixtures for the site in a real Chromium, found on PATH or named by the CHROMIUM variable."""

import os
import re
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

import oracle

expect.set_options(timeout=90_000)  # the page searches by counted work, however busy the machine

PHONE = {"width": 360, "height": 740}
HARNESS = oracle.ROOT / "build" / "scripts" / "harness.js"
KEY_MS = 40  # between the keys of a quick typist
PAUSE_MS = 150  # before Enter, in which the page's advice can arrive
NO_SLIP_MS = 550  # any sooner, a second tap on one spot is ignored
_SQUARES = str.maketrans("BYG", "⬛🟨🟩")
# The shell opens a page in half the time, as it has no toolbar to draw.
_CHROMIUMS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
_LOCAL = "file:", "blob:", "http://127.0.0.1"


def program(*names):
    """The path of the first of these programs that is installed. Only CI needs one to be."""
    for name in names:
        if path := shutil.which(name):
            return path
    if os.environ.get("CI"):
        pytest.fail(f"{names[0]} is not installed")
    return pytest.skip(f"{names[0]} is not installed")


@pytest.fixture(scope="module")
def browser():
    named = os.environ.get("CHROMIUM")
    path = program(named) if named else program(*_CHROMIUMS)
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=path, args=quiet)


def with_harness(page):
    """Add the page's logic as `harness`, from the bundle that `make scripts` writes."""
    page.add_script_tag(path=HARNESS)
    return page


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, handler=QuietHandler):
    """Serve a folder on a free port of this machine, and give its origin."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=partial(server.serve_forever, poll_interval=0.02)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@pytest.fixture(scope="module", params=["file", "http"])
def url(request, tmp_path_factory):
    """From a file of a site to its address; over HTTP, that has a prefix of two folders."""
    if request.param == "file":
        yield lambda path: path.as_uri()
        return
    base = tmp_path_factory.getbasetemp()
    with serving(base) as origin:
        yield lambda path: f"{origin}/{path.relative_to(base)}"


def _watch(page, problems):
    def on_console(message):
        if message.type == "error":
            problems.append(message.text)

    def on_request(request):
        if not request.url.startswith(_LOCAL):
            problems.append(request.url)

    def on_failure(request):
        was_left_for_another_page = "ABORTED" in request.failure
        if not was_left_for_another_page:
            problems.append(request.url)

    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", on_console)
    page.on("request", on_request)
    page.on("requestfailed", on_failure)


@pytest.fixture
def visit(browser):
    """Open a page in a new browser profile. Any console error or outside request fails the test."""
    problems = []
    contexts = []

    def call(address, **options):
        contexts.append(browser.new_context(**{"viewport": PHONE} | options))
        page = contexts[-1].new_page()
        _watch(page, problems)
        page.goto(address)
        return page

    yield call
    found = list(problems)  # closing a context fails its requests
    for context in contexts:
        context.close()
    assert found == []


def next_day(page, address):
    """Open an address in a new tab of the same browser."""
    later = page.context.new_page()
    later.goto(address)
    return later


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose(page, *names):
    """Choose settings in the sheet, by the start of their names, and close it."""
    page.locator("#settings-line").press("Enter")
    for name in names:
        page.locator("#settings").get_by_label(re.compile(f"^\\s*{name}")).click()
    button(page, "Done").press("Enter")


def type_as_a_person(page, text):
    """Type with gaps between the keys, and a pause before each Enter."""
    first, *later = text.split("\n")
    page.keyboard.type(first, delay=KEY_MS)
    for line in later:
        page.wait_for_timeout(PAUSE_MS)
        page.keyboard.press("Enter")
        page.keyboard.type(line, delay=KEY_MS)


def share_text(title, words):
    """What the game shares of these words, the last of which is the answer."""
    rows = [oracle.colours(word, words[-1]).translate(_SQUARES) for word in words]
    return "\n".join([title, "", *rows])


def paste(page, text):
    """Paste onto the page, with no field in focus."""
    page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        text,
    )
