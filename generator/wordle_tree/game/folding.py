"""Games in which several letters count as one, such as é and e.

To *fold* a word is to replace each letter by what it counts as. A *rule* maps each letter that
changes to its final form.
"""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from wordle_tree.errors import InputError
from wordle_tree.game.rules import normalise

ACCENTS = "accents"  # the value of --fold that strips them all
_MOST_LETTERS = 3  # that one letter may count as, as with the ligature ﬃ


class _Folds(NamedTuple):
    """What `--fold` asks for."""

    pairs: dict[str, str]  # a letter, and the letter or letters that it counts as
    strips_accents: bool


def fold(word: str, rule: Mapping[str, str]) -> str:
    """A word as the game compares it."""
    if not rule:
        return word
    return "".join(rule.get(letter, letter) for letter in word)


def without_accents(text: str) -> str:
    """The text with the marks taken off its letters: "école" gives "ecole"."""
    return "".join(map(_base_letter, text))


def _base_letter(letter: str) -> str:
    """A letter without its marks. One made of several letters, such as a Korean syllable, stays."""
    base, *rest = list(unicodedata.normalize("NFD", letter))
    return base if all(map(unicodedata.combining, rest)) else letter


def longer_folds(options: Sequence[str]) -> dict[str, str]:
    """The letters that `--fold` counts as several. They change a word's length, so go first."""
    pairs = _read_folds(options).pairs
    return {letter: folded for letter, folded in pairs.items() if len(folded) > 1}


def fold_rule(options: Sequence[str], keep: str, letters: Iterable[str]) -> dict[str, str]:
    """The rule that `--fold` and `--keep-letters` give for lists that use these letters."""
    folds = _read_folds(options)
    longer = longer_folds(options)
    kept = normalise(keep).replace(",", "")
    if any(letter in longer for folded in folds.pairs.values() for letter in folded):
        raise InputError("--fold makes a letter that it also turns into several. Fold it at once.")
    if kept and not folds.strips_accents:
        raise InputError(f"--keep-letters makes exceptions to --fold {ACCENTS}, so it needs that.")

    rule = {}
    for letter in sorted({*letters, *folds.pairs}):
        parts = longer.get(letter, letter)
        folded = "".join(_final_form(part, folds, kept) for part in parts)
        if folded != letter:
            rule[letter] = folded
    return rule


def _final_form(letter: str, folds: _Folds, kept: str) -> str:
    """Fold a letter until it no longer changes, as one fold may lead to another: ǿ to ø to o."""
    seen = set()
    while letter not in seen:
        seen.add(letter)
        folded = _fold_once(letter, folds, kept)
        if folded == letter:
            return letter
        letter = folded
    raise InputError(f"--fold goes round in a circle at {letter}.")


def _fold_once(letter: str, folds: _Folds, kept: str) -> str:
    """A pair that names the letter comes before the stripping of accents."""
    if letter in folds.pairs:
        return folds.pairs[letter]
    if folds.strips_accents and letter not in kept:
        return without_accents(letter)
    return letter


def _read_folds(options: Sequence[str]) -> _Folds:
    """Read the values of `--fold`, each of which may list several with commas."""
    parts = [normalise(part) for option in options for part in option.split(",")]
    pairs: dict[str, str] = {}
    for part in parts:
        if part == ACCENTS:
            continue
        letter, folded = _read_pair(part)
        if pairs.get(letter, folded) != folded:
            raise InputError(f"--fold makes {letter} both {pairs[letter]} and {folded}.")
        pairs[letter] = folded
    return _Folds(pairs, strips_accents=ACCENTS in parts)


def _read_pair(text: str) -> tuple[str, str]:
    """The two sides of a pair such as "ß=ss"."""
    letter, _, folded = (side.strip() for side in text.partition("="))
    is_few_letters = 1 <= len(folded) <= _MOST_LETTERS and " " not in folded
    if len(letter) != 1 or not is_few_letters:
        raise InputError(
            f"--fold takes {ACCENTS} or single letters as in ς=σ or ß=ss, not {text!r}."
        )
    return letter, folded
