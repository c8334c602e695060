"""What only a process of its own can show: odd standard streams."""

import os
import subprocess

import pytest

from conftest import COMMAND, DEFAULT_TREE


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
