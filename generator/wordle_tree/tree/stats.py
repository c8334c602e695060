"""The statistics of a tree."""

from collections import Counter
from collections.abc import Mapping, Sequence

from wordle_tree.game.rules import USUAL_CAP
from wordle_tree.tree.format import Node, Stats
from wordle_tree.tree.games import all_games


def game_lengths(root: Node) -> dict[str, int]:
    """The guesses needed for every word that the tree wins."""
    return {word: len(game) for word, game in all_games(root).items()}


def stats_of(
    lengths: Mapping[str, int],
    words: Sequence[str],
    cap: int,
    weights: Sequence[float] | None = None,
) -> Stats:
    """A word that the tree misses is left out, for the verifier to report."""
    counts = [lengths[word] for word in words if word in lengths]
    weighted_mean = None
    if weights is not None:
        pairs = zip(words, weights, strict=True)
        total = sum(weight * lengths.get(word, 0) for word, weight in pairs)
        weighted_mean = round(total / sum(weights), 4)
    return Stats(
        words=len(counts),
        total=sum(counts),
        mean=round(sum(counts) / max(len(counts), 1), 4),
        worst=max(counts, default=0),
        late=sum(count > cap for count in counts),
        distribution=dict(sorted(Counter(counts).items())),
        weighted_mean=weighted_mean,
        over_six=(cap > USUAL_CAP and sum(count > USUAL_CAP for count in counts)) or None,
    )
