"""From words as people type them to words as the game compares them, and back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from wordle_tree.errors import InputError
from wordle_tree.game.folding import fold, without_accents
from wordle_tree.game.rules import normalise
from wordle_tree.text import name_some, quoted

_MOST_SUGGESTIONS = 4  # so that the message stays on a line or two


class Lexicon:
    """The words that a game accepts.

    `words` are already folded by `rule`, and `spellings` has the proper form of those that changed.
    """

    def __init__(
        self,
        words: Iterable[str],
        rule: Mapping[str, str] | None = None,
        spellings: Mapping[str, str] | None = None,
    ) -> None:
        self._words = set(words)
        self._rule = rule or {}
        self._spellings = spellings or {}
        self.length = len(next(iter(self._words), ""))

    def find(self, typed: str) -> str | None:
        """The accepted word that was typed, in any case and either spelling; or None."""
        if typed in self._words:
            return typed
        for turkish in (False, True):  # a capital I may stand for i or for ı
            word = fold(normalise(typed, turkish=turkish), self._rule)
            if word in self._words:
                return word
        return None

    def read(self, typed: str, role: str = "", advice: str = "") -> str:
        """As `find`, but raise an InputError that says why a word is not accepted.

        The message starts with `role`, such as "The opener ". It ends with the accepted words that
        differ only in their accents or, if there are none, with `advice`.
        """
        word = self.find(typed)
        if word:
            return word
        subject = f"{role}{quoted(typed)}"
        if len(fold(normalise(typed), self._rule)) != self.length:
            raise InputError(f"{subject} does not have {self.length} letters.")
        suggestions = self._same_but_for_accents(typed)
        if suggestions:
            advice = f" Did you mean {name_some(suggestions, _MOST_SUGGESTIONS)}?"
        where = "the list" if role else "this tree's list"
        raise InputError(f"{subject} is not in {where} of allowed guesses.{advice}")

    def show(self, word: str) -> str:
        """An accepted word in its proper spelling."""
        return self._spellings.get(word, word)

    def _same_but_for_accents(self, typed: str) -> list[str]:
        return self._by_plain_spelling.get(without_accents(normalise(typed)), [])

    @cached_property
    def _by_plain_spelling(self) -> dict[str, list[str]]:
        """The accepted words as they are shown, sorted, by their spelling without accents."""
        shown = defaultdict(list)
        for word in sorted(self._words, key=self.show):
            shown[without_accents(word)].append(self.show(word))
        return shown
