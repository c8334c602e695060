"""What the letters of a word list say about its language."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from wordle_tree.game.folding import without_accents
from wordle_tree.tree.format import Tree

_BY_SCRIPT = {"HEBREW": "he", "ARABIC": "ar", "GREEK": "el", "HANGUL": "ko", "TAMIL": "ta"}
_BY_SCRIPT |= {"THAI": "th", "GEORGIAN": "ka", "ARMENIAN": "hy", "HIRAGANA": "ja", "KATAKANA": "ja"}
# The first of these whose letters are all there.
_BY_LETTERS = {"ığ": "tr", "ß": "de", "ñ": "es", "ãõ": "pt", "łż": "pl", "řů": "cs", "őű": "hu"}
_BY_LETTERS |= {"èê": "fr", "åä": "sv", "їє": "uk", "ў": "be", "ыэ": "ru", "پ": "fa"}


class Language(NamedTuple):
    code: str
    direction: str


def language_of(words: Iterable[str], of_the_page: str) -> Language | None:
    """None for plain ASCII on an English page, and the code "und" if the letters do not tell."""
    letters = Counter("".join(words))
    if "".join(letters).isascii() and of_the_page == "en":
        return None
    commonest = letters.most_common(1)[0][0]
    told = (code for signs, code in _BY_LETTERS.items() if {*signs} <= {*letters})
    code = next(told, _BY_SCRIPT.get(unicodedata.name(commonest, "").partition(" ")[0], "und"))
    return Language(code, "rtl" if unicodedata.bidirectional(commonest) in ("R", "AL") else "ltr")


def in_order(word: str) -> tuple[str, str, str]:
    """A key that puts á beside a, and keeps the words of each first letter together."""
    if word.isascii():
        return word[0], word[0], word
    plain = without_accents(word).replace("ı", "i").replace("ß", "s")
    return plain[0], word[0], plain


def has_plain_capitals(tree: Tree) -> bool:
    """Capitals would turn ß into two letters, and make ı and i look alike."""
    return all(
        letter.upper().lower() == letter
        for letter in set("".join([*tree.guesses, *(tree.spellings or {}).values()]))
    )
