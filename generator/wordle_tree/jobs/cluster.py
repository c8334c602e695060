"""The runner for a dask.distributed cluster. Dask itself reruns the jobs of a lost worker."""

import sys
import threading
import time
import uuid
import warnings
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from typing import Any, NamedTuple

import msgspec

from wordle_tree.errors import InputError
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.jobs.runners import Value
from wordle_tree.matrix.board import Board
from wordle_tree.search.context import SearchContext

_CONNECT_SECONDS = 10  # long enough for a scheduler or a worker that is only just starting
_RECOUNT_SECONDS = 2  # how soon a worker that joins gets jobs; each count is a round trip
_JOBS_A_THREAD = 2  # one job waiting hides the round trip

# On a worker: the context of each run that it serves.
_contexts: dict[str, SearchContext] = {}
_contexts_lock = threading.Lock()
_MOST_CONTEXTS = 4  # a killed client never releases its own


def _versions() -> dict[str, str]:
    """Of all that must be the same on every machine, since jobs travel as pickles."""
    python = ".".join(map(str, sys.version_info[:2]))
    return {"Python": python, **{name: version(name) for name in ("distributed", "wordle-tree")}}


def _require_alike(who: str, theirs: dict[str, str], ours: dict[str, str]) -> None:
    """Raise an error that names `who` if any of their versions differs from ours."""
    if differing := [name for name in theirs if theirs[name] != ours[name]]:
        there = ", ".join(f"{name} {theirs[name]}" for name in differing)
        here = ", ".join(f"{name} {ours[name]}" for name in differing)
        raise InputError(f"{who} has {there}, but this command has {here}. Install the same.")


class _Run(NamedTuple):
    """What a worker needs to serve a run. Every job has it, as any may be a worker's first."""

    name: str
    versions: dict[str, str]
    puzzle_json: bytes
    table_bytes: int


def _run_job(run: _Run, job: Callable[..., Value], arguments: tuple[Any, ...]) -> Value:
    """On a worker: run a job in its run's context, which the first job makes."""
    with _contexts_lock:
        if run.name not in _contexts:
            _require_alike("A Dask worker", _versions(), run.versions)  # it may have just joined
            if len(_contexts) == _MOST_CONTEXTS:
                oldest = next(iter(_contexts))
                del _contexts[oldest]
            board = Board(msgspec.json.decode(run.puzzle_json, type=Puzzle), threads=1)
            _contexts[run.name] = SearchContext(board, run.table_bytes)
        context = _contexts[run.name]
    return job(context, *arguments)


def _release(run_name: str) -> None:
    """On a worker: stop a run's searches, and free its tables."""
    if context := _contexts.pop(run_name, None):
        context.close()


class ClusterRunner:
    """A `Runner` for the workers of the Dask scheduler at `address`."""

    def __init__(self, address: str, puzzle: Puzzle, table_bytes: int) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise InputError("--scheduler needs Dask: pip install distributed") from None
        try:
            with warnings.catch_warnings(action="ignore"):  # `_check_versions` says it plainly
                self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
        self._address = address
        self._run = _Run(uuid.uuid4().hex, _versions(), msgspec.json.encode(puzzle), table_bytes)
        self._executor = self._client.get_executor(pure=False)
        self._threads = 0
        self._counted_at = time.monotonic()
        self._checked: set[str] = set()  # the workers whose versions are known to be right
        try:
            self._check_cluster()
        except InputError:
            self._client.close()
            raise

    def _check_cluster(self) -> None:
        """Raise an error unless it has a worker, and all its versions are ours."""
        self._check_versions()
        try:
            self._client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError:
            raise InputError(f"The Dask scheduler at {self._address} has no workers.") from None
        self._count_workers()

    def _check_versions(self) -> None:
        """Dask's own report comes first: nothing can be run where its version differs."""
        report = self._client.get_versions()
        nodes = {f"The Dask scheduler at {self._address}": report["scheduler"]}
        nodes |= {f"The Dask worker at {name}": found for name, found in report["workers"].items()}
        for who, found in nodes.items():
            if packages := found.get("packages"):
                python = ".".join(packages["python"].split(".")[:2])
                theirs = {"Python": python, "distributed": packages["distributed"]}
                _require_alike(who, theirs, _versions())

    def _count_workers(self) -> None:
        """Count the threads, and check the workers that have joined."""
        threads = self._client.nthreads()
        if joined := sorted(threads.keys() - self._checked):
            self._check_versions()
            found = self._client.run(version, "wordle-tree", workers=joined, on_error="return")
            for worker, reply in found.items():
                if not isinstance(reply, OSError):  # or it has left again
                    theirs = {"wordle-tree": reply if isinstance(reply, str) else "missing"}
                    _require_alike(f"The Dask worker at {worker}", theirs, _versions())
            self._checked.update(joined)
        self._threads = sum(threads.values())
        self._counted_at = time.monotonic()

    @property
    def slots(self) -> int:
        if self._client.status != "running":
            raise self._lost("the connection closed")
        if time.monotonic() - self._counted_at > _RECOUNT_SECONDS:
            try:
                self._count_workers()
            except OSError as error:
                raise self._lost(str(error)) from None
        return _JOBS_A_THREAD * max(self._threads, 1)

    def _lost(self, cause: str) -> InputError:
        return InputError(f"Lost the Dask cluster at {self._address}: {cause}")

    def result_of(self, future: Future[Value]) -> Value:
        """Any failure becomes an error that names the cluster and, if it can, the cause."""
        try:
            return future.result()
        except InputError:
            raise
        except Exception as error:
            cause = str(error) or "a job was cancelled"
        if self._client.status == "running":
            with suppress(OSError):
                self._count_workers()  # a newcomer of another version is the usual cause
        raise self._lost(cause)

    def submit(self, job: Callable[..., Value], *arguments: Any) -> Future[Value]:
        future: Future[Value] = self._executor.submit(partial(_run_job, self._run, job, arguments))
        return future

    def close(self) -> None:
        if self._client.status == "running":
            with suppress(OSError):
                self._executor.shutdown(wait=False)
                self._client.run(_release, self._run.name, on_error="ignore")
        self._client.close()
