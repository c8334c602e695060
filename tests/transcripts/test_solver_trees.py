"""One tree, in the many ways that solvers nest a guess and a map from colours."""

import json

import pytest

import oracle
from conftest import write_words
from wordle_tree import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.transcripts.solver_trees import read_solver_tree

GAMES = {
    "bacon": ["bacon"],
    "glaze": ["bacon", "glaze"],
    "mirth": ["bacon", "mirth"],
    "pudgy": ["bacon", "mirth", "pudgy"],
    "whelk": ["bacon", "mirth", "whelk"],
    "sloth": ["bacon", "inner", "sloth"],
}
KNOWN = Lexicon([*GAMES, "inner", "guess"])

SHAPES = {
    "keys": lambda word, below: {"guess": word, "next": dict(below)},
    "other keys": lambda word, below: {"n": 3, "w": word, "then": dict(below), "left": [word]},
    "with counts": lambda word, below: {"w": word, "by turn": {"1": 1}, "go": dict(below)},
    "with a type": lambda word, below: {"type": "guess", "word": word, "map": dict(below)},
    "bare leaves": lambda word, below: {"play": word, "if": dict(below)} if below else word,
    "inline": lambda word, below: {"guess": word, **dict(below)},
    "word as key": lambda word, below: {word: dict(below) or None},
    "pair": lambda word, below: [word, dict(below)] if below else [word],
    "pairs": lambda word, below: [word, below],
}
RECORDS = {
    "nested": lambda word, below: {"g": word, "c": [{"p": p, "n": 2, "to": to} for p, to in below]},
    "merged": lambda word, below: {"g": word, "c": [{"p": p, **to} for p, to in below]},
}
CODES = {
    "letters": str.lower,
    "squares": lambda colours: colours.translate(str.maketrans("BYG", "⬜🟨🟩")),
    "digits": lambda colours: colours.translate(str.maketrans("BYG", "012")),
    "own marks": lambda colours: colours.translate(str.maketrans("BYG", "x?+")),
    "base 3": lambda colours: int(colours[::-1].translate(str.maketrans("BYG", "012")), 3),
}


def written(shape, code=str, answers=GAMES, turn=0, *, with_wins=False):
    guess = GAMES[next(iter(answers))][turn]
    groups = oracle.split(guess, list(answers))
    wins = groups.pop("GGGGG", None)
    below = [
        (code(colours), written(shape, code, group, turn + 1, with_wins=with_wins))
        for colours, group in groups.items()
    ]
    if wins and with_wins:
        below.append((code("GGGGG"), shape(guess, [])))
    return shape(guess, below)


@pytest.fixture
def read(tmp_path):
    def call(content):
        text = content if isinstance(content, str) else json.dumps(content)
        return read_solver_tree(write_words(tmp_path / "t", [text]), KNOWN, GAMES, "utf-8")

    return call


@pytest.mark.parametrize("with_wins", [False, True])
@pytest.mark.parametrize(
    ("shape", "code"),
    [(shape, code) for shape in SHAPES for code in CODES]
    + [(shape, code) for shape in RECORDS for code in CODES if code != "base 3"],
)
def test_any_nesting_gives_the_same_games(read, shape, code, with_wins):
    tree = written((SHAPES | RECORDS)[shape], CODES[code], with_wins=with_wins)
    assert read(tree).games == GAMES


@pytest.mark.parametrize(
    "layout",
    [
        '{{"name": "mirth", "tree": {}}}',
        "// mine\nconst tree = {};",
        "export default {}",
        "[{}]",
        "```json\n{}\n```",
    ],
)
def test_a_tree_among_other_things(read, layout):
    assert read(layout.format(json.dumps(written(SHAPES["keys"])))).games == GAMES


def test_an_array_of_games(read):
    assert read(list(GAMES.values())).games == GAMES


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"guess": "bacon", "next": {"BBBBB": "glaze"}}, "glaze does not give bacon BBBBB"),
        ({"guess": "bacon", "next": {"BBBBB": "fuzzy"}}, "'fuzzy' is not in the list"),
        ({"bacon": {"0": {"mirth": {"0": "whelk"}}, "3": {"sloth": {"0": "glaze"}}}}, "not give"),
        ({"a": "bacon", "b": "mirth", "next": {"BYBBB": "glaze"}}, "under 'a' or 'b'"),
        ({"guess": "bacon", "next": {"BBBBB": ["mirth", "pudgy"]}}, "not a layout"),
        ({"a": ["bacon", {"BYBBB": "glaze"}], "b": ["mirth", {"BBBBB": "glaze"}]}, "several trees"),
        ({"guess": None, "next": {"BBBBB": ["mirth", {"BBBBB": "pudgy"}]}}, "not a layout"),
        ('{"guess": "bacon",\n"next": {', "line 2: not valid JSON"),
        ('{"a":' * 5000 + "1" + "}" * 5000, "not a layout"),
    ],
    ids=range(9),
)
def test_faults_are_named(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)
