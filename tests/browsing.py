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


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return path


@pytest.fixture(scope="module")
def browser():
    path = program(os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=path, args=quiet)


def with_harness(page):
    """Add the page's logic as `harness`, from the bundle that `make scripts` writes."""
    page.add_script_tag(path=oracle.ROOT / "build" / "scripts" / "harness.js")
    return page


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, handler=QuietHandler):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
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


@pytest.fixture
def visit(browser):
    """Open a page at phone width. Any console error or outside request fails the test."""
    problems, contexts = [], []

    def call(address, **options):
        contexts.append(browser.new_context(viewport={"width": 360, "height": 740}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda said: said.type == "error" and problems.append(said.text))
        page.on(
            "requestfailed", lambda sent: "ABORTED" in sent.failure or problems.append(sent.url)
        )
        local = "file:", "blob:", "http://127.0.0.1"
        page.on("request", lambda sent: sent.url.startswith(local) or problems.append(sent.url))
        page.goto(address)
        return page

    yield call
    found = list(problems)
    for context in contexts:
        context.close()
    assert found == []


def choose(page, *names):
    """Choose settings in the sheet, by the start of their names, and close it."""
    page.locator("#settings-line").click()
    for name in names:
        page.locator("#settings").get_by_label(re.compile(f"^{name}")).click()
    page.get_by_role("button", name="Done").press("Enter")
