"""The statistics of a tree."""

from collections import Counter
from collections.abc import Mapping, Sequence

from wordle_tree.game.rules import USUAL_CAP
from wordle_tree.tree.format import Node, Stats
from wordle_tree.tree.games import all_games

_DECIMALS = 4


def game_lengths(root: Node) -> dict[str, int]:
    """The guesses needed for every word that the tree wins."""
    return {word: len(rows) for word, rows in all_games(root).items()}


def stats_of(
    lengths: Mapping[str, int],
    words: Sequence[str],
    cap: int,
    weights: Sequence[float] | None = None,
) -> Stats:
    """The statistics of some `words`, given the `lengths` of their games and any weight of each.

    A word that the tree misses is left out, for the verifier to report.
    """
    counts = [lengths[word] for word in words if word in lengths]
    weighted_mean = None
    if weights is not None:
        pairs = zip(words, weights, strict=True)
        weighted_total = sum(weight * lengths.get(word, 0) for word, weight in pairs)
        weighted_mean = round(weighted_total / sum(weights), _DECIMALS)
    over_six = _how_many_over(USUAL_CAP, counts)
    cap_hides_losses = cap > USUAL_CAP and over_six > 0
    return Stats(
        words=len(counts),
        total=sum(counts),
        mean=round(sum(counts) / max(len(counts), 1), _DECIMALS),
        worst=max(counts, default=0),
        late=_how_many_over(cap, counts),
        distribution=dict(sorted(Counter(counts).items())),
        weighted_mean=weighted_mean,
        over_six=over_six if cap_hides_losses else None,
    )


def _how_many_over(cap: int, counts: list[int]) -> int:
    return len([count for count in counts if count > cap])
