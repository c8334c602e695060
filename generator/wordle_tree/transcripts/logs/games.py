"""From the lines and labels that a log has for each game, to games that can be reviewed."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wordle_tree.errors import InputError
from wordle_tree.game.lexicon import Lexicon
from wordle_tree.game.rules import Row
from wordle_tree.history.dates import dates_of
from wordle_tree.lists.cells import is_majority
from wordle_tree.text import count_of, name_some
from wordle_tree.transcripts.game_text import Transcript, transcript_of
from wordle_tree.transcripts.lines import Line, WrittenRow
from wordle_tree.transcripts.logs.labels import Labels, labels_of_score
from wordle_tree.transcripts.logs.log_lines import LogLine

_PLACES_SHOWN = 3


class GameRules(NamedTuple):
    """What the reader of a log has to know about the game that was played."""

    known: Lexicon
    cap: int
    answers: Sequence[str]


class LoggedGame(NamedTuple):
    place: str
    """Where it is in its log, such as "line 12"."""
    transcript: Transcript = Transcript()
    answer: str | None = None
    date: datetime.date | None = None
    saw_advice: bool = False
    problem: str | None = None
    """Why it cannot be graded."""


class Log(NamedTuple):
    games: list[LoggedGame]
    notes: tuple[str, ...] = ()
    """Clauses such as "skipped the title"."""

    def after_notes(self, earlier: Sequence[str]) -> "Log":
        return self._replace(notes=(*earlier, *self.notes))


@dataclass
class Entry:
    """All that a log has on one game, before it is put together."""

    place: str
    labels: Labels = field(default_factory=Labels)
    lines: list[LogLine] = field(default_factory=list)
    problem: str | None = None

    def add(self, line: LogLine) -> None:
        self.lines.append(line)
        self.labels = self.labels.updated(line.labels)
        self.problem = self.problem or line.problem


def games_of(rules: GameRules, entries: Sequence[Entry]) -> Log:
    """Put each game together. One that is faulty, or contradicts its labels, has a `problem`."""
    days = dates_of([entry.labels.day or "" for entry in entries])
    drafts = [_draft_of(rules.known, entry) for entry in entries]
    drafts = _with_unnamed_columns_read(drafts)
    openers = {draft.guesses[0] for draft in drafts if len(draft.guesses) > 1}

    games = []
    for entry, day, draft in zip(entries, days, drafts, strict=True):
        game = LoggedGame(entry.place, date=day, saw_advice=entry.labels.saw_advice)
        try:
            transcript, answer = _settled(rules, draft, openers)
            games.append(game._replace(transcript=transcript, answer=answer))
        except InputError as error:
            games.append(game._replace(problem=str(error)))
    return Log(games, _note_on_last_guesses(games, drafts, rules.cap))


class _Draft(NamedTuple):
    transcript: Transcript
    labels: Labels
    problem: str | None = None

    @property
    def guesses(self) -> list[str | None]:
        return [row.guess for row in self.transcript.rows]

    @property
    def is_words_alone(self) -> bool:
        """Whether only the order of its words can show its answer."""
        rows = self.transcript.rows
        return bool(rows) and not self.labels.answer and not any(row.colours for row in rows)

    def with_rows(self, rows: Sequence[WrittenRow]) -> "_Draft":
        return self._replace(transcript=self.transcript._replace(rows=tuple(rows)))

    def with_answer_at(self, place: int) -> "_Draft":
        """Take the word at this place for the answer, and not for a guess."""
        rows = list(self.transcript.rows)
        answer = rows.pop(place).guess
        return self.with_rows(rows)._replace(labels=self.labels._replace(answer=answer))


def _note_on_last_guesses(
    games: list[LoggedGame], drafts: list[_Draft], cap: int
) -> tuple[str, ...]:
    """Words alone do not show a loss. Say so, unless the log has some way to show one."""
    shows_losses = any(
        draft.labels.is_lost or draft.labels.answer or len(draft.guesses) > cap for draft in drafts
    )
    places = [
        game.place
        for game, draft in zip(games, drafts, strict=True)
        if draft.is_words_alone and len(draft.guesses) == cap and draft.labels.score is None
    ]
    if shows_losses or not places:
        return ()
    return (
        f"took {count_of(len(places), 'game')} of {cap} words as won "
        f"({name_some(places, _PLACES_SHOWN)}); after one that was lost, write answer: WORD",
    )


def _draft_of(known: Lexicon, entry: Entry) -> _Draft:
    if entry.problem:
        return _Draft(Transcript(), entry.labels, entry.problem)
    try:
        transcript = transcript_of(known, _with_words_beside_colours(known, entry.lines))
    except InputError as error:
        return _Draft(Transcript(), entry.labels, str(error))
    labels = entry.labels
    if len(entry.lines) > 1:  # the number may be that of its last row, and so pass for a score
        labels = labels._replace(number=None)
    return _Draft(transcript._replace(mode=labels.mode), labels)


def _with_words_beside_colours(known: Lexicon, read: Sequence[LogLine]) -> list[Line]:
    """Pair a grid that has no words with just as many words above or below it."""
    lines = [line.line for line in read]
    grid = [row for line in lines for row in line.rows]
    words = [word for line in lines if not line.rows for word in line.others]
    if not grid or len(words) != len(grid) or any(row.guess for row in grid):
        return lines
    rows = (row._replace(guess=known.read(word)) for row, word in zip(grid, words, strict=True))
    return [Line("", rows=tuple(rows))]


def _with_unnamed_columns_read(drafts: list[_Draft]) -> list[_Draft]:
    """Find an answer or a score that no heading names, by what holds for most of the games.

    An answer that is written first or last is also the winning guess, so it comes twice. A number
    in front that is the length of the game is its score.
    """
    plain = [draft for draft in drafts if draft.is_words_alone and len(draft.guesses) > 1]

    for place, winning_guess in ((0, -1), (-1, -2)):
        repeats = sum(1 for draft in plain if draft.guesses[place] == draft.guesses[winning_guess])
        if is_majority(repeats, len(plain)):
            drafts = [
                draft.with_answer_at(place) if draft.is_words_alone else draft for draft in drafts
            ]
            break
    scored = sum(1 for draft in drafts if draft.labels.number == str(len(draft.guesses)))
    if is_majority(scored, len(drafts)) and not _are_numbered_in_order(drafts):
        drafts = list(map(_with_number_as_score, drafts))
    return drafts


def _are_numbered_in_order(drafts: list[_Draft]) -> bool:
    return all(draft.labels.number == str(place) for place, draft in enumerate(drafts, 1))


def _with_number_as_score(draft: _Draft) -> _Draft:
    said = labels_of_score(draft.labels.number or "") or Labels()
    return draft._replace(labels=draft.labels.updated(said))


def _settled(
    rules: GameRules, draft: _Draft, openers: set[str | None]
) -> tuple[Transcript, str | None]:
    """Return a game's rows and any named answer, once they agree with its score."""
    if draft.problem:
        raise InputError(draft.problem)
    if not draft.guesses:
        raise InputError("It has no guesses.")
    if draft.labels.answer:
        answer = rules.known.read(draft.labels.answer, "The answer ")
        draft = draft._replace(labels=draft.labels._replace(answer=answer))

    score = draft.labels.score
    is_scored_as_lost = score is not None and score > rules.cap >= len(draft.guesses)
    if draft.labels.is_lost or is_scored_as_lost:
        draft = _as_lost(draft, rules.cap)
    elif score is not None:
        draft = _with_score_checked(draft, score)
    elif draft.is_words_alone and len(draft.guesses) == 1 and draft.guesses[0] not in openers:
        word = draft.guesses[0]
        raise InputError(
            f"{word} is alone, so it may be only the answer. "
            f"For a win at the first guess, write {word}:{'G' * rules.known.length}."
        )
    return draft.transcript, draft.labels.answer


def _as_lost(draft: _Draft, cap: int) -> _Draft:
    """In a game that is marked as lost, one word past the cap is the answer that was shown."""
    if draft.is_words_alone and len(draft.guesses) == cap + 1:
        return draft.with_answer_at(-1)
    if len(draft.guesses) > cap:  # it was played to its end
        return draft
    if draft.is_words_alone:
        raise InputError("It was lost, so it needs its colours, or its answer: add answer: WORD.")
    if _ends_in_a_win(draft):
        raise InputError("It is marked as lost, but its last guess wins.")
    return draft


def _with_score_checked(draft: _Draft, score: int) -> _Draft:
    """A log that names the answer need not write it again as the winning guess."""
    answer = draft.labels.answer
    lacks_its_win = answer is not None and not _ends_in_a_win(draft)
    if lacks_its_win and score == len(draft.guesses) + 1:
        return draft.with_rows([*draft.transcript.rows, WrittenRow(answer, None)])
    if score != len(draft.guesses):
        guesses = count_of(len(draft.guesses), "guess", "guesses")
        raise InputError(f"Its score is {score}, but it has {guesses}.")
    if not draft.is_words_alone and not _ends_in_a_win(draft):
        raise InputError(f"Its score is {score}, but guess {score} does not win.")
    return draft


def _ends_in_a_win(draft: _Draft) -> bool:
    guess, colours = draft.transcript.rows[-1]
    return Row("", colours).wins if colours else guess == draft.labels.answer
