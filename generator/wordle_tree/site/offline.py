"""What makes the site installable, and usable with no signal."""

import hashlib
import json
from collections.abc import Mapping

KEPT_PAGES = "index.html", "review.html", "find.html", "data.js", "app.webmanifest"  # of each tree


def manifest(title: str, top: str) -> bytes:
    icons = [
        {"src": f"{top}assets/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    return json.dumps(
        {
            "name": title,
            "start_url": "index.html",
            "scope": top or "./",
            "display": "standalone",
            "background_color": "#f8f6f1",
            "theme_color": "#25794a",
            "icons": icons,
        }
    ).encode()


def service_worker(script: bytes, kept: Mapping[str, bytes]) -> bytes:
    """Its bytes change with those of the files, which is what makes a browser install it again."""
    version = hashlib.sha256(b"".join(kept.values())).hexdigest()[:16]
    start = f'"use strict";\nconst VERSION = "{version}";\nconst FILES = {json.dumps([*kept])};\n'
    return start.encode() + script
