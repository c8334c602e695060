"""Compiled kernels on disk. A file that is damaged, or cannot be written, only costs compiling.

Numba's own cache raises on both, and misses edits to a function that a kernel calls.
"""

import hashlib
import pickle
import sys
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps
from platformdirs import user_cache_dir


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest()[:16].encode()


_SOURCES = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
_FOLDER = Path(numba.config.CACHE_DIR or user_cache_dir("wordle-tree"), _digest(_SOURCES).decode())


class KernelCache(NullCache):  # type: ignore[misc]
    """A file for each signature: a digest, a line end, and the pickled machine code."""

    def __init__(self, name: str) -> None:
        self._name = name

    def _path(self, signature: Any, codegen: Any) -> Path:
        tools = numba.__version__, sys.version, numba.config.BOUNDSCHECK, codegen.magic_tuple()
        key = _digest(f"{[str(argument) for argument in signature]}{tools}".encode())
        return _FOLDER / f"{self._name}-{key.decode()}.nbc"

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            digest, _, code = self._path(signature, context.codegen()).read_bytes().partition(b"\n")
        except OSError:
            return None
        if digest != _digest(code):
            return None
        # Kernels need none of Numba's run time, so `context` is left unloaded, which is quicker.
        return CompileResult._rebuild(context, *pickle.loads(code))

    def save_overload(self, signature: Any, compiled: Any) -> None:
        path, code = self._path(signature, compiled.codegen), dumps(compiled._reduce())
        staged = path.with_suffix(f".{uuid.uuid4().hex}")
        try:
            _FOLDER.mkdir(parents=True, exist_ok=True)
            staged.write_bytes(_digest(code) + b"\n" + code)
            staged.replace(path)
        except OSError:
            with suppress(OSError):
                staged.unlink()
