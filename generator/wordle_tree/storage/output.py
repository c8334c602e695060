"""An output folder: its trees and its site, which are replaced together or not at all."""

import signal
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

import msgspec

from wordle_tree.arguments import AnyPath
from wordle_tree.storage.files import Swap, content_of, naming_failures, staged_file
from wordle_tree.storage.guard import TREE, check_replaceable, check_writable
from wordle_tree.storage.site_folder import Files, check_site_replaceable, staged_site
from wordle_tree.tree.format import TREE_NAME

SITE_NAME = "site"
PREVIOUS_NAME = "previous.json"
_LOCK_NAME = ".wordle-tree.lock"


def private_folder(folder: Path) -> Path:
    """Where an output folder keeps its records, caches and unfinished work."""
    return folder / ".wordle-tree"


def previous_of(tree_file: Path) -> Path:
    """Where the tree that `tree_file` replaced is kept."""
    return tree_file.with_name(PREVIOUS_NAME)


def check_output(folder: Path, *, site: bool, inputs: Iterable[AnyPath | None] = ()) -> None:
    """Before the work, refuse a folder in which a new tree, or a site, would destroy something."""
    inputs = list(inputs)
    check_replaceable(folder / TREE_NAME, TREE, inputs)
    check_replaceable(folder / PREVIOUS_NAME, TREE, inputs)
    if site:
        check_site(folder)


def check_site(folder: Path) -> None:
    """The same for a site alone."""
    check_writable(folder)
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


class StagedOutput:
    """New versions of things in an output folder. They are swapped in in the order of adding."""

    def __init__(self, folder: Path, staging: ExitStack) -> None:
        self._folder = folder
        self._staging = staging
        self.swaps: list[Swap] = []

    def add_site(self, files: Files) -> None:
        check_site(self._folder)
        self.swaps.append(self._staging.enter_context(staged_site(self._folder / SITE_NAME, files)))

    def add_files(self, files: Mapping[Path, bytes]) -> None:
        for path, content in files.items():
            self.swaps.append(self._staging.enter_context(staged_file(path, content)))


@contextmanager
def staged_output(folder: Path) -> Iterator[StagedOutput]:
    """Replace what the block adds, only once it has ended well and all is on the disk."""
    from filelock import FileLock

    with naming_failures(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / _LOCK_NAME), ExitStack() as staging:
            output = StagedOutput(folder, staging)
            yield output
            with _ctrl_c_put_off():
                for swap in output.swaps:
                    swap()


def write_tree(folder: Path, content: bytes) -> None:
    """Replace `folder/tree.json` alone, keeping the tree that it held."""
    with staged_output(folder) as output:
        output.add_files(files_for_tree(folder / TREE_NAME, content))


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
