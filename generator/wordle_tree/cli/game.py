"""The game that `play` keeps: its rows, its mode, and the words that the player had to skip."""

from collections.abc import Callable

from wordle_tree.advice.advisor import Advisor
from wordle_tree.advice.next_move import Advice, advise
from wordle_tree.advice.played import PlayedGame, mode_for, needs_its_word, started, with_row
from wordle_tree.errors import InputError
from wordle_tree.game.modes import Mode
from wordle_tree.game.rules import Row
from wordle_tree.transcripts.game_text import Transcript, needs_colours
from wordle_tree.transcripts.lines import WrittenRow


class GameInPlay:
    """`advisor_in` gives the advisor for a mode, since a pasted title can turn hard mode on."""

    def __init__(self, advisor_in: Callable[[Mode], Advisor], asked: Mode) -> None:
        self.rows: tuple[Row, ...] = ()
        self.word_waiting: str | None = None  # typed alone; its colours may be on the next line
        self._advisor_in = advisor_in
        self._asked = asked
        # A paste arrives a line at a time, so its title has to be remembered.
        self._has_title = False
        self._title_needs_rows = False
        self._whole = advisor_in(asked)
        self._without_skipped = self._whole

    @property
    def advisor(self) -> Advisor:
        """The tree's own, unless a skipped word would be advised or may be the answer."""
        skipped = self._without_skipped.rejected
        if not skipped or PlayedGame(self.rows).is_won:
            return self._whole
        would_be_advised = self._whole.advised(self.rows).guess in skipped
        may_be_the_answer = not skipped.isdisjoint(self._whole.situation(self.rows).words)
        if would_be_advised or (self.rows and may_be_the_answer):
            return self._without_skipped
        return self._whole

    def advice(self) -> Advice:
        return advise(self.advisor, PlayedGame(self.rows))

    def best_moves(self, top: int) -> Advice:
        return advise(self._without_skipped, PlayedGame(self.rows), top)

    def skip(self) -> None:
        """Leave out the advised word from now on, since the game has rejected it."""
        word = self.advisor.advised(self.rows).guess
        skipped = self._without_skipped.rejected | {word}
        if skipped.issuperset(self._whole.situation(self.rows).accepted):
            raise InputError(f"{word} is the last word that fits. Check the colours, or undo.")
        self._set_skipped(skipped)

    def undo(self) -> None:
        self.rows = self.rows[:-1]
        self.word_waiting = None

    def restart(self) -> None:
        self.rows = ()
        self.word_waiting = None
        self._has_title = False
        self._title_needs_rows = False
        self._set_mode(self._asked)

    def add(self, line: Transcript, *, advice_was_shown: bool) -> tuple[str, ...]:
        """Take in one line from the prompt, and return the notes on it.

        If one of its rows is refused, none is added.
        """
        word_above = self.word_waiting
        self.word_waiting = None
        if line.mode is not None:
            self._set_mode(mode_for(line, self._asked))
            self._has_title = True
            self._title_needs_rows = True
        notes = started(line, self._whole.mode).notes
        match line.rows:
            case [WrittenRow(guess=word, colours=None)]:
                self.word_waiting = word
                return notes
            case [WrittenRow(guess=None) as first, *later] if word_above:
                line = line._replace(rows=(first._replace(guess=word_above), *later))

        rows_before = self.rows
        if self._title_needs_rows and line.has_squares and self.rows:
            self.rows = ()
            notes = (*notes, "the title started a new game.")
        try:
            for written in line.rows:
                row = self._completed(written, line, advice_was_shown)
                longer = with_row(self._whole, PlayedGame(self.rows, notes), row)
                self.rows = longer.rows
                notes = longer.notes
                self._title_needs_rows = False
                self._forgive_skips()
        except InputError:
            self.rows = rows_before
            self.word_waiting = word_above
            raise
        return notes

    def _completed(self, written: WrittenRow, line: Transcript, advice_was_shown: bool) -> Row:
        """Colours with no word belong to the advised one, unless they are of a shared game."""
        if written.colours is None:
            raise needs_colours(self._whole.lexicon, written.guess or "")
        if written.guess:
            return Row(written.guess, written.colours)
        if line.is_shared or (self._has_title and line.has_squares):
            raise needs_its_word(turn=len(self.rows) + 1)
        if not advice_was_shown:
            raise InputError("Type the word that you played first, as in: crane BYBBG")
        return Row(self.advisor.advised(self.rows).guess, written.colours)

    def _forgive_skips(self) -> None:
        """A word that has just been played, or is all that is left, was skipped by mistake."""
        skipped = self._without_skipped.rejected
        if not skipped:
            return
        left = set(self._whole.situation(self.rows).accepted)
        if left <= skipped:
            skipped -= left
        self._set_skipped(skipped - {self.rows[-1].guess})

    def _set_skipped(self, words: frozenset[str]) -> None:
        if words != self._without_skipped.rejected:
            self._without_skipped = self._whole.without(words) if words else self._whole

    def _set_mode(self, mode: Mode) -> None:
        skipped = self._without_skipped.rejected
        self._whole = self._advisor_in(mode)
        self._without_skipped = self._whole
        self._set_skipped(skipped)
