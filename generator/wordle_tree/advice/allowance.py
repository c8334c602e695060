"""The counted work that one request for advice may still do."""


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
