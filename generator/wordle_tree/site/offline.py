"""What makes the site installable, and usable with no signal."""

import json
from collections.abc import Mapping

from wordle_tree.site.files import mark_of

KEPT_PAGES = (
    "index.html",
    "review.html",
    "games.html",
    "find.html",
    "opener.html",
    "plans.html",
    "browse/index.html",
)
"""The pages of each tree that work with no signal."""

_ICON_SIZES = 192, 512  # pixels; the two that browsers ask of an app


def manifest(title: str, top: str, language: str) -> bytes:
    """Return the web app manifest of a tree, from whose folder `top` leads to the site's."""
    icons = [
        {"src": f"{top}assets/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in _ICON_SIZES
    ]
    return json.dumps(
        {
            "name": title,
            "lang": language,
            "start_url": "index.html",
            "scope": top or "./",
            "display": "standalone",
            "background_color": "#f8f6f1",
            "theme_color": "#25794a",
            "icons": icons,
        }
    ).encode()


def service_worker(script: bytes, kept: Mapping[str, bytes], no_signal: str) -> bytes:
    """Return the worker's script, with the files to keep and the page for any other.

    Its bytes change with those of the files, which is what makes a browser install it again.
    """
    site = {"version": mark_of(b"".join(kept.values())), "files": [*kept], "noSignal": no_signal}
    return f"const SITE = {json.dumps(site)};\n".encode() + script
