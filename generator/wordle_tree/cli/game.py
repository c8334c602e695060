"""A game in progress, and the sentences that `lookup` and `play` say about it."""

from collections.abc import Sequence

from wordle_tree.advice.guide import Guide, Rows
from wordle_tree.advice.next_move import Advice, advise, with_row
from wordle_tree.cli.console import print_table, say
from wordle_tree.errors import InputError
from wordle_tree.text import count_of, name_some

NOT_LISTED = "The answer is not a listed one."
_WORDS_SHOWN = 20


class Game:
    def __init__(self, guide: Guide) -> None:
        self.rows: Rows = ()
        self._whole = self._without_skipped = guide

    @property
    def guide(self) -> Guide:
        """The tree's own, unless a skipped word would be advised or may be the answer."""
        whole, skipped = self._whole, self._without_skipped.rejected
        if skipped and not (self.rows and self.rows[-1].wins):
            in_the_way = *whole.situation(self.rows).words, whole.advised(self.rows).guess
            if whole.advised(self.rows).guess in skipped or (self.rows and skipped & {*in_the_way}):
                return self._without_skipped
        return whole

    def advice(self, top: int | None = None, tries: Sequence[str] = ()) -> Advice:
        is_skipping = top and self._without_skipped.rejected and not self.advice().solved
        return advise(self._without_skipped if is_skipping else self.guide, self.rows, top, tries)

    def skip(self) -> None:
        """The game has rejected the advised word."""
        word = self.guide.advised(self.rows).guess
        skipped = self._without_skipped.rejected | {word}
        if skipped.issuperset(self._whole.situation(self.rows).accepted):
            raise InputError(f"{word} is the last word that fits. Check the colours, or undo.")
        self._without_skipped = self._whole.without(skipped)

    def add(self, pairs: Sequence[tuple[str, str]], *, may_assume: bool = True) -> None:
        for word, colours in pairs:
            if not word and not may_assume:
                raise InputError("Type the word that you played first, as in: crane BYBBG")
            rows = with_row(self._whole, self.rows, word or self.advice().guess, colours)
            guess, mode, skipped = rows[-1].guess, self._whole.mode, self._without_skipped.rejected
            if objection := mode.objection(guess, self.rows):
                say(f"{str(mode).capitalize()} would not allow {guess}: {objection}.")
            # A word that was played, or is all that is left, was skipped by mistake.
            left = {*self._whole.situation(rows).accepted}
            if wrongly := skipped & ({guess} | left if left <= skipped else {guess}):
                self._without_skipped = self._whole.without(skipped - wrongly)
            self.rows = rows

    def words(self) -> list[str]:
        return self.guide.likeliest_first(self.advice().words)

    def describe(self, way_to_all: str | None) -> str:
        """With no way to ask for all the words that are left, it names them all."""
        advice, played = self.advice(), len(self.rows)
        lines = [] if advice.listed else [NOT_LISTED]
        if advice.solved:
            over = f", which is over the cap of {self.guide.cap}" * advice.lost
            return " ".join([f"Solved in {count_of(played, 'guess', 'guesses')}{over}.", *lines])
        words = self.words()
        if way_to_all is None or (played and len(words) <= _WORDS_SHOWN):
            lines.append(f"{_words_left(advice)}: {', '.join(words)}")
        elif played:
            lines.append(f"{_words_left(advice)}: {name_some(words, _WORDS_SHOWN)} ({way_to_all})")
        else:
            lines.append(f"{_words_left(advice)}.")
        if not advice.on_tree:
            proof = "It is proven best." if advice.exact else "It is the best found, with no proof."
            lines.append(f"You are off the tree, so this move was computed on the spot. {proof}")
        return "\n".join([*lines, self.prospect()])

    def prospect(self) -> str:
        advice, cap = self.advice(), self.guide.cap
        if len(self.rows) >= cap:
            return f"The game is over: all {cap} guesses are used."
        risk = f" A loss is now possible: {advice.lost:,} of these would need more than {cap}."
        late = count_of(advice.late, "accepted word")
        ended = f" The promise to win every word has ended: {late} may need more than {cap}."
        outlook = f"Expect {advice.expected:.2f} guesses in all."
        return outlook + risk * (advice.lost > 0) + ended * (advice.late > 0 and not advice.on_tree)

    def hint(self, level: int) -> str:
        advice = self.advice()
        letter = f"The best word to play starts with {advice.guess[0]}."
        return (f"{_words_left(advice)}.", letter, f"Play {advice.guess}.")[level - 1]


def _words_left(advice: Advice) -> str:
    return f"{count_of(len(advice.words), 'answer' if advice.listed else 'other word')} left"


def print_choices(advice: Advice) -> None:
    best = advice.choices[0].expected
    rows = [
        (
            c.guess,
            c.expected,
            f"{c.expected - best:+.3f}",
            c.lost,
            f"{c.risk:.1%}",
            c.listed,
            c.exact,
        )
        for c in advice.choices
    ]
    print_table(["guess", "expected", "extra", "lost", "risk", "listed", "exact"], rows)
