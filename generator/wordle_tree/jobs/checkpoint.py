"""Finished results, a JSON line each, so that a long search can go on after it was stopped."""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from io import FileIO
from pathlib import Path

import msgspec

from wordle_tree.errors import InputError
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.jobs.records import Record, Verdict
from wordle_tree.storage.files import naming_failures

FORMAT = "wordle-tree-checkpoint"
VERSION = 3
_NO_FIT_IN_VERSION_1 = 1 << 30  # as a total, it meant that every tree loses a game
_CHECKSUM_DIGITS = 16
_CHECKED_LINE = re.compile(rb'(?P<start>.*),"check":"(?P<checksum>[0-9a-f]{16})"}', re.DOTALL)


class _Header(msgspec.Struct):
    """The first line."""

    format: str
    version: int
    puzzle: str = ""  # a fingerprint of the lists and rules
    description: str = ""


class Checkpoint:
    """Records about one puzzle, which any command on it can use.

    They are kept in memory and, once `resume` has been given a file, in that too.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self._header = _Header(FORMAT, VERSION, puzzle.fingerprint, puzzle.description)
        self._file: FileIO | None = None
        self.records: list[Record] = []
        self.damaged_lines = 0

    def add(self, record: Record) -> None:
        self.records.append(record)
        if self._file:
            _append(self._file, self._line_of(record))

    def unsaved(self) -> bytes | None:
        """The content of a checkpoint file, if there are records and no file has them."""
        if self._file or not self.records:
            return None
        return self._header_line() + b"".join(self._line_of(record) for record in self.records)

    def resume(self, file: FileIO) -> None:
        """Load a file's records, and append to it from now on. A kill may have cut it anywhere."""
        content = file.readall()
        self._file = file
        header_line = self._header_line()
        if header_line.startswith(content):  # it is new, or was cut within the header
            _append(file, header_line[len(content) :])
            return

        first_line, *lines = content.split(b"\n")
        version = self._read_header(first_line, str(file.name)).version
        unfinished_line = lines.pop() if lines else b""
        for line in filter(bytes.strip, lines):
            if record := self._record_in(line, version):
                self.records.append(record)
            else:
                self.damaged_lines += 1
        file.truncate(len(content) - len(unfinished_line))

    def _header_line(self) -> bytes:
        return msgspec.json.encode(self._header) + b"\n"

    def _read_header(self, line: bytes, name: str) -> _Header:
        """Raise an error unless this is the header of a checkpoint for the same puzzle."""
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
        return header

    def _checksum_of(self, start: bytes) -> bytes:
        """It covers the puzzle too, so a line that was copied from another checkpoint fails."""
        digest = hashlib.sha256(self._header.puzzle.encode() + start).hexdigest()
        return digest[:_CHECKSUM_DIGITS].encode()

    def _line_of(self, record: Record) -> bytes:
        """The record as JSON, with one more field that has the checksum of all before it."""
        start = msgspec.json.encode(record).removesuffix(b"}")
        return b'%s,"check":"%s"}\n' % (start, self._checksum_of(start))

    def _record_in(self, line: bytes, version: int) -> Record | None:
        """None if the line is damaged. Only a file of version 1 may have lines with no checksum."""
        checked = _CHECKED_LINE.fullmatch(line.strip())
        if checked:
            is_sound = self._checksum_of(checked["start"]) == checked["checksum"]
        else:
            is_sound = version == 1 and b'"check"' not in line
        if not is_sound:
            return None
        try:
            record: Record = msgspec.json.decode(line, type=Record)
        except (msgspec.DecodeError, ValueError):
            return None
        if not checked and isinstance(record, Verdict) and record.total >= _NO_FIT_IN_VERSION_1:
            return Verdict(record.word, total=0, lost=1)
        return record


def _append(file: FileIO, content: bytes) -> None:
    """The file has no buffer, so a kill loses nothing; but a write may then take only a part."""
    with naming_failures(Path(str(file.name))):
        while content:
            content = content[file.write(content) :]


@contextmanager
def open_checkpoint(puzzle: Puzzle, path: str | os.PathLike[str] | None) -> Iterator[Checkpoint]:
    """Lock and resume the checkpoint at `path`. With no path, records are kept in memory only."""
    checkpoint = Checkpoint(puzzle)
    if path is None:
        yield checkpoint
        return

    from filelock import FileLock, Timeout  # slow to import, and most runs have no checkpoint

    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(f"{path}.lock", timeout=0))
            file = stack.enter_context(FileIO(os.fspath(path), "a+"))
        except Timeout:
            raise InputError(f"Another run is using the checkpoint {path}.") from None
        except OSError as error:
            raise InputError(f"Cannot open the checkpoint {path}: {error.strerror}.") from None
        file.seek(0)
        checkpoint.resume(file)
        yield checkpoint
