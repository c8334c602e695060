"""What an output folder remembers between updates: a stamp for each part, and unfinished work."""

import shutil
from collections.abc import Collection
from pathlib import Path

import msgspec

from wordle_tree.game.puzzle import Puzzle
from wordle_tree.publishing.sources import hash_of
from wordle_tree.storage.files import content_of, naming_failures, write_file
from wordle_tree.storage.output import private_folder


class Stamp(msgspec.Struct, frozen=True):
    """That the part with this `key` gave a file whose hash is `content`."""

    key: str
    content: str


class State:
    """Every claim in it is checked against content, so losing it costs only time."""

    def __init__(self, out: Path) -> None:
        self.out = out
        self.folder = private_folder(out)
        self.stamps_file = self.folder / "stamps.json"
        self._work = self.folder / "work"
        try:
            content = content_of(self.stamps_file) or b"{}"
            self.stamps = msgspec.json.decode(content, type=dict[str, Stamp])
        except msgspec.DecodeError:
            self.stamps = {}

    def vouches_for(self, name: str, key: str, content: bytes | None) -> bool:
        """Whether the part with this name and key gave just this content."""
        return content is not None and self.stamps.get(name) == Stamp(key, hash_of(content))

    def why_not(self, name: str, key: str) -> str:
        """The reason that a file for the right lists is not vouched for."""
        if name not in self.stamps:
            return "this recipe did not make it"
        if self.stamps[name].key != key:
            return "its options or weights changed"
        return "its file changed since the last update"

    def stamp(self, name: str, key: str, content: bytes) -> None:
        """Note that a part gave this content. `save` makes it last."""
        self.stamps[name] = Stamp(key, hash_of(content))

    def encoded_stamps(self) -> bytes:
        return msgspec.json.encode(self.stamps, order="sorted")

    def save(self) -> None:
        _write_if_changed(self.stamps_file, self.encoded_stamps())

    def work_file(self, key: str, suffix: str) -> Path:
        """A place for a part's unfinished work, which lasts until an update ends well."""
        return self._work / f"{key}{suffix}"

    def start_work(self) -> None:
        with naming_failures(self._work):
            self._work.mkdir(parents=True, exist_ok=True)

    def finish_work(self, names: Collection[str]) -> None:
        """Drop the unfinished work, and the stamps of all but the parts with these names."""
        self.stamps = {name: stamp for name, stamp in self.stamps.items() if name in names}
        self.save()
        with naming_failures(self._work):
            shutil.rmtree(self._work)

    def puzzle_of_book(self, name: str) -> Puzzle | None:
        """A book has only a hash of its lists, but carrying it over needs the words."""
        try:
            return msgspec.json.decode(content_of(self._puzzle_file(name)) or b"", type=Puzzle)
        except msgspec.DecodeError:
            return None

    def save_puzzle_of_book(self, name: str, puzzle: Puzzle) -> None:
        _write_if_changed(self._puzzle_file(name), msgspec.json.encode(puzzle))

    def _puzzle_file(self, name: str) -> Path:
        return self.folder / f"{name}.json"


def _write_if_changed(path: Path, content: bytes) -> None:
    if content_of(path) != content:
        write_file(path, content)
