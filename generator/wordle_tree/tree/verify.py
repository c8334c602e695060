"""Playing every word through a tree. This shares no code with the matrix or the builders."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from wordle_tree.errors import VerificationError
from wordle_tree.text import name_some
from wordle_tree.tree.format import Node, Stats, Tree, load, objective_of

_MEAN_TOLERANCE = 0.50001e-4  # a file's means are rounded to four decimals
_USUAL_CAP = 6


def verify(tree: Tree) -> None:
    """Raise a `VerificationError` that names every kind of fault, and the words that have it."""
    length = len(tree.root.guess)
    if misfits := {word for word in (*tree.answers, *tree.guesses) if len(word) != length}:
        raise VerificationError(f"Words of another length: {name_some(sorted(misfits))}")

    verifier = _Verifier(tree)
    verifier.check_lists()
    verifier.play(tree.root, [*tree.answers, *verifier.unlisted], rows=())
    verifier.check_plan()
    verifier.check_losses()
    verifier.check_statistics()
    if verifier.faults:
        lines = [
            f"  {kind} ({len(found):,}): {name_some(found)}"
            for kind, found in verifier.faults.items()
        ]
        raise VerificationError("\n".join(["The tree failed verification.", *lines]))


def load_verified(path: Path) -> Tree:
    """Read a tree file and verify it. A fault names the file."""
    tree = load(path)
    try:
        verify(tree)
    except VerificationError as error:
        raise VerificationError(f"{path}: {error}") from None
    return tree


class _Played(NamedTuple):
    guess: str
    colours: str


def _colours(guess: str, answer: str) -> str:
    marks = ["G" if mine == theirs else "B" for mine, theirs in zip(guess, answer, strict=True)]
    for place, letter in enumerate(answer):
        if guess[place] != letter and letter in guess:
            # Each unmatched letter of the answer lights the first grey tile that has it.
            for tile, mark in enumerate(marks):
                if mark == "B" and guess[tile] == letter:
                    marks[tile] = "Y"
                    break
    return "".join(marks)


def _uses_hints(guess: str, row: _Played) -> bool:
    """Hard mode's rule: greens stay in place, and each lit tile has a letter of its own."""
    unused = list(guess)
    for place, (letter, mark) in enumerate(zip(row.guess, row.colours, strict=True)):
        if mark == "G" and guess[place] != letter:
            return False
        if mark != "B":
            if letter not in unused:
                return False
            unused.remove(letter)
    return True


class _Verifier:
    """Collects the `faults` of one tree: for each kind, the words or positions that have it."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.objective = objective_of(tree)
        self.listed = set(tree.answers)
        self.allowed = set(tree.guesses)
        self.vocabulary = self.allowed if tree.vocabulary is None else set(tree.vocabulary)
        reaches_every_word = tree.fallback is not None or self.objective.never_lose
        self.unlisted = sorted(self.allowed - self.listed) if reaches_every_word else []
        self.guesses_needed: dict[str, int] = {}
        self.faults: dict[str, list[str]] = defaultdict(list)

    def check_lists(self) -> None:
        for words in (self.tree.answers, self.tree.guesses):
            if repeated := [word for word, times in Counter(words).items() if times > 1]:
                self.faults["Words listed twice"] += repeated
        strays = (self.listed - self.vocabulary) | (self.vocabulary - self.allowed)
        if strays and self.tree.vocabulary is not None:
            kind = "Answers outside the vocabulary, or words of it not allowed"
            self.faults[kind] = sorted(strays)

    def play(self, node: Node, words: list[str], rows: tuple[_Played, ...]) -> None:
        """Play together all the `words` that reach this position by these `rows`."""
        for kind in self._faults_of_position(node, words, rows):
            path = [f"{row.guess}:{row.colours}" for row in rows]
            self.faults[kind].append(" ".join([*path, node.guess]))
        if not words:
            return
        groups: dict[str, list[str]] = {colours: [] for colours in node.next}
        for word in words:
            if word == node.guess:
                self.guesses_needed[word] = len(rows) + 1
            elif (colours := _colours(node.guess, word)) in groups:
                groups[colours].append(word)
            else:
                self.faults["Words that are never reached"].append(word)
        for colours, child in node.next.items():
            self.play(child, groups[colours], (*rows, _Played(node.guess, colours)))

    def _faults_of_position(
        self, node: Node, words: list[str], rows: tuple[_Played, ...]
    ) -> list[str]:
        if not words:
            return ["Dead branches, which no word reaches"]
        kinds = []
        answers_left = len([word for word in words if word in self.listed])
        if node.guess not in self.allowed:
            kinds.append("Guesses that are not allowed")
        if not self._is_legal(node.guess, rows):
            mode = "ultra-hard" if self.tree.rules.ultra_hard else "hard"
            kinds.append(f"Guesses that break {mode} mode")

        stated_word = self._word_of_opening(rows, answers_left)
        if stated_word is not None and node.guess != stated_word:
            kinds.append("Guesses that leave the stated opening")
        # The user may fix any opener, but one that is proven best of all was not fixed.
        may_be_fixed = stated_word is not None or (not rows and self.tree.optimal != "proven")
        is_outside = node.guess in self.allowed and node.guess not in self.vocabulary
        if is_outside and answers_left and not may_be_fixed:
            kinds.append("Guesses outside the vocabulary")

        if node.left != answers_left or node.fallback != (answers_left == 0):
            kinds.append("Positions whose count or fallback mark is wrong")
        return kinds

    def _is_legal(self, guess: str, rows: tuple[_Played, ...]) -> bool:
        if self.tree.rules.ultra_hard:
            return all(_colours(row.guess, guess) == row.colours for row in rows)
        return not self.tree.rules.hard or all(_uses_hints(guess, row) for row in rows)

    def _word_of_opening(self, rows: tuple[_Played, ...], answers_left: int) -> str | None:
        """The word that a stated opening has for this position, if it has not ended.

        It ends when one answer is left, and it skips a word that the mode forbids.
        """
        words = self.objective.opening
        if rows:
            last_guess = rows[-1].guess
            if answers_left < 2 or last_guess not in words:
                return None
            words = words[words.index(last_guess) + 1 :]
        return next((word for word in words if self._is_legal(word, rows)), None)

    def check_plan(self) -> None:
        """A plan keeps to its number of second words, and its total is not below its own bound."""
        tree = self.tree
        if tree.plan is None:
            return
        second_words = {child.guess for child in tree.root.next.values() if child.left > 1}
        if len(second_words) > tree.plan.second_words:
            kind = f"Second words, of which the plan allows {tree.plan.second_words}"
            self.faults[kind] = sorted(second_words)
        if tree.root.guess in second_words:
            self.faults["Second words that repeat the opener"] = [tree.root.guess]
        weights = tree.weights if self.objective.weighted else None
        games = zip(tree.answers, weights or [1] * len(tree.answers), strict=True)
        total = sum(weight * self.guesses_needed.get(word, 0) for word, weight in games)
        if tree.plan.lower_bound is not None and tree.plan.lower_bound > total:
            fault = f"plan.lower_bound is {tree.plan.lower_bound}, above the total"
            self.faults["Wrong statistics"].append(fault)

    def check_losses(self) -> None:
        """Exactly the words that the tree declares lost go over the cap."""
        cap = self.tree.rules.max_guesses
        to_be_won = self.tree.guesses if self.objective.never_lose else self.tree.answers
        lost = {word for word in to_be_won if self.guesses_needed.get(word, 0) > cap}
        declared = set(self.objective.lost)
        if undeclared := sorted(lost - declared):
            self.faults[f"Answers that need more than {cap} guesses"] = undeclared
        if won := sorted(declared - lost):
            self.faults["Words said to be lost that are not"] = won

    def check_statistics(self) -> None:
        """Statistics mean nothing unless every word was reached, which `play` reports."""
        tree = self.tree
        if len(self.guesses_needed) == len(tree.answers) + len(self.unlisted):
            self._compare("stats", tree.stats, tree.answers, tree.weights)
            if tree.fallback:
                self._compare("fallback", tree.fallback, self.unlisted, weights=None)

    def _compare(
        self, name: str, stats: Stats, words: list[str], weights: list[float] | None
    ) -> None:
        counts = [self.guesses_needed[word] for word in words]
        weighted_mean = None
        if weights:
            weighted = [count * weight for count, weight in zip(counts, weights, strict=True)]
            weighted_mean = sum(weighted) / sum(weights)
        true_values = {
            "words": len(counts),
            "total": sum(counts),
            "mean": sum(counts) / max(len(counts), 1),
            "worst": max(counts, default=0),
            "late": len([count for count in counts if count > self.tree.rules.max_guesses]),
            "distribution": dict(sorted(Counter(counts).items())),
            "weighted_mean": weighted_mean,
        }
        if stats.over_six is not None:
            true_values["over_six"] = len([count for count in counts if count > _USUAL_CAP])
        for field, true_value in true_values.items():
            stored = getattr(stats, field)
            if isinstance(true_value, float) and stored is not None:
                is_wrong = abs(stored - true_value) > _MEAN_TOLERANCE
            else:
                is_wrong = stored != true_value
            if is_wrong:
                fault = f"{name}.{field} is {stored}, not {true_value}"
                self.faults["Wrong statistics"].append(fault)
