"""Writing files so that an error, a kill or a full disk leaves the previous ones whole."""

import ctypes
import json
import os
import shutil
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from filelock import FileLock

from wordle_tree.errors import InputError
from wordle_tree.text import name_some
from wordle_tree.tree.format import FORMAT

MANIFEST = ".wordle-tree-files.json"
_OUR_START = b'{"format":"%s"' % FORMAT.encode()
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2

Files = Iterable[tuple[str, bytes]]
Swap = Callable[[], object]  # puts what was staged in place


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from None


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(f".{path.name}.wordle-tree-{suffix}")


def _keep_mode(old: Path, new: Path) -> None:
    """What the user made private stays so."""
    if old.exists() and new.exists() and old.is_dir() == new.is_dir():
        shutil.copymode(old, new)


@contextmanager
def _staged_file(path: Path, content: bytes) -> Iterator[Swap]:
    """Write beside `path` now."""
    path = Path(os.path.realpath(path))
    staged = _beside(path, "new")
    try:
        with staged.open("wb") as file:
            _keep_mode(path, staged)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield partial(staged.replace, path)
    finally:
        staged.unlink(missing_ok=True)


def write_file(path: Path, content: bytes) -> None:
    with _explained(path):
        if path.exists() and not path.is_file():  # such as a pipe, which cannot be replaced
            path.write_bytes(content)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            with _staged_file(path, content) as swap:
                swap()


def check_writable(folder: Path) -> None:
    """Fail before a long search rather than after it."""
    with _explained(folder):
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise InputError(f"Cannot write into {folder}: {nearest} is not a writable folder.")


def check_output(folder: Path, *, site: bool) -> None:
    """Catch early the usual reasons for `write_output` to fail."""
    check_writable(folder)
    with _explained(folder):
        _check_replaceable(folder / "tree.json")
        index = folder / "site" / "index.html"
        if site and index.exists() and index.name not in _our_files(index.parent):
            raise _clash(index.parent, [index.name])


def _check_replaceable(tree: Path) -> None:
    """A tree may be replaced, even a damaged or empty one, but no other program's file."""
    try:
        content = tree.read_bytes()
    except FileNotFoundError:
        return
    try:
        is_ours = json.loads(content)["format"] == FORMAT
    except (ValueError, RecursionError):
        is_ours = _OUR_START.startswith(b"".join(content[:200].split())[: len(_OUR_START)])
    except (LookupError, TypeError):
        is_ours = False
    if not is_ours:
        raise _clash(tree.parent, [tree.name])


def _our_files(site: Path) -> set[str]:
    try:
        return {MANIFEST, *json.loads((site / MANIFEST).read_bytes())}
    except (FileNotFoundError, ValueError, TypeError):
        return {MANIFEST}


def _clash(folder: Path, names: list[str]) -> InputError:
    return InputError(
        f"{folder} has files that wordle-tree did not write and would have to replace: "
        f"{name_some(names, 5)}. Move them, or choose another --out."
    )


def write_output(folder: Path, tree: bytes | None, site: Files | None) -> None:
    """Replace `tree.json`, `site/` or both, only once everything has been written."""
    with _explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".wordle-tree.lock"), ExitStack() as leftovers:
            swaps = []
            if tree is not None:
                _check_replaceable(folder / "tree.json")
                swaps.append(leftovers.enter_context(_staged_file(folder / "tree.json", tree)))
            if site is not None:
                place = Path(os.path.realpath(folder / "site"))
                swaps.append(leftovers.enter_context(_staged_site(place, site)))
            with _ctrl_c_put_off():
                for swap in reversed(swaps):
                    swap()


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():  # which alone is interrupted
        yield
        return
    pressed = []
    usual = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        signal.raise_signal(signal.SIGINT)


def _remove(leftover: Path) -> None:
    """It has the modes of the user's site, in which a folder may be read-only."""
    try:
        if leftover.exists():
            leftover.chmod(0o700)
            for parent, folders, names in os.walk(leftover):
                for path in (Path(parent, name) for name in folders + names * (os.name == "nt")):
                    if not path.is_symlink():
                        path.chmod(0o700)
            shutil.rmtree(leftover)
    except OSError as error:
        raise InputError(f"Cannot remove the leftover {leftover}: {error.strerror}.") from None


@contextmanager
def _staged_site(site: Path, files: Files) -> Iterator[Swap]:
    staged, previous = _beside(site, "new"), _beside(site, "old")
    if previous.exists() and not site.exists():  # a kill came between the renames of `_swap`
        previous.rename(site)
    _remove(staged)
    _remove(previous)
    try:
        staged.mkdir()
        if site.exists():  # as a mode for mkdir, this would on Windows be an ACL that stays
            staged.chmod(0o700)
        written = []
        for name, content in files:
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).write_bytes(content)
            written.append(name)
        (staged / MANIFEST).write_text(json.dumps(written), "utf-8")
        if site.exists():
            _carry_over(site, staged)
            for path in [*staged.rglob("*"), staged]:
                if not path.is_symlink():
                    _keep_mode(site / path.relative_to(staged), path)
        yield (
            partial(_swap, staged, site, previous)
            if site.exists()
            else partial(staged.rename, site)
        )
    finally:
        with suppress(InputError):  # the next run names it
            _remove(staged)
            if site.exists():
                _remove(previous)


def _carry_over(site: Path, staged: Path) -> None:
    """Put everything that is not ours, such as a CNAME file, into the new site too."""
    if not site.is_dir():
        raise InputError(f"Cannot write {site}: it is not a folder.")
    ours = _our_files(site)
    our_folders = {parent for name in ours for parent in Path(name).parents}

    def fail(error: OSError) -> None:
        raise error

    clashes = []
    for parent, folders, names in os.walk(site, onerror=fail):
        for path in (Path(parent, name) for name in folders + names):
            relative = path.relative_to(site)
            target = staged / relative
            if path.is_dir() and not path.is_symlink():
                if relative not in our_folders:
                    target.mkdir(parents=True, exist_ok=True)
            elif relative.as_posix() in ours:
                continue
            elif target.exists():
                clashes.append(relative.as_posix())
            else:
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(path, target, follow_symlinks=False)
    if clashes:
        raise _clash(site, clashes)


def _swap(staged: Path, site: Path, previous: Path) -> None:
    """Leave the new site in place: in one step on Linux, and elsewhere in two."""
    if sys.platform == "linux" and (exchange := getattr(ctypes.CDLL(None), "renameat2", None)):
        if exchange(_AT_FDCWD, bytes(staged), _AT_FDCWD, bytes(site), _RENAME_EXCHANGE) == 0:
            return
    site.rename(previous)
    try:
        staged.rename(site)
    except BaseException:
        previous.rename(site)
        raise
