"""Finished results, a JSON line each, so that a long search can go on after it was stopped."""

import hashlib
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

import msgspec

from wordle_tree.errors import InputError
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.jobs.records import Record, Verdict

FORMAT, VERSION = "wordle-tree-checkpoint", 3
_NO_FIT_IN_VERSION_1 = 1 << 30
_CHECKED = re.compile(rb'(.*),"check":"([0-9a-f]{16})"}', re.DOTALL)


class _Header(msgspec.Struct):
    format: str
    version: int
    puzzle: str = ""  # a fingerprint of the lists and rules
    description: str = ""


class Checkpoint:
    """Records are about a puzzle, so any command on it can use them."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._header = _Header(FORMAT, VERSION, puzzle.fingerprint, puzzle.description)
        self._file: BinaryIO | None = None
        self.records: list[Record] = []
        self.damaged = 0  # lines that were passed over

    def add(self, records: Sequence[Record]) -> None:
        self.records += records
        if self._file:
            self._append(b"".join(map(self._line, records)))

    def _append(self, lines: bytes) -> None:
        if self._file:
            self._file.write(lines)
            self._file.flush()

    def unsaved(self) -> bytes | None:
        """The content of a checkpoint file, if there are records and no file has them."""
        return self._to_bytes() if self.records and self._file is None else None

    def _to_bytes(self) -> bytes:
        return b"".join([msgspec.json.encode(self._header), b"\n", *map(self._line, self.records)])

    def _checksum(self, start: bytes) -> bytes:
        return hashlib.sha256(self._header.puzzle.encode() + start).hexdigest()[:16].encode()

    def _line(self, record: Record) -> bytes:
        start = msgspec.json.encode(record)[:-1]
        return b'%s,"check":"%s"}\n' % (start, self._checksum(start))

    def _record(self, line: bytes, version: int) -> Record | None:
        """None if it is damaged. Only a file of version 1 may have records with no checksum."""
        checked = _CHECKED.fullmatch(line.strip())
        if checked and self._checksum(checked[1]) != checked[2]:
            return None
        if not checked and (version > 1 or b'"check"' in line):
            return None
        try:
            record: Record = msgspec.json.decode(line, type=Record)
        except (msgspec.DecodeError, ValueError):
            return None
        if not checked and isinstance(record, Verdict) and record.total >= _NO_FIT_IN_VERSION_1:
            return Verdict(record.word, 0, lost=1)
        return record

    def resume(self, file: BinaryIO) -> None:
        """Load a file's records, and append to it from now on."""
        content, fresh = file.read(), self._to_bytes()
        self._file = file
        if fresh.startswith(content):  # empty, or torn within the header
            self._append(fresh[len(content) :])
            return
        header, *lines = content.split(b"\n")
        version = self._check_header(header, file.name)
        torn = lines.pop() if lines else b""
        found = [self._record(line, version) for line in lines if line.strip()]
        self.records += [record for record in found if record]
        self.damaged = found.count(None)
        file.seek(-len(torn), os.SEEK_END)
        file.truncate()

    def _check_header(self, line: bytes, name: str) -> int:
        try:
            header = msgspec.json.decode(line, type=_Header)
        except (msgspec.DecodeError, ValueError):
            header = None
        if header is None or header.format != FORMAT:
            raise InputError(f"{name} is not a checkpoint. Name another file.")
        if header.version > VERSION:
            raise InputError(f"The checkpoint {name} is from a newer wordle-tree. Upgrade.")
        if header.puzzle != self._header.puzzle:
            raise InputError(
                f"The checkpoint {name} is from other lists or rules ({header.description}). "
                f"This run has {self._header.description}. Name another file."
            )
        return header.version


@contextmanager
def open_checkpoint(puzzle: Puzzle, path: str | os.PathLike[str] | None) -> Iterator[Checkpoint]:
    """With no path, records are kept in memory only."""
    checkpoint = Checkpoint(puzzle)
    with ExitStack() as stack:
        if path is not None:
            from filelock import FileLock, Timeout

            try:
                stack.enter_context(FileLock(f"{path}.lock", timeout=0))
                file = stack.enter_context(Path(path).open("a+b"))
            except Timeout:
                raise InputError(f"Another run is using the checkpoint {path}.") from None
            except OSError as error:
                raise InputError(f"Cannot open the checkpoint {path}: {error.strerror}.") from None
            file.seek(0)
            checkpoint.resume(file)
        yield checkpoint
