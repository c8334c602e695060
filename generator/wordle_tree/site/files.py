"""Scripts and styles are named by their content, so a cache never mixes two versions of a site."""

import hashlib

File = tuple[str, bytes]  # its path in the site, and its content


def mark_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def by_content(name: str, content: bytes) -> File:
    stem, _, suffix = name.rpartition(".")
    return f"{stem}.{mark_of(content)}.{suffix}", content


def delivering(value: str) -> bytes:
    """A script for `common/files.ts` to fetch."""
    return f"document.currentScript.delivered={value};\n".encode()
