"""What only a process of its own can show: the compile cache, and odd standard streams."""

import os
import subprocess

import pytest

from conftest import COMMAND, DEFAULT_TREE, start


def test_fresh_processes_share_a_cache_and_stay_in_bounds(small, tmp_path):
    """A cached recursive kernel can crash only when it is loaded, so run more than once."""
    checked = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache"), "NUMBA_BOUNDSCHECK": "1"}
    trees = []
    for mode in ("--hard", "--hard", "--no-fallback"):
        process = start(
            "build", *small, mode, "--prove", "--no-site", "--out", tmp_path, env=checked
        )
        assert (process.communicate()[1], process.returncode) == ("", 0)
        trees.append((tmp_path / "tree.json").read_bytes())
    assert trees[0] == trees[1]


def test_a_damaged_or_unwritable_cache_only_costs_compiling(small, tmp_path):
    def ranking(cache):
        process = start("openers", *small, env=os.environ | {"NUMBA_CACHE_DIR": str(cache)})
        table, messages = process.communicate()
        assert process.returncode == 0, messages
        return table

    expected = ranking(tmp_path)
    cut, flipped, *others = sorted(tmp_path.rglob("*.nbc"))
    cut.write_bytes(cut.read_bytes()[:999])
    flipped.write_bytes(flipped.read_bytes().replace(b"ELF", b"ELK") + b".")
    for path in others:
        path.write_bytes(b"")
    assert ranking(tmp_path) == expected
    assert cut.stat().st_size > 999
    assert ranking(cut / "not-a-folder") == expected


@pytest.mark.parametrize("closed", ["<&-", ">&-", "2>&-"])
@pytest.mark.parametrize("command", ["play --tree", "export --format paths", "verify"])
def test_closed_streams(command, closed):
    shell = ["sh", "-c", f'"$@" {closed}', "sh", *COMMAND, *command.split(), DEFAULT_TREE]
    done = subprocess.run(shell, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)


def test_stdin_is_utf_8_whatever_the_locale(default_tree):
    done = subprocess.run(
        [*COMMAND, "play", "--tree", DEFAULT_TREE],
        input=b"\xff\xfe\n" + "⬛⬛⬛⬛⬛\n".encode(),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "latin-1"},
    )
    assert b"is not a colour" in done.stderr
    assert done.stdout.decode().endswith(f"{default_tree.root.next['BBBBB'].guess}\n")
