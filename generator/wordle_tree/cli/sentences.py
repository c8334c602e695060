"""What `lookup` and `play` say about a position."""

from wordle_tree.advice.advisor import Advisor
from wordle_tree.advice.next_move import Advice
from wordle_tree.cli.console import print_table
from wordle_tree.text import count_of, name_some

NOT_LISTED = "The answer is not a listed one."
LAST_HINT = 3  # the one that names the word
_WORDS_SHOWN = 20  # about two lines of a terminal


def describe(advisor: Advisor, advice: Advice, played: int, way_to_all: str | None) -> str:
    """Say what is left after `played` rows, where the move came from, and what to expect.

    `way_to_all` tells the player how to see all the words left. Without it, all are named.
    """
    lines = [] if advice.listed else [NOT_LISTED]
    if advice.solved:
        over_the_cap = f", which is over the cap of {advisor.cap}" if advice.lost else ""
        solved = f"Solved in {count_of(played, 'guess', 'guesses')}{over_the_cap}."
        return " ".join([solved, *lines])

    words = advisor.likeliest_first(advice.words)
    if way_to_all is None or (played and len(words) <= _WORDS_SHOWN):
        lines.append(f"{_words_left(advice)}: {', '.join(words)}")
    elif played:
        lines.append(f"{_words_left(advice)}: {name_some(words, _WORDS_SHOWN)} ({way_to_all})")
    else:
        lines.append(f"{_words_left(advice)}.")
    if not advice.on_tree:
        standing = "proven best" if advice.exact else "the best found, with no proof"
        lines.append(f"You are off the tree. From here, this move is {standing}.")
    lines.append(prospect(advice, played, advisor.cap))
    return "\n".join(lines)


def prospect(advice: Advice, played: int, cap: int) -> str:
    """Say how long the game should take, and whether it can be lost."""
    if played >= cap:
        return f"The game is over: all {cap} guesses are used."
    sentences = [f"Expect {advice.expected:.2f} guesses in all."]
    if advice.lost:
        sentences.append(
            f"A loss is now possible: {advice.lost:,} of these would need more than {cap}."
        )
    if advice.late and not advice.on_tree:
        late = count_of(advice.late, "accepted word")
        sentences.append(
            f"The promise to win every word has ended: {late} may need more than {cap}."
        )
    return " ".join(sentences)


def hint(advice: Advice, number: int) -> str:
    """Each hint tells more than the one before. The first is number 1."""
    if number == 1:
        return f"{_words_left(advice)}."
    if number < LAST_HINT:
        return f"The best word to play starts with {advice.guess[0]}."
    return f"Play {advice.guess}."


def _words_left(advice: Advice) -> str:
    return f"{count_of(len(advice.words), 'answer' if advice.listed else 'other word')} left"


def print_choices(advice: Advice) -> None:
    least_expected = advice.choices[0].expected
    rows = [
        (
            choice.guess,
            choice.expected,
            f"{choice.expected - least_expected:+.3f}",
            choice.lost,
            f"{choice.risk:.1%}",
            choice.listed,
            choice.exact,
        )
        for choice in advice.choices
    ]
    print_table(["guess", "expected", "extra", "lost", "risk", "listed", "exact"], rows)
