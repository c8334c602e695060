"""Slow, obvious versions of the rules and the search. Nothing here imports the product."""

import math
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent.parent


def bundled(name):
    return (ROOT / "data" / f"{name}.txt").read_text().split()


@cache
def colours(guess, answer):
    """A tile is yellow while the answer has more spare copies than earlier tiles have used."""
    missed = [place for place in range(len(guess)) if guess[place] != answer[place]]
    marks = ["G"] * len(guess)
    for place in missed:
        spare = sum(answer[other] == guess[place] for other in missed)
        used = sum(guess[other] == guess[place] for other in missed if other < place)
        marks[place] = "Y" if spare > used else "B"
    return "".join(marks)


@cache
def is_legal(guess, earlier, marks):
    greens = all(guess[place] == earlier[place] for place, m in enumerate(marks) if m == "G")
    return greens and Counter(
        e for e, m in zip(earlier, marks, strict=True) if m != "B"
    ) <= Counter(guess)


def split(guess, words):
    groups = defaultdict(list)
    for word in words:
        groups[colours(guess, word)].append(word)
    return groups


def brute_force(answers, guesses, hard):
    """Return a function from an opener and a cap to the least total, or infinity if none fits."""

    def after(guess, words, allowed, left):
        total = len(words)
        for marks, group in split(guess, words).items():
            if group != [guess]:
                legal = tuple(g for g in allowed if is_legal(g, guess, marks)) if hard else allowed
                total += best(tuple(group), legal, left - 1)
        return total

    @cache
    def best(words, allowed, left):
        if left == 0:
            return math.inf
        if len(words) == 1:
            return 1
        telling = (guess for guess in allowed if len(split(guess, words)) > 1)
        return min(after(guess, words, allowed, left) for guess in telling)

    return lambda opener, cap: after(opener, answers, tuple(guesses), cap)


def play(root, answer, hard=False):
    """The guesses that a tree, as plain JSON, makes for this answer."""
    node, rows = root, []
    while True:
        assert not hard or all(is_legal(node["guess"], *row) for row in rows)
        rows.append((node["guess"], colours(node["guess"], answer)))
        if node["guess"] == answer:
            return [guess for guess, _ in rows]
        node = node["next"][rows[-1][1]]


def random_words(random, count, length, alphabet):
    count = min(count, len(alphabet) ** length)
    words = set()
    while len(words) < count:
        words.add("".join(random.choices(alphabet, k=length)))
    return sorted(words)
