"""Games in which several letters count as one, such as é and e."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from wordle_tree.errors import InputError
from wordle_tree.game.rules import normalise

ACCENTS = "accents"


def without_accents(text: str) -> str:
    """Letters that are more than one letter and its marks, such as Korean syllables, stay."""
    parts = ([*unicodedata.normalize("NFD", letter)] for letter in text)
    return "".join(
        base if all(map(unicodedata.combining, marks)) else letter
        for letter, (base, *marks) in zip(text, parts, strict=True)
    )


def fold_rule(options: Sequence[str], keep: str, letters: Iterable[str]) -> dict[str, str]:
    """From `--fold` and `--keep-letters`, the letter that each folded one counts as."""
    pairs: dict[str, str] = {}
    strips, keep = False, normalise(keep).replace(",", "")
    for part in (normalise(part) for option in options for part in option.split(",")):
        letter, _, other = (side.strip() for side in part.partition("="))
        if part == ACCENTS:
            strips = True
        elif len(letter) != 1 or len(other) != 1:
            raise InputError(f"--fold takes {ACCENTS} or single letters as in ς=σ, not {part!r}.")
        elif pairs.setdefault(letter, other) != other:
            raise InputError(f"--fold makes {letter} both {pairs[letter]} and {other}.")
    if keep and not strips:
        raise InputError(f"--keep-letters makes exceptions to --fold {ACCENTS}, so it needs that.")

    def final(letter: str) -> str:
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
