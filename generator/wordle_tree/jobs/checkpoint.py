"""Finished results, a JSON line each, so that a long search can go on after it was stopped."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

import msgspec
from filelock import FileLock, Timeout

from wordle_tree.errors import InputError
from wordle_tree.game.puzzle import Puzzle
from wordle_tree.search.subtrees import Subtree
from wordle_tree.search.verdicts import Verdict

FORMAT, VERSION = "wordle-tree-checkpoint", 1
Record = Verdict | Subtree


class _Header(msgspec.Struct):
    format: str
    version: int
    puzzle: str = ""  # a fingerprint of the lists and rules
    description: str = ""


class Checkpoint:
    """Every record is a proven fact about the puzzle, so any command on it can use any record."""

    def __init__(self, puzzle: Puzzle) -> None:
        mode = "hard" if puzzle.hard else "normal"
        description = (
            f"{len(puzzle.answers):,} answers, {len(puzzle.guesses):,} guesses, "
            f"{mode} mode, at most {puzzle.max_guesses} guesses"
        )
        self._header = _Header(FORMAT, VERSION, puzzle.fingerprint, description)
        self._file: BinaryIO | None = None
        self.records: list[Record] = []

    def add(self, records: Sequence[Record]) -> None:
        self.records += records
        self._append(msgspec.json.Encoder().encode_lines(records))

    def _append(self, lines: bytes) -> None:
        if self._file:
            self._file.write(lines)
            self._file.flush()

    def unsaved(self) -> bytes | None:
        """The content of a checkpoint file, if there are records and no file has them."""
        return self._to_bytes() if self.records and self._file is None else None

    def _to_bytes(self) -> bytes:
        return msgspec.json.Encoder().encode_lines([self._header, *self.records])

    def resume(self, file: BinaryIO) -> None:
        """Load a file's records, and append to it from now on."""
        content, fresh = file.read(), self._to_bytes()
        self._file = file
        if fresh.startswith(content):  # empty, or torn within the header
            self._append(fresh[len(content) :])
            return
        header, *lines = content.split(b"\n")
        self._check_header(header, file.name)
        torn = lines.pop() if lines else b""
        for number, line in enumerate(lines, 2):
            try:
                self.records.append(msgspec.json.decode(line, type=Record))
            except (msgspec.DecodeError, ValueError):
                raise InputError(
                    f"Line {number} of the checkpoint {file.name} is damaged. "
                    "Delete that line to go on without it."
                ) from None
        file.seek(-len(torn), os.SEEK_END)
        file.truncate()

    def _check_header(self, line: bytes, name: str) -> None:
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


@contextmanager
def open_checkpoint(puzzle: Puzzle, path: str | os.PathLike[str] | None) -> Iterator[Checkpoint]:
    """With no path, records are kept in memory only."""
    checkpoint = Checkpoint(puzzle)
    with ExitStack() as stack:
        if path is not None:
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
