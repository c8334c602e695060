"""What makes the site installable, and usable with no signal."""

import json
from collections.abc import Mapping

from wordle_tree.site.files import mark_of

KEPT_PAGES = "index.html", "review.html", "find.html", "opener.html"  # of each tree


def manifest(title: str, top: str, language: str) -> bytes:
    icons = [
        {"src": f"{top}assets/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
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
    """Its bytes change with those of the files, which is what makes a browser install it again."""
    site = {"version": mark_of(b"".join(kept.values())), "files": [*kept], "noSignal": no_signal}
    return f"const SITE = {json.dumps(site)};\n".encode() + script
