"""A game and its review in Firefox and WebKit. A page drives the site, and posts what it saw."""

import os
import queue
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

import oracle
from browsing import QuietHandler, program, serving

DRIVER = """<!doctype html><iframe src="index.html" width="360" height="740"></iframe><script>
const find = (selector) => frames[0].document.querySelector(selector);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
async function until(isReady) {
  while (!isReady()) await pause(50);
}
async function drive() {
  await until(() => find("#keyboard button"));
  find("#own-word").click();
  const keys = [...frames[0].document.querySelectorAll("#keyboard button")];
  for (const letter of "stare") keys.find((key) => key.textContent === letter).click();
  while (find(".current")) {
    await until(() => find(".current .row").textContent);
    const colours = await (await fetch(`colours/${find(".current .row").textContent}`)).text();
    const tiles = [...find(".current .row").children];
    for (const [place, tile] of [...colours].entries()) {
      const button = tiles[place];
      for (let taps = "BYG".indexOf(tile); taps; taps--) button.click();
    }
    for (let taps = { GGGGG: 0, BBBBB: 2 }[colours] ?? 1; taps; taps--) find("#next").click();
  }
  const heading = find("h1").textContent;
  find("#next").click();
  await until(() => find(".waterfall"));
  return `${heading}; ${find("#sum").textContent}`;
}
drive().catch(String).then((body) => fetch("result", { method: "POST", body }));
</script>"""
QUIET_FIREFOX = """user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);"""


def firefox(folder):
    (folder / "user.js").write_text(QUIET_FIREFOX)
    return [program("firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", folder]


def webkit(_):
    found = map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    return [program("xvfb-run"), "--auto-servernum", program("MiniBrowser", *found)]


@pytest.mark.parametrize("command", [firefox, webkit])
def test_a_game_and_its_review(command, default_site, tmp_path):
    results = queue.Queue()

    class Handler(QuietHandler):
        def do_GET(self):
            if not self.path.startswith("/colours/"):
                return super().do_GET()
            self.send_response(200)
            self.end_headers()
            return self.wfile.write(oracle.colours(self.path[-5:], "gorge").encode())

        def do_POST(self):
            results.put(self.rfile.read(int(self.headers["Content-Length"])).decode())
            self.send_error(404)

    site = shutil.copytree(default_site, tmp_path / "site", ignore=shutil.ignore_patterns("browse"))
    (site / "driver.html").write_text(DRIVER)
    with serving(site, Handler) as origin:
        process = subprocess.Popen(
            [*command(tmp_path), f"{origin}/driver.html"],
            env=os.environ | {"HOME": str(tmp_path)},
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            heading, _, review = results.get(timeout=120).partition("; ")
        finally:
            os.killpg(process.pid, signal.SIGTERM)
            process.wait()
    assert heading.startswith("Solved in")
    assert review.startswith("Par 3.55 + ")
    assert review.endswith(f"= {heading[-1]} guesses.")
