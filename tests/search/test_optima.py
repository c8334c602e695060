"""The optima that Alex Selby published with alex1770/wordle."""

import pytest

import oracle
from conftest import DEFAULT_TREE, write_words

DROPPED_FROM_ORIGINAL = {"agora", "fibre", "lynch", "pupal", "slave", "wench"}
ADDED_TO_NYT = {"capon", "kefir", "loris"}

OPTIMA = [
    (2315, [], "salet", 7920),
    (2315, ["--hard"], "salet", 8122),
    (2309, [], "tarse", 7883),
    (2309, ["--hard"], "salet", 8097),
    (3158, [], "tarse", 11219),
    (3158, ["--hard"], "tarse", 11627),
]
ULTRA_HARD = [
    (2315, ["--ultra-hard"], "salet", 8125),
    (2315, ["--ultra-hard", "--max-guesses", 7], "salet", 8120),
    (2315, ["--ultra-hard"], "palet", 8184),
    (2315, ["--ultra-hard"], "clasp", 8268),
    (3158, ["--ultra-hard"], "plast", 11663),
    (3158, ["--ultra-hard", "--max-guesses", 7], "tarse", 11609),
]


@pytest.fixture
def lists(tmp_path):
    def options(size):
        if size == 2315:
            return "--lists", "original", "--no-fallback"
        name, gone = ("original", DROPPED_FROM_ORIGINAL) if size == 2309 else ("nyt", ADDED_TO_NYT)
        answers = sorted({*oracle.bundled(f"{name}-answers")} - gone)
        assert len(answers) == size
        return (
            "--lists",
            "nyt",
            "--answers",
            write_words(tmp_path / "a.txt", answers),
            "--no-fallback",
        )

    return options


def replayed_total(tree):
    mode = tree["rules"]["hard"] + tree["rules"].get("ultra_hard", False)
    games = [oracle.play(tree["root"], word, mode) for word in tree["answers"]]
    assert max(map(len, games)) <= tree["rules"]["max_guesses"]
    return sum(map(len, games))


@pytest.mark.parametrize(
    ("size", "rules", "opener", "total"),
    [
        *OPTIMA,
        *ULTRA_HARD,
        (2315, [], "raise", 8014),
        (2315, ["--hard", "--max-guesses", 5], "palet", 8206),
    ],
)
def test_optimum_for_an_opener(build, lists, size, rules, opener, total):
    tree = build(*lists(size), *rules, "--opener", opener, "--prove")
    assert (replayed_total(tree), tree["optimal"]) == (total, "for-opener")


@pytest.mark.parametrize(("mode", "opener"), [("--hard", "crane"), ("--ultra-hard", "tarse")])
def test_openers_that_cannot_win_every_game(cli, lists, mode, opener):
    outcome = cli("build", *lists(3158), mode, "--opener", opener, "--prove")
    assert outcome.status == 1
    assert f"Proven: no tree from {opener}" in outcome.err


def test_only_an_ultra_hard_tree_has_the_new_version(cli, build, small):
    assert build(*small, "--hard")["version"] == 1
    assert build(*small, "--ultra-hard")["version"] == 3
    assert cli("export", "--format", "paths").status == cli("verify").status == 0


@pytest.mark.parametrize(("options", "claim"), [([], "proven"), (["--budget", 8], "for-opener")])
def test_plain_build_finds_the_best_opener(build, lists, options, claim):
    tree = build(*lists(2315), *options)
    assert (tree["root"]["guess"], replayed_total(tree), tree["optimal"]) == ("salet", 7920, claim)


@pytest.mark.parametrize(
    ("options", "claim"),
    [pytest.param([], b'"proven"', marks=pytest.mark.long), (["--budget", 8], b'"for-opener"')],
)
def test_committed_tree_is_the_default_build(build, tmp_path, options, claim):
    build(*options)
    committed = DEFAULT_TREE.read_bytes().replace(b'"proven"', claim)
    is_current = (tmp_path / "output" / "tree.json").read_bytes() == committed
    assert is_current, "output/tree.json is out of date: run `make` and commit it"


@pytest.mark.long
def test_top_five_openers(cli):
    outcome = cli("openers", "--lists", "original", "--by", "optimal", "--top", 5)
    assert [line.split()[:2] for line in outcome.out.splitlines()[2:]] == [
        ["salet", "7,920"],
        ["reast", "7,923"],
        ["crate", "7,926"],
        ["trace", "7,926"],
        ["slate", "7,928"],
    ]


@pytest.mark.long
@pytest.mark.parametrize(("size", "rules", "opener", "total"), OPTIMA)
def test_optimum_over_all_openers(build, lists, size, rules, opener, total):
    tree = build(*lists(size), *rules, "--prove")
    assert (tree["root"]["guess"], replayed_total(tree), tree["optimal"]) == (
        opener,
        total,
        "proven",
    )


@pytest.mark.long
def test_four_guesses_are_not_enough(cli, lists):
    outcome = cli("build", *lists(2315), "--max-guesses", 4, "--prove")
    assert outcome.status == 1
    assert "Proven: no tree wins" in outcome.err


@pytest.mark.parametrize(
    ("opening", "total"),
    [("adieu", 11826), ("stare", 11355), ("crane", 11320), ("crane,sloth", 11956)],
)
def test_popular_openings_lose_nothing(build, opening, total):
    tree = build("--opener", opening, "--no-fallback")
    assert (replayed_total(tree), tree["optimal"]) == (total, "for-opener")
    assert tree["version"] == (2 if "," in opening else 1)


def lost_by(tree, words):
    games = [oracle.play(tree["root"], word, tree["rules"]["hard"]) for word in words]
    return [game[-1] for game in games if len(game) > 6]


@pytest.mark.long
@pytest.mark.parametrize(
    ("opener", "most"), [("stare", 0), ("slate", 1), ("crane", 1), ("adieu", 37)]
)
def test_popular_openers_in_hard_mode(build, opener, most):
    tree = build("--hard", "--opener", opener, "--allow-losses")
    lost = lost_by(tree, tree["answers"])
    assert len(lost) <= most
    assert lost == tree.get("objective", {"lost": []})["lost"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "budget", "ceiling"),
    [("original", 8, 52_936), ("original", 40, 52_896), ("nyt", 8, 61_600)],
)
def test_every_accepted_word_as_an_answer(build, name, budget, ceiling):
    tree = build("--answers", oracle.ROOT / "data" / f"{name}-guesses.txt", "--budget", budget)
    assert replayed_total(tree) < ceiling


@pytest.mark.long
def test_never_lose(build):
    tree = build("--never-lose")
    assert lost_by(tree, oracle.bundled("nyt-guesses")) == []
    assert replayed_total(tree) / len(tree["answers"]) <= 3.63
