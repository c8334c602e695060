"""Games in which several letters count as one, such as é and e."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from wordle_tree.errors import InputError
from wordle_tree.game.rules import normalise

ACCENTS = "accents"
_MOST_LETTERS = 3  # that one may count as


def without_accents(text: str) -> str:
    """Letters that are more than one letter and its marks, such as Korean syllables, stay."""
    parts = ([*unicodedata.normalize("NFD", letter)] for letter in text)
    return "".join(
        base if all(map(unicodedata.combining, marks)) else letter
        for letter, (base, *marks) in zip(text, parts, strict=True)
    )


def _read_options(options: Sequence[str]) -> tuple[dict[str, str], bool]:
    pairs: dict[str, str] = {}
    strips = False
    for part in (normalise(part) for option in options for part in option.split(",")):
        letter, _, other = (side.strip() for side in part.partition("="))
        if part == ACCENTS:
            strips = True
        elif len(letter) != 1 or not 0 < len(other) <= _MOST_LETTERS or " " in other:
            raise InputError(
                f"--fold takes {ACCENTS} or single letters as in ς=σ or ß=ss, not {part!r}."
            )
        elif pairs.setdefault(letter, other) != other:
            raise InputError(f"--fold makes {letter} both {pairs[letter]} and {other}.")
    return pairs, strips


def longer_folds(options: Sequence[str]) -> dict[str, str]:
    """The letters that count as several. These change a word's length, so they come first."""
    return {letter: other for letter, other in _read_options(options)[0].items() if other[1:]}


def fold_rule(options: Sequence[str], keep: str, letters: Iterable[str]) -> dict[str, str]:
    """From `--fold` and `--keep-letters`, what each folded letter counts as."""
    (pairs, strips), keep = _read_options(options), normalise(keep).replace(",", "")
    longer = longer_folds(options)
    if any(letter in longer for other in pairs.values() for letter in other):
        raise InputError("--fold makes a letter that it also turns into several. Fold it at once.")
    if keep and not strips:
        raise InputError(f"--keep-letters makes exceptions to --fold {ACCENTS}, so it needs that.")

    def final(letter: str) -> str:
        if letter in longer:
            return "".join(map(final, longer[letter]))
        for _ in range(2 * len(pairs) + 2):
            plain = without_accents(letter) if strips and letter not in keep else letter
            if pairs.get(letter, plain) == letter:
                return letter
            letter = pairs.get(letter, plain)
        raise InputError(f"--fold goes round in a circle at {letter}.")

    folded = {letter: final(letter) for letter in sorted({*letters, *pairs})}
    return {letter: other for letter, other in folded.items() if letter != other}


def fold(word: str, rule: Mapping[str, str]) -> str:
    return "".join(rule.get(letter, letter) for letter in word) if rule else word
