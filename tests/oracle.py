"""Slow, obvious versions of the rules and the search. Nothing here imports the product."""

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


def could_be_answer(guess, earlier, marks):
    return colours(earlier, guess) == marks


NORMAL, HARD, ULTRA_HARD = range(3)  # False and True will do for the first two
RULES = (lambda *_: True, is_legal, could_be_answer)


def split(guess, words):
    """The words by the colours that they give a guess."""
    groups = defaultdict(list)
    for word in words:
        groups[colours(guess, word)].append(word)
    return groups


def score(guess, words, weights):
    """The heaviest word of each group, and the guess once more if it may be the answer."""
    saved = sum(max(map(weights.get, group)) for group in split(guess, words).values())
    return saved + (weights[guess] if guess in words else 0)


class BruteForce:
    """The least `(lost, total)`, by trying every guess on every set.

    `weights` has each word to be won. Losing one costs its penalty, which by default is its weight.
    """

    def __init__(self, weights, guesses, mode=NORMAL, penalties=None, vocabulary=None):
        self.weights = weights
        self.penalties = penalties or weights
        self.guesses = tuple(guesses)
        self.mode = mode
        self.vocabulary = set(vocabulary or guesses)
        self.best = cache(self._best)
        self.legal_after = cache(self._legal_after)

    def from_opening(self, opening, cap):
        """The cost of whole games that start with these words."""
        return self.after(opening[0], tuple(self.weights), self.guesses, cap, tuple(opening[1:]))

    def from_rows(self, rows, cap, guess=None):
        """The cost of the guesses still to come: of the best, or starting with `guess`."""
        words = tuple(w for w in self.weights if all(colours(g, w) == marks for g, marks in rows))
        allowed = self.legal(self.guesses, rows)
        left = cap - len(rows)
        return self.after(guess, words, allowed, left) if guess else self.best(words, allowed, left)

    def legal(self, allowed, rows):
        if self.mode == NORMAL:
            return allowed
        for earlier, marks in rows:
            allowed = self.legal_after(tuple(allowed), earlier, marks)
        return allowed

    def _legal_after(self, allowed, earlier, marks):
        rule = RULES[self.mode]
        return tuple([guess for guess in allowed if rule(guess, earlier, marks)])

    def advisable(self, allowed, words):
        """The vocabulary holds only while a listed answer is left."""
        has_listed = any(self.weights[word] for word in words)
        return [guess for guess in allowed if guess in self.vocabulary or not has_listed]

    def after(self, guess, words, allowed, left, opening=()):
        """The cost of `words` if `guess` is played, then the `opening`, and then the best."""
        lost = self.penalties[guess] if guess in words and left < 1 else 0
        total = sum(self.weights[word] for word in words)
        left_then = max(left - 1, 0)
        for marks, group in split(guess, words).items():
            if group == [guess]:
                continue
            legal = self.legal(allowed, [(guess, marks)])
            fixed = tuple(word for word in opening if word in legal)
            if fixed and len([word for word in group if self.weights[word]]) > 1:
                cost = self.after(fixed[0], tuple(group), legal, left_then, fixed[1:])
            else:
                cost = self.best(tuple(group), legal, left_then)
            lost += cost[0]
            total += cost[1]
        return lost, total

    def _best(self, words, allowed, left):
        if len(words) == 1:
            return self.after(words[0], words, allowed, left)
        # Outside hard mode, guesses that make the same groups and win the same word cost the same.
        kinds = {}
        for guess in self.advisable(allowed, words):
            groups = tuple(map(tuple, split(guess, words).values()))
            if len(groups) > 1:
                is_unlike_others = self.mode != NORMAL or guess in words
                kinds[groups, guess if is_unlike_others else None] = guess
        return min(self.after(guess, words, allowed, left) for guess in kinds.values())

    def cost_of(self, root, cap):
        """The cost of a tree, as plain JSON."""
        lengths = {word: len(play(root, word, self.mode)) for word in self.weights}
        lost = sum(self.penalties[word] for word in lengths if lengths[word] > cap)
        return lost, sum(self.weights[word] * lengths[word] for word in lengths)


def play(root, answer, mode=NORMAL):
    """The guesses that a tree, as plain JSON, makes for this answer."""
    node = root
    rows = []
    while True:
        assert all(RULES[mode](node["guess"], *row) for row in rows)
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


POPULAR = [
    "adieu",
    "audio",
    "stare",
    "crane",
    "slate",
    "raise",
    "arise",
    "irate",
    "train",
    "great",
    "heart",
    "arose",
    "house",
    "aisle",
    "steam",
    "least",
    "crate",
    "trace",
    "tears",
    "dream",
    "soare",
    "roate",
    "salet",
    "later",
    "stale",
    "about",
    "ocean",
    "plant",
    "saint",
    "share",
]


def casual_game(random, answers, hard):
    """A popular opener; perhaps, outside hard mode, any word next; and then words that fit."""
    answer = random.choice(answers)
    words = [random.choice(POPULAR)]
    while words[-1] != answer:
        fits = [w for w in answers if all(colours(g, w) == colours(g, answer) for g in words)]
        is_free = not hard and len(words) == 1 and random.random() < 0.5
        words.append(random.choice(answers if is_free else fits))
    return words
