"""Rendered sites that many tests share."""

import json
from random import Random

import pytest

import oracle
from conftest import DEFAULT_TREE, write_words
from wordle_tree.cli import run

ODD_WORDS = ["<b>&'", "&amp;", "a\"b'c", "</a>x", "größe", "hızır", "😀:/#%", "{{x}}", "<!--a"]


@pytest.fixture(scope="session")
def default_site(tmp_path_factory):
    out = tmp_path_factory.mktemp("default")
    assert run(["render", str(DEFAULT_TREE), "--out", str(out)]) == 0
    return out / "site"


@pytest.fixture(scope="session")
def joint_site(tmp_path_factory, small):
    """Four trees and two tables: small lists, hard mode, markup for words, and ten letters."""
    out = tmp_path_factory.mktemp("joint")
    (out / "odd.json").write_text(json.dumps(ODD_WORDS))
    long_words = write_words(out / "long.txt", oracle.random_words(Random(1), 90, 10, "1+=/wm"))
    builds = [
        small,
        ("--lists", "original", "--hard", "--opener", "salet", "--no-fallback"),
        ("--answers", out / "odd.json"),
        ("--answers", long_words, "--strategy", "entropy"),
    ]
    commands = [
        ("build", *more, "--no-site", "--out", out / str(n)) for n, more in enumerate(builds)
    ]
    commands += [(name, *small, "--csv", out / f"{name}.csv") for name in ("openers", "compare")]
    book = "--book", out / "0" / "books" / "b.parquet"
    commands.append(("openers", "--by", "optimal", *small, "--top", 30, "aback", *book))
    for command in commands:
        assert run([str(argument) for argument in command]) == 0
    return render_joint(out, out)


def render_joint(source, out, *more):
    trees = [source / str(number) / "tree.json" for number in range(4)]
    tables = "--openers", source / "openers.csv", "--compare", source / "compare.csv"
    assert run([*map(str, ("render", *trees, *tables, "--out", out, *more))]) == 0
    return out / "site"


@pytest.fixture(scope="session")
def spanish_site(tmp_path_factory, joint_site):
    return render_joint(joint_site.parent, tmp_path_factory.mktemp("spanish"), "--language", "es")
