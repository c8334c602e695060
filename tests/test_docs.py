import json
import os
import re
import shutil
import subprocess
import sys

import jsonschema
import pytest

import oracle
import wordle_tree
from conftest import DEFAULT_TREE
from wordle_tree.tree.format import schema

DOCS = oracle.ROOT / "docs"


def example(page, language, number=0):
    text = (DOCS / page).read_text("utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)[number]


def test_schema_is_current_and_describes_the_tree():
    published = json.loads((DOCS / "tree.schema.json").read_bytes())
    assert published == json.loads(schema()), "run `make schema`"
    jsonschema.validate(json.loads(DEFAULT_TREE.read_bytes()), published)
    tree = json.loads((oracle.ROOT / "tests/stored/tree-1.json").read_bytes())
    jsonschema.validate(tree, published)
    tree["root"]["next"]["XYZZY"] = {"guess": "cigar", "left": 1}
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(tree, published)


@pytest.mark.parametrize(
    ("language", "needs", "command"),
    [
        ("sh", "jq", ["sh", "-c"]),
        ("python", sys.executable, [sys.executable, "-c"]),
        ("js", "node", ["node", "-e"]),
    ],
    ids=["jq", "python", "node"],
)
def test_lookup_examples(default_tree, tmp_path, language, needs, command):
    if not shutil.which(needs) and not os.environ.get("CI"):
        pytest.skip(f"{needs} is not installed")
    code = example("tree-format.md", language)
    wordle_tree.publish(default_tree, tmp_path / "output", site=False)
    printed = subprocess.check_output([*command, code], cwd=tmp_path, text=True)
    assert printed == default_tree.root.next["BBBBB"].guess + "\n"


def test_api_example(tmp_path):
    printed = subprocess.check_output(
        [sys.executable, "-c", example("python.md", "python")], cwd=tmp_path
    )
    tree = json.loads((tmp_path / "salet/tree.json").read_bytes())
    assert printed.decode().strip() == tree["root"]["next"]["BBBBB"]["guess"]


def test_chat_bot_example(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    exec(example("python.md", "python", 1), names := {})
    assert names["reply"]("⬛⬛⬛🟨⬛ ADIEU\n⬛🟨⬛⬛🟩 CRANE").startswith("22 left. Try ghost (")
    assert "is not a colour" in names["reply"]("crane:BBXBB")


def test_book_example(monkeypatch, capsys):
    monkeypatch.chdir(oracle.ROOT)
    exec(example("book.md", "python"), {})
    assert "11230" in capsys.readouterr().out


def test_recipe_example(tmp_path, small_files):
    for name, path in zip(("answers.txt", "guesses.txt"), small_files, strict=True):
        shutil.copy(path, tmp_path / name)
    (tmp_path / "history.csv").write_text("date,word\n2026-01-01,adieu\n2026-01-02,crane\n")
    for name in ("answers.txt", "guesses.txt"):
        with (tmp_path / name).open("a") as file:
            file.write("adieu\ncrane\n")
    (tmp_path / "wordle-tree.toml").write_text(example("recipe.md", "toml"))
    assert "books.hard" in wordle_tree.update(tmp_path, dry_run=True).stale


def test_links_between_pages_resolve():
    for page in [oracle.ROOT / "README.md", *DOCS.glob("*.md")]:
        for link in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{link} in {page.name}"
