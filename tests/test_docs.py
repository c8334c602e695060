import json
import os
import re
import shutil
import subprocess
import sys

import jsonschema
import pytest

import oracle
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
def test_lookup_examples(default_tree, language, needs, command):
    if not shutil.which(needs) and not os.environ.get("CI"):
        pytest.skip(f"{needs} is not installed")
    code = example("tree-format.md", language)
    printed = subprocess.check_output([*command, code], cwd=oracle.ROOT, text=True)
    assert printed == default_tree.root.next["BBBBB"].guess + "\n"


def test_api_example(tmp_path):
    printed = subprocess.check_output(
        [sys.executable, "-c", example("python.md", "python")], cwd=tmp_path
    )
    tree = json.loads((tmp_path / "salet/tree.json").read_bytes())
    assert printed.decode().strip() == tree["root"]["next"]["BBBBB"]["guess"]


def test_chat_bot_and_book_examples(monkeypatch, capsys):
    monkeypatch.chdir(oracle.ROOT)
    exec(example("python.md", "python", 1), names := {})
    assert names["reply"]("⬛⬛⬛🟨⬛ ADIEU\n⬛🟨⬛⬛🟩 CRANE").startswith("22 left. Try ghost (")
    assert "is not a colour" in names["reply"]("crane:BBXBB")
    exec(example("book.md", "python"), {})
    assert "11230" in capsys.readouterr().out


def test_links_between_pages_resolve():
    for page in [oracle.ROOT / "README.md", *DOCS.glob("*.md")]:
        for link in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{link} in {page.name}"
