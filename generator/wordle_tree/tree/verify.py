"""Playing every word through a tree. This shares no code with the matrix or the builders."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from wordle_tree.errors import VerificationError
from wordle_tree.text import name_some
from wordle_tree.tree.format import Node, Objective, Stats, Tree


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


def _obeys(guess: str, earlier: str, marks: str) -> bool:
    unused = list(guess)
    for place, mark in enumerate(marks):
        if mark == "G" and guess[place] != earlier[place]:
            return False
        if mark != "B":
            if earlier[place] not in unused:
                return False
            unused.remove(earlier[place])
    return True


@dataclass
class _Replay:
    tree: Tree
    listed: set[str]
    allowed: set[str]
    vocabulary: set[str]
    guesses_needed: dict[str, int] = field(default_factory=dict)
    faults: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def play(self, node: Node, words: list[str], rows: list[tuple[str, str]]) -> None:
        """Play all the words that reach this position together."""
        where = " ".join([*(f"{guess}:{marks}" for guess, marks in rows), node.guess])
        left = sum(word in self.listed for word in words)
        if not words:
            self.faults["Dead branches, which no word reaches"].append(where)
            return
        if node.guess not in self.allowed:
            self.faults["Guesses that are not allowed"].append(where)
        if not self.is_legal(node.guess, rows):
            mode = "ultra-hard" if self.tree.rules.ultra_hard else "hard"
            self.faults[f"Guesses that break {mode} mode"].append(where)
        is_fixed = self.opening_word(rows, left, "") or not (rows or self.tree.optimal == "proven")
        if (
            left
            and node.guess in self.allowed
            and node.guess not in self.vocabulary
            and not is_fixed
        ):
            self.faults["Guesses outside the vocabulary"].append(where)
        if node.guess != self.opening_word(rows, left, node.guess):
            self.faults["Guesses that leave the stated opening"].append(where)
        if node.left != left or node.fallback != (left == 0):
            self.faults["Positions whose count or fallback mark is wrong"].append(where)

        groups: dict[str, list[str]] = {marks: [] for marks in node.next}
        for word in words:
            if word == node.guess:
                self.guesses_needed[word] = len(rows) + 1
            elif (marks := _colours(node.guess, word)) in groups:
                groups[marks].append(word)
            else:
                self.faults["Words that are never reached"].append(word)
        for marks, child in node.next.items():
            self.play(child, groups[marks], [*rows, (node.guess, marks)])

    def is_legal(self, guess: str, rows: list[tuple[str, str]]) -> bool:
        if self.tree.rules.ultra_hard:
            return all(_colours(earlier, guess) == marks for earlier, marks in rows)
        return not self.tree.rules.hard or all(_obeys(guess, *row) for row in rows)

    def opening_word(self, rows: list[tuple[str, str]], left: int, otherwise: str) -> str:
        opening = self.tree.objective.opening if self.tree.objective else []
        if rows and (left < 2 or rows[-1][0] not in opening):
            return otherwise
        for word in opening[opening.index(rows[-1][0]) + 1 if rows else 0 :]:
            if self.is_legal(word, rows):
                return word
        return otherwise

    def check_stats(
        self, name: str, stats: Stats, words: list[str], weights: list[float] | None
    ) -> None:
        counts = [self.guesses_needed[word] for word in words]
        true = {
            "words": len(counts),
            "total": sum(counts),
            "mean": sum(counts) / max(len(counts), 1),
            "worst": max(counts, default=0),
            "late": sum(count > self.tree.rules.max_guesses for count in counts),
            "distribution": dict(sorted(Counter(counts).items())),
            "weighted_mean": weights
            and sum(n * weight for n, weight in zip(counts, weights, strict=True)) / sum(weights),
        }
        if stats.over_six is not None:
            true["over_six"] = sum(count > 6 for count in counts)
        for key, value in true.items():
            stored = getattr(stats, key)
            is_mean = isinstance(value, float) and stored is not None
            if abs(stored - value) > 0.50001e-4 if is_mean else stored != value:
                self.faults["Wrong statistics"].append(f"{name}.{key} is {stored}, not {value}")


def verify(tree: Tree) -> None:
    """Raise a `VerificationError` that names every kind of fault, and the words that have it."""
    replay = _Replay(
        tree,
        set(tree.answers),
        set(tree.guesses),
        set(tree.guesses if tree.vocabulary is None else tree.vocabulary),
    )
    reaches_all = tree.fallback or (tree.objective and tree.objective.never_lose)
    unlisted = sorted(replay.allowed - replay.listed) if reaches_all else []
    for words in (tree.answers, tree.guesses):
        if repeated := [word for word, times in Counter(words).items() if times > 1]:
            replay.faults["Words listed twice"] += repeated
    strays = sorted(replay.listed - replay.vocabulary | replay.vocabulary - replay.allowed)
    if strays and tree.vocabulary is not None:
        replay.faults["Answers outside the vocabulary, or words of it not allowed"] = strays
    if misfits := [
        word for word in replay.allowed | replay.listed if len(word) != len(tree.root.guess)
    ]:
        raise VerificationError(f"Words of another length: {name_some(sorted(misfits))}")

    replay.play(tree.root, tree.answers + unlisted, [])
    cap, objective = tree.rules.max_guesses, tree.objective or Objective()
    at_stake = tree.guesses if objective.never_lose else tree.answers
    late = {word for word in at_stake if replay.guesses_needed.get(word, 0) > cap}
    if undeclared := sorted(late - {*objective.lost}):
        replay.faults[f"Answers that need more than {cap} guesses"] = undeclared
    if won := sorted({*objective.lost} - late):
        replay.faults["Words said to be lost that are not"] = won
    if len(replay.guesses_needed) == len(tree.answers) + len(unlisted):
        replay.check_stats("stats", tree.stats, tree.answers, tree.weights)
        if tree.fallback:
            replay.check_stats("fallback", tree.fallback, unlisted, None)

    if replay.faults:
        lines = [
            f"  {kind} ({len(found):,}): {name_some(found)}"
            for kind, found in replay.faults.items()
        ]
        raise VerificationError("\n".join(["The tree failed verification.", *lines]))
