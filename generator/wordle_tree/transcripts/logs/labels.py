"""What a log says about a game beside its rows: its date, number, answer, mode and score."""

import re
from typing import NamedTuple

from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.modes import Mode
from wordle_tree.transcripts.decoration import SQUARE, Title

_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b"
_MONTH = r"""(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?
    |sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"""
_DAY = r"\d\d?(?:st|nd|rd|th)?\b"
_YEAR = r"(?:19|20)\d\d\b"
_CAPITAL = r"(?-i:(?=[A-Z][a-z]))"  # what follows is written as a name
_DATE = re.compile(
    rf"""
    (?<![\w/.]) (?:{_WEEKDAY}\.?,?\ )?
    (?P<day>
        \d{{1,4}} (?P<mark>[-/.]) (?:\d\d?|{_MONTH}) (?P=mark) \d{{1,4}}    # 2024-03-05, 5/Mar/24
      | 20\d\d[01]\d[0-3]\d\b                                               # 20240305
      | {_DAY}\ {_MONTH},?\ {_YEAR} | {_MONTH}\ {_DAY},?\ {_YEAR}           # 5 March 2024
      # March and April are words too, so without a year only a capital makes them a date.
      | (?:{_DAY}[- ])? {_CAPITAL} {_MONTH} \ (?:{_YEAR}|{_DAY})
      | {_DAY}[- ] {_CAPITAL} {_MONTH}
      | {_CAPITAL} {_WEEKDAY}
    )
    (?: (?:T|,?\ ) \d\d?:\d\d (?::\d\d(?:\.\d+)?)? (?:\s?[ap]m\b|Z|[-+]\d\d:?\d\d|\ UTC)? )?
    """,
    re.IGNORECASE | re.VERBOSE,
)
_DAY_ENDING = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b|(?<=[a-z])\.", re.IGNORECASE)
_NUMBER_FIRST = re.compile(
    r"""
    [\s,;|"(\[*-]* (?:(?:wordle|game|puzzle|day|no\.?)\ *)? \#?
    (?P<number>\d{1,3}(?:,\d{3})\b|\d{1,9}) [.):]* (?![\w/=+*])
    """,
    re.IGNORECASE | re.VERBOSE,
)
_ANSWER = re.compile(
    r"\b(?:the )?(?:answer|solution|target|secret)(?: was| is)?(?:\s*[:=]\s*| )(?P<word>\w+)",
    re.IGNORECASE,
)
_ANSWER_LAST = re.compile(r"(?<=\w)[\s,;]+(?:[(\[]|=\s*)(?P<word>\w+)[)\]]?[\s,;.]*$")
_ANSWER_FIRST = re.compile(r"\W*(?P<word>\w+):\s")
_NAME_OF_THE_LIST = re.compile(r"\b(?:guesses|words|path|date|mode)\s*[:=]", re.IGNORECASE)
_NAMED_SCORE = re.compile(
    r"\bscore\s*[:=]\s*(\d\d?)\b|\b(?:in )?(\d\d?) (?:guesses|tries)\b", re.IGNORECASE
)
_SCORE_LAST = re.compile(r'(?<![\s,;|("])[\s,;|("]+(\d\d?)[\s,;|)"]*$')
_MARK = re.compile(r"(?<![\w:])(?P<name>ultra[- ]?hard|\w+|❌)(?: mode)?(?![\w:])", re.IGNORECASE)
_BETWEEN_WORDS = re.compile(r"""[\s,;|>→/–—"'\[\]*`.!-]+""")

_MODES = {mode.slug.replace("-", ""): mode for mode in Mode} | {"easy": Mode.NORMAL}
_LOST = frozenset({"x", "❌", "lost", "loss", "fail", "failed", "dnf"})
_WON = frozenset({"won", "win", "solved"})


class Labels(NamedTuple):
    """Each is None, or false, where the log does not say."""

    day: str | None = None
    """The date as it is written. Only the whole log shows whether its day or month is first."""
    number: str | None = None
    """Of the puzzle, or perhaps only of the line."""
    answer: str | None = None
    mode: Mode | None = None
    score: int | None = None
    is_lost: bool = False
    saw_advice: bool = False

    def updated(self, later: "Labels") -> "Labels":
        """These labels, with all that `later` says in their place. Of two modes, the harder."""
        labels = Labels._make(new or old for old, new in zip(self, later, strict=True))
        if self.mode and later.mode:
            return labels._replace(mode=self.mode.at_least(later.mode))
        return labels


def words_alone(known: Lexicon, text: str) -> tuple[str, ...]:
    """The words of a text that has only words of the game and separators; or else nothing."""
    if "-" * known.length in text or "." * known.length in text:  # a row of greys
        return ()
    if "[" in text and _ANSWER_LAST.search(text):
        return ()
    words = tuple(filter(None, _BETWEEN_WORDS.split(text)))
    return words if all(map(known.find, words)) else ()


def mode_named(name: str) -> Mode | None:
    return _MODES.get(re.sub(r"[-_ ]|mode", "", name.casefold()))


def labels_of_score(score: str) -> Labels | None:
    """Read a result such as 4, 4/6, X/6* or "lost". Return None for any other text."""
    mode = Mode.HARD if score.endswith("*") else None
    result = score.rstrip("*").partition("/")[0].strip().casefold().removesuffix(".0")
    if result in _LOST or result == "0":
        return Labels(mode=mode, is_lost=True)
    if result.isdecimal() and len(result) <= len("99"):
        return Labels(mode=mode, score=int(result))
    return Labels(mode=mode) if result in _WON else None


def labels_of_title(title: Title) -> Labels:
    said = labels_of_score(title.scores[0]) or Labels()
    return said._replace(mode=Mode.of(hard=title.has_star))


def take_date(text: str) -> tuple[str | None, str]:
    """Return the first date in a text, if it has one, and the text without it and its time."""
    found = _DATE.search(text)
    if not found:
        return None, text
    return _DAY_ENDING.sub("", found["day"]), _without(found)


def take_labels(known: Lexicon, text: str) -> tuple[Labels, str]:
    """Take the labels off a line that has lost its date and title. Return them and the rest."""
    labels = Labels()
    if (found := _NUMBER_FIRST.match(text)) and not _may_be_a_row(known, found["number"], text):
        labels = labels._replace(number=found["number"])
        text = _without(found)
    if SQUARE.search(text):
        return labels, text

    text = _NAME_OF_THE_LIST.sub(" ", text)
    if found := _NAMED_SCORE.search(text):
        labels = labels._replace(score=int(found[1] or found[2]))
        text = _without(found)
    marked, text = _take_marks(known, text)
    if (found := _SCORE_LAST.search(text)) and _ends_a_game(known, _without(found)):
        labels = labels.updated(labels_of_score(found[1]) or Labels())
        text = _without(found)
    answer, text = _take_answer(known, text)
    return labels.updated(marked)._replace(answer=answer), text


def _may_be_a_row(known: Lexicon, number: str, line: str) -> bool:
    """Whether digits at the start of a line are colours, as in 00120, or a word of the game."""
    are_colours = len(number) == known.length and not number.strip("012")
    has_words = any(map(str.isalpha, line))
    return (are_colours and not has_words) or known.find(number) is not None


def _ends_a_game(known: Lexicon, before: str) -> bool:
    """Whether a number after this text is a score. After one word, it counts the words left."""
    _, guesses = _take_answer(known, before)
    return len(words_alone(known, guesses)) > 1


def _take_marks(known: Lexicon, text: str) -> tuple[Labels, str]:
    """Take off such marks as "hard" and "X", unless they are words of this game."""
    labels = Labels()
    for found in reversed(list(_MARK.finditer(text))):
        name = found["name"]
        if name.isdecimal() or known.find(name):
            continue
        mode = mode_named(name)
        said = Labels(mode=mode) if mode else labels_of_score(name)
        if said is not None:
            labels = labels.updated(said)
            text = f"{text[: found.start()]} {text[found.end() :]}"
    return labels, text


def _take_answer(known: Lexicon, text: str) -> tuple[str | None, str]:
    """Find the answer in "… answer: gorge", "… (gorge)", "… = gorge" and "gorge: adieu …"."""
    if found := _ANSWER.search(text):
        return found["word"], _without(found)
    for found in (_ANSWER_LAST.search(text), _ANSWER_FIRST.match(text)):
        if found and known.find(found["word"]) and words_alone(known, _without(found)):
            return found["word"], _without(found)
    return None, text


def _without(found: re.Match[str]) -> str:
    return f"{found.string[: found.start()]} {found.string[found.end() :]}"
