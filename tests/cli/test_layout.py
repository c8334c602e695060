"""import-linter holds the order of the layers; these hold the rest of the layout."""

import inspect
import re

import wordle_tree


def test_every_keyword_of_build_is_a_flag(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    flags = re.findall(r"--(?:no-)?([a-z-]+)", cli("build", "--help").out)
    keywords = inspect.signature(wordle_tree.build).parameters
    assert {"hard", "opener", "fallback"} <= {*keywords} <= {f.replace("-", "_") for f in flags}


def test_help_shows_no_type_for_a_flag(cli):
    for command in ("build", "openers", "lookup", "verify"):
        assert "bool" not in cli(command, "--help").out.lower()
