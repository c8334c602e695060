"""Machine code on disk. A file that is damaged, foreign or unwritable only costs a compile."""

import hashlib
import os
import uuid
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_dir


class CodeFile:
    """The code for one `key`, which covers everything that the code depends on.

    The file starts with a hash of the key and the code, so a copy from another machine or version
    fails the same check as a damaged one.
    """

    def __init__(self, key: str) -> None:
        self._key = hashlib.sha256(key.encode()).digest()
        folder = os.environ.get("NUMBA_CACHE_DIR") or user_cache_dir("wordle-tree")
        self._path = Path(folder, f"kernels-{self._key.hex()[:24]}.bin")

    def _seal(self, code: bytes) -> bytes:
        return hashlib.sha256(self._key + code).digest()

    def read(self) -> bytes | None:
        try:
            content = self._path.read_bytes()
        except OSError:
            return None
        seal_size = hashlib.sha256().digest_size
        code = content[seal_size:]
        return code if content[:seal_size] == self._seal(code) else None

    def write(self, code: bytes) -> None:
        staged = self._path.with_suffix(f".{uuid.uuid4().hex}")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            staged.write_bytes(self._seal(code) + code)
            staged.replace(self._path)
        except OSError:
            with suppress(OSError):
                staged.unlink()
