"""What the letters of a word list say about its language."""

import unicodedata
from collections import Counter
from typing import NamedTuple

from wordle_tree.game.folding import without_accents
from wordle_tree.tree.format import Tree

_UNDETERMINED = "und"
# A list is in the first of these languages whose telling letters it all has.
_BY_LETTERS = {
    "ığ": "tr",
    "ß": "de",
    "ñ": "es",
    "ãõ": "pt",
    "łż": "pl",
    "řů": "cs",
    "őű": "hu",
    "èê": "fr",
    "åä": "sv",
    "їє": "uk",
    "ў": "be",
    "ыэ": "ru",
    "پ": "fa",
}
# Failing that, the script tells. It is the first word of a letter's name in Unicode.
_BY_SCRIPT = {
    "ARABIC": "ar",
    "ARMENIAN": "hy",
    "GEORGIAN": "ka",
    "GREEK": "el",
    "HANGUL": "ko",
    "HEBREW": "he",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "TAMIL": "ta",
    "THAI": "th",
}
_RIGHT_TO_LEFT = "R", "AL"  # Unicode's classes of direction


class Language(NamedTuple):
    code: str
    direction: str


def language_of(tree: Tree, page_language: str) -> Language | None:
    """The language to mark the tree's words with. Plain ASCII on an English page needs none."""
    letters = _letters_of(tree)
    if "".join(letters).isascii() and page_language == "en":
        return None
    commonest, _ = letters.most_common(1)[0]
    direction = "rtl" if unicodedata.bidirectional(commonest) in _RIGHT_TO_LEFT else "ltr"
    for telling_letters, code in _BY_LETTERS.items():
        if all(letter in letters for letter in telling_letters):
            return Language(code, direction)
    script = unicodedata.name(commonest, "").partition(" ")[0]
    return Language(_BY_SCRIPT.get(script, _UNDETERMINED), direction)


def in_order(word: str) -> tuple[str, str, str]:
    """A sort key that puts á beside a, and keeps the words of each first letter together."""
    if word.isascii():
        return word[0], word[0], word
    plain = without_accents(word).replace("ı", "i").replace("ß", "s")
    return plain[0], word[0], plain


def has_plain_capitals(tree: Tree) -> bool:
    """Whether its words can be shown in capitals, which turn ß into SS and make ı look like i."""
    return all(letter.upper().lower() == letter for letter in _letters_of(tree))


def _letters_of(tree: Tree) -> Counter[str]:
    spellings = tree.spellings or {}
    return Counter("".join([*tree.guesses, *spellings.values()]))
