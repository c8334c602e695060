"""An output folder: its trees and its site, which are replaced together or not at all."""

import signal
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

import msgspec

from wordle_tree.arguments import AnyPath
from wordle_tree.storage.files import content_of, naming_failures, staged_file, write_file
from wordle_tree.storage.guard import TREE, check_replaceable, check_writable
from wordle_tree.storage.site_folder import Files, check_site_replaceable, staged_site
from wordle_tree.tree.format import TREE_NAME

__all__ = ["check_writable", "write_file"]

SITE_NAME = "site"
PREVIOUS_NAME = "previous.json"
_LOCK_NAME = ".wordle-tree.lock"


def previous_of(tree_file: Path) -> Path:
    """Where the tree that `tree_file` replaced is kept."""
    return tree_file.with_name(PREVIOUS_NAME)


def check_output(folder: Path, *, site: bool, inputs: Iterable[AnyPath | None] = ()) -> None:
    """Before the work, refuse a folder in which a new tree, or a site, would destroy something."""
    inputs = list(inputs)
    check_replaceable(folder / TREE_NAME, TREE, inputs)
    check_replaceable(folder / PREVIOUS_NAME, TREE, inputs)
    if site:
        with naming_failures(folder):
            check_site_replaceable(folder / SITE_NAME)


def files_for_tree(path: Path, content: bytes) -> dict[Path, bytes]:
    """What to write, in order, so that `path` has this tree and the one it replaces is kept.

    Neither the same tree again nor a damaged file displaces the previous one.
    """
    check_output(path.parent, site=False)  # again, as the search may have taken hours
    replaced = content_of(path)
    if replaced == content:
        return {}
    if replaced is None or not _is_whole_json(replaced):
        return {path: content}
    return {previous_of(path): replaced, path: content}


def _is_whole_json(content: bytes) -> bool:
    try:
        msgspec.json.decode(content.decode("utf-8-sig"), type=msgspec.Raw)
    except (ValueError, RecursionError):
        return False
    return True


def write_output(
    folder: Path, files: Mapping[Path, bytes] | None, site: Files | None = None
) -> None:
    """Replace `folder/site/` and then each of `files`, only once all have been written out."""
    from filelock import FileLock

    with naming_failures(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / _LOCK_NAME), ExitStack() as staging:
            swaps = []
            if site is not None:
                check_site_replaceable(folder / SITE_NAME)
                swaps.append(staging.enter_context(staged_site(folder / SITE_NAME, site)))
            for path, content in (files or {}).items():
                swaps.append(staging.enter_context(staged_file(path, content)))
            with _ctrl_c_put_off():
                for swap in swaps:
                    swap()


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """Let the block finish before Ctrl-C takes effect."""
    if threading.current_thread() is not threading.main_thread():  # which alone is interrupted
        yield
        return
    pressed = threading.Event()
    usual_handler = signal.signal(signal.SIGINT, lambda *_: pressed.set())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual_handler)
    if pressed.is_set():
        signal.raise_signal(signal.SIGINT)
