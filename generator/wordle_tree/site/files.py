"""Scripts and styles are named by their content, so a cache never mixes two versions of a site."""

import hashlib

File = tuple[str, bytes]  # its path in the site, and its content
_MARK_DIGITS = 10  # hexadecimal, so two versions share a mark once in a million million


def mark_of(content: bytes) -> str:
    """A short hash, for the name of a file."""
    return hashlib.sha256(content).hexdigest()[:_MARK_DIGITS]


def by_content(name: str, content: bytes) -> File:
    """The file, with its mark before its suffix."""
    stem, _, suffix = name.rpartition(".")
    return f"{stem}.{mark_of(content)}.{suffix}", content


def delivering(value: str) -> bytes:
    """A script that hands a JavaScript value to `common/files.ts`."""
    return f"document.currentScript.delivered={value};\n".encode()
