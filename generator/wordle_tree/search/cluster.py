"""The runner for a dask.distributed cluster. Dask itself reruns the jobs of a lost worker."""

import threading
import time
import uuid
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from typing import Any

import msgspec

from wordle_tree.board import Board
from wordle_tree.errors import InputError
from wordle_tree.puzzle import Puzzle
from wordle_tree.search.engine import Engine
from wordle_tree.search.runners import Result

_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 2

# On a worker: the engine of each run that it serves.
_engines: dict[str, Engine] = {}
_engines_lock = threading.Lock()
_MOST_ENGINES = 4  # a killed client never releases its own


def _run_job(
    run: str,
    puzzle: bytes,
    table_bytes: int,
    job: Callable[..., Result],
    arguments: tuple[Any, ...],
) -> Result:
    with _engines_lock:
        if run not in _engines:
            if len(_engines) == _MOST_ENGINES:
                del _engines[next(iter(_engines))]
            board = Board(msgspec.json.decode(puzzle, type=Puzzle), threads=1)
            _engines[run] = Engine(board, table_bytes)
        engine = _engines[run]
    return job(engine, *arguments)


def _release(run: str) -> None:
    if engine := _engines.pop(run, None):
        engine.stop()


class ClusterRunner:
    def __init__(self, address: str, puzzle: Puzzle, table_bytes: int) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise InputError("--scheduler needs Dask: pip install distributed") from None
        try:
            self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
        self._address, self._run = address, uuid.uuid4().hex
        self._job_here = partial(_run_job, self._run, msgspec.json.encode(puzzle), table_bytes)
        self._executor = self._client.get_executor(pure=False)
        self._threads, self._counted_at = 0, -float(_RECOUNT_SECONDS)
        try:
            self._check_workers()
        except InputError:
            self._client.close()
            raise

    def _check_workers(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError:
            raise InputError(f"The Dask scheduler at {self._address} has no workers.") from None
        wanted = version("wordle-tree")
        for worker, found in self._client.run(version, "wordle-tree", on_error="return").items():
            if found != wanted:
                raise InputError(f"The worker at {worker} does not have wordle-tree {wanted}.")

    @property
    def slots(self) -> int:
        if self._client.status != "running":
            raise self._lost("the connection closed")
        if time.monotonic() - self._counted_at > _RECOUNT_SECONDS:
            try:
                self._threads = sum(self._client.nthreads().values())
            except OSError as error:
                raise self._lost(str(error)) from None
            self._counted_at = time.monotonic()
        return 2 * max(self._threads, 1)  # one job waiting hides the round trip

    def _lost(self, cause: str) -> InputError:
        return InputError(f"Lost the Dask cluster at {self._address}: {cause}")

    def submit(self, job: Callable[..., Result], *arguments: Any) -> Future[Result]:
        outcome: Future[Result] = Future()

        def settle(remote: Future[Result]) -> None:
            try:
                outcome.set_result(remote.result())
            except Exception as error:
                outcome.set_exception(self._lost(repr(error)))

        self._executor.submit(partial(self._job_here, job, arguments)).add_done_callback(settle)
        return outcome

    def close(self) -> None:
        if self._client.status == "running":
            with suppress(OSError):
                self._executor.shutdown(wait=False)
                self._client.run(_release, self._run, on_error="ignore")
        self._client.close()
