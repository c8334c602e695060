"""`import`, and `verify --optimality`."""

import json
from pathlib import Path

import pytest

import cases
import oracle
import wordle_tree
from conftest import write_words


def blanked(text):
    """Selby's way: whatever repeats the line above becomes spaces."""
    lines, above = [], []
    for tokens in map(str.split, text.splitlines()):
        same = next(n for n, token in enumerate(tokens) if above[n : n + 1] != [token])
        lines.append(" ".join([" " * len(token) for token in tokens[:same]] + tokens[same:]))
        above = tokens
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("paths", str),
        ("paths", lambda text: "My tree\r\n\r\n" + text.upper().replace(",", ";")),
        ("text", str),
        ("text", blanked),
    ],
)
def test_what_is_exported_comes_back(cli, build, small, name, change):
    tree = build(*small)
    Path("t.txt").write_text(change(cli("export", "--format", name).out))
    assert "wordle-tree import" in cli("verify", "t.txt").err
    assert cli("import", "t.txt", *small, "--no-site", "--out", "theirs").status == 0
    imported = json.loads(Path("theirs/tree.json").read_bytes())
    assert (imported["root"], imported["optimal"]) == (tree["root"], "unproven")
    assert "Confirmed" in cli("verify", "theirs", "--optimality").out


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["fight", "fight,light"], "none for might"),
        (["fight", "fight,light", "fight,might"], "not a tree"),
        (["fight", "fight,zzzzz,light"], "line 2: 'zzzzz' is not an allowed guess"),
        (["fight BBBBB1 light GGGGG2"], "light does not give fight BBBBB"),
        (["fight GGGGG1", "GGGGG3"], "does not follow"),
        (["fight", "light,fight"], "won twice"),
        (
            ["fight", "fight,light", "fight,light,light,light,might"],
            "more than 4 guesses for might",
        ),
    ],
)
def test_faults_are_named(cli, tmp_path, lines, cause):
    answers = write_words(tmp_path / "a.txt", ["fight", "light", "might"])
    games = write_words(tmp_path / "t.txt", lines)
    assert cause in cli("import", games, "--answers", answers, "--max-guesses", 4).err
    assert not Path("output").exists()


def test_a_false_claim_is_refuted(cli, build, small):
    best = build(*small, "--prove")["stats"]["total"]
    greedy = build(*small, "--strategy", "minimax")
    assert "misses it by" in cli("verify", "--optimality").out
    Path("tree.json").write_text(json.dumps(greedy | {"optimal": "proven"}))
    outcome = cli("verify", "tree.json", "--optimality")
    assert outcome.status == 1
    assert f"misses it by {greedy['stats']['total'] - best}." in outcome.err


def test_a_search_that_ends_above_the_tree_confirms_nothing(cli, build, small, monkeypatch):
    from wordle_tree.building import optimality
    from wordle_tree.game.objective import Cost

    total = build(*small)["stats"]["total"]
    monkeypatch.setattr(optimality, "cost_of_tree", lambda *_: Cost(0, total - 1))
    outcome = cli("verify", "--optimality")
    assert (outcome.status, "confirms nothing" in outcome.err) == (1, True)


@pytest.mark.parametrize("seed", range(2, 26, 2))
def test_true_claims_are_confirmed_for_any_objective(seed, tmp_path):
    case = cases.case(seed, tmp_path, never_lose=seed % 3 == 0)
    opening = {"opener": case.guesses[:2]} if seed % 4 else {}
    tree = wordle_tree.build(**case.options, **opening, allow_losses=True, prove=True)
    assert wordle_tree.verify(tree, optimality=True)


def test_tables_from_python(small_files):
    lists = {"answers": small_files[0], "guesses": small_files[1]}
    best = wordle_tree.openers("aback", by="optimal", top=1, **lists)
    assert best["word"][1] == "aback"
    assert best["score"][0] <= wordle_tree.compare(**lists)["total"].min()
    assert wordle_tree.openers(**lists).height == len(small_files[1].read_text().split())
    assert wordle_tree.colours("GEESE", "those") == oracle.colours("geese", "those")
    with pytest.raises(TypeError, match="prove"):
        wordle_tree.compare(prove=True)
