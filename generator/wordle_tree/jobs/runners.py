"""Where jobs run. A job is a module-level function whose first argument is a `SearchContext`."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice
from typing import Any, Protocol, TypeVar

from wordle_tree.matrix.board import Board
from wordle_tree.search.context import SearchContext

Value = TypeVar("Value")

_WAIT_SECONDS = 0.5  # waking this often lets Ctrl-C through everywhere, and new workers get jobs


class Runner(Protocol):
    """Runs jobs side by side, giving each the context of the process that it lands in."""

    @property
    def slots(self) -> int:
        """How many jobs to keep under way."""

    def submit(self, job: Callable[..., Value], *arguments: Any) -> Future[Value]:
        """Start `job(context, *arguments)`."""

    def result_of(self, future: Future[Value]) -> Value:
        """What a finished job returned. If it failed, this raises."""

    def close(self) -> None:
        """End any jobs still under way."""


class ThreadRunner:
    """Runs jobs on the board's threads. The kernels release the GIL, so they run in parallel."""

    def __init__(self, board: Board, table_bytes: int) -> None:
        self.slots = board.threads + 1  # one job waits, so that no thread is ever idle
        self._context = SearchContext(board, table_bytes, board.threads)
        self._pool = ThreadPoolExecutor(board.threads)

    def submit(self, job: Callable[..., Value], *arguments: Any) -> Future[Value]:
        return self._pool.submit(job, self._context, *arguments)

    def result_of(self, future: Future[Value]) -> Value:
        return future.result()

    def close(self) -> None:
        self._context.close()
        self._pool.shutdown(wait=False, cancel_futures=True)


def as_finished(
    runner: Runner, job: Callable[..., Value], calls: Iterable[tuple[Any, ...]]
) -> Iterator[tuple[int, Value]]:
    """Yield each call's number and result. `calls` is read lazily, so it may react to results."""
    numbered = enumerate(calls)
    running: dict[Future[Value], int] = {}
    while True:
        free_slots = max(runner.slots - len(running), 0)
        for number, arguments in islice(numbered, free_slots):
            running[runner.submit(job, *arguments)] = number
        if not running:
            return
        for future in wait(running, timeout=_WAIT_SECONDS, return_when=FIRST_COMPLETED).done:
            yield running.pop(future), runner.result_of(future)
