"""Rendered sites that many tests share."""

import json
from random import Random

import pytest

import oracle
from conftest import DEFAULT_TREE, write_words
from wordle_tree.cli import run

ODD_WORDS = ["<b>&'", "&amp;", "a\"b'c", "</a>x", "größe", "hızır", "😀:/#%", "{{x}}", "<!--a"]
JOINT_TREES = {"normal": (), "hard": ("--hard",), "common": ("--vocabulary", "answers")}
PLANS = {
    "three": ("--opener", "stare", "--second-words", 3),
    "pair": ("--opener", "stare,aback"),
    "common-three": ("--opener", "stare", "--second-words", 3, "--vocabulary", "answers"),
}


def succeed(*arguments):
    assert run([str(argument) for argument in arguments]) == 0


@pytest.fixture(scope="session")
def default_site(tmp_path_factory):
    """The shipped tree and books."""
    out = tmp_path_factory.mktemp("default")
    succeed("render", DEFAULT_TREE, "--out", out)
    return out / "site"


@pytest.fixture(scope="session")
def joint_site(tmp_path_factory, small):
    """The small lists, with a book and two tables. tree-2 is hard, and tree-3 has common words."""
    out = tmp_path_factory.mktemp("joint")
    for name, options in JOINT_TREES.items():
        succeed("build", *small, *options, "--no-site", "--out", out / name)
    succeed("openers", *small, "--csv", out / "openers.csv")
    succeed("compare", *small, "--csv", out / "compare.csv")
    book = out / "normal" / "books" / "b.parquet"
    succeed("openers", "--by", "optimal", *small, "--top", 30, "aback", "--book", book)
    return render_joint(out, out)


def render_joint(source, out, *more):
    trees = [source / name for name in JOINT_TREES]
    tables = "--openers", source / "openers.csv", "--compare", source / "compare.csv"
    succeed("render", *trees, *tables, "--out", out, *more)
    return out / "site"


@pytest.fixture(scope="session")
def plan_options(joint_site, small):
    """For `render`: the plans of `PLANS`, whose trees are in folders beside the joint site."""
    options = []
    for name, more in PLANS.items():
        folder = joint_site.parent / name
        succeed("build", *small, *more, "--no-fallback", "--no-site", "--out", folder)
        options += ["--plan", folder]
    return options


@pytest.fixture(scope="session")
def plans_site(tmp_path_factory, joint_site, plan_options):
    """The joint site, with plans."""
    return render_joint(joint_site.parent, tmp_path_factory.mktemp("plans"), *plan_options)


@pytest.fixture(scope="session")
def spanish_site(tmp_path_factory, joint_site, plan_options):
    """The joint site with plans, in Spanish."""
    out = tmp_path_factory.mktemp("spanish")
    return render_joint(joint_site.parent, out, *plan_options, "--language", "es")


@pytest.fixture(scope="session")
def odd_site(tmp_path_factory):
    """Words that look like markup."""
    out = tmp_path_factory.mktemp("odd")
    (out / "odd.json").write_text(json.dumps(ODD_WORDS))
    succeed("build", "--answers", out / "odd.json", "--out", out)
    return out / "site"


@pytest.fixture(scope="session")
def long_site(tmp_path_factory):
    """Words of ten wide letters and signs."""
    out = tmp_path_factory.mktemp("long")
    words = write_words(out / "long.txt", oracle.random_words(Random(1), 90, 10, "1+=/wm"))
    succeed("build", "--answers", words, "--strategy", "entropy", "--out", out)
    return out / "site"
