"""import-linter holds the order of the layers; these hold the rest of the layout."""

import inspect
import re
from collections import Counter

import oracle
import wordle_tree

PACKAGE = oracle.ROOT / "generator" / "wordle_tree"


def test_no_two_things_share_a_name():
    paths = [path for path in PACKAGE.rglob("*.py") if path.stem != "__init__"]
    names = [path.stem for path in paths]
    for path in paths:
        names += re.findall(r"^class ([A-Z]\w*)", path.read_text("utf-8"), re.MULTILINE)
    assert [name for name, times in Counter(names).items() if times > 1] == []
    assert len([*PACKAGE.glob("*.py")]) <= 8


def test_every_keyword_of_build_is_a_flag(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    flags = re.findall(r"--(?:no-)?([a-z-]+)", cli("build", "--help").out)
    keywords = inspect.signature(wordle_tree.build).parameters
    assert {"hard", "opener", "fallback"} <= {*keywords} <= {f.replace("-", "_") for f in flags}
