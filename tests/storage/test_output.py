import resource
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from conftest import start
from wordle_tree import InputError
from wordle_tree.storage import site_folder
from wordle_tree.storage.output import files_for_tree, staged_output

OLD_TREE, NEW_TREE = (b'{"format":"wordle-tree","age":"%s"}' % age for age in (b"old", b"new"))
OLD = [("index.html", b"old"), ("browse/stale.html", b"old"), ("gone/stale.html", b"old")]
NEW = [("index.html", b"new"), ("browse/fresh.html", b"new")]


def write_output(folder, tree, site):
    with staged_output(folder) as output:
        if site is not None:
            output.add_site(site)
        output.add_files(files_for_tree(folder / "tree.json", tree))


def published(folder):
    paths = [folder / "tree.json", *(folder / "site").rglob("*")]
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and path.name != site_folder.MANIFEST
    }


@pytest.mark.parametrize("platform", ["linux", "elsewhere"])
def test_rebuild_drops_stale_pages_and_keeps_foreign_files(tmp_path, monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    write_output(tmp_path, OLD_TREE, OLD)
    (tmp_path / "site/CNAME").write_bytes(b"mine")
    (tmp_path / "site/browse/notes.html").write_bytes(b"mine")
    (tmp_path / "site/empty").mkdir()
    write_output(tmp_path, NEW_TREE, NEW)
    assert published(tmp_path) == {
        "tree.json": NEW_TREE,
        "site/index.html": b"new",
        "site/browse/fresh.html": b"new",
        "site/CNAME": b"mine",
        "site/browse/notes.html": b"mine",
    }
    assert (tmp_path / "site/empty").is_dir()
    assert not (tmp_path / "site/gone").exists()
    assert not list(tmp_path.glob(".site*"))


def test_foreign_file_is_never_overwritten(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_bytes(b"mine")
    with pytest.raises(InputError, match="did not write"):
        write_output(tmp_path, NEW_TREE, NEW)
    assert published(tmp_path) == {"site/index.html": b"mine"}


@pytest.mark.parametrize(
    ("name", "cause"), [("tree.json", "is not a tree"), ("site/index.html", "did not write")]
)
def test_clash_is_found_before_the_search(cli, name, cause):
    Path("output/site").mkdir(parents=True)
    Path("output", name).write_text('{"mine": 1}')
    outcome = cli("build", "--answers", "never-read.txt")
    assert outcome.status == 2
    assert cause in outcome.err
    assert published(Path("output")) == {name: b'{"mine": 1}'}


def test_a_tree_that_cannot_be_published_is_saved(cli, small):
    Path("output/site").mkdir(parents=True)
    Path("output/site/about.html").write_text("mine")
    assert cli("build", *small, "--prove").status == 2
    assert "proven" in cli("verify", "output/interrupted-1.json").out


@pytest.mark.parametrize("mishap", [KeyboardInterrupt, RuntimeError])
def test_mishap_leaves_the_previous_output(tmp_path, mishap):
    def files():
        yield NEW[0]
        raise mishap

    write_output(tmp_path, OLD_TREE, OLD)
    before = published(tmp_path)
    with pytest.raises(mishap):
        write_output(tmp_path, NEW_TREE, files())
    assert published(tmp_path) == before
    assert not list(tmp_path.glob(".*-new"))


def test_kill_leaves_the_previous_output(tmp_path):
    write_output(tmp_path, OLD_TREE, OLD)
    before = published(tmp_path)
    script = """
import os, pathlib
from wordle_tree.storage.output import staged_output
def files():
    yield "index.html", b"new"
    os.kill(os.getpid(), 9)
with staged_output(pathlib.Path()) as output:
    output.add_site(files())
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode == -9
    assert published(tmp_path) == before
    write_output(tmp_path, NEW_TREE, NEW)
    assert not list(tmp_path.glob(".*-new"))


def test_full_disk_leaves_the_previous_output(cli, small):
    assert cli("build", *small).status == 0
    before = published(Path("output"))
    room = len(before["tree.json"]) + 2000  # enough for the tree, but not for every page

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    process = start("build", *small, "--strategy", "minimax", preexec_fn=limit_file_size)
    assert "Cannot write" in process.communicate()[1]
    assert process.returncode == 2
    assert published(Path("output")) == before


@pytest.mark.parametrize(
    "content", [b"// mine\n{}", b"{a: 1,}", b'{"a":1}\n{"a":2}', b"\xff\0", b"[]"]
)
def test_another_programs_tree_is_kept_even_if_it_is_not_json(tmp_path, content):
    (tmp_path / "tree.json").write_bytes(content)
    with pytest.raises(InputError, match="is not a tree"):
        write_output(tmp_path, NEW_TREE, None)
    assert published(tmp_path) == {"tree.json": content}


@pytest.mark.parametrize("length", [0, 5, 30])
def test_a_cut_tree_is_replaced(tmp_path, length):
    (tmp_path / "tree.json").write_bytes(OLD_TREE[:length])
    write_output(tmp_path, NEW_TREE, None)
    assert published(tmp_path) == {"tree.json": NEW_TREE}


def test_rebuild_keeps_modes(tmp_path):
    write_output(tmp_path, OLD_TREE, OLD)
    modes = {"tree.json": 0o600, "site": 0o750, "site/browse": 0o700, "site/index.html": 0o640}
    for name, mode in modes.items():
        (tmp_path / name).chmod(mode)
    write_output(tmp_path, NEW_TREE, NEW)
    assert {name: (tmp_path / name).stat().st_mode & 0o777 for name in modes} == modes


def test_ctrl_c_between_the_swaps_leaves_both_new(tmp_path, monkeypatch):
    def swap_and_press(*paths, swap=site_folder._swap):
        swap(*paths)
        signal.raise_signal(signal.SIGINT)

    write_output(tmp_path, OLD_TREE, OLD)
    monkeypatch.setattr(site_folder, "_swap", swap_and_press)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        write_output(tmp_path, NEW_TREE, NEW)
    signal.signal(signal.SIGINT, usual)
    assert {b"new", NEW_TREE} == {*published(tmp_path).values()}


AS_A_USER = """
import os, pathlib
import filelock  # while the package can still be read
from wordle_tree.storage.output import staged_output
if os.geteuid() == 0:  # for whom nothing is read-only
    os.setuid(65534)
for content in (b"1", b"2", b"3"):
    with staged_output(pathlib.Path()) as output:
        output.add_site([("browse/index.html", content)])
    os.chmod("site/browse", 0o555)
"""


def test_a_read_only_folder_leaves_nothing_behind():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        subprocess.run([sys.executable, "-c", AS_A_USER], cwd=folder, check=True)
        assert Path(folder, "site/browse/index.html").read_bytes() == b"3"
        assert not list(Path(folder).glob(".site*"))


CTRL_C_WHILE_LOADING = """
import sys
class Finder:
    def find_spec(self, name, *_):
        if name == "msgspec":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Finder())
from wordle_tree.__main__ import main
main()
"""


def test_ctrl_c_at_the_start_has_no_traceback():
    done = subprocess.run(
        [sys.executable, "-c", CTRL_C_WHILE_LOADING], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (130, "Stopped.\n")
