"""Replacing a whole site in one step, and keeping the files in it that are the user's own."""

import ctypes
import json
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from wordle_tree.errors import InputError
from wordle_tree.storage.files import Swap, copy_permissions, hidden_beside
from wordle_tree.text import name_some

MANIFEST = ".wordle-tree-files.json"
"""In a site, the list of the files that were generated."""

Files = Iterable[tuple[str, bytes]]
"""Each file's path within the site, and its content."""

_PRIVATE = 0o700
_CLASHES_NAMED = 5
# The arguments of Linux's renameat2 for paths from the current folder, and for an exchange.
_AT_FDCWD = -100
_RENAME_EXCHANGE = 2


def generated_files(site: Path) -> list[str]:
    """The paths within a site that wordle-tree wrote. None are, if the manifest is lost."""
    try:
        return list(json.loads((site / MANIFEST).read_bytes()))
    except (FileNotFoundError, NotADirectoryError, ValueError, TypeError):
        return []


def check_site_replaceable(site: Path) -> None:
    """Refuse someone else's site before the work. Rarer clashes show once the pages are known."""
    if site.exists() and not site.is_dir():
        raise InputError(f"Cannot write {site}: it is not a folder.")
    if (site / "index.html").exists() and "index.html" not in generated_files(site):
        raise _clash(site, ["index.html"])


@contextmanager
def staged_site(site: Path, files: Files) -> Iterator[Swap]:
    """Write a new site beside `site` now, and yield the step that puts it in place."""
    site = Path(os.path.realpath(site))
    staged = hidden_beside(site, "new")
    previous = hidden_beside(site, "old")
    remove_leftovers(site)
    try:
        staged.mkdir()
        if site.exists():
            # Private until it has the old site's permissions. As a mode for mkdir, this would on
            # Windows be an ACL that stays.
            staged.chmod(_PRIVATE)
        _write_files(staged, files)
        if site.exists():
            _carry_over_users_files(site, staged)
            _copy_all_permissions(site, staged)
            yield partial(_swap, staged, site, previous)
        else:
            yield partial(staged.rename, site)
    finally:
        with suppress(InputError):  # the next run names the leftover
            _remove(staged)
            if site.exists():
                _remove(previous)


def remove_leftovers(site: Path) -> None:
    """Clear up after a run that was killed while it replaced the site."""
    site = Path(os.path.realpath(site))
    previous = hidden_beside(site, "old")
    if previous.exists() and not site.exists():  # the kill came between the renames of `_swap`
        previous.rename(site)
    _remove(previous)
    _remove(hidden_beside(site, "new"))


def _write_files(folder: Path, files: Files) -> None:
    names = []
    for name, content in files:
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        names.append(name)
    (folder / MANIFEST).write_text(json.dumps(names), "utf-8")


def _everything_in(folder: Path) -> Iterator[Path]:
    """Files and folders, parents first. One that cannot be listed is an error, not left out."""
    for path in folder.iterdir():
        yield path
        if _is_real_folder(path):
            yield from _everything_in(path)


def _is_real_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _carry_over_users_files(site: Path, staged: Path) -> None:
    """Copy all that was not generated, such as a CNAME file, into the new site."""
    generated = {MANIFEST, *generated_files(site)}
    generated_folders = {parent for name in generated for parent in Path(name).parents}
    clashes = []
    for path in _everything_in(site):
        relative = path.relative_to(site)
        target = staged / relative
        if _is_real_folder(path):
            if relative not in generated_folders:
                target.mkdir(parents=True, exist_ok=True)
        elif relative.as_posix() in generated:
            continue
        elif target.exists():
            clashes.append(relative.as_posix())
        else:
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(path, target, follow_symlinks=False)
    if clashes:
        raise _clash(site, clashes)


def _copy_all_permissions(site: Path, staged: Path) -> None:
    for path in [*_everything_in(staged), staged]:
        if not path.is_symlink():
            copy_permissions(site / path.relative_to(staged), path)


def _clash(site: Path, names: list[str]) -> InputError:
    return InputError(
        f"{site} has files that wordle-tree did not write and would have to replace: "
        f"{name_some(names, _CLASHES_NAMED)}. Move them, or write somewhere else."
    )


def _swap(staged: Path, site: Path, previous: Path) -> None:
    """Put the new site in place: in one step on Linux, and elsewhere in two."""
    if _exchange(staged, site):
        return
    site.rename(previous)
    try:
        staged.rename(site)
    except BaseException:
        previous.rename(site)
        raise


def _exchange(one: Path, other: Path) -> bool:
    """Swap two folders in one step. Return False if this system cannot."""
    renameat2 = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    if renameat2 is None:
        return False
    status: int = renameat2(_AT_FDCWD, bytes(one), _AT_FDCWD, bytes(other), _RENAME_EXCHANGE)
    return status == 0


def _remove(leftover: Path) -> None:
    """Delete a copy of the site, in which the user may have made something read-only."""
    if not leftover.exists():
        return
    try:
        leftover.chmod(_PRIVATE)
        for path in _everything_in(leftover):
            # Only on Windows do a file's own permissions keep it from being deleted.
            if not path.is_symlink() and (path.is_dir() or os.name == "nt"):
                path.chmod(_PRIVATE)
        shutil.rmtree(leftover)
    except OSError as error:
        raise InputError(f"Cannot remove the leftover {leftover}: {error.strerror}.") from None
