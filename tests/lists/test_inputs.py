"""Inputs that are easy to misread: each is read rightly, or refused with its cause."""

import json
import os
import re
import warnings
from datetime import date
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import wordle_tree
from conftest import DEFAULT_TREE, write_words
from wordle_tree import InputError
from wordle_tree.inputs.reading import read_inputs
from wordle_tree.inputs.settings import Settings
from wordle_tree.lists import listing

THREE = ("bread", "chair", "plant")
LOOP = """const early = ["bread", "chair"];
function count(items) { for (let i = 0; i < items.length; i++) console.log("items"); }
const later = ["plant", "ghost", "mound"];"""
KEYS = """const lists = {
  "daily": ["bread", "chair", "plant"],
  "extra": ["aahed", "zymic"]
};"""
NESTED = {"guess": "bread", "map": {"22222": "bread", "01010": "chair", "00010": "plant"}}


@pytest.fixture
def saved(tmp_path):
    def call(content, name="list.txt"):
        (tmp_path / name).write_text(content, "utf-8")
        return tmp_path / name

    return call


def read(**options):
    inputs = read_inputs(Settings(**options))
    return inputs.board.puzzle.answers, " ".join(inputs.notes)


@pytest.mark.parametrize(
    ("name", "content", "column", "words"),
    [
        ("a.js", LOOP, None, (*THREE, "ghost", "mound")),
        ("a.js", LOOP, "later", ("plant", "ghost", "mound")),
        ("a.ts", KEYS, None, (*THREE, "aahed", "zymic")),
        ("a.ts", KEYS, "daily", THREE),
        ("a.js", 'const answers =\n[\n"BREAD",\n"CHAIR",\n"PLANT"\n]', None, THREE),
        ("a.py", "A = [\n 'bread',  # it's\n 'chair', \"plant\"]\nprint('words')", None, THREE),
        ("a.py", "A: list[str] = ['bread', 'chair', 'plant']\nB = ['ghost']", "a", THREE),
        ("a.java", 'String[] words = {"bread", "chair", "plant"};', None, THREE),
    ],
)
def test_lists_in_source_code(saved, name, content, column, words):
    assert read(answers=saved(content, name), column=column)[0] == tuple(sorted(words))


def test_a_string_outside_the_lists_is_named(saved):
    assert "in no list: items" in read(answers=saved(LOOP, "a.js"))[1]


LAYOUTS = {
    "a.txt": lambda words: "\n".join(words),
    "b.txt": lambda words: ", ".join(words),
    "a.csv": lambda words: "word,n\n" + "".join(f"{word},{n}\n" for n, word in enumerate(words)),
    "a.json": lambda words: json.dumps({"words": words}),
    "a.js": lambda words: f"const words = {json.dumps(words)};",
    "a.dic": lambda words: "9\n" + "/S\n".join(words) + "/S",
}


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(sorted(LAYOUTS)),
    st.text("abcXYZé", min_size=2, max_size=8),
    st.integers(0, 5),
    st.sampled_from([None, 5]),
)
def test_a_stray_word_is_used_or_named(saved, name, stray, place, length):
    words = [*THREE, "ghost", "mound"]
    words.insert(place, stray)
    try:
        answers, notes = read(answers=saved(LAYOUTS[name](words), name), length=length)
    except InputError as error:
        answers, notes = words, str(error)
        assert stray.lower() in notes.lower()
    named = {*map(str.lower, answers), *re.findall(r"\w+", notes.lower())}
    assert {word.lower() for word in words} <= named


@pytest.mark.parametrize(
    "plays",
    [
        '{"BREAD":[[4,"3/4/26"],[1,"3/1/26"]],"CHAIR":[[2,"3/2/26"]],"PLANT":[[5,"3/5/26"],[3,"3/3/26"]]}',
        '{"bread":["2026-03-04","2026-03-01"],"chair":["2026-03-02"],"plant":["2026-03-05","2026-03-03"]}',
    ],
)  # fmt: skip
def test_a_history_by_word_has_every_play(saved, default_tree, plays):
    games = wordle_tree.replay(default_tree, saved(plays, "h.json"))
    assert games["answer"].to_list() == ["bread", "chair", "plant", "bread", "plant"]


def test_a_history_with_no_dates(saved, default_tree):
    words = ["lurid", "gizmo", "tabby", "cigar"]
    path = saved("\n".join(words))
    assert "--newest-first" in read(history=path)[1]
    assert "took the last word as the oldest" in read(history=path, newest_first=True)[1]
    assert (
        wordle_tree.replay(default_tree, path, newest_first=True)["answer"].to_list() == words[::-1]
    )
    with pytest.raises(InputError, match="alphabetical order"):
        read(history=saved("\n".join(sorted(words))))


@pytest.mark.parametrize(
    "cells",
    [
        ("45355", "45354"),
        ("4 Mar 2024 10:00 EST", "3 Mar 2024 10:00 EST"),
        ("March 4, 2024 10:00 EST", "March 3, 2024 10:00 EST"),
        ("03/04/2024 10:00 CEST", "03/03/2024 10:00 CEST"),
    ],
)
def test_other_dates(saved, default_tree, cells):
    with warnings.catch_warnings(action="error"):
        games = wordle_tree.replay(
            default_tree, saved(f"date,word\n{cells[0]},bread\n{cells[1]},chair")
        )
    assert games["date"].to_list() == [date(2024, 3, 3), date(2024, 3, 4)]


def test_whole_games_are_sent_to_review(saved, default_tree):
    with pytest.raises(InputError, match="wordle-tree grade"):
        wordle_tree.replay(default_tree, saved("crane sloth gorge\nadieu bread\nstare light might"))
    assert wordle_tree.replay(default_tree, saved("crane sloth\nadieu bread\nstare")).height == 5


def test_jamo_as_tiles(saved):
    path = saved("\u1109\u1161\u1105\u1161\u11b7\n\u1107\u1161\u1105\u1161\u11b7")
    assert read(answers=path, length=5)[0] == ("ㅂㅏㄹㅏㅁ", "ㅅㅏㄹㅏㅁ")
    assert read(answers=path, length=2)[0] == ("바람", "사람")


def test_one_letter_may_count_as_several(saved):
    path = saved("grün\nweiß\nhallo\nkäse")
    tree = wordle_tree.build(answers=path, fold="ä=ae,ü=ue,ß=ss", length=5)
    assert tree.answers == ["gruen", "hallo", "kaese", "weiss"]
    assert wordle_tree.next_guess(tree, [("GRÜN", "GGGGG")]).solved


def test_weights_from_the_order(saved):
    weights = saved("about\nplant\nchair\nbread")
    with pytest.raises(InputError, match="--commonest-first"):
        read(answers=THREE, weights=weights)
    tree = wordle_tree.build(answers=THREE, weights=weights, commonest_first=True)
    assert tree.weights == pytest.approx([1 / 4, 1 / 3, 1 / 2])


def test_a_folded_word_has_the_sum_of_its_spellings(saved):
    from wordfreq import word_frequency

    options = {"answers": ["ecole", "plume"], "fold": "accents"}
    assert wordle_tree.build(**options, weights=saved("école,5\necole,1\nplume,2")).weights == [
        6,
        2,
    ]
    weight = wordle_tree.build(**options, weights="wordfreq:fr").weights[0]
    assert weight == pytest.approx(
        word_frequency("école", "fr") + word_frequency("ecole", "fr"), 0.01
    )


@pytest.mark.parametrize(
    ("language", "words"), [("ko", "사람 하늘"), ("ja", "日本 時間"), ("zh", "中国 我们")]
)
def test_wordfreq_needs_no_other_package(language, words):
    assert (
        len({*wordle_tree.build(answers=words.split(), weights=f"wordfreq:{language}").weights})
        == 2
    )


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (f"export default {json.dumps(NESTED)};", "Total         5"),
        ('{"guess": "bread", "map": {"00010": "chair"}}', "chair does not give bread"),
        ('{"guess": "bread"}', "not a layout that import reads"),
        ("## bread\n\n| Colours | Then |\n| --- | --- |\n| 22222 | bread |", "not a layout that"),
        (",".join(["bread"] * 150_000), "at most 100 guesses"),
    ],
    ids=range(5),
)
def test_other_trees(cli, saved, content, said):
    outcome = cli(
        "import", saved(content), "--answers", write_words(Path("a.txt"), THREE), "--no-site"
    )
    assert said in outcome.out + outcome.err


@pytest.mark.parametrize("layout", ["paths", "text"])
def test_words_with_separators_come_back(cli, build, saved, layout):
    answers = saved(json.dumps(["a,b;c", "#a|b,", "abcde", 'x"y,z']), "a.json")
    tree = build("--answers", answers)
    path = saved(cli("export", "--format", layout).out)
    assert cli("import", path, "--answers", answers, "--no-site").status == 0
    assert json.loads(Path("output/tree.json").read_bytes())["root"] == tree["root"]


def test_a_title_that_is_not_text_is_refused_first(cli):
    for command in (("build", "--answers", "never-read.txt"), ("render", DEFAULT_TREE)):
        outcome = cli(*command, "--title", os.fsdecode(b"caf\xe9"))
        assert (outcome.status, "--title is not UTF-8" in outcome.err) == (2, True)


@pytest.mark.parametrize("name", LAYOUTS)
def test_one_limit_holds_for_every_layout(saved, monkeypatch, name):
    monkeypatch.setattr(listing, "MAX_ENTRIES", 20)
    assert len(read(answers=saved(LAYOUTS[name]([*THREE] * 5), name))[0]) == 3
    with pytest.raises(InputError, match="more than 20 entries"):
        read(answers=saved(LAYOUTS[name]([*THREE] * 7), name))
