"""Openings with stars, against trying every word in their places."""

import json
from itertools import permutations

import pytest

import wordle_tree
from cases import case
from wordle_tree import InputError
from wordle_tree.race import pairs

_FEW_GUESSES = [seed for seed in range(80) if seed % 8 != 1 and seed % 16 != 5]


def ranked(game, openings, top, *, allow_losses):
    """The best as `(name, total)`, with ties by the alphabet."""
    costs = [(game.brute.from_opening(words, game.cap), ",".join(words)) for words in openings]
    fitting = [(name, total) for (lost, total), name in sorted(costs) if allow_losses or not lost]
    return fitting[:top]


def rows_of(opening, top, **options):
    table = wordle_tree.openers(opening, by="optimal", top=top, **options)
    return table.select("word", "score").rows()


@pytest.mark.parametrize("seed", [*_FEW_GUESSES, 1, 9])
def test_the_best_pairs(seed, tmp_path):
    game = case(seed, tmp_path, never_lose=seed % 10 == 3)
    top = game.chance.choice([1, 3, 10])
    allow_losses = seed % 3 == 0
    every_pair = permutations(sorted(game.brute.vocabulary), 2)
    expected = ranked(game, every_pair, top, allow_losses=allow_losses)
    assert rows_of("*,*", top, allow_losses=allow_losses, **game.options) == expected


@pytest.mark.parametrize("seed", range(100, 164))
def test_a_star_in_any_place(seed, tmp_path):
    game = case(seed, tmp_path, never_lose=seed % 10 == 3)
    fixed = game.chance.sample(game.guesses, min(game.chance.randint(1, 3), len(game.guesses)))
    place = game.chance.randint(0, len(fixed))

    def with_word(word):
        return [*fixed[:place], word, *fixed[place:]]

    openings = [with_word(word) for word in game.brute.vocabulary if word not in fixed]
    expected = ranked(game, openings, 2, allow_losses=True)
    assert rows_of(",".join(with_word("*")), 2, allow_losses=True, **game.options) == expected


def test_pairs_resume_from_a_checkpoint(small_files, tmp_path, monkeypatch):
    checkpoint = tmp_path / "pairs.checkpoint"
    options = {"answers": small_files[0], "checkpoint": checkpoint}
    five = rows_of("*,*", 5, answers=small_files[0])
    assert rows_of("*,*", 2, **options) == five[:2]

    lines = checkpoint.read_text().splitlines(keepends=True)
    checkpoint.write_text("".join(lines[:-50]))
    unfinished = [line for line in lines[-50:] if json.loads(line)["word"].endswith(",*")]
    sifted = []
    sift = pairs.sift_pairs
    monkeypatch.setattr(pairs, "sift_pairs", lambda *call: sifted.append(call) or sift(*call))
    assert rows_of("*,*", 2, **options) == five[:2]
    assert len(sifted) == len(unfinished)
    assert rows_of("*,*", 5, **options) == five


def test_two_stars_are_only_for_a_pair():
    with pytest.raises(InputError, match="can have one star"):
        wordle_tree.openers("*,crane,*", by="optimal")
