"""From words as people type them to words as the game compares them, and back."""

from collections.abc import Iterable, Mapping

from wordle_tree.errors import InputError
from wordle_tree.game.folding import fold, without_accents
from wordle_tree.game.rules import normalise
from wordle_tree.text import name_some, quoted


class Lexicon:
    """`words` are folded by `rule`, and `spellings` has the proper form of those that changed."""

    def __init__(
        self,
        words: Iterable[str],
        rule: Mapping[str, str] | None = None,
        spellings: Mapping[str, str] | None = None,
    ) -> None:
        self._words, self._rule, self._spellings = set(words), rule or {}, spellings or {}
        self.length = len(next(iter(self._words), ""))

    def find(self, typed: str) -> str | None:
        if typed in self._words:
            return typed
        forms = (fold(normalise(typed, turkish=turkish), self._rule) for turkish in (False, True))
        return next((word for word in forms if word in self._words), None)

    def read(self, typed: str, role: str = "", advice: str = "") -> str:
        if word := self.find(typed):
            return word
        if len(normalise(typed)) != self.length:
            raise InputError(f"{role}{quoted(typed)} does not have {self.length} letters.")
        plain = without_accents(normalise(typed))
        twins = sorted(self.show(word) for word in self._words if without_accents(word) == plain)
        advice = f" Did you mean {name_some(twins, 4)}?" if twins else advice
        where = "the list" if role else "this tree's list"
        raise InputError(f"{role}{quoted(typed)} is not in {where} of allowed guesses.{advice}")

    def show(self, word: str) -> str:
        return self._spellings.get(word, word)
