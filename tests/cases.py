"""Seeded small puzzles, with a brute force for each."""

import random
from dataclasses import dataclass

import oracle
from conftest import write_words


def random_lists(chance, answer_count, other_count):
    """Repeated letters come from small alphabets, and families from shared endings."""
    is_large = answer_count > 10
    length = chance.choice([3, 4] if is_large else [2, 3, 4, 5, 6])
    if other_count > 64:  # six letters need patterns of two bytes
        length = chance.choice([4, 6])
    alphabet = "abcdefghijkl"[: chance.randint(4 if is_large or other_count > 64 else 2, 12)]
    answers = oracle.random_words(chance, answer_count, length, alphabet)
    for word in chance.sample(answers, min(chance.randint(0, 2), len(answers))):
        most = 3 if other_count > 300 else 4 if other_count > 64 else 7
        answers += [letter + word[1:] for letter in alphabet[: chance.randint(2, most)]]
    others = oracle.random_words(chance, other_count, length, alphabet + "z")
    return sorted({*answers}), sorted({*answers, *others})


@dataclass
class Case:
    """A puzzle, the `options` that build it, and its seeded source of further choices."""

    chance: random.Random
    answers: list
    guesses: list
    mode: int
    cap: int
    options: dict
    brute: oracle.BruteForce


def case(seed, folder, *, never_lose=False):
    """One seed in 16 has many answers, and three have several blocks of guesses."""
    chance = random.Random(seed)
    sizes = chance.randint(1, 10), chance.randint(0, 12)
    if seed % 16 == 0 and not never_lose:
        sizes = 21, chance.randint(0, 12)
    elif seed % 8 == 1 and not never_lose:
        sizes = chance.randint(2, 5), chance.randint(66, 140)
    elif seed % 16 == 5 and not never_lose:
        sizes = chance.randint(2, 3), chance.randint(330, 360)
    answers, guesses = random_lists(chance, *sizes)
    mode = chance.randrange(3)
    cap = chance.choice([1, 2, 3, 3, 3, 4, 4, 4, 5, 6])
    options = {
        "answers": write_words(folder / "a.txt", answers),
        "guesses": write_words(folder / "g.txt", guesses),
        "hard": mode == oracle.HARD,
        "ultra_hard": mode == oracle.ULTRA_HARD,
        "max_guesses": cap,
        "threads": chance.choice([1, 2]),
        "table_mb": chance.choice([0, 1]),  # 0 is a table of one entry
    }
    weights = dict.fromkeys(answers, 1)
    penalties = None
    if chance.random() < 0.5:
        scale = chance.choice([(1, 2), (1, 3, 24), range(1, 256), (7,)])
        weights = {word: chance.choice(scale) for word in answers}
        lines = [f"{word},{weight}" for word, weight in weights.items()]
        options |= {"weights": write_words(folder / "w.csv", lines), "weighted": True}
    if never_lose:
        weights = dict.fromkeys(guesses, 0) | weights
        penalties = dict.fromkeys(guesses, 1)
        options["never_lose"] = True
    vocabulary = None
    if chance.random() < 0.3:
        options["vocabulary"] = vocabulary = answers + [w for w in guesses if chance.random() < 0.3]
    brute = oracle.BruteForce(weights, guesses, mode, penalties, vocabulary)
    return Case(chance, answers, guesses, mode, cap, options, brute)
