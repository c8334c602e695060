"""The counted work that one request for advice may still do."""

from wordle_tree.advice.outlook import Scoring
from wordle_tree.advice.situations import Situation

# Making views and reading trees back take time that the kernels do not count. It comes to about
# this much work for each word of a position, which is also the least that a full search is worth.
_WORK_PER_WORD = 30_000


def overhead_of(situation: Situation, scoring: Scoring) -> int:
    """The work that any search of a situation takes, however short."""
    return _WORK_PER_WORD * len(scoring.words_to_win(situation))


class Allowance:
    """Units of work as in `search.effort.Budget`. What a part spends, its whole spends too."""

    def __init__(self, work: float, whole: "Allowance | None" = None) -> None:
        self._work = int(work)
        self._whole = whole
        self.spent = 0

    @property
    def left(self) -> int:
        return max(self._work - self.spent, 0)

    def spend(self, work: int) -> None:
        self.spent += work
        if self._whole:
            self._whole.spend(work)

    def part(self, fraction: float) -> "Allowance":
        """So much of what is left, for one question. What that does not use stays for the rest."""
        return Allowance(self.left * fraction, whole=self)
