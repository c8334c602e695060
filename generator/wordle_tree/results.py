"""The result for each word as a Polars table, and the statistics drawn from it."""

from collections.abc import Sequence

import polars as pl

from wordle_tree.games import all_games
from wordle_tree.tree import Node, Stats


def results_table(root: Node, answers: Sequence[str]) -> pl.DataFrame:
    """A row for every word that the tree wins, in order: `word`, `guesses` and `listed`."""
    games = all_games(root)
    return (
        pl.DataFrame({"word": list(games), "guesses": [len(game) for game in games.values()]})
        .with_columns(listed=pl.col("word").is_in(list(answers)))
        .sort("word")
    )


def stats_of(results: pl.DataFrame, cap: int, weights: dict[str, float] | None = None) -> Stats:
    guesses = pl.col("guesses")
    words, total, worst, late = results.select(
        words=pl.len(), total=guesses.sum(), worst=guesses.max(), late=(guesses > cap).sum()
    ).row(0)
    weighted_mean = None
    if weights is not None:
        # Added in order, since a parallel sum could change the last digit from run to run.
        pairs = [(weights[word], count) for word, count in results["word", "guesses"].rows()]
        weighted_mean = round(sum(w * count for w, count in pairs) / sum(w for w, _ in pairs), 4)
    return Stats(
        words=words,
        total=total,
        mean=round(total / max(words, 1), 4),
        worst=worst or 0,
        late=late,
        distribution=dict(results.group_by("guesses").len().sort("guesses").rows()),
        weighted_mean=weighted_mean,
    )
