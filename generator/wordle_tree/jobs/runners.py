"""Where jobs run. A job is a module-level function whose first argument is a `SearchContext`."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice
from typing import Any, Protocol, TypeVar

from wordle_tree.matrix.board import Board
from wordle_tree.search.context import SearchContext

Value = TypeVar("Value")


class Runner(Protocol):
    @property
    def slots(self) -> int:
        """How many jobs to keep under way."""

    def submit(self, job: Callable[..., Value], *arguments: Any) -> Future[Value]: ...

    def result_of(self, future: Future[Value]) -> Value: ...

    def close(self) -> None:
        """End any jobs still under way."""


class ThreadRunner:
    def __init__(self, board: Board, table_bytes: int) -> None:
        self.slots = board.threads + 1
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
        for number, arguments in islice(numbered, max(runner.slots - len(running), 0)):
            running[runner.submit(job, *arguments)] = number
        if not running:
            return
        # The timeout lets Ctrl-C through on every platform, and new workers get jobs.
        for future in wait(running, timeout=0.5, return_when=FIRST_COMPLETED).done:
            yield running.pop(future), runner.result_of(future)
