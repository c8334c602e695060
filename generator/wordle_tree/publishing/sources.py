"""What a site is made from, and the record of that which is kept beside it."""

import hashlib
import os
from functools import partial
from pathlib import Path

import msgspec

from wordle_tree.storage.files import content_of
from wordle_tree.storage.output import SITE_NAME, private_folder
from wordle_tree.storage.site_folder import generated_files
from wordle_tree.tree.diff import Diff


class SiteSources(msgspec.Struct, frozen=True, kw_only=True):
    """The arguments of `render`. The first tree leads."""

    trees: list[Path]
    openers: list[Path] = []
    """Tables from `openers`."""
    comparisons: list[Path] = []
    """Tables from `compare`."""
    books: list[Path] = []
    """Besides those that lie beside the trees."""
    plans: list[Path] = []
    """Trees that a person can remember, for the page on plans."""
    title: str | None = None
    language: str = "en"
    """A code, or the path of a .po file."""
    game: str | None = None
    game_url: str | None = None
    changes: Diff | None = None
    """What the last update changed in the first tree."""


class SiteRecord(msgspec.Struct, frozen=True, kw_only=True):
    """What was last published in a folder. With it, a later command keeps or skips things."""

    sources: SiteSources
    lists: list[str]
    """The `lists_mark` of each tree."""
    first_tree: str
    """The hash of the first tree's file."""
    pages: str
    """The hash of all the site's files."""
    key: str = ""
    """For a site from a recipe, the hash of all that went into it."""


def hash_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class PagesHash:
    """One hash over the names and contents of a site's files, in the order of their writing."""

    def __init__(self) -> None:
        self._hash = hashlib.sha256()

    def add(self, name: str, content: bytes) -> None:
        self._hash.update(f"{name}\0{len(content)}\0".encode())
        self._hash.update(content)

    def __str__(self) -> str:
        return self._hash.hexdigest()


def is_site_intact(out: Path, record: SiteRecord) -> bool:
    """Whether every generated file of the site is as it was published."""
    site = out / SITE_NAME
    pages = PagesHash()
    for name in generated_files(site):
        pages.add(name, content_of(site / name) or b"")
    return str(pages) == record.pages


def record_file(out: Path) -> Path:
    return private_folder(out) / "site.json"


def encode_record(out: Path, record: SiteRecord) -> bytes:
    """Paths are kept relative to `out`, so that the folder can be moved, or used from elsewhere."""
    sources = record.sources
    if is_language_file(sources.language):
        sources = msgspec.structs.replace(sources, language=_relative(out, Path(sources.language)))
    portable = msgspec.structs.replace(record, sources=sources)
    return msgspec.json.encode(portable, enc_hook=partial(_relative, out))


def read_record(out: Path) -> SiteRecord | None:
    """None if the folder has no site, or no readable record of it."""
    content = content_of(record_file(out))
    if content is None or not generated_files(out / SITE_NAME):
        return None
    try:
        record = msgspec.json.decode(
            content, type=SiteRecord, dec_hook=lambda _, text: _from_relative(out, text)
        )
    except msgspec.DecodeError:
        return None
    sources = record.sources
    if is_language_file(sources.language):
        language = str(_from_relative(out, sources.language))
        sources = msgspec.structs.replace(sources, language=language)
    return msgspec.structs.replace(record, sources=sources)


def is_language_file(language: str) -> bool:
    return language.lower().endswith(".po")


def _relative(out: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(path.parent.resolve() / path.name, out.resolve())).as_posix()
    except ValueError:  # on another drive of Windows
        return str(path.resolve())


def _from_relative(out: Path, text: str) -> Path:
    return out / text
