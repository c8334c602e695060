"""Advice off the tree, and reviews."""

import io
import json
import sys

import pytest

import cases
import oracle
import wordle_tree
from conftest import DEFAULT_TREE

TREE = "--tree", DEFAULT_TREE
SQUARES = str.maketrans("BYG", "⬛🟨🟩")


@pytest.mark.parametrize("seed", range(80))
def test_any_position_agrees_with_brute_force(seed, tmp_path):
    """The rows are any words at all, so in hard mode they often break the rule."""
    case = cases.case(seed * 2 + 1, tmp_path)
    asked = {flag: case.options[flag] and seed % 2 == 0 for flag in ("hard", "ultra_hard")}
    options = case.options | {"allow_losses": True} | {flag: False for flag in asked if asked[flag]}
    tree = wordle_tree.build(**options, budget=0.001)
    for _ in range(4):
        answer = case.chance.choice(case.answers)
        words = [word for word in case.chance.choices(case.guesses, k=3) if word != answer]
        rows = [(w, oracle.colours(w, answer)) for w in words[: case.chance.randint(1, 3)]]
        advice = wordle_tree.next_guess(tree, rows, **asked)
        if rows and (advice.exact or not advice.on_tree):
            lost, total = best = case.brute.from_rows(rows, case.cap)
            mass = sum(case.brute.weights[word] for word in advice.words)
            assert advice.exact
            assert advice.guess in case.brute.legal(case.guesses, rows)
            assert case.brute.from_rows(rows, case.cap, advice.guess) == best
            assert advice.expected == pytest.approx(len(rows) + total / mass)
            assert (advice.lost > 0) == (lost > 0)
            if "weights" not in options:  # with them, the brute force counts weight and not words
                assert advice.lost == lost


def follow(tree, opener, hard):
    lengths = []
    for answer in tree.answers:
        rows = [(opener, oracle.colours(opener, answer))]
        while rows[-1][0] != answer:
            guess = wordle_tree.next_guess(tree, rows, hard=hard).guess
            assert not hard or all(oracle.is_legal(guess, *row) for row in rows)
            rows.append((guess, oracle.colours(guess, answer)))
        lengths.append(len(rows))
    return sum(length > 6 for length in lengths), sum(lengths)


@pytest.mark.parametrize(
    ("opener", "total"),
    [
        ("crane", 11320),
        pytest.param("adieu", 11826, marks=pytest.mark.long),
        pytest.param("stare", 11355, marks=pytest.mark.long),
    ],
)
def test_following_the_advice_is_perfect_play(default_tree, opener, total):
    assert follow(default_tree, opener, hard=False) == (0, total)


@pytest.mark.long
@pytest.mark.parametrize(("opener", "most"), [("stare", 0), ("crane", 5), ("adieu", 38)])
def test_following_the_advice_in_hard_mode(default_tree, opener, most):
    assert follow(default_tree, opener, hard=True)[0] <= most


def test_lookup_reports_the_outlook(cli):
    advice = json.loads(cli("lookup", *TREE, "crane:BYBBY", "sloth:BBBBB", "--json").out)
    assert (advice["left"], advice["lost"], advice["exact"]) == (57, 0, True)
    assert advice["expected"] == pytest.approx(2 + 147 / 57)
    first = json.loads(cli("lookup", *TREE, "--json").out)
    assert (first["expected"], first["exact"]) == (pytest.approx(11230 / 3161), True)


def test_a_loss_and_the_end_are_announced(cli):
    words = "tarse", "might", "pudgy", "zonal", "focal", "local"
    rows = [f"{word}:{oracle.colours(word, 'vocal')}" for word in words]
    safe = cli("lookup", *TREE, *rows[:4])
    assert len(oracle.split(safe.out.strip(), ["focal", "local", "vocal"])) == 3
    assert "loss" not in safe.err
    assert "A loss is now possible: 1 of these" in cli("lookup", *TREE, *rows[:5]).err
    assert "The game is over" in cli("lookup", *TREE, *rows).err


@pytest.mark.parametrize(
    "text",
    [
        "Wordle 1,234 4/6\n\n{0}\n{1}\n\nWordleBot\nSkill 90/99\nLuck 50/99\nhttps://x.example/a",
        "Look: I got it!\r\n{0}\r\n{1}\r\n#wordle\r\nPhew!",
        "Wordle 1,234 4/6 {0} {1}",
        "||{0}||\n{1} 12 words left",
    ],
)
@pytest.mark.parametrize("as_codes", [False, True])
def test_share_text(cli, default_tree, text, as_codes):
    second = default_tree.root.next["BBYBG"]
    marks, third = next(iter(second.next.items()))
    text = text.format(
        f"tarse {'BBYBG'.translate(SQUARES)}", f"{second.guess} {marks.translate(SQUARES)}"
    )
    codes = {"⬛": ":black_large_square:", "🟨": ":large_yellow_square:", "🟩": ":green_square:"}
    text = text.translate(str.maketrans(codes)) if as_codes else text
    assert cli("lookup", *TREE, text).out == third.guess + "\n"


def test_a_mistyped_word_beside_squares_is_not_dropped(cli):
    for texts in (["cranw", "⬛⬛⬛⬛⬛"], ["cranw:⬛⬛⬛⬛⬛"], ["cranw:BBBBB", "⬛⬛⬛⬛⬛"]):
        assert "'cranw' is not" in cli("lookup", *TREE, *texts).err


def test_hints_come_one_at_a_time(cli, monkeypatch, default_tree):
    second = default_tree.root.next["BBBBB"]
    typed = "BBBBB\ntarse BBBBB\nWordleBot\nhint\nhint\nhint\n"
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    outcome = cli("play", *TREE, "--hints")
    assert outcome.out.splitlines() == [
        "Guess 1",
        "Guess 2",
        f"{second.left} answers left.",
        f"The best word to play starts with {second.guess[0]}.",
        f"Play {second.guess}.",
    ]
    assert "Type the word that you played" in outcome.err


def test_review(cli):
    game = json.loads(cli("review", *TREE, "adieu", "crane", "ghost", "gorge", "--json").out)
    assert game["par"] == pytest.approx(3.5527, abs=5e-5)
    assert [row["left"] for row in game["rows"]] == [3161, 241, 22, 1]
    assert [game["rows"][n]["best"] for n in (0, 2, 3)] == ["tarse", "ghost", "gorge"]
    found = [row[name] for row in game["rows"] for name in ("given_away", "luck")]
    assert found == pytest.approx([0.1885, -0.0555, 0.2905, -0.0947, 0, 0.1818, 0, 0], abs=5e-5)


@pytest.mark.parametrize("seed", range(40))
def test_reviews_agree_with_brute_force_and_add_up(seed, tmp_path):
    case = cases.case(seed * 4 + 2, tmp_path)
    tree = wordle_tree.build(**case.options, allow_losses=True, prove=True)
    answer = case.chance.choice(case.answers)
    words = [word for word in case.chance.choices(case.guesses, k=3) if word != answer]
    words += [answer] * (seed % 4 > 0 or not words)
    game, rows = wordle_tree.review(tree, words, answer=answer), []
    assert game.par + (game.rows["given_away"] - game.rows["luck"]).sum() == pytest.approx(
        game.score
    )
    assert not game.solved or game.score == len(words)
    for guess, given_away in game.rows["guess", "given_away"].rows():
        left = [w for w in case.answers if all(oracle.colours(g, w) == c for g, c in rows)]
        extra = (
            case.brute.from_rows(rows, case.cap, guess)[1] - case.brute.from_rows(rows, case.cap)[1]
        )
        assert given_away == pytest.approx(extra / sum(map(case.brute.weights.get, left)))
        rows.append((guess, oracle.colours(guess, answer)))


def test_review_names_a_risk_and_refuses_rows_after_the_answer(cli):
    said = cli(
        "review", *TREE, "tarse", "might", "pudgy", "zonal", "focal", "--answer", "vocal"
    ).out
    assert "risk of losing was 33.33% after focal, and 0.00%" in said
    assert "game ended" in cli("review", *TREE, "gorge", "crane", "gorge").err
