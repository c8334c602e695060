import json
import shutil
from pathlib import Path

import pytest

import oracle
import wordle_tree
from conftest import write_words
from wordle_tree.building import build as pipeline
from wordle_tree.tree.format import encode


def branch(tree, fallback=False):
    """A parent and the key of a branch that has branches of its own."""
    nodes = [tree["root"]]
    for node in nodes:
        for key, child in node.get("next", {}).items():
            if child.get("fallback", False) == fallback and "next" in child:
                return node["next"], key
            nodes.append(child)
    raise AssertionError("no such branch")


def cut_branch(tree):
    branches, key = branch(tree)
    del branches[key]


def cut_fallback(tree):
    branches, key = branch(tree, fallback=True)
    del branches[key]


def unmark_fallback(tree):
    branches, key = branch(tree, fallback=True)
    del branches[key]["fallback"]


def disallow_opener(tree):
    tree["guesses"].remove(tree["root"]["guess"])


SPOILERS = [
    (cut_branch, "never reached"),
    (cut_fallback, "never reached"),
    (unmark_fallback, "fallback mark"),
    (disallow_opener, "not allowed"),
    (
        lambda tree: tree["root"]["next"].update(GGGGY={"guess": "aback", "left": 1}),
        "Dead branches",
    ),
    (
        lambda tree: tree["root"]["next"].update(GGGGG={"guess": "aback", "left": 1}),
        "Dead branches",
    ),
    (lambda tree: tree["root"].update(guess="aback"), "never reached"),
    (lambda tree: tree["root"].update(left=7), "count"),
    (lambda tree: tree["rules"].update(max_guesses=3), "need more than 3"),
    (lambda tree: tree["rules"].update(hard=True), "hard mode"),
    (lambda tree: tree["answers"].append("aback"), "listed twice"),
    (lambda tree: tree["stats"].update(total=1), "stats.total"),
    (lambda tree: tree["stats"].update(mean=tree["stats"]["mean"] + 0.0002), "stats.mean"),
    (lambda tree: tree["stats"].update(worst=1), "stats.worst"),
    (lambda tree: tree["stats"].update(words=1), "stats.words"),
    (lambda tree: tree["stats"].update(weighted_mean=3.0), "stats.weighted_mean"),
    (lambda tree: tree["stats"]["distribution"].update({"2": 1}), "stats.distribution"),
    (lambda tree: tree["fallback"].update(late=99), "fallback.late"),
]


@pytest.mark.parametrize(("spoil", "cause"), SPOILERS)
def test_spoiled_tree_is_rejected(cli, small_tree, spoil, cause):
    tree = json.loads(encode(small_tree))
    Path("tree.json").write_text(json.dumps(tree))
    assert cli("verify", "tree.json").status == 0
    spoil(tree)
    Path("tree.json").write_text(json.dumps(tree))
    for command in ("verify", "render"):
        outcome = cli(command, "tree.json")
        assert outcome.status == 1
        assert cause in outcome.err
    assert not Path("output").exists()


def test_build_publishes_nothing_from_a_faulty_builder(cli, small, monkeypatch):
    lost = []

    def faulty(board, root, *_):
        key = next(key for key, child in root.next.items() if child.left == 1)
        lost.append(root.next.pop(key).guess)
        return root

    monkeypatch.setattr(pipeline, "add_fallback", faulty)
    outcome = cli("build", "--answers", small[1])
    assert outcome.status == 1
    assert lost[0] in outcome.err
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:500], "corrupt"),
        (lambda text: "", "corrupt"),
        (lambda text: "[" * 100_000, "corrupt"),
        (lambda text: '{"name": "other"}', "not a tree file"),
        (lambda text: text.replace('"version":1', '"version":99'), "newer"),
        (lambda text: text.replace('"guess"', '"word"'), "missing required field `guess`"),
        (lambda text: text.replace('"BBBBB"', '"BBB"'), "does not have 5 letters"),
        (lambda text: text.replace('"BBBBB"', '"../.."'), "corrupt"),
    ],
)
def test_unreadable_tree_file(small_tree, tmp_path, change, cause):
    (tmp_path / "tree.json").write_text(change(encode(small_tree).decode()))
    with pytest.raises(wordle_tree.InputError, match=cause):
        wordle_tree.load(tmp_path / "tree.json")


STORED = oracle.ROOT / "tests" / "stored"


def test_files_of_format_1_still_open(cli):
    """These files were written by the first release. Never regenerate them."""
    assert encode(wordle_tree.load(STORED / "tree-1.json")) == (STORED / "tree-1.json").read_bytes()
    assert cli("verify", STORED / "tree-1.json").status == 0
    stored = (STORED / "checkpoint-1.jsonl").read_bytes()
    Path("c").write_bytes(stored)
    lists = "--answers", STORED / "answers.txt", "--guesses", STORED / "guesses.txt"
    assert cli("build", *lists, "--prove", "--checkpoint", "c", "--no-site").status == 0
    assert Path("c").read_bytes() == stored  # every record was understood, so none was redone


def test_files_of_format_2_still_open(cli):
    assert encode(wordle_tree.load(STORED / "tree-2.json")) == (STORED / "tree-2.json").read_bytes()
    assert "1 answer lost" in cli("verify", STORED / "tree-2.json").out
    stored = (STORED / "checkpoint-2.jsonl").read_bytes()
    Path("c").write_bytes(stored)
    lists = "--answers", STORED / "answers.txt", "--guesses", STORED / "guesses.txt"
    rules = "--max-guesses", 2, "--allow-losses"
    assert cli("build", *lists, *rules, "--prove", "--checkpoint", "c", "--no-site").status == 0
    assert Path("c").read_bytes() == stored


def test_files_of_format_3_and_the_first_book_and_certificate_still_open(cli):
    assert encode(wordle_tree.load(STORED / "tree-3.json")) == (STORED / "tree-3.json").read_bytes()
    assert "ultra-hard mode" in cli("verify", STORED / "tree-3.json").out
    lists = "--answers", STORED / "answers.txt", "--guesses", STORED / "guesses.txt"
    stored = (STORED / "checkpoint-3.jsonl").read_bytes()
    Path("c").write_bytes(stored)
    said = cli("build", *lists, "--checkpoint", "c", "--no-site").out
    assert (f"from {len(stored.splitlines()) - 1} saved" in said, "damaged" in said) == (
        True,
        False,
    )
    proof = "--certificate", STORED / "certificate-1.npz"
    assert "hold" in cli("verify", STORED / "tree-1.json", *proof).out
    book = "--book", shutil.copy(STORED / "book-1.parquet", "b")
    ranking = cli("openers", "--by", "optimal", "--all", *lists, *book).out
    assert Path("b").read_bytes() == (STORED / "book-1.parquet").read_bytes()
    plain = cli("openers", "--by", "optimal", "--all", *lists).out
    assert [line.split()[:5] for line in ranking.splitlines()[2:]] == [
        *map(str.split, plain.splitlines()[2:])
    ]


@pytest.mark.parametrize("version", [1, 2])
def test_a_half_done_checkpoint_of_an_earlier_format_resumes(build, version):
    lists = "--answers", STORED / "answers.txt", "--guesses", STORED / "guesses.txt", "--prove"
    rules = ("--max-guesses", 2, "--allow-losses") * (version - 1)
    stored = (STORED / f"checkpoint-{version}.jsonl").read_bytes()
    for cut in (len(stored) // 3, 2 * len(stored) // 3):
        Path("c").write_bytes(stored[:cut])
        assert build(*lists, *rules, "--checkpoint", "c")["stats"] == build(*lists, *rules)["stats"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"lost": []}, "need more than 2 guesses"),
        ({"lost": ["cigar", "fight", "gorge", "light"]}, "said to be lost"),
        ({"opening": ["tight", "cigar"]}, "leave the stated opening"),
    ],
)
def test_the_objective_is_checked(cli, change, cause):
    tree = json.loads((STORED / "tree-2.json").read_bytes())
    Path("tree.json").write_text(json.dumps(tree | {"objective": tree["objective"] | change}))
    assert cause in cli("verify", "tree.json").err


def test_a_raised_cap_does_not_hide_losses(cli, tmp_path):
    family = write_words(tmp_path / "a.txt", [letter + "ight" for letter in "abcdefgh"])
    said = cli("build", "--answers", family, "--max-guesses", 8).out
    for text in (said, cli("verify").out, Path("output/site/about.html").read_text()):
        assert "2 answers would be lost in a game of six" in text
    assert wordle_tree.load().stats.over_six == 2


def test_a_claim_is_not_repeated_as_a_fact(cli, build, small):
    tree = build(*small, "--strategy", "minimax") | {"optimal": "proven"}
    Path("tree.json").write_text(json.dumps(tree))
    said = cli("verify", "tree.json").out
    assert "not checked" in said
    assert "Proven best" not in said


def test_a_plan_of_format_4_and_the_first_recipe_still_open(cli):
    assert encode(wordle_tree.load(STORED / "tree-4.json")) == (STORED / "tree-4.json").read_bytes()
    assert cli("verify", STORED / "tree-4.json", "--optimality").status == 0
    shutil.copytree(STORED, "stored")
    parts = json.loads(cli("update", "stored/recipe-1.toml", "--json").out)["stale"]
    made = {"trees.normal", "trees.hard", "plans.one", "tables.compare", "books.normal", "site"}
    assert set(parts) == made
    assert wordle_tree.load("stored/published/hard").rules.max_guesses == 7
    assert "Our Wordle" in Path("stored/published/site/index.html").read_text("utf-8")
