"""Telling the user about a compile, which can start inside any call of a kernel."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from wordle_tree.progress import Progress, silent

COMPILING = "Compiling the search"

Announcer = Callable[[], AbstractContextManager[Progress]]
"""It is entered when a compile starts, and gives the callback for that compile's progress."""

_announcers: list[Announcer] = []


@contextmanager
def compiles_announced_by(announcer: Announcer) -> Iterator[None]:
    """For a front end. Without one, a compile is silent, since the library never prints."""
    _announcers.append(announcer)
    try:
        yield
    finally:
        _announcers.remove(announcer)


def announce_compile() -> AbstractContextManager[Progress]:
    return _announcers[-1]() if _announcers else nullcontext(silent)
